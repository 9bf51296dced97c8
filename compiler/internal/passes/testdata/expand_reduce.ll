; passes: dxil-intrinsic-expansion
; Floats are summed in order, under the call's own flags.
define float @sum(float %start, <3 x float> %v) {
  %r = call nnan float @llvm.vector.reduce.fadd.v3f32(float %start, <3 x float> %v)
  ret float %r
}
