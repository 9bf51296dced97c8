package memory

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// An Access is a use of a pointer other than to derive another from it.
type Access struct {
	*ir.Use
	Address
}

// IsAddress reports whether the user is a load, store or atomic operation at the pointer,
// rather than something that passes the pointer on.
func (a Access) IsAddress() bool {
	if a.User().Op == ir.OpStore {
		return a.Is(1)
	}
	return a.User().Address() != nil && a.Is(0)
}

// Type returns the AccessType of the user.
func (a Access) Type() *ir.Type { return AccessType(a.User()) }

// AccessType returns the type that a load, store or atomic operation moves.
func AccessType(v *ir.Value) *ir.Type {
	switch v.Op {
	case ir.OpLoad:
		return v.Type
	case ir.OpStore:
		return v.Operand(0).Type
	}
	return v.Operand(1).Type
}

// AppendAccesses adds all the accesses of a root to a list. It may emit arithmetic before a GEP
// that has a run-time index.
func AppendAccesses(accesses []Access, root *ir.Value) []Access {
	type pointer struct {
		value *ir.Value
		Address
	}
	// The capacity keeps a short list off the heap.
	pending := append(make([]pointer, 0, 8), pointer{root, Address{Root: root}})
	for len(pending) > 0 {
		p := worklist.Pop(&pending)
		for use := range p.value.Uses() {
			if user := use.User(); IsDerived(user) {
				pending = append(pending, pointer{user, p.through(user)})
			} else {
				accesses = append(accesses, Access{use, p.Address})
			}
		}
	}
	return accesses
}

// Uses lists the uses of a root and of the pointers derived from it, without working out addresses.
// The use that derives a pointer comes before the uses of that pointer.
func Uses(root *ir.Value) []*ir.Use {
	var uses []*ir.Use
	for pending := []*ir.Value{root}; len(pending) > 0; {
		for use := range worklist.Pop(&pending).Uses() {
			uses = append(uses, use)
			if IsDerived(use.User()) {
				pending = append(pending, use.User())
			}
		}
	}
	return uses
}

// EraseDerived erases the pointers derived from a root that nothing uses any more.
func EraseDerived(root *ir.Value) {
	for _, use := range slices.Backward(Uses(root)) {
		if user := use.User(); IsDerived(user) && !user.HasUses() {
			user.Erase()
		}
	}
}

// A Role is what an instruction does with a pointer, as far as an optimizing pass may rely on it.
type Role uint8

// The roles.
const (
	Escapes Role = iota // anything may happen to the memory; volatile accesses and atomic updates count as this
	Derives
	Reads
	Writes
	MarksLifetime
)

// RoleOf returns the role of a use of a pointer.
func RoleOf(use *ir.Use) Role {
	user := use.User()
	switch {
	case IsDerivedInSpace(user):
		return Derives
	case isVolatile(user):
		return Escapes
	case user.Op == ir.OpStore && use.Is(1), IsMemIntrinsic(user) && use.Is(0):
		return Writes
	case user.Op == ir.OpLoad, IsMemIntrinsic(user):
		return Reads
	}
	if name := user.Callee().IntrinsicName(); name == "llvm.lifetime.start" || name == "llvm.lifetime.end" {
		return MarksLifetime
	}
	return Escapes
}

// MayHaveRole reports whether one of these uses has a role, or escapes so that nobody can tell.
func MayHaveRole(uses []*ir.Use, role Role) bool {
	return slices.ContainsFunc(uses, func(use *ir.Use) bool {
		found := RoleOf(use)
		return found == role || found == Escapes
	})
}
