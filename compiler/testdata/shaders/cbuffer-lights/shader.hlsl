// Blinn-Phong shading from an array of structures in a constant buffer.
// OPTIONS: -T cs_6_0
// CLANG: 23

struct Light {
  float3 position;
  float range;
  float3 color;
};
struct Surface {
  float3 position;
  float3 normal;
};

cbuffer Scene : register(b0) {
  float3 Eye;
  float Gloss;
  Light Lights[3];
};
StructuredBuffer<Surface> Surfaces : register(t0);
RWStructuredBuffer<float3> Colors : register(u0);

void shade(Surface surface, float3 toLight, out float diffuse, out float specular) {
  float3 normal = normalize(surface.normal);
  float3 halfway = normalize(toLight + normalize(Eye - surface.position));
  diffuse = saturate(dot(normal, toLight));
  specular = pow(max(dot(normal, halfway), 0.001), Gloss * 8.0);
}

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Surface surface = Surfaces[id.x];
  float3 color = 0.03;
  [loop] for (uint i = 0; i < 3; i++) {
    float3 toLight = Lights[i].position - surface.position;
    float diffuse, specular;
    shade(surface, normalize(toLight), diffuse, specular);
    float fade = 1.0 - smoothstep(0.0, Lights[i].range + 4.0, length(toLight));
    color += Lights[i].color * (diffuse + specular) * fade;
  }
  Colors[id.x] = color;
}
