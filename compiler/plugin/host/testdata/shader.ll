target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() #0 {
entry:
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %low = icmp ult i32 %id, 2
  br i1 %low, label %then, label %done

then:
  %product = mul i32 %id, 7
  %larger = add i32 %product, 100
  br label %done

done:
  %value = phi i32 [ %larger, %then ], [ %id, %entry ]
  %slot = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 %id)
  store i32 %value, ptr %slot
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" }

!dx.rootsignatures = !{!0}
!0 = !{ptr @main, !1, i32 2}
!1 = !{!2}
!2 = !{!"RootUAV", i32 0, i32 3, i32 0, i32 2}
