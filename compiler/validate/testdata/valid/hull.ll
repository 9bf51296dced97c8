define void @patch() {
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 2.0)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 1, i32 0, i8 0, float 3.0)
  ret void
}

define void @main() {
entry:
  ; more code
  ret void
}

!dx.entryPoints = !{!4}
!0 = !{i32 1, i32 0}
!2 = !{!"hs", i32 6, i32 0}
!4 = !{void ()* @main, !"main", !30, null, !5}
!5 = !{i32 0, i64 0, i32 3, !6}
!6 = !{void ()* @patch, i32 4, i32 3, i32 2, i32 1, i32 3, float 64.0}
!30 = !{null, null, !31}
!31 = !{!32, !33}
!32 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !34, i8 0, i32 3, i8 1, i32 0, i8 3, null}
!33 = !{i32 1, !"SV_InsideTessFactor", i8 9, i8 26, !3, i8 0, i32 1, i8 1, i32 3, i8 0, null}
!34 = !{i32 0, i32 1, i32 2}
