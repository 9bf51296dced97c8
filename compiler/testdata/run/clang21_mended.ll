; Each thread assigns to one lane of a groupshared vector, and D3DCOLORtoUBYTE4 is signed.
; THREADS: 2
; IN: -1.0 2.0
; OUT: -255 510
@pair = internal addrspace(3) global <2 x i32> undef

define void @test() {
  %id = call i32 @llvm.dx.thread.id.in.group(i32 0)
  %color = call float @getf(i32 %id)
  %scaled = fmul float %color, 255.001953125
  %byte = fptoui float %scaled to i32
  %old = load <2 x i32>, ptr addrspace(3) @pair
  %new = insertelement <2 x i32> %old, i32 %byte, i32 %id
  store <2 x i32> %new, ptr addrspace(3) @pair
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %both = load <2 x i32>, ptr addrspace(3) @pair
  %p = call ptr @word(i32 0)
  store <2 x i32> %both, ptr %p
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"clang version 21.1.0"}
