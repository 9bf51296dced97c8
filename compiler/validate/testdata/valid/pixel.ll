define void @main() {
entry:
  %flat = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %volume = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false)
  %multi = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 2, i32 2, i1 false)
  %image = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 1, i1 false)
  %plain = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false)
  %compare = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 1, i32 1, i1 false)
  %u = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef)
  %v = call float @dx.op.evalCentroid.f32(i32 89, i32 1, i32 0, i8 1)
  %texel = call %dx.types.ResRet.f32 @dx.op.sampleBias.f32(i32 61, %dx.types.Handle %flat, %dx.types.Handle %plain, float %u, float %v, float undef, float undef, i32 -8, i32 7, i32 undef, float 2.0, float undef)
  %shadow = call %dx.types.ResRet.f32 @dx.op.sampleCmpLevelZero.f32(i32 65, %dx.types.Handle %flat, %dx.types.Handle %compare, float %v, float %u, float undef, float undef, i32 undef, i32 undef, i32 undef, float 0.5)
  %four = call %dx.types.ResRet.f32 @dx.op.textureGather.f32(i32 73, %dx.types.Handle %flat, %dx.types.Handle %plain, float %u, float %u, float undef, float undef, i32 0, i32 0, i32 0)
  %lod = call float @dx.op.calculateLOD.f32(i32 81, %dx.types.Handle %flat, %dx.types.Handle %plain, float %v, float %v, float undef, i1 true)
  %one = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %multi, i32 3, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef)
  %size = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %flat, i32 0)
  %height = extractvalue %dx.types.Dimensions %size, 1
  %red = extractvalue %dx.types.ResRet.f32 %texel, 0
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %image, i32 0, i32 %height, i32 undef, float %u, float %u, float %u, float %u, i8 15)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %red)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %lod)
  ; more code
  ret void
}

!dx.resources = !{!10}
!dx.entryPoints = !{!4}
!0 = !{i32 1, i32 2}
!2 = !{!"ps", i32 6, i32 2}
!4 = !{void ()* @main, !"main", !30, !10, !5}
!5 = !{i32 0, i64 0}
!10 = !{!11, !12, null, !13}
!11 = !{!14, !15, !16}
!12 = !{!17}
!13 = !{!18, !19}
!14 = !{i32 0, %Texel* undef, !"Flat", i32 0, i32 0, i32 1, i32 2, i32 0, !20}
!15 = !{i32 1, %Texel* undef, !"Volume", i32 0, i32 1, i32 1, i32 4, i32 0, !20}
!16 = !{i32 2, %Texel* undef, !"Multi", i32 0, i32 2, i32 1, i32 3, i32 4, !20}
!17 = !{i32 0, %Texel* undef, !"Image", i32 0, i32 1, i32 1, i32 2, i1 false, i1 false, i1 true, !20}
!18 = !{i32 0, %Word* undef, !"Plain", i32 0, i32 0, i32 1, i32 0, null}
!19 = !{i32 1, %Word* undef, !"Compare", i32 0, i32 1, i32 1, i32 1, null}
!20 = !{i32 0, i32 9}
!30 = !{!31, !32, null}
!31 = !{!33, !34, !35, !36}
!32 = !{!37, !38}
!33 = !{i32 0, !"SV_Position", i8 9, i8 3, !3, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!34 = !{i32 1, !"UV", i8 9, i8 0, !3, i8 2, i32 1, i8 2, i32 1, i8 0, null}
!35 = !{i32 2, !"MATERIAL", i8 5, i8 0, !3, i8 1, i32 1, i8 1, i32 2, i8 1, null}
!36 = !{i32 3, !"SV_PrimitiveID", i8 5, i8 10, !3, i8 1, i32 1, i8 1, i32 2, i8 2, null}
!37 = !{i32 0, !"SV_Target", i8 9, i8 16, !3, i8 0, i32 1, i8 2, i32 0, i8 0, null}
!38 = !{i32 1, !"SV_Depth", i8 9, i8 17, !3, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}
