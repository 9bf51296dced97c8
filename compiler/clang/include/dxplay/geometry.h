// Intrinsics that take a vector or a matrix as a whole.

namespace hlsl {

namespace __impl {

template <class E> __HLSL_INLINE E inner_product(E x, E y) { return x * y; }
template <class E> __HLSL_INLINE E inner_product(vector<E, 1> x, vector<E, 1> y) { return x[0] * y[0]; }

template <class E, int N>
__HLSL_INLINE typename require<(N > 1 && !__is_same(E, double)), E>::type inner_product(vector<E, N> x, vector<E, N> y) {
  return __builtin_hlsl_dot(x, y);
}

// DXIL has no dot product of doubles.
template <int N> __HLSL_INLINE typename require<(N > 1), double>::type inner_product(vector<double, N> x, vector<double, N> y) {
  double sum = x[0] * y[0];
  [unroll] for (int i = 1; i < N; i++)
    sum += x[i] * y[i];
  return sum;
}

template <class E> __HLSL_INLINE E determinant_of(matrix<E, 1, 1> m) { return m[0][0]; }

// The determinant of two rows, from the given one down, in two columns.
template <class E, int N> __HLSL_INLINE E minor(matrix<E, N, N> m, int row, int left, int right) {
  return m[row][left] * m[row + 1][right] - m[row][right] * m[row + 1][left];
}

template <class E> __HLSL_INLINE E determinant_of(matrix<E, 2, 2> m) { return minor(m, 0, 0, 1); }

template <class E> __HLSL_INLINE E determinant_of(matrix<E, 3, 3> m) {
  return m[0][0] * minor(m, 1, 1, 2) - m[0][1] * minor(m, 1, 0, 2) + m[0][2] * minor(m, 1, 0, 1);
}

// Laplace's expansion along the first two rows.
template <class E> __HLSL_INLINE E determinant_of(matrix<E, 4, 4> m) {
  return minor(m, 0, 0, 1) * minor(m, 2, 2, 3) - minor(m, 0, 0, 2) * minor(m, 2, 1, 3) +
         minor(m, 0, 0, 3) * minor(m, 2, 1, 2) + minor(m, 0, 1, 2) * minor(m, 2, 0, 3) -
         minor(m, 0, 1, 3) * minor(m, 2, 0, 2) + minor(m, 0, 2, 3) * minor(m, 2, 0, 1);
}

template <class A, class B> using product_element = typename number<common_element<A, B> >::type;

} // namespace __impl

// T is the arguments' common type, which is a scalar or a vector, and E its element.
#define __HLSL_VECTORS(Rule, ...)                                                                                      \
  class T = __impl::no_matrix<__impl::common<__impl::Rule, __VA_ARGS__> >, class E = __impl::element_of<T>

template <class A, class B, __HLSL_VECTORS(number, A, B)> __HLSL_INLINE E dot(A a, B b) __HLSL_WARN_IF_CUT(T, A, B) {
  return __impl::inner_product(__impl::to<T>(a), __impl::to<T>(b));
}

template <class A, __HLSL_VECTORS(half_or_float, A)> __HLSL_INLINE E length(A a) {
  T x = __impl::to<T>(a);
  return __impl::shape<T>::size == 1 ? abs(__impl::shape<T>::template at<0>(x)) : sqrt(dot(x, x));
}

template <class A, class B, __HLSL_VECTORS(half_or_float, A, B)>
__HLSL_INLINE E distance(A a, B b) __HLSL_WARN_IF_CUT(T, A, B) {
  return length(__impl::to<T>(a) - __impl::to<T>(b));
}

template <class A, __HLSL_VECTORS(half_or_float, A)> __HLSL_INLINE T normalize(A a) {
  T x = __impl::to<T>(a);
  return x * rsqrt(dot(x, x));
}

template <class A, class B, __HLSL_VECTORS(half_or_float, A, B), class V = __impl::sized<T, E, 3> >
__HLSL_INLINE V cross(A a, B b) __HLSL_WARN_IF_CUT(V, A, B) {
  V x = __impl::to<V>(a), y = __impl::to<V>(b);
  return x.yzx * y.zxy - x.zxy * y.yzx;
}

template <class A, class B, __HLSL_VECTORS(number, A, B), class V = __impl::sized<T, E, 4> >
__HLSL_INLINE V dst(A a, B b) {
  V x = __impl::to<V>(a), y = __impl::to<V>(b);
  return V(1, x.y * y.y, x.z, y.w);
}

template <class A, class B, class C, __HLSL_VECTORS(half_or_float, A, B, C)>
__HLSL_INLINE T faceforward(A normal, B incident, C geometric) __HLSL_WARN_IF_CUT(T, A, B, C) {
  T n = __impl::to<T>(normal);
  return select(dot(__impl::to<T>(incident), __impl::to<T>(geometric)) < 0, n, -n);
}

template <class A, class B, __HLSL_VECTORS(half_or_float, A, B)>
__HLSL_INLINE T reflect(A incident, B normal) __HLSL_WARN_IF_CUT(T, A, B) {
  T i = __impl::to<T>(incident), n = __impl::to<T>(normal);
  return i - n * ((E)2 * dot(i, n));
}

template <class A, class B, class C, __HLSL_VECTORS(half_or_float, A, B), class = __impl::one_value<C> >
__HLSL_INLINE T refract(A incident, B normal, C ratio) __HLSL_WARN_IF_CUT(T, A, B) {
  T i = __impl::to<T>(incident), n = __impl::to<T>(normal);
  E eta = __impl::to<E>(ratio), cosine = dot(i, n);
  E k = (E)1 - eta * eta * ((E)1 - cosine * cosine);
  return select(k >= 0, i * eta - n * (eta * cosine + sqrt(max(k, (E)0))), (T)0);
}

template <class A, class B, class C, class E = __impl::one_value<__impl::common<__impl::half_or_float, A, B, C> > >
__HLSL_INLINE vector<E, 4> lit(A normal_dot_light, B normal_dot_half, C shininess) {
  E l = __impl::to<E>(normal_dot_light), h = __impl::to<E>(normal_dot_half);
  E specular = l < 0 || h < 0 ? (E)0 : pow(h, __impl::to<E>(shininess));
  return vector<E, 4>(1, l < 0 ? (E)0 : l, specular, 1);
}

template <class A, int N, class E = typename __impl::half_or_float<A>::type>
__HLSL_INLINE E determinant(matrix<A, N, N> m) {
  typedef matrix<E, N, N> M;
  return __impl::determinant_of(__impl::from<M>(__impl::to<M>(m)));
}

// These are the builtins themselves, which thus see whether an argument is row_major.
#if __has_builtin(__builtin_hlsl_mul)
template <class E, int R, int C> __HLSL_PROTOTYPE(__builtin_hlsl_transpose) matrix<E, C, R> transpose(matrix<E, R, C>);

#define __HLSL_PRODUCT(...)                                                                                            \
  template <class E, __VA_ARGS__, class = typename __impl::require<!__is_same(E, bool)>::type>                         \
  __HLSL_PROTOTYPE(__builtin_hlsl_mul)
__HLSL_PRODUCT(int R, int N, int C) matrix<E, R, C> mul(matrix<E, R, N>, matrix<E, N, C>);
__HLSL_PRODUCT(int N, int C) vector<E, C> mul(vector<E, N>, matrix<E, N, C>);
__HLSL_PRODUCT(int R, int N) vector<E, R> mul(matrix<E, R, N>, vector<E, N>);
#endif

// mul with a scalar scales the other operand.
template <class A, class B, __HLSL_TEMPLATE(number, A, B),
          class = typename __impl::require<__impl::shape<A>::kind == __impl::scalar_kind ||
                                           __impl::shape<B>::kind == __impl::scalar_kind>::type>
__HLSL_INLINE T mul(A a, B b) {
  return __impl::from<T>(__impl::to<T>(a) * __impl::to<T>(b));
}

// In the other forms the inner sizes must agree.
template <class A, class B, int N, class E = __impl::product_element<A, B> >
__HLSL_INLINE E mul(vector<A, N> a, vector<B, N> b) {
  return dot(a, b);
}

// Operands with different elements are converted first.
template <class A, class B, int R, int N, int C, class E = __impl::product_element<A, B> >
__HLSL_INLINE matrix<E, R, C> mul(matrix<A, R, N> a, matrix<B, N, C> b) {
  return mul((matrix<E, R, N>)a, (matrix<E, N, C>)b);
}

template <class A, class B, int N, int C, class E = __impl::product_element<A, B> >
__HLSL_INLINE vector<E, C> mul(vector<A, N> a, matrix<B, N, C> b) {
  return mul((vector<E, N>)a, (matrix<E, N, C>)b);
}

template <class A, class B, int R, int N, class E = __impl::product_element<A, B> >
__HLSL_INLINE vector<E, R> mul(matrix<A, R, N> a, vector<B, N> b) {
  return mul((matrix<E, R, N>)a, (vector<E, N>)b);
}

} // namespace hlsl
