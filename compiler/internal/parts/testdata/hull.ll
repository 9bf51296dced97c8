; An isoline hull shader. The line density follows the control point's second weight, and the detail the view.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @patch() {
  %weight = call float @dx.op.loadOutputControlPoint.f32(i32 103, i32 0, i32 0, i8 0, i32 0)
  %view = call i32 @dx.op.viewID.i32(i32 138)
  %detail = uitofp i32 %view to float
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float %weight)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 1, i8 0, float %detail)
  ret void
}

define void @main() {
  %weight = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %weight)
  ret void
}

declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) nounwind readnone
declare float @dx.op.loadOutputControlPoint.f32(i32, i32, i32, i8, i32) nounwind readnone
declare i32 @dx.op.viewID.i32(i32) nounwind readnone
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) nounwind
declare void @dx.op.storePatchConstant.f32(i32, i32, i32, i8, float) nounwind

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.viewIdState = !{!3}
!dx.entryPoints = !{!4}

!0 = !{i32 1, i32 1}
!1 = !{i32 1, i32 8}
!2 = !{!"hs", i32 6, i32 1}
!3 = !{[11 x i32] [i32 3, i32 1, i32 0, i32 0, i32 0, i32 1, i32 8, i32 128, i32 0, i32 0, i32 8]}
!4 = !{void ()* @main, !"main", !{!{!5, !6}, !{!7}, !{!8}}, null, !9}
!5 = !{i32 0, !"WEIGHT", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 2, i32 0, i8 0, null}
!6 = !{i32 1, !"WEIGHT", i8 9, i8 0, !{i32 1}, i8 2, i32 1, i8 1, i32 0, i8 2, !{i32 3, i32 1}}
!7 = !{i32 0, !"WEIGHT", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 0, i8 0, !{i32 3, i32 1}}
!8 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !{i32 0, i32 1}, i8 0, i32 2, i8 1, i32 0, i8 3, !{i32 3, i32 1}}
!9 = !{i32 0, i64 2097152, i32 3, !{void ()* @patch, i32 2, i32 2, i32 1, i32 1, i32 2, float 6.400000e+01}}
