// Arithmetic and logic on each element of a scalar, a vector or a matrix.

namespace hlsl {

namespace __impl {

// Clang's builtin refuses unsigned numbers.
template <class F> __HLSL_INLINE typename require<__is_unsigned(element_of<F>), F>::type magnitude(F x) { return x; }
template <class F> __HLSL_INLINE typename require<!__is_unsigned(element_of<F>), F>::type magnitude(F x) {
  return __builtin_elementwise_abs(x);
}

template <class F> __HLSL_PROTOTYPE(__builtin_hlsl_select) F builtin_select(with<F, bool>, F, F);
template <class F> __HLSL_PROTOTYPE(__builtin_hlsl_elementwise_frac) F fraction_of(F);
template <class F> __HLSL_PROTOTYPE(__builtin_hlsl_all) bool builtin_all(F);
template <class F> __HLSL_PROTOTYPE(__builtin_hlsl_any) bool builtin_any(F);

// The condition may be a vector of integers, which is what Clang 23 makes of a comparison.
template <class C, class F> __HLSL_INLINE F pick(C condition, F yes, F no) {
  return builtin_select((with<F, bool>)condition, yes, no);
}

template <class F> __HLSL_INLINE F remainder(F x, F y) {
  F quotient = x / y;
  F fraction = fraction_of(magnitude(quotient));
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
__HLSL_BUILTIN_UNARY(int, sign, number, __builtin_hlsl_elementwise_sign)
__HLSL_BUILTIN_BINARY(E, max, number, __builtin_elementwise_max)
__HLSL_BUILTIN_BINARY(E, min, number, __builtin_elementwise_min)
__HLSL_BUILTIN_TERNARY(E, clamp, number, __builtin_hlsl_elementwise_clamp)
__HLSL_BUILTIN_TERNARY(E, mad, number, __builtin_hlsl_mad)
__HLSL_BUILTIN_TERNARY(E, fma, only_double, __builtin_elementwise_fma)
__HLSL_BUILTIN_UNARY(E, rcp, any_float, __builtin_hlsl_elementwise_rcp)
__HLSL_BUILTIN_UNARY(E, saturate, any_float, __builtin_hlsl_elementwise_saturate)

__HLSL_BUILTIN_UNARY(E, ceil, half_or_float, __builtin_elementwise_ceil)
__HLSL_BUILTIN_UNARY(E, floor, half_or_float, __builtin_elementwise_floor)
__HLSL_BUILTIN_UNARY(E, round, half_or_float, __builtin_elementwise_roundeven)
__HLSL_BUILTIN_UNARY(E, trunc, half_or_float, __builtin_elementwise_trunc)
__HLSL_BUILTIN_UNARY(E, frac, half_or_float, __builtin_hlsl_elementwise_frac)
__HLSL_BINARY(E, fmod, half_or_float, __impl::remainder(x, y))

__HLSL_BUILTIN_UNARY(E, sqrt, half_or_float, __builtin_elementwise_sqrt)
__HLSL_BUILTIN_UNARY(E, rsqrt, half_or_float, __builtin_hlsl_elementwise_rsqrt)
__HLSL_BUILTIN_UNARY(E, exp, half_or_float, __builtin_elementwise_exp)
__HLSL_BUILTIN_UNARY(E, exp2, half_or_float, __builtin_elementwise_exp2)
__HLSL_BUILTIN_UNARY(E, log, half_or_float, __builtin_elementwise_log)
__HLSL_BUILTIN_UNARY(E, log2, half_or_float, __builtin_elementwise_log2)
__HLSL_BUILTIN_UNARY(E, log10, half_or_float, __builtin_elementwise_log10)
__HLSL_BUILTIN_BINARY(E, pow, half_or_float, __builtin_elementwise_pow)
__HLSL_BINARY(E, ldexp, half_or_float, x * __builtin_elementwise_exp2(y))

__HLSL_BUILTIN_UNARY(E, sin, half_or_float, __builtin_elementwise_sin)
__HLSL_BUILTIN_UNARY(E, cos, half_or_float, __builtin_elementwise_cos)
__HLSL_BUILTIN_UNARY(E, tan, half_or_float, __builtin_elementwise_tan)
__HLSL_BUILTIN_UNARY(E, asin, half_or_float, __builtin_elementwise_asin)
__HLSL_BUILTIN_UNARY(E, acos, half_or_float, __builtin_elementwise_acos)
__HLSL_BUILTIN_UNARY(E, atan, half_or_float, __builtin_elementwise_atan)
__HLSL_BUILTIN_BINARY(E, atan2, half_or_float, __builtin_elementwise_atan2)
__HLSL_BUILTIN_UNARY(E, sinh, half_or_float, __builtin_elementwise_sinh)
__HLSL_BUILTIN_UNARY(E, cosh, half_or_float, __builtin_elementwise_cosh)
__HLSL_BUILTIN_UNARY(E, tanh, half_or_float, __builtin_elementwise_tanh)
__HLSL_BUILTIN_UNARY(E, degrees, half_or_float, __builtin_hlsl_elementwise_degrees)
__HLSL_BUILTIN_UNARY(E, radians, half_or_float, __builtin_hlsl_elementwise_radians)

__HLSL_BINARY(E, step, half_or_float, __impl::pick(y < x, (F)0, (F)1))
__HLSL_BUILTIN_TERNARY(E, lerp, half_or_float, __builtin_hlsl_lerp)
__HLSL_TERNARY(E, smoothstep, half_or_float, __impl::hermite(saturate((z - x) / (y - x))))

__HLSL_BUILTIN_UNARY(bool, isinf, half_or_float, __builtin_hlsl_elementwise_isinf)
__HLSL_BUILTIN_UNARY(bool, isnan, half_or_float, __builtin_hlsl_elementwise_isnan)
__HLSL_UNARY(bool, isfinite, half_or_float, __impl::exponent<F>::is_finite(x))
__HLSL_UNARY(bool, isnormal, half_or_float, __impl::exponent<F>::is_normal(x))

__HLSL_BUILTIN_BINARY(bool, and, as_bool, __builtin_hlsl_and)
__HLSL_BUILTIN_BINARY(bool, or, as_bool, __builtin_hlsl_or)

template <class A, __HLSL_TEMPLATE(as_bool, A)> __HLSL_INLINE bool all(A a) {
  return __impl::builtin_all(__impl::to<T>(a));
}

template <class A, __HLSL_TEMPLATE(as_bool, A)> __HLSL_INLINE bool any(A a) {
  return __impl::builtin_any(__impl::to<T>(a));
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
