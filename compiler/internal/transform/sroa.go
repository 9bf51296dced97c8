package transform

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// SplitLocals is scalar replacement of aggregates: it cuts each alloca into pieces that are always loaded
// and stored whole, and then keeps those in registers. An alloca that is indexed at run time stays
// in memory, unless it holds handles or pointers.
//
// It works in rounds, since a pointer that moves into a register may free the alloca that it points to.
func SplitLocals(f *ir.Function) {
	copies := &copyExpander{spare: maxLongCopies}
	for range maxRounds {
		changed := splitLocalsOnce(f, copies)
		if !changed {
			return
		}
		InstSimplify(f)
		DCE(f)
	}
}

func splitLocalsOnce(f *ir.Function, copies *copyExpander) (changed bool) {
	allocas := slices.DeleteFunc(f.Allocas(), func(v *ir.Value) bool { return !IsFixedAlloca(v) })
	if len(allocas) == 0 {
		return false
	}
	// Promotion walks the dominator tree, and would never come to these.
	f.RemoveUnreachableBlocks()
	allocas = slices.DeleteFunc(allocas, func(v *ir.Value) bool { return v.Block == nil })
	for _, alloca := range allocas {
		checkLoopAlloca(alloca)
	}
	declares := debuginfo.Declares(f)
	var variables []*variable
	var left []*ir.Value
	for _, alloca := range allocas {
		if isVariable(alloca) {
			variables = append(variables, &variable{alloca: alloca, declares: declares[alloca]})
			continue
		}
		parts, ok := splitAlloca(alloca, declares[alloca], copies)
		variables = append(variables, parts...)
		if !ok {
			left = append(left, alloca)
		}
	}
	if len(variables) > 0 && promote(f, variables) {
		return true
	}
	if f.Module().TypedPointers {
		return false
	}
	holdsReference := memory.Holding(memory.IsReference)
	for _, alloca := range left {
		if holdsReference(alloca.Elem) {
			changed = makeOffsetsConstant(alloca) || changed
		}
	}
	return changed
}

// isVariable reports whether an alloca holds one scalar or vector, and is only loaded and stored as that.
func isVariable(alloca *ir.Value) bool {
	for use := range alloca.Uses() {
		user := use.User()
		if user.Address() != alloca || memory.RoleOf(use) == memory.Escapes || memory.AccessType(user) != alloca.Elem {
			return false
		}
	}
	return !alloca.Elem.IsAggregate()
}

// hasConstantOffsets reports whether all of an alloca's accesses are known, and at constant offsets.
func hasConstantOffsets(alloca *ir.Value) bool {
	for _, use := range memory.Uses(alloca) {
		switch memory.RoleOf(use) {
		case memory.Escapes:
			return false
		case memory.Derives:
			if _, indices := memory.GEPOffset(use.User()); indices != nil {
				return false
			}
		}
	}
	return true
}

// readsAndWrites lists the loads, stores and memory intrinsics that touch an alloca.
func readsAndWrites(alloca *ir.Value) []memory.Access {
	isMarker := func(a memory.Access) bool { return memory.RoleOf(a.Use) == memory.MarksLifetime }
	return slices.DeleteFunc(memory.AppendAccesses(nil, alloca), isMarker)
}

// splitAlloca replaces an alloca with a variable for each run of bytes that is always accessed whole.
// It gives false if the alloca must stay.
func splitAlloca(alloca *ir.Value, declares []*ir.Value, copies *copyExpander) ([]*variable, bool) {
	if !hasConstantOffsets(alloca) {
		return nil, false
	}
	accesses := readsAndWrites(alloca)
	if slices.ContainsFunc(accesses, func(a memory.Access) bool { return !a.IsAddress() }) {
		expanded := copies.expand(allocatedType(alloca), accesses)
		if !expanded {
			return nil, false
		}
		accesses = readsAndWrites(alloca)
	}
	pieces, ok := partition(accesses)
	if !ok {
		return nil, false
	}
	variables := make([]*variable, len(pieces))
	for i := range pieces {
		p := &pieces[i]
		p.alloca = NewLocal(alloca.Block.Func, p.Type, alloca.Name, alloca.Pos)
		v := &variable{alloca: p.alloca}
		variables[i] = v
		for _, declare := range declares {
			part := debuginfo.Describe(declare, p.alloca, 8*p.Offset, 8*p.Type.StoreSize())
			if part != nil {
				v.declares = append(v.declares, part)
			}
		}
	}
	for _, a := range accesses {
		user := a.User()
		b := ir.Before(user)
		if user.Op == ir.OpStore {
			pieces.store(&b, user.Operand(0), a.Offset)
		} else {
			user.ReplaceUses(pieces.load(&b, user.Type, a.Offset))
		}
		user.Erase()
	}
	EraseAll(declares)
	eraseWithUsers(alloca)
	return variables, true
}

// eraseWithUsers erases an alloca, the pointers derived from it, and all that uses those.
func eraseWithUsers(alloca *ir.Value) {
	for _, use := range memory.Uses(alloca) {
		use.User().Erase()
	}
	alloca.Erase()
}
