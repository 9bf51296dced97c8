; A loop keeps one unroll hint, and a branch its HLSL hint; the rest would fail validation.
; IN: 3
; OUT: 3 2
; CHECK: !dx.controlflow.hints
; CHECK: !"llvm.loop.unroll.count", i32 2
; CHECK-NOT: mustprogress
define void @test() {
entry:
  %n = call i32 @get(i32 0)
  %some = icmp ne i32 %n, 0
  call void @llvm.assume(i1 %some)
  br i1 %some, label %loop, label %done, !hlsl.controlflow.hint !3
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @put(i32 1, i32 %i)
  %next = add nuw i32 %i, 1
  %more = icmp samesign ult i32 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.mustprogress"}
!2 = !{!"llvm.loop.unroll.count", i32 2}
!3 = !{!"hlsl.controlflow.hint", i32 1}
