// How an intrinsic's arguments come to one type, and the macros that define an intrinsic for every shape.
//
// The elements take their common type, which a rule may change or refuse. A scalar spreads to the others' shape.
// Of two vectors or two matrices the larger is cut down, with a warning, as in DXC. A vector and a matrix do not mix.

// Debug info shows an intrinsic's code at the line of its call.
#define __HLSL_INLINE __attribute__((always_inline, nodebug)) inline

namespace hlsl {
namespace __impl {

template <bool Holds, class T = void> struct require {};
template <class T> struct require<true, T> { typedef T type; };

template <bool First, class A, class B> struct choose { typedef A type; };
template <class A, class B> struct choose<false, A, B> { typedef B type; };

template <int... I> struct indices {};
template <int N, int... I> struct count_to : count_to<N - 1, N - 1, I...> {};
template <int... I> struct count_to<0, I...> { typedef indices<I...> type; };

// A shape tells a type's element and size. Its flat form, which Clang's builtins take, is a scalar or a vector:
// a matrix becomes one vector, row after row. A type that is not made of numbers has no shape, so that
// a program's own overloads for its structs never meet ours.
enum kind { scalar_kind, vector_kind, matrix_kind };

template <class T, class = void> struct shape {};

template <class T> struct shape<T, typename require<__is_arithmetic(T) || __is_enum(T)>::type> {
  static const int kind = scalar_kind, rows = 1, columns = 1, size = 1;
  typedef typename choose<__is_enum(T), int, T>::type element;
  template <class E> using with = E;
  template <class E> using flat_with = E;

  template <int I> __HLSL_INLINE static element at(T x) { return x; }
  __HLSL_INLINE static T flatten(T x) { return x; }
  __HLSL_INLINE static T restore(T x) { return x; }
};

template <class T, int N> struct shape<vector<T, N>, void> {
  static const int kind = vector_kind, rows = 1, columns = N, size = N;
  typedef T element;
  template <class E> using with = vector<E, N>;
  template <class E> using flat_with = vector<E, N>;

  template <int I> __HLSL_INLINE static T at(vector<T, N> x) { return x[I]; }
  __HLSL_INLINE static vector<T, N> flatten(vector<T, N> x) { return x; }
  __HLSL_INLINE static vector<T, N> restore(vector<T, N> x) { return x; }
};

template <class T, int R, int C, class = typename count_to<R * C>::type> struct matrix_shape;

template <class T, int R, int C, int... I> struct matrix_shape<T, R, C, indices<I...> > {
  static const int kind = matrix_kind, rows = R, columns = C, size = R * C;
  typedef T element;
  template <class E> using with = matrix<E, R, C>;
  template <class E> using flat_with = vector<E, R * C>;

  // Clang 23 makes invalid IR of reading an element of a bool matrix.
  typedef typename choose<__is_same(T, bool), int, T>::type stored;

  template <int At> __HLSL_INLINE static T at(with<T> x) { return flatten(x)[At]; }
  __HLSL_INLINE static flat_with<T> flatten(with<T> x) {
    with<stored> m = (with<stored>)x;
    return (flat_with<T>)flat_with<stored>(m[I / C][I % C]...);
  }
  __HLSL_INLINE static with<T> restore(flat_with<T> x) { return {x[I]...}; }
};

template <class T, int R, int C> struct shape<matrix<T, R, C>, void> : matrix_shape<T, R, C> {};

template <class T> using element_of = typename shape<T>::element;
template <class T, class E> using with = typename shape<T>::template with<E>;
template <class T, class E = element_of<T> > using flat = typename shape<T>::template flat_with<E>;

// The rules. Each maps the arguments' common element type to the one in which the intrinsic works, or to none.
template <class E> struct any_type { typedef E type; };
template <class E> struct number : choose<__is_same(E, bool), int, E> {};
template <class E> struct integer : require<__is_integral(E), typename number<E>::type> {};
template <class E> struct any_float : choose<__is_floating_point(E), E, float> {};
template <class E> struct half_or_float : choose<__is_same(E, half), half, float> {};
template <class E> struct only_double : require<__is_same(E, double), double> {};
template <class E> struct as_bool { typedef bool type; };
template <class E> struct as_uint { typedef uint type; };
template <class E> struct as_float { typedef float type; };

template <class A, class B>
using common_element = typename choose<__is_same(A, B), A, decltype(A() + B())>::type;

// Whether an argument of type A can be cut or spread to the shape of To.
template <class A, class To> struct fits {
  typedef shape<A> from;
  typedef shape<To> to;
  static const bool value = from::kind == scalar_kind || (from::size == 1 && to::size == 1) ||
                            (from::kind == to::kind && from::rows >= to::rows && from::columns >= to::columns);
};

// Of two types, the one whose shape the other takes.
template <class A, class B> struct leading {
  static const bool first = shape<B>::kind == scalar_kind || (shape<A>::kind != scalar_kind && fits<B, A>::value);
  typedef typename choose<first, A, B>::type type;
};

template <class A, class B, class E = common_element<element_of<A>, element_of<B> >,
          class L = typename leading<A, B>::type>
using pair = typename require<fits<A, L>::value && fits<B, L>::value, with<L, E> >::type;

// The type in which an intrinsic with this rule works on these arguments.
template <template <class> class Rule, class A, class B = A, class C = A, class T = pair<pair<A, B>, C> >
using common = with<T, typename Rule<element_of<T> >::type>;

template <class T> using no_matrix = typename require<shape<T>::kind != matrix_kind, T>::type;
template <class T> using one_value = typename require<shape<T>::size == 1, element_of<T> >::type;

// The vector of N elements of type E, if an argument of type A fits that.
template <class A, class E, int N> using sized = typename require<fits<A, vector<E, N> >::value, vector<E, N> >::type;

template <class T, class A = T, class B = T, class C = T> struct cuts {
  static const int size = shape<T>::size;
  static const bool value = shape<A>::size > size || shape<B>::size > size || shape<C>::size > size;
};

// Follows the parameters of an intrinsic. It takes the common type, and then the arguments' own.
#define __HLSL_WARN_IF_CUT(...)                                                                                        \
  __attribute__((diagnose_if(__impl::cuts<__VA_ARGS__>::value,                                                         \
                             "an argument is cut down to the size of the others", "warning")))

// Converts an argument to the flat form of T.
template <class T, class A> __HLSL_INLINE typename require<shape<A>::size == 1, flat<T> >::type to(A x) {
  return (element_of<T>)shape<A>::template at<0>(x);
}
template <class T, class A> __HLSL_INLINE typename require<(shape<A>::size > 1), flat<T> >::type to(A x) {
  typedef with<T, element_of<A> > Cut;
  return (flat<T>)shape<Cut>::flatten((Cut)x);
}

// Gives a flat value the shape of T.
template <class T, class F> __HLSL_INLINE T from(F x) { return shape<T>::restore((flat<T>)x); }

template <int Bytes> struct word { typedef uint type; };
template <> struct word<8> { typedef uint64_t type; };
#ifdef __HLSL_ENABLE_16_BIT
template <> struct word<2> { typedef uint16_t type; };
#endif

// A flat value as unsigned integers of its elements' size.
template <class F> using bits = with<F, typename word<sizeof(element_of<F>)>::type>;
template <class F> __HLSL_INLINE bits<F> bits_of(F x) { return __builtin_bit_cast(bits<F>, x); }

template <class F, class = typename count_to<shape<F>::size>::type> struct elements;

template <class F, int... I> struct elements<F, indices<I...> > {
  template <class Operation, class... Rest> __HLSL_INLINE static F apply(F x, Rest... rest) {
    return F(Operation::apply(shape<F>::template at<I>(x), rest...)...);
  }
};

// Applies an operation that takes only scalars to each element of x.
template <class Operation, class F, class... Rest> __HLSL_INLINE F each(F x, Rest... rest) {
  return elements<F>::template apply<Operation>(x, rest...);
}

// The opcodes of the DXIL operations that are called by name.
enum opcode {
  msad_op = 50,
  sample_count_op = 77,
  wave_read_lane_first_op = 118,
  quad_read_lane_at_op = 122,
  wave_multi_prefix_op = 166,
  wave_multi_prefix_count_op = 167,
  is_helper_lane_op = 221,
};

} // namespace __impl
} // namespace hlsl

