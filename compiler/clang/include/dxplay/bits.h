// Intrinsics that work on a value's bits, and on numbers that are packed into a word.

namespace hlsl {

__HLSL_BUILTIN(uint, firstbithigh, __builtin_hlsl_elementwise_firstbithigh)

namespace __impl {

// A reinterpretation takes only elements of its own size.
template <class E> struct of_32_bits : require<sizeof(E) == 4, typename number<E>::type> {};
template <class E> struct of_16_bits : require<sizeof(E) == 2, E> {};

template <class E, class F> __HLSL_INLINE with<F, E> reinterpret(F x) {
  typedef with<F, E> Result;
  return __builtin_bit_cast(Result, x);
}

// DXIL counts from the top bit, and HLSL from the bottom. Both give all ones if there is no such bit.
template <class F> __HLSL_INLINE with<F, uint> highest_bit(F x) {
  typedef with<F, uint> Count;
  Count top = (uint)sizeof(element_of<F>) * 8 - 1;
  Count from_top = builtin_firstbithigh(x);
  return pick(from_top == ~0u, from_top, top - from_top);
}

template <class F> __HLSL_INLINE with<F, uint> count_bits(F x) { return (with<F, uint>)__builtin_elementwise_popcount(x); }

template <class F, class Words>
__HLSL_PROTOTYPE(__builtin_hlsl_elementwise_splitdouble) void split_double(F x, out Words low, out Words high);

uint msad(int opcode, uint reference, uint source, uint sum) __asm("dx.op.tertiary.i32");
float dot2_add(float sum, half ax, half ay, half bx, half by) __asm("llvm.dx.dot2add");

template <class V> __HLSL_INLINE uint pack(V v) {
  uint4 bytes = (uint4)v & 0xFF;
  return bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
}

// Moves each byte to the top of a word and back, which extends it as Word is signed or not.
template <class Word> __HLSL_INLINE vector<Word, 4> unpack(uint packed) {
  uint4 shifts = {24, 16, 8, 0};
  return (vector<Word, 4>)(packed << shifts) >> (Word)24;
}

} // namespace __impl

__HLSL_UNARY(float, asfloat, of_32_bits, __impl::reinterpret<float>(x))
__HLSL_UNARY(int, asint, of_32_bits, __impl::reinterpret<int>(x))
__HLSL_UNARY(uint, asuint, of_32_bits, __impl::reinterpret<uint>(x))
__HLSL_BUILTIN_BINARY(double, asdouble, as_uint, __builtin_hlsl_asdouble)

template <class A, class L, class H, __HLSL_TEMPLATE(only_double, A), __HLSL_OUT(L), __HLSL_OUT(H)>
__HLSL_INLINE void asuint(A a, out L low, out H high) __HLSL_WARN_IF_CUT(__impl::pair<L, H>, A) {
  __impl::with<F, uint> low_words, high_words;
  __impl::split_double(__impl::to<T>(a), low_words, high_words);
  low = (L)__impl::from<__impl::with<T, uint> >(low_words);
  high = (H)__impl::from<__impl::with<T, uint> >(high_words);
}

__HLSL_BUILTIN_UNARY(float, f16tof32, as_uint, __builtin_hlsl_elementwise_f16tof32)
__HLSL_BUILTIN_UNARY(uint, f32tof16, as_float, __builtin_hlsl_elementwise_f32tof16)

__HLSL_UNARY(uint, countbits, integer, __impl::count_bits(x))
__HLSL_UNARY(uint, firstbithigh, integer, __impl::highest_bit(x))
__HLSL_BUILTIN_UNARY(uint, firstbitlow, integer, __builtin_hlsl_elementwise_firstbitlow)
__HLSL_UNARY(E, reversebits, integer, __builtin_elementwise_bitreverse(__impl::bits_of(x)))
__HLSL_BUILTIN_BINARY(uint, AddUint64, as_uint, __builtin_hlsl_adduint64)

// The rest have one prototype each, so Clang converts the arguments, and warns if it cuts one down.

__HLSL_INLINE int4 D3DCOLORtoUBYTE4(float4 color) { return (int4)(color.zyxw * 255.001953f); }

__HLSL_INLINE bool CheckAccessFullyMapped(uint status) { return status != 0; }

__HLSL_INLINE int dot4add_i8packed(uint a, uint b, int sum) {
  return __builtin_hlsl_dot4add_i8packed(a, b, sum);
}

__HLSL_INLINE uint dot4add_u8packed(uint a, uint b, uint sum) {
  return __builtin_hlsl_dot4add_u8packed(a, b, sum);
}

// Compares the reference with the four windows of four bytes that start in the source's first word.
__HLSL_INLINE uint4 msad4(uint reference, uint2 source, uint4 sums) {
  const int opcode = __impl::msad_op;
  uint3 shifted = source.x >> uint3(8, 16, 24) | source.y << uint3(24, 16, 8);
  return uint4(__impl::msad(opcode, reference, source.x, sums.x), __impl::msad(opcode, reference, shifted.x, sums.y),
               __impl::msad(opcode, reference, shifted.y, sums.z), __impl::msad(opcode, reference, shifted.z, sums.w));
}

__HLSL_INLINE int8_t4_packed pack_s8(int4 v) { return __impl::pack(v); }
__HLSL_INLINE uint8_t4_packed pack_u8(uint4 v) { return __impl::pack(v); }
__HLSL_INLINE int8_t4_packed pack_clamp_s8(int4 v) { return __impl::pack(clamp(v, -128, 127)); }
__HLSL_INLINE uint8_t4_packed pack_clamp_u8(int4 v) { return __impl::pack(clamp(v, 0, 255)); }
__HLSL_INLINE int4 unpack_s8s32(int8_t4_packed packed) { return __impl::unpack<int>(packed); }
__HLSL_INLINE uint4 unpack_u8u32(uint8_t4_packed packed) { return __impl::unpack<uint>(packed); }

#ifdef __HLSL_ENABLE_16_BIT
__HLSL_UNARY(half, asfloat16, of_16_bits, __impl::reinterpret<half>(x))
__HLSL_UNARY(int16_t, asint16, of_16_bits, __impl::reinterpret<int16_t>(x))
__HLSL_UNARY(uint16_t, asuint16, of_16_bits, __impl::reinterpret<uint16_t>(x))

__HLSL_INLINE int16_t4 unpack_s8s16(int8_t4_packed packed) { return (int16_t4)unpack_s8s32(packed); }
__HLSL_INLINE uint16_t4 unpack_u8u16(uint8_t4_packed packed) { return (uint16_t4)unpack_u8u32(packed); }

__HLSL_INLINE float dot2add(half2 a, half2 b, float sum) { return __impl::dot2_add(sum, a.x, a.y, b.x, b.y); }
#else
__HLSL_INLINE float dot2add(half2 a, half2 b, float sum) { return dot(a, b) + sum; }
#endif

} // namespace hlsl
