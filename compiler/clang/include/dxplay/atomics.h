// Barriers, and atomic operations on group-shared memory and on the elements of resources.

namespace hlsl {

namespace __impl {

// HLSL has no way to write a reference, but these expressions have such a type.
template <class T> struct place {
  static groupshared T variable;
  typedef decltype((variable)) in_group;
  typedef decltype(RWStructuredBuffer<T>()[0]) in_resource;
};

} // namespace __impl

#if __has_builtin(__builtin_hlsl_all_memory_barrier)
__HLSL_INLINE void AllMemoryBarrier() { __builtin_hlsl_all_memory_barrier(); }
__HLSL_INLINE void AllMemoryBarrierWithGroupSync() { __builtin_hlsl_all_memory_barrier_with_group_sync(); }
__HLSL_INLINE void DeviceMemoryBarrier() { __builtin_hlsl_device_memory_barrier(); }
__HLSL_INLINE void DeviceMemoryBarrierWithGroupSync() { __builtin_hlsl_device_memory_barrier_with_group_sync(); }
__HLSL_INLINE void GroupMemoryBarrier() { __builtin_hlsl_group_memory_barrier(); }
#endif
__HLSL_INLINE void GroupMemoryBarrierWithGroupSync() { __builtin_hlsl_group_memory_barrier_with_group_sync(); }

// In each of these, Place is a reference to a T. The values are single ones of any type, and so is the original.
// They order no other access: a stronger ordering would cost barriers, and make every UAV globallycoherent.
#define __HLSL_VALUE(V) class V, class = __impl::one_value<V>

#define __HLSL_UPDATE(name, builtin, T, Place)                                                                         \
  template <__HLSL_VALUE(V)> __HLSL_INLINE void name(Place place, V value) {                                           \
    builtin(__builtin_addressof(place), __impl::to<T>(value), __ATOMIC_RELAXED);                                       \
  }                                                                                                                    \
  template <__HLSL_VALUE(V), __HLSL_VALUE(O)> __HLSL_INLINE void name(Place place, V value, out O original) {          \
    original = (O)builtin(__builtin_addressof(place), __impl::to<T>(value), __ATOMIC_RELAXED);                         \
  }

#define __HLSL_INTEGER_ATOMICS(T, Place)                                                                               \
  __HLSL_UPDATE(InterlockedAdd, __atomic_fetch_add, T, Place)                                                          \
  __HLSL_UPDATE(InterlockedAnd, __atomic_fetch_and, T, Place)                                                          \
  __HLSL_UPDATE(InterlockedOr, __atomic_fetch_or, T, Place)                                                            \
  __HLSL_UPDATE(InterlockedXor, __atomic_fetch_xor, T, Place)                                                          \
  __HLSL_UPDATE(InterlockedMin, __atomic_fetch_min, T, Place)                                                          \
  __HLSL_UPDATE(InterlockedMax, __atomic_fetch_max, T, Place)                                                          \
  __HLSL_UPDATE(InterlockedExchange, __atomic_exchange_n, T, Place)                                                    \
  template <__HLSL_VALUE(C), __HLSL_VALUE(V), __HLSL_VALUE(O)>                                                         \
  __HLSL_INLINE void InterlockedCompareExchange(Place place, C expected, V value, out O original) {                    \
    T found = __impl::to<T>(expected);                                                                                 \
    __atomic_compare_exchange_n(__builtin_addressof(place), __builtin_addressof(found), __impl::to<T>(value), false,   \
                                __ATOMIC_RELAXED, __ATOMIC_RELAXED);                                                   \
    original = (O)found;                                                                                               \
  }                                                                                                                    \
  template <__HLSL_VALUE(C), __HLSL_VALUE(V)>                                                                          \
  __HLSL_INLINE void InterlockedCompareStore(Place place, C expected, V value) {                                       \
    T original;                                                                                                        \
    InterlockedCompareExchange(place, expected, value, original);                                                      \
  }

// A float is exchanged as its bits, through a reference to a uint in the same memory.
#define __HLSL_FLOAT_ATOMICS(where)                                                                                    \
  template <__HLSL_VALUE(V), __HLSL_VALUE(O)>                                                                          \
  __HLSL_INLINE void InterlockedExchange(__impl::place<float>::where place, V value, out O original) {                 \
    uint bits;                                                                                                         \
    InterlockedExchange((__impl::place<uint>::where)place, asuint(__impl::to<float>(value)), bits);                    \
    original = (O)asfloat(bits);                                                                                       \
  }                                                                                                                    \
  template <__HLSL_VALUE(C), __HLSL_VALUE(V), __HLSL_VALUE(O)>                                                         \
  __HLSL_INLINE void InterlockedCompareExchangeFloatBitwise(__impl::place<float>::where place, C expected, V value,    \
                                                            out O original) {                                          \
    uint bits;                                                                                                         \
    InterlockedCompareExchange((__impl::place<uint>::where)place, asuint(__impl::to<float>(expected)),                 \
                               asuint(__impl::to<float>(value)), bits);                                                \
    original = (O)asfloat(bits);                                                                                       \
  }                                                                                                                    \
  template <__HLSL_VALUE(C), __HLSL_VALUE(V)>                                                                          \
  __HLSL_INLINE void InterlockedCompareStoreFloatBitwise(__impl::place<float>::where place, C expected, V value) {     \
    float original;                                                                                                    \
    InterlockedCompareExchangeFloatBitwise(place, expected, value, original);                                          \
  }

#define __HLSL_ATOMICS(where)                                                                                          \
  __HLSL_INTEGER_ATOMICS(int, __impl::place<int>::where)                                                               \
  __HLSL_INTEGER_ATOMICS(uint, __impl::place<uint>::where)                                                             \
  __HLSL_INTEGER_ATOMICS(int64_t, __impl::place<int64_t>::where)                                                       \
  __HLSL_INTEGER_ATOMICS(uint64_t, __impl::place<uint64_t>::where)                                                     \
  __HLSL_FLOAT_ATOMICS(where)

__HLSL_ATOMICS(in_group)
__HLSL_ATOMICS(in_resource)

} // namespace hlsl