// These define an intrinsic that works on each element. In the expression, x, y and z are the arguments, in the flat
// form F of their common type, whose elements have the type E. Result is the type of the result's elements.
#define __HLSL_TEMPLATE(Rule, ...)                                                                                     \
  class T = __impl::common<__impl::Rule, __VA_ARGS__>, class E = __impl::element_of<T>, class F = __impl::flat<T>

#define __HLSL_UNARY(Result, name, Rule, ...)                                                                          \
  template <class A, __HLSL_TEMPLATE(Rule, A)> __HLSL_INLINE __impl::with<T, Result> name(A a) {                       \
    F x = __impl::to<T>(a);                                                                                            \
    return __impl::from<__impl::with<T, Result> >(__VA_ARGS__);                                                        \
  }

#define __HLSL_BINARY(Result, name, Rule, ...)                                                                         \
  template <class A, class B, __HLSL_TEMPLATE(Rule, A, B)>                                                             \
  __HLSL_INLINE __impl::with<T, Result> name(A a, B b) __HLSL_WARN_IF_CUT(T, A, B) {                                   \
    F x = __impl::to<T>(a), y = __impl::to<T>(b);                                                                      \
    return __impl::from<__impl::with<T, Result> >(__VA_ARGS__);                                                        \
  }

#define __HLSL_TERNARY(Result, name, Rule, ...)                                                                        \
  template <class A, class B, class C, __HLSL_TEMPLATE(Rule, A, B, C)>                                                 \
  __HLSL_INLINE __impl::with<T, Result> name(A a, B b, C c) __HLSL_WARN_IF_CUT(T, A, B, C) {                           \
    F x = __impl::to<T>(a), y = __impl::to<T>(b), z = __impl::to<T>(c);                                                \
    return __impl::from<__impl::with<T, Result> >(__VA_ARGS__);                                                        \
  }

