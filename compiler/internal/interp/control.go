package interp

import (
	"math"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file compiles and runs control flow. Each lane waits at a block, known by its rank (see order.go). The wave
// runs the lowest-ranked block at which any lane waits, and that block's terminator sends each active lane on to
// another.

const (
	returned     = math.MaxInt // the rank of a lane that has left the function
	maxCallDepth = 256
)

// A function is compiled for one wave. DXIL has no recursion, so one set of registers is enough.
type function struct {
	values [][]register // by ID
	result []register
	order  *order
	blocks []*block // by rank; nil until the function is compiled
	depth  int
	moves  map[[2]*ir.Block][]move

	waiting []int // by lane: the rank that it runs next
	active  []int
}

// A block is a compiled basic block. cost counts its instructions, for the budget of steps.
type block struct {
	steps []func()
	cost  int64
	end   *ir.Value
}

// A move gives a phi its value along one edge.
type move struct {
	phi, value *ir.Value
}

func (w *wave) function(source *ir.Function) *function {
	if f := w.functions[source]; f != nil {
		if f.blocks == nil {
			ir.Fail(source.Pos, "cannot run @%s, which is recursive", source.Name)
		}
		return f
	}
	f := &function{
		values: make([][]register, source.NumValueIDs()), order: orderBlocks(source), moves: phiMoves(source),
		waiting: make([]int, w.width), active: make([]int, 0, w.width),
	}
	w.functions[source] = f
	caller, callerSteps := w.current, w.steps
	if caller != nil {
		f.depth = caller.depth + 1
		if f.depth > maxCallDepth {
			ir.Fail(source.Pos, "calls nest deeper than the limit of %d", maxCallDepth)
		}
	}
	w.current = f
	for _, param := range source.Params {
		w.value(param)
	}
	blocks := make([]*block, f.order.extent[0])
	for i, b := range f.order.blocks {
		compiled := w.block(b)
		blocks[f.order.rank[i]], blocks[f.order.lastRank(i)] = compiled, compiled
	}
	f.blocks = blocks
	w.current, w.steps = caller, callerSteps
	return f
}

// phiMoves lists, for each edge between two blocks, the values that the phis at its end take.
func phiMoves(f *ir.Function) map[[2]*ir.Block][]move {
	moves := map[[2]*ir.Block][]move{}
	for b := range f.Blocks() {
		for phi := range b.Phis() {
			for i := range phi.NumIncoming() {
				value, from := phi.Incoming(i)
				edge := [2]*ir.Block{from, b}
				moves[edge] = append(moves[edge], move{phi, value})
			}
		}
	}
	return moves
}

func (w *wave) block(source *ir.Block) *block {
	b := &block{end: source.Last()}
	w.steps = nil
	for v := range source.Instructions() {
		w.instruction(v)
		b.cost++
		if w.Watch.Thread != nil && !trailer.IsDebugInfo(v) {
			w.trace(v)
		}
	}
	b.steps = w.steps
	return b
}

// call runs a function for the active lanes, always taking those that wait at the lowest rank.
func (w *wave) call(f *function) {
	lanes := w.active
	for _, lane := range lanes {
		f.waiting[lane] = 0
	}
	for {
		lowest, active := returned, f.active
		for _, lane := range lanes {
			rank := f.waiting[lane]
			if rank < lowest {
				lowest, active = rank, active[:0]
			}
			if rank == lowest {
				active = append(active, lane)
			}
		}
		if lowest == returned {
			break
		}
		b := f.blocks[lowest]
		// Lanes that wait count too, so that the budget bounds the time taken.
		w.stepsLeft -= b.cost*int64(len(active)) + int64(len(lanes)-len(active))/8
		if w.stepsLeft < 0 {
			ir.Fail(b.end.Pos, "endless loop? %s is still running after its group's budget of %d steps",
				w.threadName(active[0]), w.Dispatch.Steps)
		}
		w.active = active
		for _, step := range b.steps {
			step()
		}
	}
	w.active = lanes
}

// An edge takes a lane to a block.
type edge struct {
	rank     int
	waiting  []int
	from, to []register // the block's phis, which all change at once
	saved    []uint64
}

func (w *wave) edge(terminator, label *ir.Value) *edge {
	f := w.current
	e := &edge{rank: f.order.target(terminator.Block, label.Block), waiting: f.waiting}
	for _, m := range f.moves[[2]*ir.Block{terminator.Block, label.Block}] {
		e.from = append(e.from, w.value(m.value)...)
		e.to = append(e.to, w.value(m.phi)...)
	}
	e.saved = make([]uint64, len(e.from))
	return e
}

// take moves a lane along the edge. It reads all the phis' inputs before it writes any, since one phi may feed
// another.
func (e *edge) take(lane int) {
	for i, r := range e.from {
		e.saved[i] = r[lane]
	}
	for i, r := range e.to {
		r[lane] = e.saved[i]
	}
	e.waiting[lane] = e.rank
}

func (w *wave) branch(v *ir.Value) {
	if v.NumOperands() == 1 {
		e := w.edge(v, v.Operand(0))
		w.emit(func() {
			for _, lane := range w.active {
				e.take(lane)
			}
		})
		return
	}
	condition, edges := w.operand(v, 0)[0], [2]*edge{w.edge(v, v.Operand(2)), w.edge(v, v.Operand(1))}
	w.emit(func() {
		for _, lane := range w.active {
			edges[condition[lane]&1].take(lane)
		}
	})
}

func (w *wave) switchOn(v *ir.Value) {
	value, otherwise := w.operand(v, 0)[0], w.edge(v, v.Operand(1))
	cases, edges := map[uint64]*edge{}, map[*ir.Value]*edge{}
	for i := 2; i < v.NumOperands(); i += 2 {
		label := v.Operand(i + 1)
		if edges[label] == nil {
			edges[label] = w.edge(v, label)
		}
		cases[v.Operand(i).Bits] = edges[label]
	}
	w.emit(func() {
		for _, lane := range w.active {
			if e := cases[value[lane]]; e != nil {
				e.take(lane)
			} else {
				otherwise.take(lane)
			}
		}
	})
}

func (w *wave) ret(v *ir.Value) {
	f := w.current
	if v.NumOperands() > 0 {
		if f.result == nil {
			f.result = w.registers(v.Operand(0))
		}
		w.copy(f.result, w.operand(v, 0))
	}
	w.emit(func() {
		for _, lane := range w.active {
			f.waiting[lane] = returned
		}
	})
}

func (w *wave) copy(to, from []register) {
	w.emit(func() {
		for i, r := range from {
			for _, lane := range w.active {
				to[i][lane] = r[lane]
			}
		}
	})
}

func (w *wave) callInstruction(v *ir.Value) {
	switch callee := v.Callee(); {
	case callee == nil:
		ir.Fail(v.Pos, "cannot run an indirect call")
	case dxil.IsOpFunction(callee):
		w.operation(v)
	case strings.HasPrefix(callee.Name, "llvm.dbg."), strings.HasPrefix(callee.Name, "llvm.lifetime."):
	case callee.IsDeclaration():
		ir.Fail(v.Pos, "cannot run a call of @%s, which has no body", callee.Name)
	default:
		f := w.function(callee)
		for i, param := range callee.Params {
			w.copy(f.values[param.ID], w.operand(v, i))
		}
		w.emit(func() { w.call(f) })
		w.copy(w.value(v), f.result)
	}
}
