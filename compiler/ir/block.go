package ir

import "iter"

// A Block is a list of instructions that ends in a terminator.
type Block struct {
	Func        *Function // nil once the block is erased
	label       Value
	first, last *Value
	latePhi     *Value // nil, or a phi from which FirstNonPhi can search, so that adding many phis is not quadratic
	prev, next  *Block
}

// Label returns the block as an operand. It holds the block's Name and Pos.
func (b *Block) Label() *Value { return &b.label }

// ID indexes side tables of Function.NumBlockIDs entries.
func (b *Block) ID() int32 { return b.label.ID }

// First returns the first instruction, or nil.
func (b *Block) First() *Value { return b.first }

// Last returns the last instruction, which in a finished block is its terminator.
func (b *Block) Last() *Value { return b.last }

// Prev returns the block before b in its function, or nil.
func (b *Block) Prev() *Block { return b.prev }

// Next returns the block after b in its function, or nil.
func (b *Block) Next() *Block { return b.next }

// FirstNonPhi returns the first instruction that is no phi.
func (b *Block) FirstNonPhi() *Value {
	v := b.first
	if b.latePhi != nil && b.latePhi.Op == OpPhi {
		v = b.latePhi
	}
	for v != nil && v.Op == OpPhi {
		v = v.next
	}
	return v
}

// Instructions yields the block's instructions. The loop may erase any of them, and insert or move
// the current one anywhere; what it inserts right after the current one is not visited.
func (b *Block) Instructions() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for v := b.first; v != nil; {
			next := v.next
			if v.Block != nil && !yield(v) {
				return
			}
			v = next
		}
	}
}

// Phis yields the block's phis. The loop may erase them.
func (b *Block) Phis() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for v := range b.Instructions() {
			if v.Op != OpPhi || !yield(v) {
				return
			}
		}
	}
}

// Successors yields the target of each edge that leaves b, so a block may come twice.
func (b *Block) Successors() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		if b.last == nil || !b.last.Op.IsTerminator() {
			return
		}
		for _, operand := range b.last.Operands() {
			if operand.Op == OpLabel && !yield(operand.Block) {
				return
			}
		}
	}
}

// Predecessors yields the source of each edge that enters b, so a block may come twice.
func (b *Block) Predecessors() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for u := range b.label.Uses() {
			if u.user.Op.IsTerminator() && u.user.Block != nil && !yield(u.user.Block) {
				return
			}
		}
	}
}

// Append puts an instruction, new or from the same function, at the end of b.
func (b *Block) Append(v *Value) { b.insert(v, nil) }

// insert puts v before next, or last if that is nil.
func (b *Block) insert(v, next *Value) {
	v.detach()
	if v.ID == 0 {
		v.ID = b.Func.newValueID()
		v.Module().CheckSize(v.Pos)
	}
	switch {
	case v.Op == OpPhi && (next == nil || next.Op != OpPhi):
		b.latePhi = v
	case v.Op == OpAlloca:
		b.Func.hadAlloca = true
	case v.Op == OpDebugRecord:
		b.Func.hadDebugRecord = true
	}
	v.Block = b
	b.Func.instructions++
	v.next = next
	if next != nil {
		v.prev = next.prev
		next.prev = v
	} else {
		v.prev = b.last
		b.last = v
		b.Func.invalidateFlow()
	}
	if v.prev != nil {
		v.prev.next = v
	} else {
		b.first = v
	}
}

// MoveAfter puts b after another block of its function, or first if that is nil.
func (b *Block) MoveAfter(prev *Block) {
	if prev != b {
		b.detach()
		b.linkAfter(prev)
	}
}

func (b *Block) linkAfter(prev *Block) {
	f := b.Func
	f.invalidateFlow()
	b.prev = prev
	if prev != nil {
		b.next = prev.next
		prev.next = b
	} else {
		b.next = f.first
		f.first = b
	}
	if b.next != nil {
		b.next.prev = b
	} else {
		f.last = b
	}
}

func (b *Block) detach() {
	b.Func.invalidateFlow()
	if b.prev != nil {
		b.prev.next = b.next
	} else {
		b.Func.first = b.next
	}
	if b.next != nil {
		b.next.prev = b.prev
	} else {
		b.Func.last = b.prev
	}
}

// Erase removes b and its instructions. The caller sees to branches and phis that name it.
func (b *Block) Erase() {
	for b.last != nil {
		b.last.Erase()
	}
	b.detach()
	b.Func = nil
}

// OnlyPredecessor returns the block that the one edge into b comes from, or nil if there is not just one.
func (b *Block) OnlyPredecessor() *Block {
	var only *Block
	for from := range b.Predecessors() {
		if only != nil {
			return nil
		}
		only = from
	}
	return only
}
