package interp

import (
	"fmt"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file compiles the operations of vertex and pixel shaders, and keeps helper lanes from having effects.
// A draw has one sample in each pixel, at its centre, and one view.

func (w *wave) graphicsOperation(v *ir.Value, op dxil.Opcode) bool {
	s := w.stage
	if s == nil {
		return false
	}
	switch op {
	case dxil.OpLoadInput, dxil.OpEvalCentroid, dxil.OpEvalSampleIndex:
		w.loadInput(v, func(c Component, _ []uint64) uint64 { return s.invocations.Input(w.lane, c, 0, 0) })
	case dxil.OpEvalSnapped:
		sixteenths := func(offset uint64) float64 { return float64(signed(offset, 4)) / 16 }
		w.loadInput(v, func(c Component, in []uint64) uint64 {
			return s.invocations.Input(w.lane, c, sixteenths(in[3]), sixteenths(in[4]))
		})
	case dxil.OpAttributeAtVertex:
		vertex := choose(v, 4, 0, 1, 2)
		w.loadInput(v, func(c Component, _ []uint64) uint64 { return s.invocations.AtVertex(w.lane, c, vertex) })
	case dxil.OpStoreOutput:
		e := choose(v, 1, w.entry.Outputs...)
		w.compute(v, func(in, _ []uint64) {
			if c, ok := w.component(v, e, in); ok {
				s.outputs[w.lane][s.OutputIndex(c)] = in[3]
			}
		})
	case dxil.OpDiscard:
		w.compute(v, func(in, _ []uint64) { s.helper[w.lane] = s.helper[w.lane] || in[0] != 0 })
	case dxil.OpIsHelperLane:
		w.compute(v, func(_, out []uint64) { out[0] = boolBit(s.helper[w.lane]) })
	case dxil.OpCoverage:
		w.compute(v, func(_, out []uint64) { out[0] = boolBit(!s.invocations.IsHelper(w.lane)) })
	case dxil.OpSampleIndex, dxil.OpViewID, dxil.OpStartVertexLocation, dxil.OpStartInstanceLocation,
		dxil.OpRenderTargetGetSamplePosition:
		w.compute(v, func(_, out []uint64) { clear(out) })
	case dxil.OpRenderTargetGetSampleCount:
		w.compute(v, func(_, out []uint64) { out[0] = 1 })
	default:
		return false
	}
	return true
}

// component reads the row and column of an access to a signature element. Outside the element it warns.
func (w *wave) component(v *ir.Value, e *dxil.Element, in []uint64) (Component, bool) {
	row, col := in[1], in[2]
	if row >= uint64(e.Rows) || col >= uint64(e.Cols) {
		if !w.warned[v] {
			w.warn(v, fmt.Sprintf("is out of bounds: row %d, column %d of %s, which is %d by %d", int32(row), col, e.SemanticName(), e.Rows, e.Cols))
		}
		return Component{}, false
	}
	return Component{e, int(row), int(col)}, true
}

func (w *wave) loadInput(v *ir.Value, read func(c Component, in []uint64) uint64) {
	e := choose(v, 1, w.entry.Inputs...)
	w.compute(v, func(in, out []uint64) {
		if c, ok := w.component(v, e, in); ok {
			out[0] = read(c, in)
		}
	})
}

// endAfterDiscard follows an instruction, and its step of a trace. A lane that discards runs on as a helper, since its
// quad may need it, but a wave that has only helpers ends.
func (w *wave) endAfterDiscard(v *ir.Value) {
	if op, ok := dxil.OpcodeOf(v); !ok || op != dxil.OpDiscard {
		return
	}
	w.emit(func() {
		if !slices.Contains(w.stage.helper[:len(w.threads)], false) {
			panic(abandoned{})
		}
	})
}

// writesMemory reports whether an operation changes a resource.
func writesMemory(op dxil.Opcode) bool {
	switch op {
	case dxil.OpBufferStore, dxil.OpRawBufferStore, dxil.OpRawBufferVectorStore, dxil.OpTextureStore, dxil.OpTextureStoreSample,
		dxil.OpAtomicBinOp, dxil.OpAtomicCompareExchange, dxil.OpBufferUpdateCounter:
		return true
	}
	return false
}

// hideHelpers wraps the steps of an operation, which start at first, if it must not see a pixel shader's helper lanes.
// They write no memory. They take no part in wave operations either, but run those among themselves: their results
// are undefined, and this way a loop over a wave's values ends for them too.
func (w *wave) hideHelpers(op dxil.Opcode, first int) {
	if w.entry.Stage != dxil.Pixel {
		return
	}
	included := w.entry.Function.Attrs().OfFunction().Has("waveops-include-helper-lanes")
	isWaveOperation := op.Is(dxil.Wave) && !readsQuad(op) && !included
	if !isWaveOperation && !writesMemory(op) {
		return
	}
	steps := slices.Clone(w.steps[first:])
	w.steps = w.steps[:first]
	var some []int
	runFor := func(lanes []int, helpers bool) {
		some = slices.DeleteFunc(append(some[:0], lanes...), func(lane int) bool { return w.stage.helper[lane] != helpers })
		if len(some) == 0 {
			return
		}
		w.active = some
		for _, step := range steps {
			step()
		}
	}
	w.emit(func() {
		lanes := w.active
		runFor(lanes, false)
		if isWaveOperation {
			runFor(lanes, true)
		}
		w.active = lanes
	})
}
