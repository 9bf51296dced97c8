package interp

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file compiles the terminators that send lanes to other blocks, and the phis that they set on the way.

// A move gives a phi its value along one edge.
type move struct {
	phi, value *ir.Value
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

// An edge takes lanes to a block.
type edge struct {
	function *function
	rank     int
	copies   []registerCopy // in order
}

type registerCopy struct{ to, from register }

// edge compiles the way from a terminator to a label. The block's phis all change at once, so one that feeds another
// is saved before any is written.
func (w *wave) edge(terminator, label *ir.Value) *edge {
	f := w.current
	moves := f.moves[[2]*ir.Block{terminator.Block, label.Block}]
	written := map[*uint64]bool{} // registers, by their first lane
	for _, m := range moves {
		for _, r := range w.value(m.phi) {
			written[&r[0]] = true
		}
	}
	var saves, writes []registerCopy
	for _, m := range moves {
		for i, from := range w.value(m.value) {
			if written[&from[0]] {
				saved := w.temporary(m.phi)
				saves = append(saves, registerCopy{saved, from})
				from = saved
			}
			writes = append(writes, registerCopy{w.value(m.phi)[i], from})
		}
	}
	return &edge{f, f.order.target(terminator.Block, label.Block), slices.Concat(saves, writes)}
}

// take moves at least one of the active lanes along the edge.
func (e *edge) take(lanes laneSet) {
	f := e.function
	f.queue.push(e.rank, lanes)
	if len(e.copies) == 0 {
		return
	}
	list := f.active
	if lanes != f.activeSet {
		f.leaving = lanes.appendTo(f.leaving[:0])
		list = f.leaving
	}
	for _, c := range e.copies {
		copyLanes(c.to, c.from, list)
	}
}

// copyLanes copies the values of some lanes, which are in rising order, and leaves the others alone.
func copyLanes(to, from register, lanes []int) {
	const few = 4 // a call of copy takes longer than so many lanes
	first, end := span(lanes)
	if len(lanes) > few && end-first == len(lanes) {
		copy(to[first:end], from[first:end])
		return
	}
	for _, lane := range lanes {
		to[lane] = from[lane]
	}
}

func (w *wave) branch(v *ir.Value) {
	f := w.current
	if v.NumOperands() == 1 {
		e := w.edge(v, v.Operand(0))
		w.emit(func() { e.take(f.activeSet) })
		return
	}
	condition := quadsOf(w.operand(v, 0)[0])
	ifTrue, ifFalse := w.edge(v, v.Operand(1)), w.edge(v, v.Operand(2))
	w.emit(func() {
		taken := f.activeSet.where(condition, f.firstQuad, f.endQuad)
		if taken != f.activeSet {
			ifFalse.take(f.activeSet.without(taken))
		}
		if !taken.isEmpty() {
			ifTrue.take(taken)
		}
	})
}

func (w *wave) switchOn(v *ir.Value) {
	f := w.current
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
		// Neighbours mostly have the same value, and so go together.
		for rest := f.active; len(rest) > 0; {
			n := 1
			for n < len(rest) && value[rest[n]] == value[rest[0]] {
				n++
			}
			e := cases[value[rest[0]]]
			if e == nil {
				e = otherwise
			}
			e.take(setOf(rest[:n]))
			rest = rest[n:]
		}
	})
}
