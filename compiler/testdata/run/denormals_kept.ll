; The mode for floats overrides the general one, and passes from a function to the entry point that inlines it.
; MODELS: 6.2 6.8
; IN: 5
; OUT: 15
; CHECK: "fp32-denorm-mode"="preserve"
define void @test() denormal_fpenv(preservesign, float: ieee) {
  %tiny = call float @getf(i32 0)
  %triple = fmul float %tiny, 3.0
  call void @putf(i32 0, float %triple)
  ret void
}
