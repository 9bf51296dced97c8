// The names of scalar, vector and matrix types. Clang itself declares vector<>, matrix<> and the resources.

#define __HLSL_ROWS(T, R)                                                                                              \
  typedef vector<T, R> T##R;                                                                                           \
  typedef matrix<T, R, 1> T##R##x1;                                                                                    \
  typedef matrix<T, R, 2> T##R##x2;                                                                                    \
  typedef matrix<T, R, 3> T##R##x3;                                                                                    \
  typedef matrix<T, R, 4> T##R##x4;

// Names T1 to T4, and T1x1 to T4x4.
#define __HLSL_SHAPES(T) __HLSL_ROWS(T, 1) __HLSL_ROWS(T, 2) __HLSL_ROWS(T, 3) __HLSL_ROWS(T, 4)

#define __HLSL_ALIAS(T, Name)                                                                                          \
  typedef T Name;                                                                                                      \
  __HLSL_SHAPES(Name)

namespace hlsl {

__HLSL_SHAPES(bool)
__HLSL_SHAPES(int)
__HLSL_SHAPES(half)
__HLSL_SHAPES(float)
__HLSL_SHAPES(double)

__HLSL_ALIAS(unsigned int, uint)
__HLSL_ALIAS(uint, dword)
__HLSL_ALIAS(int, int32_t)
__HLSL_ALIAS(uint, uint32_t)
__HLSL_ALIAS(long, int64_t)
__HLSL_ALIAS(unsigned long, uint64_t)
__HLSL_ALIAS(float, float32_t)
__HLSL_ALIAS(double, float64_t)

// A minimum precision may be exceeded. As in DXC, it is exactly 16 bits where there are such types.
__HLSL_ALIAS(half, min16float)
#ifdef __HLSL_ENABLE_16_BIT
__HLSL_ALIAS(short, int16_t)
__HLSL_ALIAS(unsigned short, uint16_t)
__HLSL_ALIAS(half, float16_t)
__HLSL_ALIAS(int16_t, min16int)
__HLSL_ALIAS(uint16_t, min16uint)
#else
__HLSL_ALIAS(int, min16int)
__HLSL_ALIAS(uint, min16uint)
#endif

typedef uint int8_t4_packed;
typedef uint uint8_t4_packed;

} // namespace hlsl
