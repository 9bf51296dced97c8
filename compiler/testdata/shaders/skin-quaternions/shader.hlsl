// Places each joint of a skeleton by walking up to the root, with a structure that has a method.
// OPTIONS: -T cs_6_0
// CLANG: 23

struct Transform {
  float4 rotation;
  float3 offset;

  float3 apply(float3 v) {
    float4 q = normalize(rotation);
    float3 twice = 2.0 * cross(q.xyz, v);
    return v + q.w * twice + cross(q.xyz, twice) + offset;
  }
};

StructuredBuffer<Transform> Joints : register(t0);
StructuredBuffer<int> Parents : register(t1);
RWStructuredBuffer<float3> World : register(u0);

[numthreads(5, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float3 tip = float3(0, 0.5, 0);
  int joint = int(id.x);
  do {
    Transform transform = Joints[joint];
    tip = transform.apply(tip);
    joint = Parents[joint];
  } while (joint >= 0);
  World[id.x] = tip;
}
