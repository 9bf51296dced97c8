; A library has no entry point. Only what the shader calls reaches the container.

define i32 @hash(i32 %seed) {
  %scaled = mul i32 %seed, 40503
  %high = lshr i32 %scaled, 8
  %mixed = xor i32 %scaled, %high
  %byte = and i32 %mixed, 255
  ret i32 %byte
}
