; Clang 23 loads a float2x2 of a ConstantBuffer<T> whole, although its columns lie in two rows.
; A load that the optimizer has only widened is sound.
; CHECK: @dx.op.cbufferLoadLegacy.f32
target datalayout = "e-ve-p:32:32"
%contents = type <{ <{ [1 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }> }>

define void @test() {
  %h = call target("dx.CBuffer", %contents) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %base = call ptr addrspace(2) @llvm.dx.resource.getbasepointer(target("dx.CBuffer", %contents) %h)
  %matrix = load <4 x float>, ptr addrspace(2) %base ; WARNING: reads the padding inside a constant buffer
  %widened = load <4 x float>, ptr addrspace(2) %base
  %column = shufflevector <4 x float> %widened, <4 x float> poison, <2 x i32> <i32 1, i32 0>
  %p = call ptr @word(i32 0)
  store <4 x float> %matrix, ptr %p
  %q = call ptr @word(i32 4)
  store <2 x float> %column, ptr %q
  ret void
}