// Gives a builtin a prototype. Without one, Clang promotes its arguments as printf's: a float to a double.
#define __HLSL_PROTOTYPE(builtin) __attribute__((clang_builtin_alias(builtin)))

// These define an intrinsic that is one of Clang's builtins.
#define __HLSL_BUILTIN(Result, name, builtin)                                                                          \
  namespace __impl {                                                                                                   \
  template <class F, class... Rest, class E = element_of<F> >                                                          \
  __HLSL_PROTOTYPE(builtin) with<F, Result> builtin_##name(F, Rest...);                                                \
  }
#define __HLSL_BUILTIN_UNARY(Result, name, Rule, builtin)                                                              \
  __HLSL_BUILTIN(Result, name, builtin) __HLSL_UNARY(Result, name, Rule, __impl::builtin_##name(x))
#define __HLSL_BUILTIN_BINARY(Result, name, Rule, builtin)                                                             \
  __HLSL_BUILTIN(Result, name, builtin) __HLSL_BINARY(Result, name, Rule, __impl::builtin_##name(x, y))
#define __HLSL_BUILTIN_TERNARY(Result, name, Rule, builtin)                                                            \
  __HLSL_BUILTIN(Result, name, builtin) __HLSL_TERNARY(Result, name, Rule, __impl::builtin_##name(x, y, z))

// An operation for which Clang has no builtin is declared under the name that LLVM or DXIL gives it.
// These call a macro with each type that such an operation has, and the type's suffix in that name.
#ifdef __HLSL_ENABLE_16_BIT
#define __HLSL_16_BIT_TYPES(Declare) Declare(half, "f16") Declare(int16_t, "i16") Declare(uint16_t, "i16")
#else
#define __HLSL_16_BIT_TYPES(Declare) Declare(half, "f32")
#endif
#define __HLSL_NUMBER_TYPES(Declare)                                                                                   \
  __HLSL_16_BIT_TYPES(Declare)                                                                                         \
  Declare(float, "f32") Declare(int, "i32") Declare(uint, "i32")                                                       \
  Declare(double, "f64") Declare(int64_t, "i64") Declare(uint64_t, "i64")
