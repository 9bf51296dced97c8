package optimize

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/passes/debuginfo"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxUnrolled is the most instructions that unrolling may write in one function, failed tries included.
const maxUnrolled = 100_000

// LoopUnroll unrolls the loops that choose between handles and run a constant number of times,
// so that each access names one resource. All other loops are left to the driver.
func LoopUnroll(m *ir.Module) {
	for f := range m.Definitions() {
		if f.IsStraightforward() {
			continue
		}
		for budget := maxUnrolled; budget > 0 && unrollOne(f, &budget); {
			removeUnreachableBlocks(f)
			InstSimplifyFunction(f)
			SimplifyCFGFunction(f)
			DCEFunction(f)
			budget -= f.NumBlockIDs()
		}
	}
}

func choosesHandle(v *ir.Value) bool {
	return v.Op == ir.OpSelect && v.Type.Kind == ir.KindTarget
}

// unrollOne tries outer loops first, since they may give inner ones their counts.
func unrollOne(f *ir.Function, budget *int) bool {
	wanted := false
	for v := range f.Instructions() {
		wanted = wanted || choosesHandle(v)
	}
	if !wanted {
		return false
	}
	removeUnreachableBlocks(f)
	dom := f.Dominators()
	for _, header := range dom.Order {
		if l := loopAt(header, dom, budget); l != nil && l.unroll(budget) {
			return true
		}
	}
	return false
}

// A loop has one edge into it, one back to its header, and one out, which every turn tests.
type loop struct {
	blocks                       []*ir.Block // in reverse postorder, so the header is first
	entering, latch, exiting, to *ir.Block

	// copies holds the latest copy of each instruction and label in the loop.
	copies map[*ir.Value]*ir.Value
	added  []*ir.Block
}

func loopAt(header *ir.Block, dom *ir.Dominators, budget *int) *loop {
	edges := slices.Collect(header.Predecessors())
	slices.SortFunc(edges, func(a, b *ir.Block) int { return dom.Rank(a) - dom.Rank(b) })
	if *budget <= 0 || len(edges) != 2 || !dom.Dominates(header, edges[1]) {
		return nil
	}
	l := &loop{entering: edges[0], latch: edges[1], copies: map[*ir.Value]*ir.Value{}}
	blocks, inside := cycleThrough(header, l.entering, nil, new(int))
	wanted := false
	for _, b := range blocks {
		for to := range b.Successors() {
			if !inside[to] && l.exiting != nil {
				return nil
			} else if !inside[to] {
				l.exiting, l.to = b, to
			}
		}
		for v := range b.Instructions() {
			if callee := v.Callee(); callee != nil && callee.Attrs().OfFunction().Has("convergent") {
				return nil
			}
			wanted = wanted || choosesHandle(v)
		}
		*budget--
	}
	if !wanted || l.exiting == nil || !dom.Dominates(l.exiting, l.latch) {
		return nil
	}
	l.blocks = slices.SortedFunc(slices.Values(blocks), func(a, b *ir.Block) int { return dom.Rank(a) - dom.Rank(b) })
	return l
}

func (l *loop) copyOf(v *ir.Value) *ir.Value {
	if c := l.copies[v]; c != nil {
		return c
	}
	return v
}

// unroll writes turn after turn until the exit is taken. If a turn cannot tell, it takes them all back.
func (l *loop) unroll(budget *int) bool {
	first := l.addBlock(l.blocks[0])
	for from, start := l.entering, first; *budget > 0; from = l.latch {
		start = l.copyTurn(from, start, budget)
		exiting := l.copyOf(l.exiting.Label()).Block
		to := knownTarget(exiting.Last())
		if to == nil {
			break
		}
		if jumpTo(exiting, to); to == l.to {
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
		c := v.Clone()
		into.Append(c)
		if l.copies[v] = c; v.Op == ir.OpPhi {
			phis = append(phis, c)
			continue
		}
		l.mapOperands(c)
		site.Adopt(c)
		if simpler := Simplify(c); simpler != nil {
			l.copies[v] = simpler
			c.Erase()
		}
		if v.Op != ir.OpDebugRecord {
			*budget--
		}
	}
	return phis
}

func (l *loop) mapOperands(v *ir.Value) {
	for i, operand := range v.Operands() {
		v.SetOperand(i, l.copyOf(operand))
	}
}

// replaceWithCopies leaves the original blocks unreachable, and gives what follows the last turn's values.
func (l *loop) replaceWithCopies(first *ir.Block) {
	for i, operand := range l.entering.Last().Operands() {
		if operand == l.blocks[0].Label() {
			l.entering.Last().SetOperand(i, first.Label())
		}
	}
	for phi := range l.to.Phis() {
		l.mapOperands(phi)
	}
	for _, b := range l.blocks {
		for v := range b.Instructions() {
			v.ReplaceUses(l.copyOf(v))
		}
	}
}
