export uint hash(uint seed) {
  uint scaled = seed * 40503;
  return (scaled ^ (scaled >> 8)) & 255;
}
