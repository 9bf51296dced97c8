define void @main() {
entry:
  %v = call float @dx.op.domainLocation.f32(i32 105, i8 1)
  ; more code
  ret void
}

!dx.entryPoints = !{!4}
!0 = !{i32 1, i32 0}
!2 = !{!"ds", i32 6, i32 0}
!4 = !{void ()* @main, !"main", null, null, !5}
!5 = !{i32 0, i64 0, i32 2, !6}
!6 = !{i32 3, i32 4}
