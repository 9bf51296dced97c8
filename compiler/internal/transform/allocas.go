package transform

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// NewLocal adds an alloca at the top of f.
func NewLocal(f *ir.Function, t *ir.Type, name string, pos ir.Pos) *ir.Value {
	b := ir.Builder{M: f.Module(), Pos: pos}
	b.MoveBefore(f.Entry().First())
	local := b.Alloca(t)
	local.Name = name
	return local
}

// IsFixedAlloca reports whether v is an alloca whose size is a constant.
func IsFixedAlloca(v *ir.Value) bool { return v.Op == ir.OpAlloca && v.Operand(0).Op == ir.OpInt }

// allocatedType returns all that a fixed alloca holds.
func allocatedType(alloca *ir.Value) *ir.Type {
	if count := alloca.Operand(0).Bits; count != 1 {
		return alloca.Module().ArrayType(int(uint32(count)), alloca.Elem)
	}
	return alloca.Elem
}

// EraseAll erases each of the instructions.
func EraseAll(instructions []*ir.Value) {
	for _, v := range instructions {
		v.Erase()
	}
}

// checkLoopAlloca refuses an alloca in a loop whose memory is still in use when the next iteration
// allocates again. DXIL has no stack, so all iterations share one slot.
func checkLoopAlloca(alloca *ir.Value) {
	f := alloca.Block.Func
	if alloca.Block == f.Entry() {
		return
	}
	// Any pointer that is computed from the alloca may point into it.
	worklist.Flood(map[*ir.Value]bool{}, []*ir.Value{alloca}, func(pointer *ir.Value) []*ir.Value {
		if pointer.Op == ir.OpPhi && f.Dominators().Dominates(pointer.Block, alloca.Block) {
			panic(ir.Errorf(alloca.Pos, "this alloca needs new memory in each iteration of its loop, since a later one uses its address, and DXIL has no stack").
				WithNote(pointer.Pos, "the address passes to the next iteration here"))
		}
		return slices.DeleteFunc(pointer.Users(), func(user *ir.Value) bool { return user.Op == ir.OpLoad || !user.Type.IsPointer() })
	})
}
