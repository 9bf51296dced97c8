; CHECK: @dx.op.checkAccessFullyMapped
%pair = type { i32, i32 }

define void @test() {
  %h = call target("dx.RawBuffer", %pair, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %both = call { %pair, i1 } @llvm.dx.resource.load.rawbuffer(target("dx.RawBuffer", %pair, 0, 0) %h, i32 0, i32 0) ; WARNING: Clang drops the struct
  %value = extractvalue { %pair, i1 } %both, 0
  %isMapped = extractvalue { %pair, i1 } %both, 1
  %status = zext i1 %isMapped to i32
  call void @put(i32 0, i32 %status)
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
