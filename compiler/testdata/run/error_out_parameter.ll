define void @main() "hlsl.shader"="vertex" {
  %out = call ptr @llvm.dx.load.input.p0(i32 4, i32 0, i32 0, i8 0, i32 poison) ; ERROR: return the outputs instead
  store <4 x float> zeroinitializer, ptr %out
  ret void
}
