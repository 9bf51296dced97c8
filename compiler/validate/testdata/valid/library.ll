@Bytes = external constant %Word

declare float @elsewhere(<2 x float>)

define float @helper(<2 x float> %v) {
  %far = call float @elsewhere(<2 x float> %v)
  ; more code
  ret float %far
}

define void @hit(%Pair* %payload, %Pair* %attributes) {
  %resource = load %Word, %Word* @Bytes
  %created = call %dx.types.Handle @dx.op.createHandleForLib.Word(i32 160, %Word %resource)
  %bytes = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %created, %dx.types.ResourceProperties { i32 4107, i32 0 })
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %bytes, i32 0, i32 undef, i32 7, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  %helped = call float @helper(<2 x float> zeroinitializer)
  ret void
}

define void @node() {
  ; node code
  ret void
}

!dx.resources = !{!10}
!dx.typeAnnotations = !{!22, !24}
!dx.entryPoints = !{!4, !6, !8}
!0 = !{i32 1, i32 8}
!2 = !{!"lib", i32 6, i32 8}
!4 = !{null, !"", null, !10, !5}
!5 = !{i32 0, i64 0}
!6 = !{void (%Pair*, %Pair*)* @hit, !"hit", null, null, !7}
!7 = !{i32 8, i32 10, i32 6, i32 8, i32 7, i32 8}
!8 = !{void ()* @node, !"node", null, null, !9}
!9 = !{i32 8, i32 15, i32 13, i32 3, i32 15, !20, i32 16, i32 -1, i32 4, !21}
!10 = !{null, !11, null, null}
!11 = !{!12}
!12 = !{i32 0, %Word* @Bytes, !"Bytes", i32 0, i32 2, i32 1, i32 11, i1 false, i1 false, i1 false, null}
!20 = !{!"node", i32 0}
!21 = !{i32 1, i32 1, i32 1}
!22 = !{i32 0, %Pair undef, !23}
!23 = !{i32 8, !27, !27}
!24 = !{i32 1, float (<2 x float>)* @helper, !25}
!25 = !{!26, !26}
!26 = !{i32 0, !27, !28}
!27 = !{i32 6, !"x", i32 7, i32 9}
!28 = !{}
