package ir

import (
	"iter"
	"math/bits"
	"slices"
)

// A Value is an instruction, a constant, a parameter, a global or a label.
type Value struct {
	// Op may be assigned, to make an instruction another with the same operands. A terminator's must not be,
	// and nothing may become an alloca or a debug record.
	Op       Op
	variant  uint8 // Predicate, AtomicOp or RecordKind
	alignLog uint8 // log2 of the alignment plus one, or 0
	state    state
	Flags    Flags

	// ID indexes side tables. Instructions and parameters count within their function, up to
	// Function.NumValueIDs; labels up to Function.NumBlockIDs; constants and globals within the
	// module, up to Module.NumConstantIDs. No ID is 0, except that of a detached instruction.
	ID  int32
	Pos Pos

	// The fields up to operands are what a walk over the code reads, and share a cache line.
	Type     *Type
	Block    *Block // where an instruction stands; nil once it is erased
	next     *Value
	operands []Use

	Elem *Type  // a global's value type, a function's or call's signature, or as listed under Op
	Bits uint64 // of OpInt and OpFloat
	Name string // without its sigil; empty for a numbered value

	firstUse    *Use
	prev        *Value
	rare        *rare  // nil for most values
	replacement *Value // what last took over its uses
}

type state uint8

const (
	constantExpr state = 1 << iota // its Op is an instruction's, but it stands in no block
	inMetadata                     // metadata refers to it, and must follow when it is replaced
)

// A Use is one operand slot of a value. The uses of one operand form a linked list, so that
// finding, adding and removing one allocate nothing.
type Use struct {
	value, user *Value
	next        *Use
	link        **Use // the pointer that leads here
}

// Value returns the operand.
func (u *Use) Value() *Value { return u.value }

// User returns the value that has the operand.
func (u *Use) User() *Value { return u.user }

// Is reports whether u is operand i of its user.
func (u *Use) Is(i int) bool { return i < len(u.user.operands) && u == &u.user.operands[i] }

// Set replaces the operand.
func (u *Use) Set(v *Value) {
	u.unlink()
	u.attach(v)
}

// attach puts u first in the list of v's uses. Plain constants keep no list, since theirs would be long and of no use.
func (u *Use) attach(v *Value) {
	u.value = v
	if v == nil || v.Op <= OpBytes {
		return
	}
	if v.Op == OpLabel {
		u.user.noteOperandChange()
	}
	u.next = v.firstUse
	if u.next != nil {
		u.next.link = &u.next
	}
	u.link = &v.firstUse
	v.firstUse = u
}

// unlink takes u off its list. It leaves u.next, so that a loop over the uses can go on from u.
func (u *Use) unlink() {
	if u.link == nil {
		return
	}
	*u.link = u.next
	if u.next != nil {
		u.next.link = u.link
	}
	u.link = nil
}

// Module returns the module that owns v.
func (v *Value) Module() *Module { return v.Type.module }

// IsInstruction reports whether v is an instruction, attached or not.
func (v *Value) IsInstruction() bool { return v.Op >= OpRet && v.state&constantExpr == 0 }

// IsConstant reports whether v is a constant, a constant expression or the address of a global.
func (v *Value) IsConstant() bool { return v.Op <= OpFunction || v.state&constantExpr != 0 }

// IsLiteral reports whether v is a constant that is no address or expression. Its elements may be those.
func (v *Value) IsLiteral() bool { return v.Op <= OpAggregate }

// IsConstantExpr reports whether v is an operation on constants that stands in no block.
func (v *Value) IsConstantExpr() bool { return v.state&constantExpr != 0 }

// IsLocal reports whether v is an instruction or a parameter, whose ID counts within a function.
func (v *Value) IsLocal() bool { return v.IsInstruction() || v.Op == OpParam }

// IsUndefined reports whether v is undef or poison.
func (v *Value) IsUndefined() bool { return v.Op == OpUndef || v.Op == OpPoison }

// NumOperands counts v's operands.
func (v *Value) NumOperands() int { return len(v.operands) }

// Operand returns operand i.
func (v *Value) Operand(i int) *Value { return v.operands[i].value }

// SetOperand replaces operand i.
func (v *Value) SetOperand(i int, operand *Value) { v.operands[i].Set(operand) }

// Operands yields each operand with its index.
func (v *Value) Operands() iter.Seq2[int, *Value] {
	return func(yield func(int, *Value) bool) {
		for i := 0; i < len(v.operands); i++ { // the loop may add or remove operands
			if !yield(i, v.operands[i].value) {
				return
			}
		}
	}
}

// HasOperand reports whether match picks any of v's operands.
func (v *Value) HasOperand(match func(*Value) bool) bool {
	for i := range v.operands {
		if match(v.operands[i].value) {
			return true
		}
	}
	return false
}

