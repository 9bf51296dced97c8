package transform

import (
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// hasByteLanes reports whether t is a vector whose lanes each start at a byte.
func hasByteLanes(t *ir.Type) bool { return t.IsVector() && t.Elem.BitWidth()%8 == 0 }

// hasMembers reports whether t has parts with addresses of their own.
func hasMembers(t *ir.Type) bool { return t.IsAggregate() || hasByteLanes(t) }

// memberAt returns the last member that starts at or before offset. It may be out of range.
func memberAt(t *ir.Type, offset int) int {
	if t.Kind == ir.KindStruct {
		return t.FieldAt(offset)
	}
	return offset / max(t.Offset(1), 1)
}

func isPadding(t *ir.Type) bool { return t.Kind == ir.KindTarget && t.Name == "dx.Padding" }

// isReference reports whether t is a handle or a pointer, which DXIL cannot keep in memory.
func isReference(t *ir.Type) bool {
	return t.Scalar().IsPointer() || t.Kind == ir.KindTarget && !isPadding(t)
}

// ReferenceHolders remembers which types have a handle or a pointer inside.
type ReferenceHolders map[*ir.Type]bool

func (known ReferenceHolders) Includes(t *ir.Type) bool {
	for t.Kind == ir.KindArray {
		t = t.Elem
	}
	if t.Kind != ir.KindStruct {
		return isReference(t)
	}
	if _, seen := known[t]; !seen {
		known[t] = false
		for _, field := range t.Fields {
			known[t] = known.Includes(field) || known[t]
		}
	}
	return known[t]
}

// A runtimeIndex is the part of an address that is known only when the shader runs.
type runtimeIndex struct {
	value  *ir.Value
	stride int
	count  int // of the array that it indexes, or 0 if nothing bounds it
}

// offsetOf returns the bytes that a getelementptr, or a cast of a pointer, adds to its first operand.
func offsetOf(v *ir.Value) (constant int, indices []runtimeIndex) {
	t := v.Elem
	for i := 1; i < v.NumOperands(); i++ {
		index, stride, count := v.Operand(i), t.Size(), 0
		if i > 1 && t.Kind == ir.KindStruct {
			constant, t = constant+t.Offset(int(index.Bits)), t.Fields[index.Bits]
			continue
		}
		if i > 1 {
			stride, count, t = t.Offset(1), t.Len, t.Elem
		}
		if index.Op == ir.OpInt {
			constant += int(index.Int()) * stride
		} else {
			indices = append(indices, runtimeIndex{index, stride, count})
		}
	}
	return int(int32(constant)), indices
}

// DerivesPointer reports whether v points into the same object as its first operand.
func DerivesPointer(v *ir.Value) bool {
	return (v.Op == ir.OpGEP || v.Op == ir.OpBitCast) && v.Type.IsPointer()
}

// A role is what an instruction does with a pointer.
type role uint8

const (
	escapes role = iota
	derives
	reads
	Writes
	marksLifetime
)

func roleOf(u *ir.Use) role {
	switch user := u.User(); {
	case DerivesPointer(user):
		return derives
	case user.Flags&ir.Volatile != 0, isBlockOperation(user) && isVolatileBlock(user):
	case user.Op == ir.OpLoad:
		return reads
	case user.Op == ir.OpStore && u.Is(1):
		return Writes
	case isBlockOperation(user) && u.Is(0):
		return Writes
	case isBlockOperation(user):
		return reads
	case user.Op == ir.OpCall:
		if name := user.Callee().IntrinsicName(); name == "llvm.lifetime.start" || name == "llvm.lifetime.end" {
			return marksLifetime
		}
	}
	return escapes
}

// isBlockOperation reports whether v is a memcpy, memmove or memset. Each starts with its
// destination, its source or byte, and its length.
func isBlockOperation(v *ir.Value) bool {
	switch v.Callee().IntrinsicName() {
	case "llvm.memcpy", "llvm.memcpy.inline", "llvm.memmove", "llvm.memset", "llvm.memset.inline":
		return v.NumArgs() >= 3 && v.Operand(0).Type.IsPointer() && !v.HasUses()
	}
	return false
}

// isVolatileBlock reads a block operation's last argument.
func isVolatileBlock(call *ir.Value) bool { return !call.Operand(call.NumArgs() - 1).IsZero() }

// UsersWithout lists all that uses an object, through derived pointers too.
// It fails if the address escapes, or if any use has the unwanted role.
func UsersWithout(object *ir.Value, unwanted role) (users []*ir.Value, ok bool) {
	for pointers := []*ir.Value{object}; len(pointers) > 0; {
		for u := range worklist.Pop(&pointers).Uses() {
			switch roleOf(u) {
			case escapes, unwanted:
				return nil, false
			case derives:
				pointers = append(pointers, u.User())
			}
			users = append(users, u.User())
		}
	}
	return users, true
}

// accessType returns the type that a load or a store moves.
func accessType(v *ir.Value) *ir.Type {
	if v.Op == ir.OpStore {
		return v.Operand(0).Type
	}
	return v.Type
}

// NewLocal adds an alloca at the top of f.
func NewLocal(f *ir.Function, t *ir.Type, name string, pos ir.Pos) *ir.Value {
	b := ir.Builder{M: f.Module(), Pos: pos}
	b.MoveBefore(f.Entry().First())
	local := b.Alloca(t)
	local.Name = name
	return local
}

func IsFixedAlloca(v *ir.Value) bool { return v.Op == ir.OpAlloca && v.Operand(0).Op == ir.OpInt }

// allocatedType returns all that a fixed alloca holds.
func allocatedType(alloca *ir.Value) *ir.Type {
	if count := alloca.Operand(0).Bits; count != 1 {
		return alloca.Module().ArrayType(int(uint32(count)), alloca.Elem)
	}
	return alloca.Elem
}

func EraseAll(instructions []*ir.Value) {
	for _, v := range instructions {
		v.Erase()
	}
}
