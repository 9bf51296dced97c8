package loopunroll

import (
	"cmp"
	"maps"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A loop is one that is being unrolled. It has one edge into its header, from entering, and one back, from latch.
type loop struct {
	blocks          []*ir.Block // in reverse postorder, so the header is first
	dom             *ir.Dominators
	budget          *int // the instructions that unrolling may still write in the function
	inside          ir.BlockSet
	entering, latch *ir.Block
	tests           []*ir.Block // the blocks that may leave the loop, and that every iteration passes
	exits           []*ir.Block // the blocks outside that it branches to

	// copies holds the latest copy of each instruction and label in the loop.
	copies map[*ir.Value]*ir.Value
	added  []*ir.Block // to be erased if unrolling fails
	// outputs are the values that code outside uses. Each iteration's copies of them are kept in iterations.
	outputs    []*ir.Value
	iterations []map[*ir.Value]*ir.Value
}

// newLoop returns nil if natural is nil, or is not worth a try.
func newLoop(natural *ir.Loop, dom *ir.Dominators, budget *int) *loop {
	if natural == nil || len(natural.BackEdges) != 1 || *budget <= 0 {
		return nil
	}
	edges := slices.SortedFunc(natural.Header.Predecessors(), dom.Compare)
	if len(edges) != 2 {
		return nil
	}
	l := &loop{dom: dom, budget: budget, inside: natural.Blocks(), entering: edges[0], latch: edges[1], copies: map[*ir.Value]*ir.Value{}}
	l.blocks = slices.SortedFunc(maps.Keys(l.inside), dom.Compare)
	*budget -= len(l.blocks)
	if !anyWantsConstant(l.inside) {
		return nil
	}
	isExit := ir.BlockSet{}
	for _, b := range l.blocks {
		leaves := false
		for to := range b.Successors() {
			leaves = leaves || !l.inside[to]
			if !l.inside[to] && !isExit[to] {
				isExit[to] = true
				l.exits = append(l.exits, to)
			}
		}
		if leaves && dom.Dominates(b, l.latch) {
			l.tests = append(l.tests, b)
		}
		for v := range b.Instructions() {
			if slices.ContainsFunc(v.Users(), l.isOutside) {
				l.outputs = append(l.outputs, v)
			}
		}
	}
	if len(l.tests) == 0 {
		return nil
	}
	return l
}

func (l *loop) isOutside(v *ir.Value) bool { return v.Block != nil && !l.inside[v.Block] }

// copyOf returns the latest copy of v, or v itself if it comes from outside the loop.
func (l *loop) copyOf(v *ir.Value) *ir.Value {
	return cmp.Or(l.copies[v], v)
}

// unroll writes iteration after iteration until an exit is sure to be taken.
// If an iteration has no exit test whose way is known, or the budget runs out, it erases them all and reports false.
func (l *loop) unroll() bool {
	first := l.addBlock(l.blocks[0])
	start := first
	for from := l.entering; *l.budget > 0; from = l.latch {
		start = l.copyIteration(from, start)
		l.recordIteration()
		isCounted, isLast := l.testExits()
		if !isCounted {
			break
		}
		if isLast {
			b := ir.AtEnd(start) // the header of an iteration that never comes
			b.New(ir.OpUnreachable, b.M.Void)
			l.replaceWithCopies(first)
			return true
		}
	}
	for _, b := range l.added {
		b.Erase()
	}
	return false
}

// recordIteration keeps the copies that the code after the loop will need.
func (l *loop) recordIteration() {
	copies := map[*ir.Value]*ir.Value{}
	for _, b := range l.blocks {
		copies[b.Label()] = l.copyOf(b.Label())
	}
	for _, v := range l.outputs {
		copies[v] = l.copyOf(v)
	}
	l.iterations = append(l.iterations, copies)
}

// testExits reports whether the way of some exit test is known in the latest iteration, and whether it leads out.
func (l *loop) testExits() (isCounted, isLast bool) {
	for _, b := range l.tests {
		test := l.copyOf(b.Label()).Block
		if to := test.KnownSuccessor(); to != nil {
			test.JumpTo(to)
			isCounted = true
			isLast = isLast || slices.Contains(l.exits, to)
		}
	}
	return isCounted, isLast
}

// addBlock adds an empty block with model's name, before the original loop.
func (l *loop) addBlock(model *ir.Block) *ir.Block {
	b := model.Func.NewBlockAfter(l.blocks[0].Prev(), model.Label().Name)
	l.added = append(l.added, b)
	return b
}

// copyIteration writes one iteration, with start as its header, and returns the empty header of the next.
// The header's phis take the values that they have for the block from.
func (l *loop) copyIteration(from, start *ir.Block) *ir.Block {
	header := l.blocks[0]
	// The phis change all at once, since one may read another.
	values := map[*ir.Value]*ir.Value{}
	for phi := range header.Phis() {
		value, block := phi.Incoming(0)
		if block != from {
			value, _ = phi.Incoming(1)
		}
		values[phi] = l.copyOf(value)
	}
	maps.Copy(l.copies, values)
	for _, b := range l.blocks[1:] {
		l.copies[b.Label()] = l.addBlock(b).Label()
	}
	next := l.addBlock(header)
	// Branches to the header go on to the next iteration, while a phi that names it means this one's.
	l.copies[header.Label()] = next.Label()
	phis := l.copyInstructions(header, start)
	for _, b := range l.blocks[1:] {
		phis = append(phis, l.copyInstructions(b, l.copyOf(b.Label()).Block)...)
	}
	l.copies[header.Label()] = start.Label()
	for _, phi := range phis {
		l.mapOperands(phi)
	}
	l.copyOf(l.latch.Label()).Block.Last().Attach("llvm.loop", nil)
	return next
}

// copyInstructions folds as it copies. It returns the new phis, whose operands are still the originals'.
func (l *loop) copyInstructions(b, into *ir.Block) (phis []*ir.Value) {
	site := debuginfo.InPlace(b.Func.Module(), l.copyOf)
	for v := range b.Instructions() {
		if v.Op == ir.OpPhi && b == l.blocks[0] {
			continue
		}
		if constant := l.constantOf(v); constant != nil {
			l.copies[v] = constant
			continue
		}
		c := v.Clone()
		into.Append(c)
		l.copies[v] = c
		if v.Op == ir.OpPhi {
			phis = append(phis, c)
			continue
		}
		l.mapOperands(c)
		site.Adopt(c)
		if simpler := transform.Simplify(c); simpler != nil {
			l.copies[v] = simpler
			c.Erase()
		}
		if v.Op != ir.OpDebugRecord {
			*l.budget--
		}
	}
	return phis
}

// constantOf returns the constant that a phi gets on all its edges in this iteration, or nil.
func (l *loop) constantOf(phi *ir.Value) *ir.Value {
	if phi.Op != ir.OpPhi {
		return nil
	}
	var only *ir.Value
	for i := range phi.NumIncoming() {
		value, from := phi.Incoming(i)
		if transform.IsFalseEdge(from, phi.Block) {
			continue
		}
		value = l.copyOf(value)
		isCopied := l.dom.Compare(from, phi.Block) < 0 // not so along an inner loop's back edge
		if !isCopied || !value.IsLiteral() || only != nil && value != only {
			return nil
		}
		only = value
	}
	return only
}

func (l *loop) mapOperands(v *ir.Value) {
	for i, operand := range v.Operands() {
		v.SetOperand(i, l.copyOf(operand))
	}
}

// replaceWithCopies leaves the original blocks unreachable, and gives what follows the values of the iteration that led to it.
func (l *loop) replaceWithCopies(first *ir.Block) {
	l.entering.ReplaceSuccessor(l.blocks[0], first)
	for _, exit := range l.exits {
		for phi := range exit.Phis() {
			l.addCopiedEdges(phi)
		}
	}
	for _, v := range l.outputs {
		l.passThroughLocal(v)
	}
}

// addCopiedEdges gives a phi in an exit block an entry for each copy of each edge from the loop.
func (l *loop) addCopiedEdges(phi *ir.Value) {
	for i := range phi.NumIncoming() {
		value, from := phi.Incoming(i)
		if !l.inside[from] {
			continue
		}
		for _, copies := range l.iterations {
			phi.AddIncoming(cmp.Or(copies[value], value), copies[from.Label()].Block)
		}
	}
}

// passThroughLocal has each iteration store its copy of v in a new local, which the users outside load.
// Promoting that local then places the phis that they need.
func (l *loop) passThroughLocal(v *ir.Value) {
	local := transform.NewLocal(v.Block.Func, v.Type, v.Name, v.Pos)
	for _, copies := range l.iterations {
		b := ir.Before(copies[v.Block.Label()].Block.Last())
		b.Store(copies[v], local)
	}
	atEnd := map[*ir.Block]*ir.Value{} // a phi needs one value for all edges from a block
	for _, user := range v.Users() {
		for i, operand := range user.Operands() {
			if operand != v || !l.isOutside(user) {
				continue
			}
			b := ir.Before(user)
			if user.Op != ir.OpPhi {
				user.SetOperand(i, b.Load(v.Type, local))
				continue
			}
			from := user.Operand(i + 1).Block
			if atEnd[from] == nil {
				b.MoveBefore(from.Last())
				atEnd[from] = b.Load(v.Type, local)
			}
			user.SetOperand(i, atEnd[from])
		}
	}
}
