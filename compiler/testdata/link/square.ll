define i32 @square_plus_prime(i32 %x) {
  %square = mul i32 %x, %x
  %prime = call i32 @prime(i32 %x)
  %sum = add i32 %square, %prime
  ret i32 %sum
}

declare i32 @prime(i32)

!dx.valver = !{!0}
!0 = !{i32 1, i32 7}
