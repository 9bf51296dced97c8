; MODELS: 6.1
define void @test() {
  %x = call float @getf(i32 0)
  %short = fptrunc float %x to half ; ERROR: 16-bit types need shader model 6.2
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"dx.nativelowprec", i32 1}
