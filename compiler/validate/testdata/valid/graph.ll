%dx.types.NodeHandle = type { i8* }
%dx.types.NodeRecordHandle = type { i8* }
%dx.types.NodeInfo = type { i32, i32 }
%dx.types.NodeRecordInfo = type { i32, i32 }

declare %dx.types.NodeRecordHandle @dx.op.createNodeInputRecordHandle(i32, i32) nounwind readnone
declare %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32, i32) nounwind readnone
declare %dx.types.NodeHandle @dx.op.annotateNodeHandle(i32, %dx.types.NodeHandle, %dx.types.NodeInfo) nounwind readnone
declare %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32, %dx.types.NodeRecordHandle, %dx.types.NodeRecordInfo) nounwind readnone
declare %dx.types.NodeRecordHandle @dx.op.allocateNodeOutputRecords(i32, %dx.types.NodeHandle, i32, i1) nounwind
declare %Word addrspace(6)* @dx.op.getNodeRecordPtr.Word(i32, %dx.types.NodeRecordHandle, i32) nounwind readnone
declare void @dx.op.outputComplete(i32, %dx.types.NodeRecordHandle) nounwind

define void @split() {
entry:
  %received = call %dx.types.NodeRecordHandle @dx.op.createNodeInputRecordHandle(i32 250, i32 0)
  %input = call %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32 251, %dx.types.NodeRecordHandle %received, %dx.types.NodeRecordInfo { i32 97, i32 4 })
  %job = call %Word addrspace(6)* @dx.op.getNodeRecordPtr.Word(i32 239, %dx.types.NodeRecordHandle %input, i32 0)
  %from = getelementptr %Word, %Word addrspace(6)* %job, i32 0, i32 0
  %count = load i32, i32 addrspace(6)* %from, align 4
  %created = call %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32 247, i32 0)
  %leaves = call %dx.types.NodeHandle @dx.op.annotateNodeHandle(i32 249, %dx.types.NodeHandle %created, %dx.types.NodeInfo { i32 6, i32 4 })
  %allocated = call %dx.types.NodeRecordHandle @dx.op.allocateNodeOutputRecords(i32 238, %dx.types.NodeHandle %leaves, i32 1, i1 true)
  %output = call %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32 251, %dx.types.NodeRecordHandle %allocated, %dx.types.NodeRecordInfo { i32 38, i32 4 })
  %leaf = call %Word addrspace(6)* @dx.op.getNodeRecordPtr.Word(i32 239, %dx.types.NodeRecordHandle %output, i32 0)
  %to = getelementptr %Word, %Word addrspace(6)* %leaf, i32 0, i32 0
  store i32 %count, i32 addrspace(6)* %to, align 4
  call void @dx.op.outputComplete(i32 241, %dx.types.NodeRecordHandle %output)
  ; more code
  ret void
}

!dx.entryPoints = !{!4, !6}
!0 = !{i32 1, i32 8}
!2 = !{!"lib", i32 6, i32 8}
!4 = !{null, !"", null, null, !5}
!5 = !{i32 0, i64 0}
!6 = !{void ()* @split, !"split", null, null, !7}
!7 = !{i32 8, i32 15, i32 13, i32 1, i32 15, !8, i32 22, !9, i32 20, !10, i32 21, !20, i32 4, !9}
!8 = !{!"split", i32 0}
!9 = !{i32 8, i32 1, i32 1}
!10 = !{!11}
!11 = !{i32 1, i32 97, i32 2, !12}
!12 = !{i32 0, i32 4, i32 1, !13, i32 2, i32 4}
!13 = !{i32 0, i32 5, i32 1}
!20 = !{!21}
!21 = !{i32 1, i32 6, i32 2, !22, i32 3, i32 8, i32 0, !23}
!22 = !{i32 0, i32 4, i32 2, i32 4}
!23 = !{!"leaf", i32 0}
