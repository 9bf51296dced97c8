; A shader with a trailer of format 1, which every later release must read.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
%struct.RWByteAddressBuffer = type { i32 }
%Settings = type { i32, i32 }

define void @main() {
  %out = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  %settings = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  %row = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %settings, i32 0)
  %scale = extractvalue %dx.types.CBufRet.i32 %row, 0
  %scaled = mul i32 %scale, 3
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %out, i32 0, i32 undef, i32 %scaled, i32 undef, i32 undef, i32 undef, i8 1)
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) nounwind readonly
declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %dx.types.Handle, i32) nounwind readonly
declare void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8) nounwind

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.resources = !{!3}
!dx.entryPoints = !{!7}

!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 8}
!2 = !{!"cs", i32 6, i32 0}
!3 = !{null, !{!4, !5}, !{!6}, null}
!4 = !{i32 0, %struct.RWByteAddressBuffer* undef, !"", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}
!5 = !{i32 1, %struct.RWByteAddressBuffer* undef, !"", i32 0, i32 1, i32 1, i32 11, i1 false, i1 false, i1 false, null}
!6 = !{i32 0, %Settings* undef, !"", i32 0, i32 0, i32 1, i32 8, null}
!7 = !{void ()* @main, !"main", null, !3, !{i32 0, i64 16, i32 4, !{i32 1, i32 1, i32 1}}}

; dxplay: trailer 1, the rest of the container, which llc reads back
; RootSignature 1.1 {
;   CBV(b0),
;   DescriptorTable(UAV(u0, numDescriptors=4))
; }
; Reflection {
;   %Settings = type { i32, i32 }
;   !names = !{!0, !1, !2}
;   !dx.typeAnnotations = !{!3}
;   !dx.counters = !{!7}
;   !0 = !{!"Settings", !"CBV", !"Settings", i32 0, i32 0, i32 0}
;   !1 = !{!"Log", !"UAV", !"struct.RWByteAddressBuffer", i32 0, i32 0, i32 0}
;   !2 = !{!"Out", !"UAV", !"struct.RWByteAddressBuffer", i32 1, i32 0, i32 1}
;   !3 = !{i32 0, %Settings undef, !4}
;   !4 = !{i32 8, !5, !6}
;   !5 = !{i32 6, !"scale", i32 3, i32 0, i32 7, i32 5, i32 9, i1 true}
;   !6 = !{i32 6, !"bias", i32 3, i32 4, i32 7, i32 5}
;   !7 = !{!"insts", i32 7, !"ints", i32 1, !"tex_store", i32 1}
; }
; DebugName "scale.pdb"
; Part "PRIV" 15 bytes {
;   "build 7, \x20level"
; }
; Code 5a8505016620b9a9
; dxplay: end of trailer
