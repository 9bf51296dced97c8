; Load(index, status) is one call even for a struct or a bool.
; MODELS: 6.0 6.2 6.8
; OUT: 15 17 1 0 1 16
%element = type { i32, <2 x i32>, [2 x i32] }
target datalayout = "e-ve-p:32:32"

define void @test() {
  %structs = call target("dx.RawBuffer", %element, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %bytes = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %second = call { %element, i1 } @llvm.dx.resource.load.rawbuffer(target("dx.RawBuffer", %element, 0, 0) %structs, i32 1, i32 0)
  %a = extractvalue { %element, i1 } %second, 0, 0
  call void @put(i32 0, i32 %a)
  %pair = extractvalue { %element, i1 } %second, 0, 1
  %b = extractelement <2 x i32> %pair, i32 1
  call void @put(i32 1, i32 %b)
  %mapped = extractvalue { %element, i1 } %second, 1
  %c = zext i1 %mapped to i32
  call void @put(i32 2, i32 %c)
  %bools = call { <2 x i1>, i1 } @llvm.dx.resource.load.rawbuffer(target("dx.RawBuffer", i8, 0, 0) %bytes, i32 4, i32 poison)
  %truths = extractvalue { <2 x i1>, i1 } %bools, 0
  %words = zext <2 x i1> %truths to <2 x i32>
  %at3 = call ptr @word(i32 3)
  store <2 x i32> %words, ptr %at3
  %array = call { [2 x i32], i1 } @llvm.dx.resource.load.rawbuffer(target("dx.RawBuffer", i8, 0, 0) %bytes, i32 8, i32 poison)
  %d = extractvalue { [2 x i32], i1 } %array, 0, 1
  call void @put(i32 5, i32 %d)
  ret void
}
