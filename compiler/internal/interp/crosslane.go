package interp

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file compiles the wave and quad operations, in which a lane sees the values of other lanes.

// Within a quad, bit 0 of a lane's number is x and bit 1 is y.
const quadX, quadY = 1, 2

// acrossLanes compiles v as a function that sees all lanes at once: from each register of its first argument to that
// of its result.
func (w *wave) acrossLanes(v *ir.Value, f func(in, out register)) {
	for i, out := range w.value(v) {
		in := w.operand(v, 1)[i]
		w.emit(func() { f(in, out) })
	}
}

func (w *wave) broadcast(out register, value uint64) {
	for _, lane := range w.active {
		out[lane] = value
	}
}

func (w *wave) waveOperation(v *ir.Value, op dxil.Opcode) bool {
	switch op {
	case dxil.OpWaveIsFirstLane:
		w.compute(v, func(_, out []uint64) { out[0] = boolBit(w.lane == w.active[0]) })
	case dxil.OpWaveGetLaneIndex:
		w.compute(v, func(_, out []uint64) { out[0] = uint64(w.lane) })
	case dxil.OpWaveGetLaneCount:
		w.define(v, []register{w.filled(uint64(w.size))})
	case dxil.OpWaveReadLaneFirst:
		w.reduce(v, func(first, _ uint64) uint64 { return first })
	case dxil.OpWaveReadLaneAt:
		index := w.operand(v, 2)[0]
		w.readLane(v, func(lane int) int { return int(min(index[lane], maxWaveSize)) })
	case dxil.OpWaveAnyTrue:
		w.reduce(v, integerArithmetic(ir.OpOr, 1))
	case dxil.OpWaveAllTrue:
		w.reduce(v, integerArithmetic(ir.OpAnd, 1))
	case dxil.OpWaveAllBitCount:
		w.reduce(v, integerArithmetic(ir.OpAdd, 32))
	case dxil.OpWaveActiveBit:
		w.reduce(v, integerArithmetic(choose(v, 2, ir.OpAnd, ir.OpOr, ir.OpXor), widthOf(v.Type)))
	case dxil.OpWaveActiveOp:
		w.reduce(v, w.activeCombiner(v))
	case dxil.OpWaveActiveAllEqual:
		w.allEqual(v)
	case dxil.OpWaveActiveBallot:
		condition := w.operand(v, 1)[0]
		w.ballot(v, func(other int) bool { return condition[other] != 0 })
	case dxil.OpWaveMatch:
		value := w.operand(v, 1)
		w.ballot(v, func(other int) bool {
			return !slices.ContainsFunc(value, func(r register) bool { return r[other] != r[w.lane] })
		})
	case dxil.OpWavePrefixBitCount, dxil.OpWaveMultiPrefixBitCount:
		w.prefix(v, ir.OpAdd, op == dxil.OpWaveMultiPrefixBitCount)
	case dxil.OpWavePrefixOp:
		w.prefix(v, choose(v, 2, ir.OpAdd, ir.OpMul), false)
	case dxil.OpWaveMultiPrefixOp:
		w.prefix(v, choose(v, 6, ir.OpAdd, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpMul), true)
	case dxil.OpQuadOp:
		across := choose(v, 2, quadX, quadY, quadX|quadY)
		w.readLane(v, func(lane int) int { return lane ^ across })
	case dxil.OpQuadReadLaneAt:
		index := w.operand(v, 2)[0]
		w.readLane(v, func(lane int) int { return lane&^3 | int(index[lane]&3) })
	case dxil.OpQuadVote:
		w.quadVote(v, choose(v, 2, false, true))
	case dxil.OpDerivCoarseX:
		w.derivative(v, quadX, quadX|quadY)
	case dxil.OpDerivCoarseY:
		w.derivative(v, quadY, quadX|quadY)
	case dxil.OpDerivFineX:
		w.derivative(v, quadX, quadX)
	case dxil.OpDerivFineY:
		w.derivative(v, quadY, quadY)
	default:
		return false
	}
	return true
}

// arithmetic returns an integer operation, or for a float type the matching sum or product, and its identity.
func (w *wave) arithmetic(op ir.Op, t *ir.Type) (combine combiner, identity uint64) {
	f := w.floatTypeOf(t)
	switch isFloat := t.Scalar().IsFloat(); {
	case isFloat && op == ir.OpMul:
		return floatArithmetic(ir.OpFMul, f), f.bits(1)
	case isFloat:
		return floatArithmetic(ir.OpFAdd, f), 0
	case op == ir.OpAnd:
		return integerArithmetic(op, f.width), ones(f.width)
	}
	return integerArithmetic(op, f.width), boolBit(op == ir.OpMul)
}

