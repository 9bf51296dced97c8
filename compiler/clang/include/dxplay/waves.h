// Intrinsics that reach across the lanes of a wave or a quad.

namespace hlsl {

namespace __impl {

// DXIL's numbers for what WaveMultiPrefixOp computes.
enum prefix { prefix_sum, prefix_and, prefix_or, prefix_xor, prefix_product };

#define __HLSL_DECLARE(T, suffix)                                                                                      \
  T read_first_lane(int opcode, T x) __asm("dx.op.waveReadLaneFirst." suffix);                                         \
  T read_quad_lane(int opcode, T x, uint lane) __asm("dx.op.quadReadLaneAt." suffix);                                  \
  T multi_prefix(int opcode, T x, uint, uint, uint, uint, char operation, char is_unsigned)                            \
      __asm("dx.op.waveMultiPrefixOp." suffix);
__HLSL_NUMBER_TYPES(__HLSL_DECLARE)
#undef __HLSL_DECLARE
bool read_first_lane(int opcode, bool x) __asm("dx.op.waveReadLaneFirst.i1");
uint multi_prefix_count(int opcode, bool x, uint, uint, uint, uint) __asm("dx.op.waveMultiPrefixBitCount");

template <class F> __HLSL_PROTOTYPE(__builtin_hlsl_wave_read_lane_at) F read_lane(F, uint);
__HLSL_PROTOTYPE(__builtin_hlsl_wave_prefix_count_bits) uint prefix_count(bool);

// Given a vector of unsigned integers, these builtins compare them as signed.
template <class E> __HLSL_PROTOTYPE(__builtin_hlsl_wave_active_min) E wave_min(E);
template <class E> __HLSL_PROTOTYPE(__builtin_hlsl_wave_active_max) E wave_max(E);

struct least {
  template <class E> __HLSL_INLINE static E apply(E x) { return wave_min(x); }
};

struct greatest {
  template <class E> __HLSL_INLINE static E apply(E x) { return wave_max(x); }
};

struct first_lane {
  template <class E> __HLSL_INLINE static E apply(E x) { return read_first_lane(wave_read_lane_first_op, x); }
};

struct non_uniform {
  template <class E> __HLSL_INLINE static uint apply(E x) { return __builtin_hlsl_resource_nonuniformindex((uint)x); }
};

struct quad_lane {
  template <class E> __HLSL_INLINE static E apply(E x, uint lane) { return read_quad_lane(quad_read_lane_at_op, x, lane); }
};

template <prefix Operation> struct masked_prefix {
  template <class E> __HLSL_INLINE static E apply(E x, uint4 mask) {
    return multi_prefix(wave_multi_prefix_op, x, mask.x, mask.y, mask.z, mask.w, Operation, __is_unsigned(E));
  }
};

} // namespace __impl

// The conditions below are single values: a vector is refused, not cut down to its first element.
#define __HLSL_OF_CONDITION(Result, name, ...)                                                                         \
  template <class C, class = __impl::one_value<C> > __HLSL_INLINE Result name(C c) {                                   \
    bool x = __impl::to<bool>(c);                                                                                      \
    return __VA_ARGS__;                                                                                                \
  }

// Like __HLSL_UNARY, with one more parameter, y, which has a type of its own.
#define __HLSL_UNARY_WITH(name, Rule, Second, ...)                                                                     \
  template <class A, __HLSL_TEMPLATE(Rule, A)> __HLSL_INLINE T name(A a, Second y) {                                   \
    F x = __impl::to<T>(a);                                                                                            \
    return __impl::from<T>(__VA_ARGS__);                                                                               \
  }

// The builtins for bitwise operations take only unsigned integers.
#define __HLSL_BITWISE(name, builtin)                                                                                  \
  __HLSL_BUILTIN(E, name, builtin) __HLSL_UNARY(E, name, integer, __impl::builtin_##name(__impl::bits_of(x)))

__HLSL_INLINE bool WaveIsFirstLane() { return __builtin_hlsl_wave_is_first_lane(); }
__HLSL_INLINE uint WaveGetLaneIndex() { return __builtin_hlsl_wave_get_lane_index(); }
__HLSL_INLINE uint WaveGetLaneCount() { return __builtin_hlsl_wave_get_lane_count(); }

__HLSL_OF_CONDITION(bool, WaveActiveAnyTrue, __builtin_hlsl_wave_active_any_true(x))
__HLSL_OF_CONDITION(bool, WaveActiveAllTrue, __builtin_hlsl_wave_active_all_true(x))
__HLSL_OF_CONDITION(uint4, WaveActiveBallot, __builtin_hlsl_wave_active_ballot(x))
__HLSL_OF_CONDITION(uint, WaveActiveCountBits, __builtin_hlsl_wave_active_count_bits(x))
__HLSL_OF_CONDITION(uint, WavePrefixCountBits, __impl::prefix_count(x))

__HLSL_BUILTIN_UNARY(bool, WaveActiveAllEqual, any_type, __builtin_hlsl_wave_active_all_equal)
__HLSL_BUILTIN_UNARY(E, WaveActiveSum, number, __builtin_hlsl_wave_active_sum)
__HLSL_BUILTIN_UNARY(E, WaveActiveProduct, number, __builtin_hlsl_wave_active_product)
__HLSL_UNARY(E, WaveActiveMin, number, __impl::each<__impl::least>(x))
__HLSL_UNARY(E, WaveActiveMax, number, __impl::each<__impl::greatest>(x))
__HLSL_BITWISE(WaveActiveBitAnd, __builtin_hlsl_wave_active_bit_and)
__HLSL_BITWISE(WaveActiveBitOr, __builtin_hlsl_wave_active_bit_or)
__HLSL_BITWISE(WaveActiveBitXor, __builtin_hlsl_wave_active_bit_xor)
__HLSL_BUILTIN_UNARY(E, WavePrefixSum, number, __builtin_hlsl_wave_prefix_sum)
__HLSL_BUILTIN_UNARY(E, WavePrefixProduct, number, __builtin_hlsl_wave_prefix_product)

__HLSL_UNARY(E, WaveReadLaneFirst, any_type, __impl::each<__impl::first_lane>(x))
__HLSL_UNARY_WITH(WaveReadLaneAt, any_type, uint, __impl::read_lane(x, y))

__HLSL_UNARY_WITH(WaveMultiPrefixSum, number, uint4, __impl::each<__impl::masked_prefix<__impl::prefix_sum> >(x, y))
__HLSL_UNARY_WITH(WaveMultiPrefixProduct, number, uint4, __impl::each<__impl::masked_prefix<__impl::prefix_product> >(x, y))
__HLSL_UNARY_WITH(WaveMultiPrefixBitAnd, integer, uint4, __impl::each<__impl::masked_prefix<__impl::prefix_and> >(x, y))
__HLSL_UNARY_WITH(WaveMultiPrefixBitOr, integer, uint4, __impl::each<__impl::masked_prefix<__impl::prefix_or> >(x, y))
__HLSL_UNARY_WITH(WaveMultiPrefixBitXor, integer, uint4, __impl::each<__impl::masked_prefix<__impl::prefix_xor> >(x, y))

template <class C, class = __impl::one_value<C> > __HLSL_INLINE uint WaveMultiPrefixCountBits(C c, uint4 mask) {
  return __impl::multi_prefix_count(__impl::wave_multi_prefix_count_op, __impl::to<bool>(c), mask.x, mask.y, mask.z, mask.w);
}

// DXIL's WaveMatch returns a struct, which no declaration in HLSL can. So each iteration finds the lanes
// that match the first one left, and those then leave. It compares bits, so that a NaN matches itself.
template <class A, __HLSL_TEMPLATE(number, A)> __HLSL_INLINE uint4 WaveMatch(A a) {
  __impl::bits<F> bits = __impl::bits_of(__impl::to<T>(a));
  uint4 lanes;
  bool matches;
  do {
    matches = all(bits == WaveReadLaneFirst(bits));
    lanes = WaveActiveBallot(matches);
  } while (!matches);
  return lanes;
}

__HLSL_BUILTIN_UNARY(E, QuadReadAcrossX, number, __builtin_hlsl_quad_read_across_x)
__HLSL_BUILTIN_UNARY(E, QuadReadAcrossY, number, __builtin_hlsl_quad_read_across_y)
__HLSL_BUILTIN_UNARY(E, QuadReadAcrossDiagonal, number, __builtin_hlsl_quad_read_across_diagonal)
__HLSL_UNARY_WITH(QuadReadLaneAt, number, uint, __impl::each<__impl::quad_lane>(x, y))

// QuadVote needs shader model 6.7, and these work in any.
#define __HLSL_ACROSS_QUAD(op) ((uint)x op QuadReadAcrossX((uint)x) op QuadReadAcrossY((uint)x) op QuadReadAcrossDiagonal((uint)x)) != 0
__HLSL_OF_CONDITION(bool, QuadAny, __HLSL_ACROSS_QUAD(|))
__HLSL_OF_CONDITION(bool, QuadAll, __HLSL_ACROSS_QUAD(&))

__HLSL_UNARY(uint, NonUniformResourceIndex, as_uint, __impl::each<__impl::non_uniform>(x))

} // namespace hlsl
