; MODELS: 6.0
define void @main() "hlsl.shader"="vertex" {
  %index = call i16 @llvm.dx.load.input.i16(i32 0, i32 0, i8 0, i32 poison) ; ERROR: an i16 input or output needs shader model 6.2
  ret void
}
