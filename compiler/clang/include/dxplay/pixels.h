// Derivatives, and the other intrinsics of pixel shaders.

namespace hlsl {

namespace __impl {

template <class F> __HLSL_PROTOTYPE(__builtin_hlsl_elementwise_clip) void builtin_clip(F);

bool is_helper_lane(int opcode) __asm("dx.op.isHelperLane.i1");
uint sample_count(int opcode) __asm("dx.op.renderTargetGetSampleCount");

} // namespace __impl

__HLSL_BUILTIN_UNARY(E, ddx_coarse, half_or_float, __builtin_hlsl_elementwise_ddx_coarse)
__HLSL_BUILTIN_UNARY(E, ddy_coarse, half_or_float, __builtin_hlsl_elementwise_ddy_coarse)
__HLSL_BUILTIN_UNARY(E, ddx_fine, half_or_float, __builtin_hlsl_elementwise_ddx_fine)
__HLSL_BUILTIN_UNARY(E, ddy_fine, half_or_float, __builtin_hlsl_elementwise_ddy_fine)
__HLSL_UNARY(E, ddx, half_or_float, ddx_coarse(x))
__HLSL_UNARY(E, ddy, half_or_float, ddy_coarse(x))
__HLSL_UNARY(E, fwidth, half_or_float, abs(ddx_coarse(x)) + abs(ddy_coarse(x)))

template <class A, __HLSL_TEMPLATE(as_float, A)> __HLSL_INLINE void clip(A a) {
  __impl::builtin_clip(__impl::to<T>(a));
}

__HLSL_INLINE bool IsHelperLane() { return __impl::is_helper_lane(__impl::is_helper_lane_op); }
__HLSL_INLINE uint GetRenderTargetSampleCount() { return __impl::sample_count(__impl::sample_count_op); }

} // namespace hlsl
