package ir

import "slices"

// A phi has one entry for each edge into its block, so an edit of the edges is an edit of phis too.
// The edits that move edges bring the phis along. Those that cut edges leave the stale entries to
// PrunePhis or RemoveUnreachableBlocks, since taking them out one by one would be quadratic.

// KnownSuccessor returns where b's conditional branch or switch is sure to go, or nil.
func (b *Block) KnownSuccessor() *Block {
	branch := b.last
	if branch.NumOperands() < 2 {
		return nil
	}
	condition := branch.Operand(0)
	first := branch.Operand(1).Block // a branch's target for true, or a switch's default
	switch {
	case condition.Op != OpInt:
		for to := range b.Successors() {
			if to != first {
				return nil
			}
		}
	case branch.Op == OpSwitch:
		for i := 2; i < branch.NumOperands(); i += 2 {
			if branch.Operand(i) == condition {
				return branch.Operand(i + 1).Block
			}
		}
	case condition.Bits == 0:
		return branch.Operand(2).Block
	}
	return first
}

// ReplaceTerminator ends b with a new terminator, and returns that. The old successors' phis need PrunePhis.
func (b *Block) ReplaceTerminator(op Op, operands ...*Value) *Value {
	old := b.last
	builder := Before(old)
	terminator := builder.New(op, builder.M.Void, operands...)
	old.Erase()
	return terminator
}

// JumpTo cuts all of b's edges but one to a successor. The others' phis need PrunePhis.
// The branch's loop hints stay, and its metadata about the choice goes.
func (b *Block) JumpTo(successor *Block) {
	hints := b.last.Attachment(loopHints)
	b.ReplaceTerminator(OpBr, successor.Label()).Attach(loopHints, hints)
}

// loopHints is the metadata on a back edge that holds its loop's [unroll] or [loop].
const loopHints = "llvm.loop"

// ReplaceSuccessor makes b's edges to one block lead to another. The old one's phis need PrunePhis,
// and the new one's need AddIncoming.
func (b *Block) ReplaceSuccessor(old, replacement *Block) {
	for i, operand := range b.last.Operands() {
		if operand == old.Label() {
			b.last.SetOperand(i, replacement.Label())
		}
	}
}

// PrunePhis removes from b's phis the entries of edges that are gone.
func (b *Block) PrunePhis() {
	if b.FirstNonPhi() == b.first {
		return
	}
	// Listed once, since finding them passes over every phi that names b.
	predecessors := slices.AppendSeq(make([]*Block, 0, 8), b.Predecessors())
	for phi := range b.Phis() {
		if phi.NumIncoming() > len(predecessors) {
			phi.keepIncoming(predecessors)
		}
	}
}

// keepIncoming keeps one of a phi's entries for each time that its block is among the predecessors.
func (v *Value) keepIncoming(predecessors []*Block) {
	edges := map[*Block]int{}
	for _, from := range predecessors {
		edges[from]++
	}
	kept := 0
	for i := range v.NumIncoming() {
		value, from := v.Incoming(i)
		if edges[from] == 0 {
			continue
		}
		edges[from]--
		if kept < i {
			v.SetOperand(2*kept, value)
			v.SetOperand(2*kept+1, from.Label())
		}
		kept++
	}
	v.TruncateOperands(2 * kept)
}

// RemoveUnreachableBlocks erases the blocks that the entry does not lead to, and prunes the phis of all others.
func (f *Function) RemoveUnreachableBlocks() {
	reachable := make([]bool, f.NumBlockIDs())
	for _, b := range f.flowGraph().reachable() {
		reachable[b.ID()] = true
	}
	for b := range f.Blocks() {
		if !reachable[b.ID()] {
			b.Erase()
		}
	}
	for b := range f.Blocks() {
		b.PrunePhis()
	}
}

// SplitBefore moves v and all that follows it to a new block after b, and returns that block.
// Phis in the successors follow. b is left without a terminator.
func (b *Block) SplitBefore(v *Value, name string) *Block {
	tail := b.Func.NewBlockAfter(b, name)
	tail.label.Pos = v.Pos
	for v != nil {
		next := v.next
		tail.Append(v)
		v = next
	}
	for u := range b.label.Uses() {
		if u.user.Op == OpPhi {
			u.Set(&tail.label)
		}
	}
	return tail
}

// AbsorbSuccessor undoes a split: if b jumps to a block that nothing else enters, it takes over that
// block's instructions and edges. It reports whether it did.
func (b *Block) AbsorbSuccessor() bool {
	jump := b.last
	if jump.Op != OpBr || jump.NumOperands() != 1 {
		return false
	}
	next := jump.Operand(0).Block
	if next == b || next.OnlyPredecessor() != b {
		return false
	}
	jump.Erase()
	for v := range next.Instructions() {
		if v.Op == OpPhi {
			v.ReplaceUses(v.Operand(0))
			v.Erase()
		} else {
			b.Append(v)
		}
	}
	next.label.ReplaceUses(&b.label)
	next.Erase()
	return true
}

// MergeEdges sends the edges from some terminators to b through one new block, and returns that block.
// It stands after the last of them and takes over their loop hints. For each of b's phis, in order,
// it has a phi that merges their values.
func (b *Block) MergeEdges(branches []*Value, name string) *Block {
	last := branches[len(branches)-1]
	merge := b.Func.NewBlockAfter(last.Block, name)
	sources := BlockSet{}
	var hints *Metadata
	for _, branch := range branches {
		sources[branch.Block] = true
		branch.Block.ReplaceSuccessor(b, merge)
		if node := branch.Attachment(loopHints); node != nil {
			hints = node
			branch.Attach(loopHints, nil)
		}
	}
	builder := Before(last)
	builder.MoveToEnd(merge)
	for phi := range b.Phis() {
		merged := builder.Phi(phi.Type)
		var others []*Value
		for i := range phi.NumIncoming() {
			value, from := phi.Incoming(i)
			if sources[from] {
				merged.AddIncoming(value, from)
			} else {
				others = append(others, value, from.Label())
			}
		}
		phi.SetOperands(append(others, merged, merge.Label())...)
	}
	builder.Br(b).Attach(loopHints, hints)
	return merge
}

// Dispatch inserts a switch that goes to targets[index], for an i32 index. The first target is its default.
func (b *Builder) Dispatch(index *Value, targets []*Block) *Value {
	dispatch := b.New(OpSwitch, b.M.Void, index, targets[0].Label())
	for i, target := range targets[1:] {
		dispatch.AppendOperand(b.M.Int32(i + 1))
		dispatch.AppendOperand(target.Label())
	}
	return dispatch
}
