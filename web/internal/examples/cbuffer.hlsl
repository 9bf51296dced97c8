cbuffer Params : register(b0) { float3 Scale; float2 Offset; }
RWStructuredBuffer<float> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Scale.z + Offset.y;
}
