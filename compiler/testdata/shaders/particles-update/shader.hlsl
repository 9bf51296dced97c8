// Moves particles in place: they fall, bounce, and start again when their life is over.
// OPTIONS: -T cs_6_0
// CLANG: 23

struct Particle {
  float3 position;
  float life;
  float3 velocity;
  float size;
};

cbuffer Step : register(b0) {
  float3 Gravity;
  float Seconds;
  float Drag;
  float Bounce;
};
RWStructuredBuffer<Particle> Particles : register(u0);

void bounce(inout float height, inout float speed) {
  if (height < 0) {
    height = -height;
    speed *= -Bounce;
  }
}

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Particle p = Particles[id.x];
  p.life -= Seconds;
  if (p.life < 0) {
    p = (Particle)0;
    p.life = 3;
    p.velocity = float3(cos(float(id.x)), 4, sin(float(id.x)));
  }
  p.velocity += (Gravity - Drag * p.velocity) * Seconds;
  p.position += p.velocity * Seconds;
  float height = p.position.y, speed = p.velocity.y;
  bounce(height, speed);
  p.position.y = height;
  p.velocity.y = speed;
  p.size = lerp(0.1, p.size, saturate(p.life));
  Particles[id.x] = p;
}
