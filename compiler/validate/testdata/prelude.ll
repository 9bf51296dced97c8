; This goes before each shader in valid/. The tests drop the declarations that a shader does not use.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%dx.types.ResRet.i64 = type { i64, i64, i64, i64, i32 }
%dx.types.CBufRet.f32 = type { float, float, float, float }
%dx.types.Dimensions = type { i32, i32, i32, i32 }
%Word = type { i32 }
%Pair = type { float, float }
%Texel = type { <4 x float> }

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) nounwind readonly
declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) nounwind readnone
declare %dx.types.Handle @dx.op.createHandleForLib.Word(i32, %Word) nounwind readonly
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) nounwind readnone
declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) nounwind readonly
declare %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32, %dx.types.Handle, i32, i32) nounwind readonly
declare %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32, %dx.types.Handle, i32, i32, i8, i32) nounwind readonly
declare %dx.types.ResRet.i64 @dx.op.rawBufferLoad.i64(i32, %dx.types.Handle, i32, i32, i8, i32) nounwind readonly
declare void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8) nounwind
declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) nounwind
declare i32 @dx.op.bufferUpdateCounter(i32, %dx.types.Handle, i8) nounwind
declare i32 @dx.op.atomicBinOp.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32) nounwind
declare i1 @dx.op.checkAccessFullyMapped.i32(i32, i32) nounwind readonly
declare %dx.types.Dimensions @dx.op.getDimensions(i32, %dx.types.Handle, i32) nounwind readonly
declare %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i32) nounwind readonly
declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8) nounwind
declare %dx.types.ResRet.f32 @dx.op.sampleBias.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float, float) nounwind readonly
declare %dx.types.ResRet.f32 @dx.op.sampleCmpLevelZero.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) nounwind readonly
declare %dx.types.ResRet.f32 @dx.op.textureGather.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32) nounwind readonly
declare float @dx.op.calculateLOD.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, i1) nounwind readonly
declare i32 @dx.op.threadId.i32(i32, i32) nounwind readnone
declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) nounwind readnone
declare void @dx.op.barrier(i32, i32) noduplicate nounwind
declare void @dx.op.barrierByMemoryType(i32, i32, i32) noduplicate nounwind
declare float @dx.op.unary.f32(i32, float) nounwind readnone
declare double @dx.op.unary.f64(i32, double) nounwind readnone
declare i1 @dx.op.isSpecialFloat.f16(i32, half) nounwind readnone
declare i32 @dx.op.allocateRayQuery(i32, i32) nounwind
declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) nounwind readnone
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) nounwind
declare void @dx.op.storePatchConstant.f32(i32, i32, i32, i8, float) nounwind
declare float @dx.op.domainLocation.f32(i32, i8) nounwind readnone
declare float @dx.op.evalCentroid.f32(i32, i32, i32, i8) nounwind readnone
declare float @dx.op.attributeAtVertex.f32(i32, i32, i32, i8, i8) nounwind readnone
declare i32 @dx.op.coverage.i32(i32) nounwind readnone
declare i32 @dx.op.innerCoverage.i32(i32) nounwind readnone
declare void @dx.op.emitStream(i32, i8) nounwind
declare void @dx.op.setMeshOutputCounts(i32, i32, i32) nounwind
declare void @dx.op.storeVertexOutput.f32(i32, i32, i32, i8, float, i32) nounwind
declare %Pair* @dx.op.getMeshPayload.Pair(i32) nounwind readonly
declare void @dx.op.dispatchMesh.Pair(i32, i32, i32, i32, %Pair*) nounwind

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!1 = !{i32 1, i32 8}
!3 = !{i32 0}
