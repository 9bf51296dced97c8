; A picture: the Mandelbrot set
; Change a constant under View, or a number here, and the picture follows.
; Click a pixel to step through the thread that wrote it.
target triple = "dxil-pc-shadermodel6.6-compute"

%Layout = type <{ <2 x float>, float, i32 }>
@View = global target("dx.CBuffer", %Layout) poison
@Centre = external addrspace(2) global <2 x float>, align 4
@Span = external addrspace(2) global float, align 4
@Iterations = external addrspace(2) global i32, align 4
@view.name = private constant [5 x i8] c"View\00"
@image.name = private constant [6 x i8] c"Image\00"

define void @main() #0 {
entry:
  %view = call target("dx.CBuffer", %Layout)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @view.name)
  store target("dx.CBuffer", %Layout) %view, ptr @View
  %centre = load <2 x float>, ptr addrspace(2) @Centre
  %span = load float, ptr addrspace(2) @Span
  %limit = load i32, ptr addrspace(2) @Iterations

  ; The point of the plane that this thread's pixel stands for
  %id.x = call i32 @llvm.dx.thread.id(i32 0)
  %id.y = call i32 @llvm.dx.thread.id(i32 1)
  %id.0 = insertelement <2 x i32> poison, i32 %id.x, i64 0
  %id = insertelement <2 x i32> %id.0, i32 %id.y, i64 1
  %pixel = uitofp <2 x i32> %id to <2 x float>
  %uv = fdiv <2 x float> %pixel, splat (float 256.0)
  %offset = fsub <2 x float> %uv, splat (float 0.5)
  %span.0 = insertelement <2 x float> poison, float %span, i64 0
  %spans = shufflevector <2 x float> %span.0, <2 x float> poison, <2 x i32> zeroinitializer
  %scaled = fmul <2 x float> %offset, %spans
  %c = fadd <2 x float> %centre, %scaled
  %c.x = extractelement <2 x float> %c, i64 0
  %c.y = extractelement <2 x float> %c, i64 1
  br label %loop

loop: ; z = z * z + c, until z escapes
  %x = phi float [ 0.0, %entry ], [ %x.next, %loop ]
  %y = phi float [ 0.0, %entry ], [ %y.next, %loop ]
  %n = phi i32 [ 0, %entry ], [ %n.next, %loop ]
  %xx = fmul float %x, %x
  %yy = fmul float %y, %y
  %real = fsub float %xx, %yy
  %twice = fmul float %x, 2.0
  %imaginary = fmul float %twice, %y
  %x.next = fadd float %real, %c.x
  %y.next = fadd float %imaginary, %c.y
  %n.next = add nuw i32 %n, 1
  %size = call float @llvm.dx.dot2(float %x.next, float %y.next, float %x.next, float %y.next)
  %near = fcmp ole float %size, 4.0
  %early = icmp ult i32 %n.next, %limit
  %again = and i1 %near, %early
  br i1 %again, label %loop, label %colour

colour: ; The later it escaped, the lighter
  %count = uitofp i32 %n.next to float
  %most = uitofp i32 %limit to float
  %share = fdiv float %count, %most
  %root = call float @llvm.sqrt.f32(float %share)
  %t = select i1 %early, float %root, float 0.0
  %t.0 = insertelement <4 x float> poison, float %t, i64 0
  %ts = shufflevector <4 x float> %t.0, <4 x float> poison, <4 x i32> zeroinitializer
  %ramp = fmul <4 x float> %ts, <float 2.0, float 2.0, float 2.5, float 0.0>
  %shifted = fadd <4 x float> %ramp, <float -0.75, float -0.25, float 0.0, float 1.0>
  %rgba = call <4 x float> @llvm.dx.saturate.v4f32(<4 x float> %shifted)
  %image = call target("dx.Texture", <4 x float>, 1, 0, 0, 2)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @image.name)
  %texel = call ptr @llvm.dx.resource.getpointer(
      target("dx.Texture", <4 x float>, 1, 0, 0, 2) %image, <2 x i32> %id)
  store <4 x float> %rgba, ptr %texel
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="8,8,1" }

!hlsl.cbs = !{!0}
!0 = !{ptr @View, ptr addrspace(2) @Centre, ptr addrspace(2) @Span, ptr addrspace(2) @Iterations}
