define void @main() {
entry:
  %x = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 2)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %x)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %x)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %x)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 1.0)
  call void @dx.op.emitStream(i32 97, i8 0)
  ; more code
  ret void
}

!dx.entryPoints = !{!4}
!0 = !{i32 1, i32 0}
!2 = !{!"gs", i32 6, i32 0}
!4 = !{void ()* @main, !"main", !30, null, !5}
!5 = !{i32 0, i64 0, i32 1, !6}
!6 = !{i32 3, i32 6, i32 1, i32 5, i32 1}
!30 = !{!31, !32, null}
!31 = !{!33}
!32 = !{!34, !35}
!33 = !{i32 0, !"PLACE", i8 9, i8 0, !3, i8 2, i32 1, i8 3, i32 0, i8 0, null}
!34 = !{i32 0, !"SV_Position", i8 9, i8 3, !3, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!35 = !{i32 1, !"SHADE", i8 9, i8 0, !3, i8 2, i32 1, i8 1, i32 1, i8 0, null}
