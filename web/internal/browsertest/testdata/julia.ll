; A Julia set of 512 by 512 pixels. Each thread counts how many iterations of z*z + c, up to 500, its point takes to escape.
target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,8,1" {
entry:
  %column = call i32 @llvm.dx.thread.id(i32 0)
  %row = call i32 @llvm.dx.thread.id(i32 1)
  %u = uitofp i32 %column to float
  %v = uitofp i32 %row to float
  %across = fmul float %u, 0.005859375
  %down = fmul float %v, 0.005859375
  %x0 = fsub float %across, 1.5
  %y0 = fsub float %down, 1.5
  br label %test

test:
  %count = phi i32 [ 0, %entry ], [ %count.next, %iterate ]
  %x = phi float [ %x0, %entry ], [ %x.next, %iterate ]
  %y = phi float [ %y0, %entry ], [ %y.next, %iterate ]
  %xx = fmul float %x, %x
  %yy = fmul float %y, %y
  %norm = fadd float %xx, %yy
  %inside = fcmp ole float %norm, 4.0
  %early = icmp ult i32 %count, 500
  %again = and i1 %inside, %early
  br i1 %again, label %iterate, label %done

iterate:
  %real = fsub float %xx, %yy
  %xy = fmul float %x, %y
  %imaginary = fadd float %xy, %xy
  %x.next = fadd float %real, -0.125
  %y.next = fadd float %imaginary, 0.75
  %count.next = add i32 %count, 1
  br label %test

done:
  %counts = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %start = mul i32 %row, 512
  %index = add i32 %start, %column
  %slot = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %counts, i32 %index)
  store i32 %count, ptr %slot
  ret void
}
