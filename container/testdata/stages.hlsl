// One entry point for each stage, with what each adds to PSV0 and to the signatures.
struct Vertex { float4 position : SV_Position; float2 uv[2] : TEXCOORD0; min16float shade : SHADE; };
struct Patch { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float3 bulge : BULGE; };
struct Face { uint layer : SV_RenderTargetArrayIndex; float4 tint : TINT; };
struct Payload { uint count; };

cbuffer Frame : register(b1) { float4 scale; }
Texture2D Images[] : register(t0, space1);
SamplerState Smooth : register(s0);
RWStructuredBuffer<uint> Counts : register(u2);
groupshared Payload payload;

#define ROOT "RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT | DENY_HULL_SHADER_ROOT_ACCESS), " \
  "RootConstants(num32BitConstants=4, b1), UAV(u2, visibility=SHADER_VISIBILITY_PIXEL), " \
  "DescriptorTable(CBV(b5, numDescriptors=2, offset=3), SRV(t0, space=1, numDescriptors=unbounded)), " \
  "DescriptorTable(Sampler(s3)), StaticSampler(s0), StaticSampler(s1, filter=FILTER_COMPARISON_MIN_MAG_MIP_LINEAR, " \
  "addressV=TEXTURE_ADDRESS_BORDER, mipLODBias=-0.25f, minLOD=1.5f, maxLOD=1000000.0f, " \
  "borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK, visibility=SHADER_VISIBILITY_PIXEL)"
#define FLAGGED "CBV(b0, flags=DATA_VOLATILE), SRV(t0, flags=DATA_STATIC), " \
  "DescriptorTable(UAV(u0, flags=DESCRIPTORS_VOLATILE | DATA_VOLATILE), " \
  "SRV(t1, flags=DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS))"

[shader("vertex")]
Vertex vertex(float4 position : POSITION, uint id : SV_VertexID, uint view : SV_ViewID) {
  Vertex v = {position * scale, position.xy, position.zw + view, (min16float)id};
  return v;
}

[shader("pixel")] [RootSignature(ROOT)]
float4 pixel(Vertex v, uint index : SV_SampleIndex, out float depth : SV_Depth) : SV_Target {
  depth = v.shade;
  return Images[index].Sample(Smooth, v.uv[index & 1]) * scale;
}

[shader("geometry")] [maxvertexcount(3)]
#ifdef ONE_STREAM // as a library must have
void geometry(triangle Vertex v[3], inout PointStream<Vertex> only) { only.Append(v[1]); }
#else
void geometry(triangle Vertex v[3], uint view : SV_ViewID, inout PointStream<Vertex> first, inout PointStream<Face> second) {
  first.Append(v[view]);
  Face f = {view, v[1].position};
  second.Append(f);
}
#endif

Patch patch(InputPatch<Vertex, 3> v, uint view : SV_ViewID) {
  Patch p = {1, 2, view, v[0].uv[1].x, v[1].position.xyz};
  return p;
}

[shader("hull")] [domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")]
[outputcontrolpoints(3)] [patchconstantfunc("patch")]
Vertex hull(InputPatch<Vertex, 3> v, uint id : SV_OutputControlPointID) { return v[id]; }

[shader("domain")] [domain("tri")]
float4 domain(Patch p, OutputPatch<Vertex, 3> v, float3 at : SV_DomainLocation, uint view : SV_ViewID) : SV_Position {
  return v[0].position * at.x + p.bulge.xyzz * view;
}

[shader("compute")] [numthreads(8, 4, 2)]
void compute(uint id : SV_GroupIndex) {
  InterlockedAdd(payload.count, WaveActiveSum(id));
  Counts[Counts.IncrementCounter()] = payload.count;
}

[shader("mesh")] [numthreads(3, 1, 1)] [outputtopology("triangle")]
void mesh(uint id : SV_GroupIndex, uint view : SV_ViewID, in payload Payload p,
          out vertices Vertex v[3], out indices uint3 triangles[1], out primitives Face faces[1]) {
  SetMeshOutputCounts(3, 1);
  v[id] = (Vertex)(p.count + view);
  triangles[0] = uint3(0, 1, 2);
  faces[0] = (Face)view;
}

[shader("amplification")] [numthreads(1, 1, 1)]
void amplification() {
  payload.count = 1;
  DispatchMesh(1, 1, 1, payload);
}
