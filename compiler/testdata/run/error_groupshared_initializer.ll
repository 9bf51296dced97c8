@tickets = addrspace(3) global { i32, i32 } { i32 0, i32 100 } ; ERROR: groupshared @tickets cannot have an initializer

define void @test() {
  %next = getelementptr i32, ptr addrspace(3) @tickets, i32 1
  %ticket = atomicrmw add ptr addrspace(3) %next, i32 1 monotonic
  call void @put(i32 0, i32 %ticket)
  ret void
}
