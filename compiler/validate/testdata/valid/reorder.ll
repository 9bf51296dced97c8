%dx.types.HitObject = type { i8* }
%Settings = type { float, [2 x <2 x float>], %Pair, %Matrix }
%Matrix = type { [2 x <2 x float>] }

@Scene = external constant %Word
@Settings = external constant %Settings

declare %dx.types.Handle @dx.op.createHandleForLib.Settings(i32, %Settings) nounwind readonly
declare i32 @dx.op.allocateRayQuery2(i32, i32, i32) nounwind
declare %dx.types.HitObject @dx.op.hitObject_TraceRay.Pair(i32, %dx.types.Handle, i32, i32, i32, i32, i32, float, float, float, float, float, float, float, float, %Pair*) nounwind
declare %dx.types.HitObject @dx.op.hitObject_FromRayQuery(i32, i32) nounwind readonly
declare i32 @dx.op.hitObject_LoadLocalRootTableConstant(i32, %dx.types.HitObject, i32) nounwind readonly
declare float @dx.op.hitObject_StateVector.f32(i32, %dx.types.HitObject, i32) nounwind readnone
declare float @dx.op.hitObject_StateMatrix.f32(i32, %dx.types.HitObject, i32, i32) nounwind readnone
declare void @dx.op.hitObject_Invoke.Pair(i32, %dx.types.HitObject, %Pair*) nounwind
declare void @dx.op.maybeReorderThread(i32, %dx.types.HitObject, i32, i32) nounwind

define void @launch() {
  %payload = alloca %Pair, align 4
  %settings = load %Settings, %Settings* @Settings
  %constants = call %dx.types.Handle @dx.op.createHandleForLib.Settings(i32 160, %Settings %settings)
  %resource = load %Word, %Word* @Scene
  %created = call %dx.types.Handle @dx.op.createHandleForLib.Word(i32 160, %Word %resource)
  %scene = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %created, %dx.types.ResourceProperties { i32 16, i32 0 })
  %hit = call %dx.types.HitObject @dx.op.hitObject_TraceRay.Pair(i32 262, %dx.types.Handle %scene, i32 0, i32 255, i32 0, i32 1, i32 0, float 0.0, float 0.0, float 0.0, float 0.5, float 0.0, float 0.0, float 1.0, float 64.0, %Pair* %payload)
  %material = call i32 @dx.op.hitObject_LoadLocalRootTableConstant(i32 288, %dx.types.HitObject %hit, i32 12)
  %depth = call float @dx.op.hitObject_StateVector.f32(i32 275, %dx.types.HitObject %hit, i32 2)
  %shift = call float @dx.op.hitObject_StateMatrix.f32(i32 279, %dx.types.HitObject %hit, i32 2, i32 3)
  call void @dx.op.maybeReorderThread(i32 268, %dx.types.HitObject %hit, i32 %material, i32 5)
  call void @dx.op.hitObject_Invoke.Pair(i32 267, %dx.types.HitObject %hit, %Pair* %payload)
  %query = call i32 @dx.op.allocateRayQuery2(i32 258, i32 1024, i32 1)
  %found = call %dx.types.HitObject @dx.op.hitObject_FromRayQuery(i32 263, i32 %query)
  ; more code
  ret void
}

!dx.resources = !{!10}
!dx.typeAnnotations = !{!20}
!dx.dxrPayloadAnnotations = !{!40}
!dx.entryPoints = !{!4, !6}
!0 = !{i32 1, i32 9}
!2 = !{!"lib", i32 6, i32 9}
!4 = !{null, !"", null, !10, !5}
!5 = !{i32 0, i64 0}
!6 = !{void ()* @launch, !"launch", null, null, !7}
!7 = !{i32 8, i32 7}
!10 = !{!11, null, !12, null}
!11 = !{!13}
!12 = !{!14}
!13 = !{i32 0, %Word* @Scene, !"Scene", i32 0, i32 0, i32 1, i32 16, i32 0, !15}
!14 = !{i32 0, %Settings* @Settings, !"Settings", i32 0, i32 0, i32 1, i32 88, null}
!15 = !{i32 0, i32 4}
!20 = !{i32 0, %Settings undef, !21, %Pair undef, !22}
!21 = !{i32 88, !23, !24, !25, !26}
!22 = !{i32 8, !23, !27, !29}
!23 = !{i32 6, !"first", i32 3, i32 0, i32 7, i32 9}
!24 = !{i32 6, !"corners", i32 3, i32 16, i32 7, i32 9}
!25 = !{i32 6, !"range", i32 3, i32 48}
!26 = !{i32 6, !"turn", i32 2, !28, i32 3, i32 64, i32 7, i32 9}
!27 = !{i32 6, !"second", i32 3, i32 4, i32 7, i32 9}
!28 = !{i32 2, i32 2, i32 2}
!29 = !{i32 0, !30}
!30 = !{!31}
!31 = !{i32 0, float undef}
!40 = !{i32 0, %Pair undef, !41}
!41 = !{!42, !42}
!42 = !{i32 0, i32 51}
