declare void @llvm.lifetime.end(i64, i8*)

define void @main() {
entry:
  %scratch = alloca i32
  %start = bitcast i32* %scratch to i8*
  call void @llvm.lifetime.end(i64 4, i8* %start)
  %bound = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 2, i32 2, i32 0, i8 1 }, i32 2, i1 false)
  %bytes = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bound, %dx.types.ResourceProperties { i32 4107, i32 0 })
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  %slope = call float @dx.op.unary.f32(i32 83, float 1.0)
  call void @dx.op.barrierByMemoryType(i32 244, i32 3, i32 3)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %bytes, i32 %id, i32 undef, i32 7, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  ; more code
  ret void
}

!dx.resources = !{!10}
!dx.entryPoints = !{!4}
!0 = !{i32 1, i32 8}
!2 = !{!"cs", i32 6, i32 8}
!4 = !{void ()* @main, !"main", null, !10, !5}
!5 = !{i32 0, i64 0, i32 4, !6, i32 23, !7}
!6 = !{i32 8, i32 8, i32 1}
!7 = !{i32 16, i32 64, i32 32}
!10 = !{null, !11, null, null}
!11 = !{!12}
!12 = !{i32 0, %Word* undef, !"Bytes", i32 0, i32 2, i32 1, i32 11, i1 false, i1 false, i1 false, null}
