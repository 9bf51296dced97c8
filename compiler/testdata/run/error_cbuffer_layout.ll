; MODELS: 6.0
@constants = global target("dx.CBuffer", target("dx.Layout", { i32 }, i32, 0)) poison
@member = external addrspace(2) global i32

define void @test() {
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @constants, ptr addrspace(2) @member} ; ERROR: does not match the buffer's layout
