; Clang 23 gives both kinds of sampler one type, so the use says which compares.
; CHECK: !"", i32 0, i32 0, i32 1, i32 0, null}
; CHECK: !"", i32 0, i32 1, i32 1, i32 1, null}
define void @test() {
  %t = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %plain = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %comparing = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %depth = call float @llvm.dx.resource.samplelevel(target("dx.Texture", float, 0, 0, 0, 2) %t, target("dx.Sampler", 0) %plain, <2 x float> splat (float 0.25), float 0.0, <2 x i32> zeroinitializer)
  %lit = call float @llvm.dx.resource.samplecmplevelzero(target("dx.Texture", float, 0, 0, 0, 2) %t, target("dx.Sampler", 0) %comparing, <2 x float> splat (float 0.5), float %depth, <2 x i32> zeroinitializer)
  call void @putf(i32 0, float %lit)
  ret void
}
