; Group-shared memory and barriers
; Threads reverse a list through memory that their group shares. The 2 by 4 array
; is flattened, and the barrier keeps each read after every write. Open Run.
target triple = "dxil-pc-shadermodel6.6-compute"

@tile = internal addrspace(3) global [2 x [4 x i32]] undef, align 4
@name = private constant [9 x i8] c"Reversed\00"

define void @main() #0 {
  %x = call i32 @llvm.dx.thread.id.in.group(i32 0)
  %y = call i32 @llvm.dx.thread.id.in.group(i32 1)
  %index = call i32 @llvm.dx.flattened.thread.id.in.group()
  %mine = getelementptr [2 x [4 x i32]], ptr addrspace(3) @tile, i32 0, i32 %y, i32 %x
  store i32 %index, ptr addrspace(3) %mine

  call void @llvm.dx.group.memory.barrier.with.group.sync()

  %x2 = sub i32 3, %x
  %y2 = sub i32 1, %y
  %theirs = getelementptr [2 x [4 x i32]], ptr addrspace(3) @tile, i32 0, i32 %y2, i32 %x2
  %value = load i32, ptr addrspace(3) %theirs
  %out = call target("dx.RawBuffer", i32, 1, 0)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr @llvm.dx.resource.getpointer(
      target("dx.RawBuffer", i32, 1, 0) %out, i32 %index)
  store i32 %value, ptr %slot
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="4,2,1" }
