target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() #0 {
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 3, i32 2, i32 1, i32 0, ptr null)
  %slot = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 0)
  store i32 1, ptr %slot
  ret void
}

define void @other() #0 {
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }

!dx.rootsignatures = !{!0, !20}
!0 = !{ptr @main, !1, i32 2}
!1 = !{!2, !3, !4, !5, !6, !7, !10, !12}
!2 = !{!"RootFlags", i32 65}
!3 = !{!"RootConstants", i32 5, i32 1, i32 2, i32 4}
!4 = !{!"RootCBV", i32 1, i32 1, i32 2, i32 4}
!5 = !{!"RootSRV", i32 0, i32 7, i32 8, i32 8}
!6 = !{!"RootUAV", i32 0, i32 2, i32 3, i32 2}
!7 = !{!"DescriptorTable", i32 0, !8, !9}
!8 = !{!"CBV", i32 3, i32 10, i32 11, i32 12, i32 4}
!9 = !{!"SRV", i32 -1, i32 20, i32 21, i32 -1, i32 1}
!10 = !{!"DescriptorTable", i32 5, !11}
!11 = !{!"Sampler", i32 2, i32 0, i32 0, i32 -1, i32 0}
!12 = !{!"StaticSampler", i32 149, i32 1, i32 2, i32 3, float 1.5, i32 8, i32 4, i32 2, float 0.5, float 9.0, i32 6, i32 7, i32 5}
!20 = !{ptr @other, !21, i32 2}
!21 = !{}
