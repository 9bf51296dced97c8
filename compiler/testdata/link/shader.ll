target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

@name = private constant [5 x i8] c"Data\00"

define void @main() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %buffer = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %address = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %buffer, i32 %id)
  %x = load i32, ptr %address, align 4
  %y = call i32 @square_plus_prime(i32 %x)
  store i32 %y, ptr %address, align 4
  ret void
}

declare i32 @square_plus_prime(i32)

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
