define void @main() {
entry:
  %id = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
  %first = icmp eq i32 %id, 0
  %payload = call %Pair* @dx.op.getMeshPayload.Pair(i32 170)
  call void @dx.op.setMeshOutputCounts(i32 168, i32 3, i32 1)
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 0, i32 0, i8 0, float 1.0, i32 %id)
  ; more code
  ret void
}

!dx.entryPoints = !{!4}
!0 = !{i32 1, i32 5}
!2 = !{!"ms", i32 6, i32 5}
!4 = !{void ()* @main, !"main", !30, null, !5}
!5 = !{i32 0, i64 0, i32 9, !6}
!6 = !{!7, i32 3, i32 1, i32 2, i32 8}
!7 = !{i32 32, i32 1, i32 1}
!30 = !{null, !31, !32}
!31 = !{!33}
!32 = !{!34}
!33 = !{i32 0, !"SHADE", i8 9, i8 0, !3, i8 2, i32 1, i8 4, i32 0, i8 0, null}
!34 = !{i32 0, !"FACE", i8 9, i8 0, !3, i8 1, i32 1, i8 4, i32 0, i8 0, null}
