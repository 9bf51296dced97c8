; System values that have an intrinsic, the subscript of a multisampled texture, and options for the driver.
; MODELS: 6.1 6.8
; CHECK: @dx.op.viewID.i32
; CHECK: @dx.op.innerCoverage.i32
; CHECK: @dx.op.sampleIndex.i32
; CHECK: @dx.op.textureLoad.f32(...i32 0, i32 %view, i32 %inner, i32 undef, i32 undef, i32 undef, i32 undef)
; CHECK: !{i32 0, i64 2098433}
define void @main() noinline optnone "hlsl.shader"="pixel" {
  %view = call i32 @llvm.dx.view.id()
  %inner = call i32 @llvm.dx.inner.coverage()
  %sample = call i32 @llvm.dx.sample.index()
  %x = insertelement <2 x i32> poison, i32 %view, i32 0
  %xy = insertelement <2 x i32> %x, i32 %inner, i32 1
  %t = call target("dx.MSTexture", float, 0, 4, 0, 3) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %texel = call ptr @llvm.dx.resource.getpointer(target("dx.MSTexture", float, 0, 4, 0, 3) %t, <2 x i32> %xy)
  %bits = load i32, ptr %texel
  %hidden = icmp eq i32 %bits, %sample
  call void @llvm.dx.discard(i1 %hidden)
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"dx.allresourcesbound", i32 1}
