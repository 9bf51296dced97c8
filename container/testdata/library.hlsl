// Ray tracing, imports, subobjects and, from shader model 6.8, nodes.
struct Ray { float4 color; };
RaytracingAccelerationStructure Scene : register(t0);
globallycoherent RWTexture2D<float4> Target : register(u0);
cbuffer Frame { float4 sky; }

float4 shade(float2 at);
float fog(float distance);

GlobalRootSignature global = {"SRV(t0)"};
LocalRootSignature local = {"CBV(b1)"};
StateObjectConfig config = {STATE_OBJECT_FLAGS_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITONS};
SubobjectToExportsAssociation association = {"local", "hit;miss"};
RaytracingShaderConfig sizes = {16, 8};
RaytracingPipelineConfig depth = {2};
RaytracingPipelineConfig1 skipping = {1, RAYTRACING_PIPELINE_FLAG_SKIP_TRIANGLES};
TriangleHitGroup group = {"", "hit"};

[shader("raygeneration")]
void generate() {
  RayDesc description = {0, 0, 0, 0.1, 0, 0, 1, 100};
  Ray ray = {sky};
  TraceRay(Scene, 0, 255, 0, 1, 0, description, ray);
  Target[DispatchRaysIndex().xy] = ray.color;
}

[shader("closesthit")]
void hit(inout Ray ray, BuiltInTriangleIntersectionAttributes at) { ray.color = fog(RayTCurrent()) * shade(at.barycentrics); }

[shader("miss")]
void miss(inout Ray ray) { ray.color = sky * fog(1); }

#if __SHADER_TARGET_MINOR >= 8
struct Job { uint value; uint2 grid : SV_DispatchGrid; };

[Shader("node")] [NodeLaunch("broadcasting")] [NodeIsProgramEntry] [NodeMaxDispatchGrid(4, 4, 1)]
[NumThreads(32, 1, 1)] [WaveSize(16, 32)] [NodeID("start", 2)] [NodeLocalRootArgumentsTableIndex(1)]
void spread(DispatchNodeInputRecord<Job> input, [MaxRecords(4)] NodeOutput<Job> next,
            [MaxRecordsSharedWith(next)] [NodeArraySize(3)] [AllowSparseNodes] NodeOutputArray<Job> others) {
  ThreadNodeOutputRecords<Job> records = next.GetThreadNodeOutputRecords(1);
  records.Get() = input.Get();
  records.OutputComplete();
}

[Shader("node")] [NodeLaunch("coalescing")] [NumThreads(32, 1, 1)] [NodeMaxRecursionDepth(2)] [NodeShareInputOf("start", 2)]
void gather([MaxRecords(8)] GroupNodeInputRecords<Job> input, [MaxRecords(1)] EmptyNodeOutput done) {}
#endif
