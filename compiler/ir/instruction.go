package ir

import "strings"

// NewInstruction makes an instruction that stands in no block yet. An operand may be nil until it is set.
func (m *Module) NewInstruction(op Op, t *Type, operands ...*Value) *Value {
	v := m.newValue(op, t, len(operands))
	v.addOperands(operands)
	return v
}

// Clone returns a detached copy of an instruction, with the same operands and name.
func (v *Value) Clone() *Value {
	c := v.Module().newValue(v.Op, v.Type, len(v.operands))
	c.copyFields(v)
	c.rare = v.rare
	for _, operand := range v.Operands() {
		c.AppendOperand(operand)
	}
	return c
}

// copyFields gives v the plain fields of from: not its type, operands, place or rare parts.
func (v *Value) copyFields(from *Value) {
	v.Op = from.Op
	v.variant = from.variant
	v.alignLog = from.alignLog
	v.Flags = from.Flags
	v.Pos = from.Pos
	v.Elem = from.Elem
	v.Name = from.Name
}

// Prev returns the instruction before v in its block, or nil.
func (v *Value) Prev() *Value { return v.prev }

// Next returns the instruction after v in its block, or nil.
func (v *Value) Next() *Value { return v.next }

// InsertBefore puts an instruction, new or from the same function, before next.
func (v *Value) InsertBefore(next *Value) { next.Block.insert(v, next) }

// detach leaves v.next alone, so that a loop over the block can go on from an erased instruction.
func (v *Value) detach() {
	b := v.Block
	if b == nil {
		return
	}
	if v.prev != nil {
		v.prev.next = v.next
	} else {
		b.first = v.next
	}
	if v.next != nil {
		v.next.prev = v.prev
	} else {
		b.last = v.prev
		b.Func.invalidateFlow()
	}
	if b.latePhi == v {
		b.latePhi = v.prev
	}
	b.Func.instructions--
	v.Block = nil
}

// Erase removes an instruction and drops its operands. Metadata that refers to it gets poison.
// Any use that is left must go too before the module is read again.
func (v *Value) Erase() {
	v.detach()
	v.TruncateOperands(0)
	if v.state&inMetadata != 0 {
		m := v.Module()
		m.redirectMetadata(v, m.Poison(v.Type))
	}
}

// ReplaceWith replaces an instruction's uses and erases it. An unnamed instruction inherits its name.
func (v *Value) ReplaceWith(replacement *Value) {
	if replacement.Name == "" && replacement.IsInstruction() {
		replacement.Name = v.Name
	}
	v.ReplaceUses(replacement)
	v.Erase()
}

// Callee returns the function that v calls directly. It is nil for any other value.
func (v *Value) Callee() *Function {
	if v.Op != OpCall || len(v.operands) == 0 {
		return nil
	}
	return v.operands[len(v.operands)-1].value.Function()
}

// NumArgs counts a call's arguments, which are its first operands.
func (v *Value) NumArgs() int {
	n := len(v.operands) - 1
	for _, bundle := range v.Bundles() {
		n -= bundle.NumOperands
	}
	return n
}

// Address returns the pointer operand of a load, store, atomicrmw or cmpxchg, and else nil.
func (v *Value) Address() *Value {
	switch v.Op {
	case OpLoad, OpAtomicRMW, OpCmpXchg:
		return v.Operand(0)
	case OpStore:
		return v.Operand(1)
	}
	return nil
}

// NumIncoming counts a phi's edges.
func (v *Value) NumIncoming() int { return len(v.operands) / 2 }

// Incoming returns the value and the block of a phi's edge i.
func (v *Value) Incoming(i int) (*Value, *Block) { return v.Operand(2 * i), v.Operand(2*i + 1).Block }

// AddIncoming adds an edge to a phi.
func (v *Value) AddIncoming(value *Value, from *Block) {
	v.AppendOperand(value)
	v.AppendOperand(from.Label())
}

// RemoveIncoming removes a phi's edge i.
func (v *Value) RemoveIncoming(i int) { v.RemoveOperands(2*i, 2) }

// HasSideEffects reports whether an instruction must stay even when nothing uses its result.
// A debug record counts as having them.
func (v *Value) HasSideEffects() bool {
	switch v.Op {
	case OpStore, OpAtomicRMW, OpCmpXchg, OpFence, OpDebugRecord:
		return true
	case OpLoad:
		return v.Flags&Volatile != 0 || v.Atomic().Ordering > Monotonic
	case OpCall:
		callee := v.Callee()
		return callee == nil || v.Type.Kind == KindVoid || !callee.onlyReadsMemory()
	}
	return v.Op.IsTerminator()
}

func (f *Function) onlyReadsMemory() bool {
	for _, a := range f.Attrs().OfFunction() {
		if !a.Quoted && (a.Key == "readnone" || a.Key == "readonly" || a.Key == "memory" && !strings.Contains(a.Value, "write")) {
			return true
		}
	}
	return false
}