// AppendOperand adds an operand at the end.
func (v *Value) AppendOperand(operand *Value) {
	n := len(v.operands)
	if n == cap(v.operands) {
		old := v.operands
		v.Module().CheckSize(v.Pos)
		v.operands = v.Module().allocUses(max(2*n, 1))[:n]
		for i := range old {
			old[i].unlink()
			v.operands[i].user = v
			v.operands[i].attach(old[i].value)
		}
	}
	v.operands = v.operands[:n+1]
	v.operands[n].user = v
	v.operands[n].attach(operand)
}

// SetOperands replaces all the operands, and so drops a call's bundles.
func (v *Value) SetOperands(operands ...*Value) {
	if v.Bundles() != nil {
		v.SetBundles(nil)
	}
	v.TruncateOperands(0)
	if len(operands) > cap(v.operands) {
		v.operands = v.Module().allocUses(len(operands))[:0]
	}
	v.addOperands(operands)
}

// addOperands appends operands for which v has room.
func (v *Value) addOperands(operands []*Value) {
	n := len(v.operands)
	v.operands = v.operands[:n+len(operands)]
	added := v.operands[n:]
	for i, operand := range operands {
		added[i].user = v
		added[i].attach(operand)
	}
}

// TruncateOperands keeps only the first n operands.
func (v *Value) TruncateOperands(n int) {
	v.noteOperandChange()
	dropped := v.operands[n:]
	for i := range dropped {
		dropped[i].unlink()
	}
	v.operands = v.operands[:n]
}

// RemoveOperands removes n operands from index i on, and keeps the order of the rest.
func (v *Value) RemoveOperands(i, n int) {
	for ; i+n < len(v.operands); i++ {
		v.operands[i].Set(v.operands[i+n].value)
	}
	v.TruncateOperands(i)
}

// HasUses reports whether v is an operand of anything. References from metadata are no uses,
// and constants without operands never have any.
func (v *Value) HasUses() bool { return v.firstUse != nil }

// HasOneUse reports whether v fills exactly one operand slot.
func (v *Value) HasOneUse() bool { return v.firstUse != nil && v.firstUse.next == nil }

// Uses yields v's uses, newest first. The loop may change or remove any of them:
// those that have gone are passed over. It must not give later ones another value.
func (v *Value) Uses() iter.Seq[*Use] {
	return func(yield func(*Use) bool) {
		for u := v.firstUse; u != nil; {
			next := u.next
			if u.link != nil && u.value == v && !yield(u) {
				return
			}
			u = next
		}
	}
}

// Users returns the user of each use, oldest first, as a list that later changes leave alone.
func (v *Value) Users() []*Value {
	var users []*Value
	for u := v.firstUse; u != nil; u = u.next {
		users = append(users, u.user)
	}
	slices.Reverse(users)
	return users
}

// ReplaceUses makes everything that refers to v, metadata too, refer to replacement.
func (v *Value) ReplaceUses(replacement *Value) {
	if v == replacement {
		return
	}
	v.replacement = replacement
	for v.firstUse != nil {
		v.firstUse.Set(replacement)
	}
	if v.state&inMetadata != 0 {
		v.Module().redirectMetadata(v, replacement)
	}
}

// Current returns v or, if that is an instruction that was replaced and erased, what stands for it now.
// A pass that keeps values in a table of its own while it replaces others must read them through this.
func (v *Value) Current() *Value {
	for v.IsInstruction() && v.Block == nil && v.replacement != nil {
		v = v.replacement
	}
	return v
}

// DropDeadConstantUsers removes the constants that use v but that nothing uses in turn,
// so that HasUses tells whether a global is needed.
func (v *Value) DropDeadConstantUsers() {
	for _, user := range v.Users() {
		if user.Op != OpAggregate && !user.IsConstantExpr() {
			continue
		}
		user.DropDeadConstantUsers()
		if !user.HasUses() {
			if user.state&inMetadata != 0 {
				v.Module().redirectMetadata(user, v.Module().Poison(user.Type))
			}
			user.TruncateOperands(0)
		}
	}
}

// Predicate returns the condition of an icmp or fcmp.
func (v *Value) Predicate() Predicate { return Predicate(v.variant) }

// SetPredicate sets the condition of an icmp or fcmp.
func (v *Value) SetPredicate(p Predicate) { v.variant = uint8(p) }

// AtomicOp returns the operation of an atomicrmw.
func (v *Value) AtomicOp() AtomicOp { return AtomicOp(v.variant) }

// SetAtomicOp sets the operation of an atomicrmw.
func (v *Value) SetAtomicOp(op AtomicOp) { v.variant = uint8(op) }

// RecordKind returns the kind of a debug record.
func (v *Value) RecordKind() RecordKind { return RecordKind(v.variant) }

// SetRecordKind sets the kind of a debug record.
func (v *Value) SetRecordKind(kind RecordKind) { v.variant = uint8(kind) }

// Align returns the alignment in bytes of an access, alloca or global, or 0 if none is given.
func (v *Value) Align() int { return 1 << v.alignLog >> 1 }

// SetAlign sets the alignment to a power of two, or to 0 for none.
func (v *Value) SetAlign(bytes int) { v.alignLog = uint8(bits.Len(uint(bytes))) }
