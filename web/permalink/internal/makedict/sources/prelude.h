// The few names of HLSL's own headers that these shaders use.
#define VECTORS(T, N) typedef vector<T, 2> N##2; typedef vector<T, 3> N##3; typedef vector<T, 4> N##4;
typedef unsigned int uint;
typedef long int64_t;
typedef unsigned long uint64_t;
VECTORS(bool, bool) VECTORS(int, int) VECTORS(uint, uint) VECTORS(half, half) VECTORS(float, float)
VECTORS(double, double)
VECTORS(int64_t, int64_t) VECTORS(uint64_t, uint64_t)
#ifdef __HLSL_ENABLE_16_BIT
typedef short int16_t;
typedef unsigned short uint16_t;
VECTORS(int16_t, int16_t) VECTORS(uint16_t, uint16_t)
#endif
#define F(name) __builtin_elementwise_##name
#define H(name) __builtin_hlsl_##name
#define E(name) __builtin_hlsl_elementwise_##name
#define W(name) __builtin_hlsl_wave_##name

// Declares op as the builtin OP. Called directly, a builtin would widen its scalars.
#define OVERLOAD(R, ...) __attribute__((clang_builtin_alias(OP))) R op(__VA_ARGS__);
#define OVERLOADS(DECLARE, U, T) DECLARE(U, T) DECLARE(U##2, T##2) DECLARE(U##3, T##3) DECLARE(U##4, T##4)
#define UNARY(R, A) OVERLOAD(R, A)
#define TERNARY(R, A) OVERLOAD(R, A, A, A)
#define DECLARE_OP(arity, U, T) OVERLOADS(arity, U, T)
