// Package memory is the one model of memory that the passes and the validator share.
//
// LLVM's pointers are untyped and may be moved by any number of bytes. DXIL has only flat arrays of
// scalars, and resources that calls read and write. So dxplay goes by what a pointer means, not by how
// it is spelled: each is reduced to an [Address], from which a pass builds the access that DXIL has.
//
//	%row = getelementptr [8 x [4 x float]], ptr @table, i32 0, i32 %i
//	%p = getelementptr i8, ptr %row, i32 12       ; @table + 12 + 16 * %i
//
// The terms:
//
//   - A pointer is derived from another by a GEP (getelementptr) or a cast.
//   - Its root is the first pointer of that chain: mostly an alloca, a global, or a call that points
//     into a resource.
//   - An [Access] is any other use of a root or of a pointer derived from it.
//   - A [Field] is a type at a byte offset.
package memory

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// maxChain ends a walk from a pointer to its root, since unreachable code may derive a pointer from itself.
const maxChain = 1024

// IsDerived reports whether v is a pointer into the same object as its first operand.
func IsDerived(v *ir.Value) bool {
	return v.Type.IsPointer() && (v.Op == ir.OpGEP || v.Op == ir.OpBitCast || v.Op == ir.OpAddrSpaceCast)
}

// IsDerivedInSpace is IsDerived without the casts to another address space.
// The optimizing passes do not look through those.
func IsDerivedInSpace(v *ir.Value) bool { return IsDerived(v) && v.Op != ir.OpAddrSpaceCast }

// Root returns the pointer that another is derived from. Unlike a Resolver, it emits nothing.
func Root(pointer *ir.Value) *ir.Value {
	for i := 0; i < maxChain && IsDerived(pointer); i++ {
		pointer = pointer.Operand(0)
	}
	return pointer
}

// ConstantOffset follows a pointer back for as long as it is derived by a constant number of bytes,
// in one address space. It returns the pointer at which it stopped, and the sum of those bytes.
func ConstantOffset(pointer *ir.Value) (base *ir.Value, offset int) {
	for i := 0; i < maxChain && IsDerivedInSpace(pointer); i++ {
		constant, indices := GEPOffset(pointer)
		if indices != nil {
			break
		}
		offset += constant
		pointer = pointer.Operand(0)
	}
	return pointer, offset
}

// A GEPIndex is an index of a GEP that is known only when the shader runs.
type GEPIndex struct {
	Value  *ir.Value
	Stride int // in bytes; 0 if the elements are empty
	Count  int // of the array that it indexes, or 0 if nothing bounds it
}

// GEPOffset returns the bytes that a derived pointer adds to its first operand: a constant, plus each
// run-time index times its stride. A cast adds nothing.
func GEPOffset(v *ir.Value) (constant int, indices []GEPIndex) {
	t := v.Elem
	for i := 1; i < v.NumOperands(); i++ {
		index := GEPIndex{Value: v.Operand(i)}
		switch {
		case i == 1:
			index.Stride = t.Size()
		case t.Kind == ir.KindStruct:
			constant += t.Offset(int(index.Value.Bits))
			t = t.Fields[index.Value.Bits]
			continue
		default:
			index.Stride, index.Count = t.Offset(1), t.Len
			t = t.Elem
		}
		if index.Value.Op == ir.OpInt {
			constant += int(index.Value.Int()) * index.Stride
		} else {
			indices = append(indices, index)
		}
	}
	return wrap(constant), indices
}

// wrap keeps an offset to the 32 bits that a pointer has.
func wrap(offset int) int { return int(int32(offset)) }

// IsObject reports whether a root is an alloca, a global or null, and so differs from every other such root.
func IsObject(root *ir.Value) bool {
	return root.Op == ir.OpAlloca || root.Op == ir.OpGlobal || root.Op == ir.OpZero
}

// RootType returns the type of the variable or of the resource's element that a root points to, or nil.
func RootType(root *ir.Value) *ir.Type {
	if root.Op == ir.OpAlloca || root.Op == ir.OpGlobal {
		return root.Elem
	}
	if root.Op != ir.OpCall || root.NumArgs() == 0 {
		return nil
	}
	// A pointer into a constant buffer may lead to any of its members.
	handle := root.Operand(0).Type
	if handle.Kind != ir.KindTarget || handle.Name == "dx.CBuffer" || len(handle.Fields) != 1 {
		return nil
	}
	return handle.Fields[0]
}

// A Resolver finds the addresses of pointers, and remembers them. It may emit arithmetic before a GEP.
type Resolver map[*ir.Value]Address

// Resolve returns a pointer's address. A value that is not derived is its own root.
func (r Resolver) Resolve(pointer *ir.Value) Address {
	var chain []*ir.Value
	address, isKnown := r[pointer]
	for !isKnown && IsDerived(pointer) {
		// Marked first, since unreachable code may derive a pointer from itself.
		r[pointer] = Address{Root: pointer.Module().Poison(pointer.Type)}
		chain = append(chain, pointer)
		pointer = pointer.Operand(0)
		address, isKnown = r[pointer]
	}
	if !isKnown {
		address = Address{Root: pointer}
	}
	for _, derived := range slices.Backward(chain) {
		address = address.through(derived)
		r[derived] = address
	}
	return address
}
