package oplower

import "github.com/dxplay/dxplay/compiler/ir"

// members replaces the uses of a vector or struct, given a way to emit each member. It asks only for
// those that are used, each once, and returns nil.
func (l *lowerer) members(whole *ir.Value, emit func(i int) *ir.Value) *ir.Value {
	made := make([]*ir.Value, whole.Type.NumMembers())
	member := func(i int) *ir.Value {
		if made[i] == nil {
			made[i] = emit(i)
		}
		return made[i]
	}
	for use := range whole.Uses() {
		if user := use.User(); isExtraction(user) {
			user.ReplaceWith(member(int(user.Operand(1).Bits)))
		}
	}
	if whole.HasUses() {
		for i := range made {
			member(i)
		}
		whole.ReplaceUses(l.Compose(whole.Type, made...))
	}
	return nil
}

// isExtraction reports whether v takes one member, by a constant index, out of a vector or struct.
func isExtraction(v *ir.Value) bool {
	return (v.Op == ir.OpExtractElement || v.Op == ir.OpExtractValue) && v.NumOperands() == 2 &&
		v.Operand(1).Op == ir.OpInt && v.Operand(1).Bits < uint64(v.Operand(0).Type.NumMembers())
}

// scalars replaces the uses of a scalar or a vector.
func (l *lowerer) scalars(v *ir.Value, emit func(i int) *ir.Value) *ir.Value {
	if v.Type.IsVector() {
		return l.members(v, emit)
	}
	result := emit(0)
	result.Name = v.Name
	v.ReplaceUses(result)
	return nil
}
