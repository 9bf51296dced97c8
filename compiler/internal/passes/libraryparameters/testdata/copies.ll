; Every kind of pointer parameter. The results are 30, 2, 3, 40, 2 and 9.
target triple = "dxil-pc-shadermodel6.3-library"

%struct.Two = type <{ i32, <2 x i32> }>

define void @_Z4workR3TwoA2_A2_i(ptr noalias sret(%struct.Two) %result, ptr noalias %two, ptr byval([2 x [2 x i32]]) %grid) {
  %corner = getelementptr i8, ptr %grid, i32 12
  %four = load i32, ptr %corner
  %forty = mul i32 %four, 10
  store i32 %forty, ptr %result
  store i32 0, ptr %corner
  %first = load i32, ptr %two
  %isOne = icmp eq i32 %first, 1
  br i1 %isOne, label %change, label %leave

change:
  store i32 30, ptr %two
  %third = getelementptr i8, ptr %grid, i32 4
  %value = load i32, ptr %third
  %next = getelementptr i8, ptr %result, i32 4
  store i32 %value, ptr %next
  ret void

leave:
  ret void
}

define void @main() #0 {
  %result = alloca %struct.Two
  %two = alloca %struct.Two
  %grid = alloca <4 x i32>
  store %struct.Two <{ i32 1, <2 x i32> <i32 2, i32 3> }>, ptr %two
  store <4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr %grid
  call void @_Z4workR3TwoA2_A2_i(ptr sret(%struct.Two) %result, ptr %two, ptr byval([2 x [2 x i32]]) %grid)
  %out = call target("dx.RawBuffer", [6 x i32], 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %words = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [6 x i32], 1, 0) %out, i32 0)
  call void @llvm.memcpy.p0.p0.i32(ptr %words, ptr %two, i32 12, i1 false)
  %fourth = getelementptr i32, ptr %words, i32 3
  call void @llvm.memcpy.p0.p0.i32(ptr %fourth, ptr %result, i32 8, i1 false)
  %corner = getelementptr i32, ptr %grid, i32 3
  %kept = load i32, ptr %corner
  %nine = add i32 %kept, 5
  %sixth = getelementptr i32, ptr %words, i32 5
  store i32 %nine, ptr %sixth
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
