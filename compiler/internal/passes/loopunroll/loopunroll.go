// Package loopunroll is the pass loop-unroll.
package loopunroll

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/passes/converge"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxUnrolled is the most instructions that unrolling may write in one function, failed tries included.
const maxUnrolled = 100_000

// Run unrolls the loops that run a constant number of times and hold something that DXIL wants
// constant: a choice between handles, or a texel offset. All other loops are left to the driver.
//
// All threads that are still in such a loop are in the same iteration, so wave operations may be copied too.
func Run(u *unit.Unit) {
	m := u.Module
	holders := transform.ReferenceHolders{}
	for f := range m.Definitions() {
		if !f.HasLoops() {
			continue
		}
		for budget := maxUnrolled; budget > 0 && unrollOne(f, &budget); {
			f.RemoveUnreachableBlocks()
			transform.SplitLocals(f, holders)
			transform.InstSimplify(f)
			transform.SimplifyCFG(f)
			transform.DCE(f)
			budget -= f.NumBlockIDs()
		}
	}
}

// unrollOne tries inner loops first, so that an outer one is unrolled only if that is not enough.
func unrollOne(f *ir.Function, budget *int) bool {
	if len(f.Collect(wantsConstant)) == 0 {
		return false
	}
	f.RemoveUnreachableBlocks()
	joinBackEdges(f, budget)
	dom := f.Dominators()
	for _, header := range slices.Backward(dom.Order) {
		if l := loopAt(header, dom, budget); l != nil && l.unroll(budget) {
			return true
		}
	}
	return false
}

// joinBackEdges gives one latch to each loop that may be unrolled. A continue in a while loop is a back edge of its own.
func joinBackEdges(f *ir.Function, budget *int) {
	dom := f.Dominators()
	var headers []*ir.Block
	backEdges := map[*ir.Block][]*ir.Value{}
	for _, header := range dom.Order {
		for from := range header.Predecessors() {
			if dom.Dominates(header, from) {
				backEdges[header] = append(backEdges[header], from.Last())
			}
		}
		if len(backEdges[header]) < 2 || *budget <= 0 {
			continue
		}
		blocks, _ := transform.CycleThrough(header, dom.Parent(header), nil, new(int))
		*budget -= len(blocks)
		if slices.ContainsFunc(blocks, holdsWanted) {
			headers = append(headers, header)
		}
	}
	for _, header := range headers {
		converge.AddLatch(header, backEdges[header])
	}
}

// A loop has one edge into it, and one back to its header.
type loop struct {
	blocks          []*ir.Block // in reverse postorder, so the header is first
	dom             *ir.Dominators
	inside          map[*ir.Block]bool
	entering, latch *ir.Block
	tests           []*ir.Block // the blocks that may leave the loop, and that every iteration passes
	exits           []*ir.Block // the blocks outside that it branches to

	// copies holds the latest copy of each instruction and label in the loop.
	copies map[*ir.Value]*ir.Value
	added  []*ir.Block
	// outputs are the values that code outside uses. Each iteration's copies of them are kept in iterations.
	outputs    []*ir.Value
	iterations []map[*ir.Value]*ir.Value
}

func loopAt(header *ir.Block, dom *ir.Dominators, budget *int) *loop {
	edges := slices.Collect(header.Predecessors())
	slices.SortFunc(edges, func(a, b *ir.Block) int { return dom.Rank(a) - dom.Rank(b) })
	if *budget <= 0 || len(edges) != 2 || !dom.Dominates(header, edges[1]) {
		return nil
	}
	l := &loop{dom: dom, entering: edges[0], latch: edges[1], copies: map[*ir.Value]*ir.Value{}}
	l.blocks, l.inside = transform.CycleThrough(header, l.entering, nil, new(int))
	slices.SortFunc(l.blocks, func(a, b *ir.Block) int { return dom.Rank(a) - dom.Rank(b) })
	wanted, isExit := false, map[*ir.Block]bool{}
	for _, b := range l.blocks {
		for to := range b.Successors() {
			if l.inside[to] {
				continue
			}
			if dom.Dominates(b, l.latch) {
				transform.AppendNew(&l.tests, b)
			}
			if !isExit[to] {
				isExit[to] = true
				l.exits = append(l.exits, to)
			}
		}
		wanted = wanted || holdsWanted(b)
		for v := range b.Instructions() {
			if slices.ContainsFunc(v.Users(), l.isOutside) {
				l.outputs = append(l.outputs, v)
			}
		}
		*budget--
	}
	if !wanted || len(l.tests) == 0 {
		return nil
	}
	return l
}

