; In the manner of Clang 22: two shaders, exported and imported functions, and resources that a constructor binds.
target triple = "dxil-pc-shadermodel6.3-library"

%struct.Item = type <{ <2 x float>, [3 x i32] }>
%Settings = type <{ float }>

@Items = internal global target("dx.RawBuffer", %struct.Item, 1, 0) poison
@Settings.cb = global target("dx.CBuffer", %Settings) poison
@gain = external hidden addrspace(2) global float
@doubled = internal global float 0.0
@Items.name = private constant [6 x i8] c"Items\00"
@Settings.name = private constant [9 x i8] c"Settings\00"
@Tables.name = private constant [7 x i8] c"Tables\00"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @construct, ptr null }]

define internal void @construct() {
  %items = call target("dx.RawBuffer", %struct.Item, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @Items.name)
  store target("dx.RawBuffer", %struct.Item, 1, 0) %items, ptr @Items
  %settings = call target("dx.CBuffer", %Settings) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @Settings.name)
  store target("dx.CBuffer", %Settings) %settings, ptr @Settings.cb
  %gain = load float, ptr addrspace(2) @gain
  %twice = fadd float %gain, %gain
  store float %twice, ptr @doubled
  ret void
}

; export float2 scale(float2 v)
define <2 x float> @_Z5scaleDv2_f(<2 x float> %v) {
  %factor = load float, ptr @doubled
  %both = insertelement <2 x float> <float 1.0, float 1.0>, float %factor, i32 1
  %scaled = fmul <2 x float> %v, %both
  ret <2 x float> %scaled
}

; export Item fetch(uint i, inout int3 counts, float grid[2][2])
define void @_Z5fetchjRDv3_iA2_A2_f(ptr noalias sret(%struct.Item) %result, i32 %i, ptr noalias dereferenceable(16) %counts, ptr byval([2 x [2 x float]]) %grid) {
  %items = load target("dx.RawBuffer", %struct.Item, 1, 0), ptr @Items
  %item = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %struct.Item, 1, 0) %items, i32 %i)
  call void @llvm.memcpy.p0.p0.i32(ptr %result, ptr %item, i32 20, i1 false)
  %count = getelementptr i32, ptr %counts, i32 %i
  store i32 7, ptr %count
  %cell = getelementptr [2 x float], ptr %grid, i32 %i, i32 1
  %value = load float, ptr %cell
  store float %value, ptr %result
  ret void
}

; float shade(inout Item item, bool lit);
declare hidden float @_Z5shadeR4Itemb(ptr noalias dereferenceable(20), i1)

define hidden i32 @lookUp(i32 %which) {
  %marked = call i32 @llvm.dx.resource.nonuniformindex(i32 %which)
  %table = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding(i32 2, i32 4, i32 -1, i32 %marked, ptr @Tables.name)
  %entry = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 0, 0) %table, i32 0)
  %value = load i32, ptr %entry
  ret i32 %value
}

define void @first() #0 {
  call void @construct()
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %index = call i32 @lookUp(i32 %id)
  %items = load target("dx.RawBuffer", %struct.Item, 1, 0), ptr @Items
  %item = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %struct.Item, 1, 0) %items, i32 %index)
  %shade = call float @_Z5shadeR4Itemb(ptr %item, i1 true)
  ret void
}

define void @second() #1 {
  call void @construct()
  %table = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding(i32 2, i32 4, i32 -1, i32 3, ptr @Tables.name)
  %entry = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 0, 0) %table, i32 0)
  %index = load i32, ptr %entry
  %items = load target("dx.RawBuffer", %struct.Item, 1, 0), ptr @Items
  %item = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %struct.Item, 1, 0) %items, i32 %index)
  %scaled = call <2 x float> @_Z5scaleDv2_f(<2 x float> <float 1.0, float 2.0>)
  store <2 x float> %scaled, ptr %item
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" }
attributes #1 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,2,3" }

!hlsl.cbs = !{!0}
!0 = !{ptr @Settings.cb, ptr addrspace(2) @gain}
