; A ray generation shader, a miss shader, a node, an exported function and an import, with subobjects.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResourceProperties = type { i32, i32 }
%Raw = type { i32 }
%Payload = type { float, float }

@Log = external constant %dx.types.Handle
@tile = addrspace(3) global [16 x i32] undef, align 4

define void @"\01?record@@YAXH@Z"(i32 %value) {
  %loaded = load %dx.types.Handle, %dx.types.Handle* @Log
  %plain = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %loaded)
  %log = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %plain, %dx.types.ResourceProperties { i32 4107, i32 0 })
  %wide = zext i32 %value to i64
  %old = call i64 @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %log, i32 0, i32 0, i32 undef, i32 undef, i64 %wide)
  ret void
}

define void @rays() {
  %x = call i32 @dx.op.dispatchRaysIndex.i32(i32 145, i8 0)
  call void @"\01?record@@YAXH@Z"(i32 %x)
  call void @elsewhere()
  ret void
}

define void @sky(%Payload* %payload) {
  ret void
}

define void @work() {
  store i32 1, i32 addrspace(3)* getelementptr inbounds ([16 x i32], [16 x i32] addrspace(3)* @tile, i32 0, i32 3), align 4
  ret void
}

declare void @elsewhere()
declare i32 @dx.op.dispatchRaysIndex.i32(i32, i8) nounwind readnone
declare i64 @dx.op.atomicBinOp.i64(i32, %dx.types.Handle, i32, i32, i32, i32, i64) nounwind
declare %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32, %dx.types.Handle) nounwind readonly
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) nounwind readnone

!dx.version = !{!0}
!dx.valver = !{!0}
!dx.shaderModel = !{!1}
!dx.resources = !{!2}
!dx.entryPoints = !{!10, !11, !12, !13}
!dx.subobjects = !{!30, !31, !32}

!0 = !{i32 1, i32 8}
!1 = !{!"lib", i32 6, i32 8}
!2 = !{null, !{!3}, null, null}
!3 = !{i32 0, %Raw* bitcast (%dx.types.Handle* @Log to %Raw*), !"Log", i32 2, i32 5, i32 1, i32 11, i1 false, i1 false, i1 false, !{i32 3, i32 1}}
!10 = !{null, !"", null, !2, !{i32 0, i64 8590983184}}
!11 = !{void ()* @rays, !"rays", null, null, !{i32 8, i32 7, i32 5, !{i32 0}}}
!12 = !{void (%Payload*)* @sky, !"sky", null, null, !{i32 8, i32 11, i32 6, i32 8, i32 5, !{i32 0}}}
!13 = !{void ()* @work, !"work", null, null, !14}
!14 = !{i32 8, i32 15, i32 13, i32 1, i32 23, !{i32 16, i32 64, i32 32}, i32 14, i1 true, i32 15, !{!"work", i32 0}, i32 16, i32 -1, i32 22, !{i32 8, i32 1, i32 1}, i32 20, !{!15}, i32 21, !{!16}, i32 4, !{i32 4, i32 2, i32 1}, i32 5, !{i32 0}}
!15 = !{i32 1, i32 97, i32 2, !{i32 0, i32 12, i32 1, !{i32 4, i32 5, i32 2}, i32 2, i32 4}}
!16 = !{i32 1, i32 10, i32 3, i32 7, i32 0, !{!"next", i32 3}}
!30 = !{!"limits", i32 9, i32 8, i32 16}
!31 = !{!"group", i32 11, i32 0, !"", !"any", !"closest"}
!32 = !{!"link", i32 8, !"limits", !{!"rays", !"sky"}}
