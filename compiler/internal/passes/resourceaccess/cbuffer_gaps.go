package resourceaccess

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// warnOfGaps tells of a vector load that runs on through the padding of a constant buffer. Clang 23
// reads a matrix in a ConstantBuffer<T> so, as if its rows had no gaps between them.
func warnOfGaps(u *unit.Unit, a *access) {
	if a.index.Op != ir.OpInt || !a.at.IsConstant() {
		return
	}
	for i := 1; i < a.t.Len-1; i++ {
		t, _ := memory.Innermost(a.handle.Type.Fields[0], int(a.index.Bits)+a.at.Offset+a.t.Offset(i), 1)
		if memory.IsPadding(t) && usesLane(a.user, i) {
			u.Warn(a.user.Pos, "this load of %v reads the padding inside a constant buffer; if it is of a matrix, the IR has the wrong layout, and the container follows the IR", a.t)
			return
		}
	}
}

// usesLane is false for the lanes that the optimizer adds when it widens a load, and then drops or replaces.
func usesLane(vector *ir.Value, lane int) bool {
	return slices.ContainsFunc(vector.Users(), func(user *ir.Value) bool { return readsLane(user, vector, lane) })
}

func readsLane(user, vector *ir.Value, lane int) bool {
	switch user.Op {
	case ir.OpExtractElement:
		index := user.Operand(1)
		return index.Op != ir.OpInt || index.Bits == uint64(lane)
	case ir.OpInsertElement:
		index := user.Operand(2)
		replaced := index.Op == ir.OpInt && index.Bits == uint64(lane)
		return !replaced && usesLane(user, lane)
	case ir.OpShuffleVector:
		for i := range user.Type.Len {
			chosen, width := user.Operand(2).Element(i), uint64(vector.Type.Len)
			if chosen.Op == ir.OpInt && chosen.Bits%width == uint64(lane) && user.Operand(int(chosen.Bits/width%2)) == vector {
				return true
			}
		}
		return false
	}
	return true
}
