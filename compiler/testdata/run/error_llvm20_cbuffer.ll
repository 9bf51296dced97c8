; Clang 20 declares a constant buffer's members, but not their places.
@unread = external addrspace(2) externally_initialized global i32
@count = external addrspace(2) externally_initialized global i32 ; ERROR: @count lies in a constant buffer, but !hlsl.cbs does not say in which

define void @test() {
  %dead = load i32, ptr addrspace(2) @unread
  %count = load i32, ptr addrspace(2) @count
  call void @put(i32 0, i32 %count)
  ret void
}
