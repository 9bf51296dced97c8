package ir

// maxLookBack bounds a walk along a chain of operands, which in unreachable code may be a cycle.
const maxLookBack = 1024

// memberIndex returns the constant, in range, that picks a member of t.
func memberIndex(index *Value, t *Type) (int, bool) {
	return int(index.Bits), index.Op == OpInt && index.Bits < uint64(t.NumMembers())
}

// findMember returns member i of a vector, array or struct, if it exists as a value already.
func findMember(whole *Value, i int) *Value {
	steps := min(4*whole.Type.NumMembers()+8, maxLookBack)
	if whole.Type.IsVector() {
		steps = max(steps, whole.Type.Len) // a vector that is built a lane at a time must come apart again
	}
	for range steps {
		switch whole.Op {
		case OpInsertElement, OpInsertValue:
			at, known := memberIndex(whole.Operand(2), whole.Type)
			if !known || at == i && whole.NumOperands() > 3 {
				return nil
			}
			if at == i {
				return whole.Operand(1)
			}
			whole = whole.Operand(0)
		case OpShuffleVector:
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
func shuffleSource(shuffle *Value, i int) (*Value, int) {
	pick, width := shuffle.Operand(2).Element(i), uint64(shuffle.Operand(0).Type.Len)
	if pick == nil || pick.Op != OpInt || pick.Bits >= 2*width {
		return nil, 0
	}
	return shuffle.Operand(int(pick.Bits / width)), int(pick.Bits % width)
}

// simplifyExtract finds the value that was inserted where v extracts.
func simplifyExtract(v *Value) *Value {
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

// simplifyShuffle folds a shuffle of constants, and one that leaves each lane where it is.
func simplifyShuffle(v *Value) *Value {
	x := v.Operand(0)
	if x.IsLiteral() && v.Operand(1).IsLiteral() {
		lanes := make([]*Value, v.Type.Len)
		for i := range lanes {
			lanes[i] = findMember(v, i)
		}
		return v.Module().Aggregate(v.Type, lanes...)
	}
	if x.Type != v.Type {
		return nil
	}
	for i := range v.Type.Len {
		from, lane := shuffleSource(v, i)
		if from != x || lane != i {
			return nil
		}
	}
	return x
}
