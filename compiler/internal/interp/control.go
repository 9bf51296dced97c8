package interp

import (
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file compiles and runs control flow. Each lane waits at a block, known by its rank (see order.go). The wave
// runs the lowest-ranked block at which any lane waits, and that block's terminator sends each active lane on to
// another (branch.go).

const maxCallDepth = 256

// A function is compiled for one wave. DXIL has no recursion, so one set of registers is enough.
type function struct {
	values [][]register // by ID
	result []register
	order  *order
	blocks []*block // by rank; nil until the function is compiled
	depth  int
	moves  map[[2]*ir.Block][]move

	queue     queue
	activeSet laneSet // the lanes that run the current block
	active    []int   // the same, in order
	leaving   []int   // room for those that take one edge

	firstQuad, endQuad int   // span the active lanes
	charged            int64 // see chargedLanes
}

// A block is a compiled basic block.
type block struct {
	steps []func()
	cost
	end *ir.Value
}

// function compiles a function, unless it has been compiled already. A call compiles its callee on the way.
func (w *wave) function(source *ir.Function) *function {
	if f := w.functions[source]; f != nil {
		if f.blocks == nil {
			ir.Fail(source.Pos, "cannot run @%s, which is recursive", source.Name)
		}
		return f
	}
	f := &function{values: make([][]register, source.NumValueIDs()), order: orderBlocks(source), moves: phiMoves(source)}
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

func (w *wave) block(source *ir.Block) *block {
	b := &block{end: source.Last()}
	w.steps = nil
	for v := range source.Instructions() {
		w.instruction(v)
		b.add(v, w.width)
		if w.Watch.Thread != nil && !trailer.IsDebugInfo(v) {
			w.trace(v)
		}
		w.endAfterDiscard(v)
	}
	b.steps = w.steps
	return b
}

// call runs a function for the active lanes, always taking those that wait at the lowest rank.
func (w *wave) call(f *function) {
	lanes := w.active
	f.queue = append(f.queue[:0], waiters{0, setOf(lanes)})
	for len(f.queue) > 0 {
		next := f.queue.pop()
		if next.lanes != f.activeSet {
			f.activate(next.lanes)
		}
		w.active = f.active
		b := f.blocks[next.rank]
		if !w.spend(f, b) {
			w.failEndless(b)
		}
		for _, step := range b.steps {
			step()
		}
	}
	w.active = lanes
}

func (f *function) activate(lanes laneSet) {
	f.activeSet = lanes
	f.active = lanes.appendTo(f.active[:0])
	first, end := span(f.active)
	f.firstQuad = first / 4
	f.endQuad = (end + 3) / 4
	f.charged = chargedLanes(f.active)
}

// ret compiles a return. The lanes leave the function by joining no queue.
func (w *wave) ret(v *ir.Value) {
	if v.NumOperands() == 0 {
		return
	}
	f := w.current
	if f.result == nil {
		f.result = w.registers(v.Operand(0))
	}
	w.copy(f.result, w.operand(v, 0))
}

func (w *wave) copy(to, from []register) {
	w.emit(func() {
		for i, r := range from {
			copyLanes(to[i], r, w.active)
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
