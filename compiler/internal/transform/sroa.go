package transform

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// SplitLocals puts locals in registers. Those indexed at run time stay in memory, unless they hold
// handles or pointers. It works in rounds, since freeing a pointer may free what it points to.
func SplitLocals(f *ir.Function, holders ReferenceHolders) {
	s := splitter{f: f, holders: holders}
	for i := 0; i < maxRounds && s.round(); i++ {
		InstSimplify(f)
		DCE(f)
	}
}

// A splitter cuts a function's allocas into variables.
type splitter struct {
	f         *ir.Function
	holders   ReferenceHolders
	declares  map[*ir.Value][]*ir.Value // debug records, by alloca
	variables []variable
}

func (s *splitter) round() bool {
	allocas := s.fixedAllocas()
	if len(allocas) == 0 {
		return false
	}
	checkLoopAllocas(s.f, allocas)
	s.declares, s.variables = debuginfo.Declares(s.f), nil
	var left []*ir.Value
	for _, alloca := range allocas {
		if isVariable(alloca) {
			s.variables = append(s.variables, variable{alloca: alloca, declares: s.declares[alloca]})
		} else if !s.split(alloca) {
			left = append(left, alloca)
		}
	}
	if len(s.variables) > 0 {
		newPromoter(s.f).promote(s.variables)
		return true
	}
	changed := false
	for _, alloca := range left {
		if s.holders.Includes(alloca.Elem) && !s.f.Module().TypedPointers && fixAddresses(alloca) {
			changed = true
		}
	}
	return changed
}

// fixedAllocas also removes unreachable blocks where there are any allocas, since no value reaches those.
func (s *splitter) fixedAllocas() (allocas []*ir.Value) {
	for v := range s.f.Instructions() {
		if IsFixedAlloca(v) {
			allocas = append(allocas, v)
		}
	}
	if len(allocas) > 0 {
		s.f.RemoveUnreachableBlocks()
	}
	return slices.DeleteFunc(allocas, func(v *ir.Value) bool { return v.Block == nil })
}

func isVariable(alloca *ir.Value) bool {
	for u := range alloca.Uses() {
		user := u.User()
		if role := roleOf(u); role != reads && role != Writes || user.Op == ir.OpCall || accessType(user) != alloca.Elem {
			return false
		}
	}
	return !alloca.Elem.IsAggregate()
}

// An access is a load, a store or a block operation, at a constant offset into an alloca.
type access struct {
	instruction *ir.Value
	offset      int
}

// constantAccesses lists all that touches an alloca's memory, and the other users that go with it.
func constantAccesses(alloca *ir.Value) (accesses []access, others []*ir.Value, ok bool) {
	for pointers := []access{{alloca, 0}}; len(pointers) > 0; {
		pointer := worklist.Pop(&pointers)
		for u := range pointer.instruction.Uses() {
			switch user := u.User(); roleOf(u) {
			case escapes:
				return nil, nil, false
			case derives:
				offset, indices := offsetOf(user)
				if indices != nil {
					return nil, nil, false
				}
				pointers, others = append(pointers, access{user, pointer.offset + offset}), append(others, user)
			case marksLifetime:
				others = append(others, user)
			default:
				accesses = append(accesses, access{user, pointer.offset})
			}
		}
	}
	return accesses, others, true
}

// split replaces an alloca with a variable for each run of bytes that is always accessed whole.
func (s *splitter) split(alloca *ir.Value) bool {
	accesses, others, ok := constantAccesses(alloca)
	if ok && slices.ContainsFunc(accesses, func(a access) bool { return a.instruction.Op == ir.OpCall }) {
		if !expandBlockOperations(allocatedType(alloca), accesses) {
			return false
		}
		accesses, others, ok = constantAccesses(alloca)
	}
	if !ok {
		return false
	}
	pieces, ok := partition(accesses)
	if !ok {
		return false
	}
	for i := range pieces {
		p := &pieces[i]
		p.alloca = NewLocal(s.f, p.t, alloca.Name, alloca.Pos)
		v := variable{alloca: p.alloca}
		for _, declare := range s.declares[alloca] {
			if part := debuginfo.Describe(declare, p.alloca, 8*p.offset, 8*p.t.StoreSize()); part != nil {
				v.declares = append(v.declares, part)
			}
		}
		s.variables = append(s.variables, v)
	}
	for _, a := range accesses {
		b := ir.Before(a.instruction)
		if a.instruction.Op == ir.OpStore {
			pieces.store(&b, a.instruction.Operand(0), a.offset)
		} else {
			a.instruction.ReplaceUses(pieces.load(&b, a.instruction.Type, a.offset))
		}
		a.instruction.Erase()
	}
	EraseAll(others)
	EraseAll(s.declares[alloca])
	alloca.Erase()
	return true
}
