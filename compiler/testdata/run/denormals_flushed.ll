; MODELS: 6.2 6.8
; IN: 5
; OUT: 0
; CHECK: "fp32-denorm-mode"="ftz"
define void @test() "denormal-fp-math"="preserve-sign" {
  %tiny = call float @getf(i32 0)
  %triple = fmul float %tiny, 3.0
  call void @putf(i32 0, float %triple)
  ret void
}