func (l *loop) isOutside(v *ir.Value) bool { return v.Block != nil && !l.inside[v.Block] }

func (l *loop) copyOf(v *ir.Value) *ir.Value {
	if c := l.copies[v]; c != nil {
		return c
	}
	return v
}

// unroll writes iteration after iteration until an exit is sure to be taken. If one cannot tell, it takes them all back.
func (l *loop) unroll(budget *int) bool {
	first := l.addBlock(l.blocks[0])
	for from, start := l.entering, first; *budget > 0; from = l.latch {
		start = l.copyTurn(from, start, budget)
		l.recordIteration()
		isCounted, isLast := l.testExits()
		if !isCounted {
			break
		}
		if isLast {
			b := ir.AtEnd(start)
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

func (l *loop) addBlock(model *ir.Block) *ir.Block {
	b := model.Func.NewBlockAfter(l.blocks[0].Prev(), model.Label().Name)
	l.added = append(l.added, b)
	return b
}

// copyTurn writes the turn that is entered from a block, with start as its header. It returns the next header.
func (l *loop) copyTurn(from, start *ir.Block, budget *int) *ir.Block {
	header := l.blocks[0]
	var entries [][2]*ir.Value
	for phi := range header.Phis() {
		value, block := phi.Incoming(0)
		if block != from {
			value, _ = phi.Incoming(1)
		}
		entries = append(entries, [2]*ir.Value{phi, l.copyOf(value)})
	}
	for _, entry := range entries {
		l.copies[entry[0]] = entry[1]
	}
	for _, b := range l.blocks[1:] {
		l.copies[b.Label()] = l.addBlock(b).Label()
	}
	next := l.addBlock(header)
	// Branches to the header go on to the next turn, while phis mean this one's.
	l.copies[header.Label()] = next.Label()
	phis := l.copyInstructions(header, start, budget)
	for _, b := range l.blocks[1:] {
		phis = append(phis, l.copyInstructions(b, l.copyOf(b.Label()).Block, budget)...)
	}
	l.copies[header.Label()] = start.Label()
	for _, phi := range phis {
		l.mapOperands(phi)
	}
	l.copyOf(l.latch.Label()).Block.Last().Attach("llvm.loop", nil)
	return next
}

// copyInstructions folds as it copies. It returns the new phis, whose operands are still the originals'.
func (l *loop) copyInstructions(b, into *ir.Block, budget *int) (phis []*ir.Value) {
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
		if l.copies[v] = c; v.Op == ir.OpPhi {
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
			*budget--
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
		if converge.IsFalseEdge(from, phi.Block) {
			continue
		}
		value = l.copyOf(value)
		isCopied := l.dom.Rank(from) < l.dom.Rank(phi.Block)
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
	for i, operand := range l.entering.Last().Operands() {
		if operand == l.blocks[0].Label() {
			l.entering.Last().SetOperand(i, first.Label())
		}
	}
	for _, exit := range l.exits {
		for phi := range exit.Phis() {
			l.addCopiedEdges(phi)
		}
	}
	for _, v := range l.outputs {
		l.passThroughLocal(v)
	}
}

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

// passThroughLocal has each iteration store its copy of v for the users outside. Promoting the local places the phis.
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
