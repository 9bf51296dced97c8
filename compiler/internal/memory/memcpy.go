package memory

import (
	"slices"
	"strconv"

	"github.com/dxplay/dxplay/compiler/ir"
)

// MemIntrinsics names memcpy, memmove and memset, which LLVM calls the memory intrinsics. The arguments
// of each are its destination, its source or byte, its length, and last whether it is volatile.
var MemIntrinsics = []string{"llvm.memcpy", "llvm.memcpy.inline", "llvm.memmove", "llvm.memset", "llvm.memset.inline"}

// constantBufferSpace is the address space of Clang's pointers into constant buffers.
const constantBufferSpace = 2

// IsMemIntrinsic reports whether v is a call of memcpy, memmove or memset.
func IsMemIntrinsic(v *ir.Value) bool {
	return v.Op == ir.OpCall && slices.Contains(MemIntrinsics, v.Callee().IntrinsicName()) &&
		v.NumArgs() >= 3 && v.Operand(0).Type.IsPointer() && !v.HasUses()
}

// IsMemset tells a memset from the other memory intrinsics.
func IsMemset(call *ir.Value) bool { return !call.Operand(1).Type.IsPointer() }

// isVolatile reports whether v is a volatile access or memory intrinsic.
func isVolatile(v *ir.Value) bool {
	return v.Flags&ir.Volatile != 0 || IsMemIntrinsic(v) && !v.Operand(v.NumArgs()-1).IsZero()
}

// ArgumentAlign returns the alignment that a call promises for a pointer argument. It is at least 1.
func ArgumentAlign(call *ir.Value, argument int) int {
	attr, _ := call.Attrs().OfParam(argument).Find("align")
	align, _ := strconv.Atoi(attr.Value)
	return max(align, 1)
}

// MovesPadding reports whether a memory intrinsic must move the bytes between fields too,
// since another type may read them. Only padding inside a resource is left alone.
func MovesPadding(call *ir.Value) bool {
	for i := range 2 {
		root := Root(call.Operand(i))
		if root.Type.AddrSpace == constantBufferSpace {
			return false
		}
		isResource := root.Op == ir.OpCall && root.Type.IsPointer()
		if t := RootType(root); isResource && (t == nil || hasPadding(t)) {
			return false
		}
	}
	return true
}

// ExpandMemIntrinsic emits the loads and stores that do a memory intrinsic's work on some fields, whose
// offsets count from the addresses to and from. A memset ignores from. The caller erases the call.
//
// All the loads come before the stores, so the two sides may overlap.
func ExpandMemIntrinsic(b *ir.Builder, call *ir.Value, to, from Address, fields []Field) {
	describe := func(access *ir.Value, promised int) {
		access.SetAlign(min(access.Align(), LowestBit(promised)))
		if isVolatile(call) {
			access.Flags = ir.Volatile
		}
	}
	values := make([]*ir.Value, len(fields))
	for i, f := range fields {
		if IsMemset(call) {
			values[i] = repeatByte(b.Folding(), call.Operand(1), f.Type)
			continue
		}
		values[i] = b.Load(f.Type, from.Add(f.Offset).Pointer(b))
		describe(values[i], ArgumentAlign(call, 1)|f.Offset|from.Stride())
	}
	for i, f := range fields {
		store := b.Store(values[i], to.Add(f.Offset).Pointer(b))
		describe(store, ArgumentAlign(call, 0)|f.Offset|to.Stride())
	}
}

// repeatByte emits the scalar or vector of type t that a memset leaves. No bytes make a valid handle or pointer.
func repeatByte(b *ir.Builder, value *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case t.Kind == ir.KindTarget:
		return b.M.Poison(t)
	case value.IsZero() || IsReference(t):
		return b.M.Zero(t)
	case t.IsVector():
		return b.Compose(t, slices.Repeat([]*ir.Value{repeatByte(b, value, t.Elem)}, t.Len)...)
	}
	bits := b.Resize(ir.OpZExt, value, b.M.IntType(t.Bits))
	for filled := 8; filled < t.Bits; filled *= 2 {
		bits = b.Binary(ir.OpOr, bits, b.BinaryInt(ir.OpShl, bits, int64(filled)))
	}
	return Reinterpret(b, bits, t)
}
