package transform

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxFoldedMembers keeps a run of insertions into a long constant from copying it each time,
// and a run of operations on long vectors from costing more than the limit on growth allows.
const maxFoldedMembers = 64

// memberIndex returns the constant, in range, that picks a member of t.
func memberIndex(index *ir.Value, t *ir.Type) (int, bool) {
	return int(index.Bits), index.Op == ir.OpInt && index.Bits < uint64(t.NumMembers())
}

// findMember returns member i of a vector, array or struct, if it exists as a value already.
func findMember(whole *ir.Value, i int) *ir.Value {
	for range min(4*whole.Type.NumMembers()+8, maxLookBack) {
		switch whole.Op {
		case ir.OpInsertElement, ir.OpInsertValue:
			at, known := memberIndex(whole.Operand(2), whole.Type)
			if !known || at == i && whole.NumOperands() > 3 {
				return nil
			}
			if at == i {
				return whole.Operand(1)
			}
			whole = whole.Operand(0)
		case ir.OpShuffleVector:
			from, lane := shuffleSource(whole, i)
			if from == nil {
				return whole.Module().Poison(whole.Type.Elem)
			}
			whole, i = from, lane
		default:
			return whole.Element(i)
		}
	}
	return nil
}

// shuffleSource returns the vector and the lane that lane i of a shuffle comes from, or nil if it is undefined.
func shuffleSource(shuffle *ir.Value, i int) (*ir.Value, int) {
	pick, width := shuffle.Operand(2).Element(i), uint64(shuffle.Operand(0).Type.Len)
	if pick == nil || pick.Op != ir.OpInt || pick.Bits >= 2*width {
		return nil, 0
	}
	return shuffle.Operand(int(pick.Bits / width)), int(pick.Bits % width)
}

func simplifyExtract(v *ir.Value) *ir.Value {
	member := v.Operand(0)
	for level := 1; level < v.NumOperands() && member != nil; level++ {
		i, known := memberIndex(v.Operand(level), member.Type)
		if !known {
			return nil
		}
		member = findMember(member, i)
	}
	return member
}

func simplifyInsert(v *ir.Value) *ir.Value {
	whole, member := v.Operand(0), v.Operand(1)
	at, known := memberIndex(v.Operand(2), v.Type)
	switch {
	case !known || v.NumOperands() > 3:
		return nil
	case IsLiteral(whole) && IsLiteral(member) && v.Type.NumMembers() <= maxFoldedMembers && memory.CountScalars(v.Type) <= memory.MaxScalars:
		members := make([]*ir.Value, v.Type.NumMembers())
		for i := range members {
			members[i] = whole.Element(i)
		}
		members[at] = member
		return v.Module().Aggregate(v.Type, members...)
	case at == v.Type.NumMembers()-1:
		return reassembled(v)
	}
	return nil
}

// reassembled returns the value whose members a chain of insertions puts back in order, or nil.
func reassembled(insert *ir.Value) *ir.Value {
	var original *ir.Value
	for i := insert.Type.NumMembers() - 1; i >= 0; i-- {
		if insert.Op != ir.OpInsertElement && insert.Op != ir.OpInsertValue || !isInt(insert.Operand(2), int64(i)) {
			return nil
		}
		member := insert.Operand(1)
		if member.Op != ir.OpExtractElement && member.Op != ir.OpExtractValue || member.NumOperands() != 2 || insert.NumOperands() != 3 {
			return nil
		}
		from := member.Operand(0)
		if from.Type != insert.Type || member.Operand(1) != insert.Operand(2) || original != nil && from != original {
			return nil
		}
		original, insert = from, insert.Operand(0)
	}
	return original
}

func simplifyShuffle(v *ir.Value) *ir.Value {
	x := v.Operand(0)
	if IsLiteral(x) && IsLiteral(v.Operand(1)) {
		lanes := make([]*ir.Value, v.Type.Len)
		for i := range lanes {
			lanes[i] = findMember(v, i)
		}
		return v.Module().Aggregate(v.Type, lanes...)
	}
	if x.Type != v.Type {
		return nil
	}
	for i := range v.Type.Len {
		if from, lane := shuffleSource(v, i); from != x || lane != i {
			return nil
		}
	}
	return x
}
