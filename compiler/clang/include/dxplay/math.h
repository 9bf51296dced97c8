// Arithmetic and logic on each element of a scalar, a vector or a matrix.

namespace hlsl {

namespace __impl {

// Clang's builtin refuses unsigned numbers.
template <class F> __HLSL_INLINE typename require<__is_unsigned(element_of<F>), F>::type magnitude(F x) { return x; }
template <class F> __HLSL_INLINE typename require<!__is_unsigned(element_of<F>), F>::type magnitude(F x) {
  return __builtin_elementwise_abs(x);
}

// The condition may be a vector of integers, which is what Clang 23 makes of a comparison.
template <class C, class F> __HLSL_INLINE F pick(C condition, F yes, F no) {
  return __builtin_hlsl_select((with<F, bool>)condition, yes, no);
}

template <class F> __HLSL_INLINE F remainder(F x, F y) {
  F quotient = x / y;
  F fraction = __builtin_hlsl_elementwise_frac(magnitude(quotient));
  return pick(quotient >= -quotient, fraction, -fraction) * y;
}

template <class F> __HLSL_INLINE F hermite(F t) { return t * t * ((F)3 - (F)2 * t); }

// The exponent's bits tell a float's class, even where Clang's optimizer assumes that it is finite.
template <class F> struct exponent {
  static const uint all = sizeof(element_of<F>) == 2 ? 0x7C00 : 0x7F800000;
  __HLSL_INLINE static with<F, uint> of(F x) { return (with<F, uint>)bits_of(x) & all; }
  __HLSL_INLINE static with<F, bool> is_finite(F x) { return (with<F, bool>)(of(x) != all); }
  __HLSL_INLINE static with<F, bool> is_normal(F x) { return (with<F, bool>)(of(x) - 1u < all - 1u); }
};

} // namespace __impl

__HLSL_UNARY(E, abs, number, __impl::magnitude(x))
__HLSL_UNARY(int, sign, number, __builtin_hlsl_elementwise_sign(x))
__HLSL_BINARY(E, max, number, __builtin_elementwise_max(x, y))
__HLSL_BINARY(E, min, number, __builtin_elementwise_min(x, y))
__HLSL_TERNARY(E, clamp, number, __builtin_hlsl_elementwise_clamp(x, y, z))
__HLSL_TERNARY(E, mad, number, __builtin_hlsl_mad(x, y, z))
__HLSL_TERNARY(E, fma, only_double, __builtin_elementwise_fma(x, y, z))
__HLSL_UNARY(E, rcp, any_float, __builtin_hlsl_elementwise_rcp(x))
__HLSL_UNARY(E, saturate, any_float, __builtin_hlsl_elementwise_saturate(x))

__HLSL_UNARY(E, ceil, half_or_float, __builtin_elementwise_ceil(x))
__HLSL_UNARY(E, floor, half_or_float, __builtin_elementwise_floor(x))
__HLSL_UNARY(E, round, half_or_float, __builtin_elementwise_roundeven(x))
__HLSL_UNARY(E, trunc, half_or_float, __builtin_elementwise_trunc(x))
__HLSL_UNARY(E, frac, half_or_float, __builtin_hlsl_elementwise_frac(x))
__HLSL_BINARY(E, fmod, half_or_float, __impl::remainder(x, y))

__HLSL_UNARY(E, sqrt, half_or_float, __builtin_elementwise_sqrt(x))
__HLSL_UNARY(E, rsqrt, half_or_float, __builtin_hlsl_elementwise_rsqrt(x))
__HLSL_UNARY(E, exp, half_or_float, __builtin_elementwise_exp(x))
__HLSL_UNARY(E, exp2, half_or_float, __builtin_elementwise_exp2(x))
__HLSL_UNARY(E, log, half_or_float, __builtin_elementwise_log(x))
__HLSL_UNARY(E, log2, half_or_float, __builtin_elementwise_log2(x))
__HLSL_UNARY(E, log10, half_or_float, __builtin_elementwise_log10(x))
__HLSL_BINARY(E, pow, half_or_float, __builtin_elementwise_pow(x, y))
__HLSL_BINARY(E, ldexp, half_or_float, x * __builtin_elementwise_exp2(y))

__HLSL_UNARY(E, sin, half_or_float, __builtin_elementwise_sin(x))
__HLSL_UNARY(E, cos, half_or_float, __builtin_elementwise_cos(x))
__HLSL_UNARY(E, tan, half_or_float, __builtin_elementwise_tan(x))
__HLSL_UNARY(E, asin, half_or_float, __builtin_elementwise_asin(x))
__HLSL_UNARY(E, acos, half_or_float, __builtin_elementwise_acos(x))
__HLSL_UNARY(E, atan, half_or_float, __builtin_elementwise_atan(x))
__HLSL_BINARY(E, atan2, half_or_float, __builtin_elementwise_atan2(x, y))
__HLSL_UNARY(E, sinh, half_or_float, __builtin_elementwise_sinh(x))
__HLSL_UNARY(E, cosh, half_or_float, __builtin_elementwise_cosh(x))
__HLSL_UNARY(E, tanh, half_or_float, __builtin_elementwise_tanh(x))
__HLSL_UNARY(E, degrees, half_or_float, __builtin_hlsl_elementwise_degrees(x))
__HLSL_UNARY(E, radians, half_or_float, __builtin_hlsl_elementwise_radians(x))

__HLSL_BINARY(E, step, half_or_float, __builtin_hlsl_step(x, y))
__HLSL_TERNARY(E, lerp, half_or_float, __builtin_hlsl_lerp(x, y, z))
__HLSL_TERNARY(E, smoothstep, half_or_float, __impl::hermite(saturate((z - x) / (y - x))))

__HLSL_UNARY(bool, isinf, half_or_float, __builtin_hlsl_elementwise_isinf(x))
__HLSL_UNARY(bool, isnan, half_or_float, __builtin_hlsl_elementwise_isnan(x))
__HLSL_UNARY(bool, isfinite, half_or_float, __impl::exponent<F>::is_finite(x))
__HLSL_UNARY(bool, isnormal, half_or_float, __impl::exponent<F>::is_normal(x))

__HLSL_BINARY(bool, and, as_bool, __builtin_hlsl_and(x, y))
__HLSL_BINARY(bool, or, as_bool, __builtin_hlsl_or(x, y))

template <class A, __HLSL_TEMPLATE(as_bool, A)> __HLSL_INLINE bool all(A a) {
  return __builtin_hlsl_all(__impl::to<T>(a));
}

template <class A, __HLSL_TEMPLATE(as_bool, A)> __HLSL_INLINE bool any(A a) {
  return __builtin_hlsl_any(__impl::to<T>(a));
}

// The condition has a say in the result's shape, but not in its element type.
template <class C, class A, class B, class Values = __impl::pair<A, B>,
          class T = __impl::pair<Values, __impl::with<C, __impl::element_of<Values> > > >
__HLSL_INLINE T select(C condition, A a, B b) __HLSL_WARN_IF_CUT(T, C, A, B) {
  return __impl::from<T>(__impl::pick(__impl::to<__impl::with<T, bool> >(condition), __impl::to<T>(a), __impl::to<T>(b)));
}

template <class C, class T, class = __impl::one_value<C>, class = typename __impl::require<__is_class(T)>::type>
__HLSL_INLINE T select(C condition, T a, T b) {
  if (__impl::to<bool>(condition))
    return a;
  return b;
}

// An out parameter has the type of its argument, which must not be larger than the result or of another kind.
#define __HLSL_OUT(Out) class = typename __impl::require<__impl::fits<T, Out>::value>::type

template <class A, class S, class C, __HLSL_TEMPLATE(half_or_float, A), __HLSL_OUT(S), __HLSL_OUT(C)>
__HLSL_INLINE void sincos(A a, out S sine, out C cosine) __HLSL_WARN_IF_CUT(__impl::pair<S, C>, A) {
  sine = (S)sin(a);
  cosine = (C)cos(a);
}

template <class A, class W, __HLSL_TEMPLATE(half_or_float, A), __HLSL_OUT(W)>
__HLSL_INLINE T modf(A a, out W whole) __HLSL_WARN_IF_CUT(W, A) {
  whole = (W)trunc(a);
  return (T)a - trunc(a);
}

// As in DXC, the mantissa has no sign, and both results are 0 for 0.
template <class A, class P, __HLSL_TEMPLATE(as_float, A), __HLSL_OUT(P)>
__HLSL_INLINE T frexp(A a, out P power) __HLSL_WARN_IF_CUT(P, A) {
  typedef __impl::with<F, int> Bits;
  F x = __impl::to<T>(a);
  Bits bits = __builtin_bit_cast(Bits, x);
  F exponent = (F)(((bits >> 23) & 0xFF) - 126);
  F mantissa = __builtin_bit_cast(F, (bits & 0x007FFFFF) | 0x3F000000);
  power = (P)__impl::from<T>(__impl::pick(x != 0, exponent, (F)0));
  return __impl::from<T>(__impl::pick(x != 0, mantissa, (F)0));
}

} // namespace hlsl