// activeCombiner returns the operation of WaveActiveOp: a sum, a product, a minimum or a maximum.
func (w *wave) activeCombiner(v *ir.Value) combiner {
	if op := choose(v, 2, ir.OpAdd, ir.OpMul, ir.OpInvalid, ir.OpInvalid); op != ir.OpInvalid {
		combine, _ := w.arithmetic(op, v.Type)
		return combine
	}
	larger := v.Operand(2).Bits == 3
	switch {
	case !v.Type.Scalar().IsFloat():
		return minOrMax(larger, choose(v, 3, true, false), widthOf(v.Type))
	case larger:
		return w.floatTypeOf(v.Type).lift(maxNumber)
	}
	return w.floatTypeOf(v.Type).lift(minNumber)
}

// reduce combines the values of the active lanes, and gives each of them the total.
func (w *wave) reduce(v *ir.Value, combine combiner) {
	mask := ones(widthOf(v.Type))
	w.acrossLanes(v, func(in, out register) {
		total := in[w.active[0]]
		for _, lane := range w.active[1:] {
			total = combine(total, in[lane]) & mask
		}
		w.broadcast(out, total)
	})
}

// prefix combines the active lanes below each one: if masked, only those in its own mask.
func (w *wave) prefix(v *ir.Value, op ir.Op, masked bool) {
	combine, identity := w.arithmetic(op, v.Type)
	cut := ones(widthOf(v.Type))
	var mask []register
	for word := 0; masked && word < 4; word++ {
		mask = append(mask, w.operand(v, 2+word)[0])
	}
	w.acrossLanes(v, func(in, out register) {
		running := identity
		for i, lane := range w.active {
			if !masked {
				out[lane], running = running, combine(running, in[lane])&cut
				continue
			}
			out[lane] = identity
			for _, other := range w.active[:i] {
				if mask[other/32][lane]>>(other%32)&1 != 0 {
					out[lane] = combine(out[lane], in[other]) & cut
				}
			}
		}
	})
}

// allEqual compares floats as numbers, so the two zeros are equal. So are two NaNs with the same bits.
func (w *wave) allEqual(v *ir.Value) {
	t, isFloat := w.floatTypeOf(v.Operand(1).Type), v.Operand(1).Type.Scalar().IsFloat()
	w.acrossLanes(v, func(in, out register) {
		first := in[w.active[0]]
		w.broadcast(out, boolBit(!slices.ContainsFunc(w.active, func(lane int) bool {
			return in[lane] != first && (!isFloat || t.value(in[lane]) != t.value(first))
		})))
	})
}

// ballot gives each lane the mask of the active lanes that it votes for.
func (w *wave) ballot(v *ir.Value, votes func(other int) bool) {
	w.compute(v, func(_, out []uint64) {
		clear(out)
		for _, other := range w.active {
			out[other/32] |= boolBit(votes(other)) << (other % 32)
		}
	})
}

// readLane gives each lane the value of another, or junk if that one is not active.
func (w *wave) readLane(v *ir.Value, source func(lane int) int) {
	mask := ones(widthOf(v.Type))
	w.acrossLanes(v, func(in, out register) {
		for _, lane := range w.active {
			out[lane] = junk & mask
			if i, active := slices.BinarySearch(w.active, source(lane)); active {
				out[lane] = in[w.active[i]]
			}
		}
	})
}

func readsQuad(op dxil.Opcode) bool {
	return op.Is(dxil.Derivative) || op == dxil.OpQuadOp || op == dxil.OpQuadReadLaneAt || op == dxil.OpQuadVote
}

// quadVote tells each lane whether the condition holds in all the active lanes of its quad, or else in any.
func (w *wave) quadVote(v *ir.Value, all bool) {
	w.acrossLanes(v, func(in, out register) {
		var dissent [maxWaveSize / 4]bool
		for _, lane := range w.active {
			dissent[lane/4] = dissent[lane/4] || in[lane] != boolBit(all)
		}
		for _, lane := range w.active {
			out[lane] = boolBit(all != dissent[lane/4])
		}
	})
}

// derivative subtracts two lanes of the quad that are neighbours along axis. The first is the current lane with the
// bits in cleared set to 0: both bits for a coarse derivative, which the whole quad shares, and only the axis for a
// fine one.
func (w *wave) derivative(v *ir.Value, axis, cleared int) {
	subtract := floatArithmetic(ir.OpFSub, w.floatTypeOf(v.Type))
	w.acrossLanes(v, func(in, out register) {
		for _, lane := range w.active {
			out[lane] = subtract(in[lane&^cleared|axis], in[lane&^cleared])
		}
	})
}
