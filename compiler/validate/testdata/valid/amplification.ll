define void @main() {
entry:
  %payload = alloca %Pair, align 4
  %id = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
  %first = icmp eq i32 %id, 0
  ; more code
  call void @dx.op.dispatchMesh.Pair(i32 173, i32 1, i32 1, i32 1, %Pair* %payload)
  ret void
}

!dx.entryPoints = !{!4}
!0 = !{i32 1, i32 5}
!2 = !{!"as", i32 6, i32 5}
!4 = !{void ()* @main, !"main", null, null, !5}
!5 = !{i32 0, i64 0, i32 10, !6}
!6 = !{!7, i32 8}
!7 = !{i32 32, i32 1, i32 1}
