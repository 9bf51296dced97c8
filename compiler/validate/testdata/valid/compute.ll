@shared = addrspace(3) global [64 x i32] undef, align 4

define void @main() {
entry:
  %local = alloca [4 x i32], align 4
  %source = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %records = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %typed = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  %bytes = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 2, i32 2, i1 false)
  %constants = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  %row = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %constants, i32 1)
  %scale = extractvalue %dx.types.CBufRet.f32 %row, 0
  %loaded = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %source, i32 %id, i32 undef, i8 1, i32 4)
  %word = extractvalue %dx.types.ResRet.i32 %loaded, 0
  %slot = getelementptr [64 x i32], [64 x i32] addrspace(3)* @shared, i32 0, i32 %id
  store i32 %word, i32 addrspace(3)* %slot, align 4
  call void @dx.op.barrier(i32 80, i32 9)
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %word
  br i1 %more, label %loop, label %done, !llvm.loop !30

done:
  %index = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %records, i8 1)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %records, i32 %index, i32 0, i32 %next, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %typed, i32 %id, i32 undef, i32 %i, i32 %i, i32 %i, i32 %i, i8 15)
  ; more code
  ret void
}

!dx.resources = !{!10}
!dx.entryPoints = !{!4}
!0 = !{i32 1, i32 2}
!2 = !{!"cs", i32 6, i32 2}
!4 = !{void ()* @main, !"main", null, !10, !5}
!5 = !{i32 0, i64 0, i32 4, !6}
!6 = !{i32 64, i32 1, i32 1}
!10 = !{!11, !12, !13, null}
!11 = !{!14}
!12 = !{!15, !16, !17}
!13 = !{!18}
!14 = !{i32 0, %Word* undef, !"Source", i32 0, i32 0, i32 1, i32 11, i32 0, null}
!15 = !{i32 0, %Word* undef, !"Records", i32 0, i32 0, i32 1, i32 12, i1 false, i1 true, i1 false, !20}
!16 = !{i32 1, %Word* undef, !"Typed", i32 0, i32 1, i32 1, i32 10, i1 false, i1 false, i1 false, !21}
!17 = !{i32 2, %Word* undef, !"Bytes", i32 0, i32 2, i32 1, i32 11, i1 false, i1 false, i1 false, null}
!18 = !{i32 0, %Pair* undef, !"Constants", i32 0, i32 0, i32 1, i32 32, null}
!20 = !{i32 1, i32 4}
!21 = !{i32 0, i32 5}
!30 = distinct !{!30, !31}
!31 = !{!"llvm.loop.unroll.disable"}
