package memory

import "github.com/dxplay/dxplay/compiler/ir"

// AsInteger returns the bits of a scalar or vector as one integer.
func AsInteger(b *ir.Builder, value *ir.Value) *ir.Value {
	if value.Op == ir.OpFloat {
		return b.M.Int(b.M.IntType(value.Type.Bits), int64(value.Bits))
	}
	return b.Cast(ir.OpBitCast, value, b.M.IntType(value.Type.BitWidth()))
}

// Reinterpret returns a value's low bits as type t, padded with zeros if t is wider.
func Reinterpret(b *ir.Builder, value *ir.Value, t *ir.Type) *ir.Value {
	if value.Type == t {
		return value
	}
	return b.Cast(ir.OpBitCast, b.Resize(ir.OpZExt, AsInteger(b, value), b.M.IntType(t.BitWidth())), t)
}

// SplitDouble returns a double's two words. Unlike a bitcast, it needs no 64-bit integers of the GPU.
func SplitDouble(b *ir.Builder, value *ir.Value) (low, high *ir.Value) {
	words := b.CallIntrinsic("llvm.dx.splitdouble", b.M.StructType(false, b.M.I32, b.M.I32), value)
	return b.Extract(words, 0), b.Extract(words, 1)
}
