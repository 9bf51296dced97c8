package interp

import (
	"math"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file compiles the operations on buffers. In their closures in[0] is the handle, and the rest follow the
// operation's operands.

const constantRowSize = 16

func (w *wave) bufferOperation(v *ir.Value, op dxil.Opcode) bool {
	switch op {
	case dxil.OpCBufferLoad:
		s := scalarOf(v.Type)
		w.compute(v, func(in, out []uint64) { out[0] = s.read(w.bound(v, in[0]).bytes(int64(in[1]), s.size)) })
	case dxil.OpCBufferLoadLegacy:
		w.constantRow(v)
	case dxil.OpBufferLoad, dxil.OpRawBufferLoad, dxil.OpRawBufferVectorLoad:
		w.bufferLoad(v, op)
	case dxil.OpBufferStore, dxil.OpRawBufferStore, dxil.OpRawBufferVectorStore:
		w.bufferStore(v, op)
	case dxil.OpBufferUpdateCounter:
		w.updateCounter(v)
	case dxil.OpCheckAccessFullyMapped:
		w.unary(v, 1, func(status uint64) uint64 { return status })
	case dxil.OpAtomicBinOp:
		s := scalarOf(v.Type)
		combine := atomicFunction(v, choose(v, 2, ir.AtomicAdd, ir.AtomicAnd, ir.AtomicOr, ir.AtomicXor,
			ir.AtomicMin, ir.AtomicMax, ir.AtomicUMin, ir.AtomicUMax, ir.AtomicXchg), s.width)
		w.compute(v, func(in, out []uint64) { out[0] = exchange(w.atomicBytes(v, in[0], in[2:5], s), combine, in[5]) })
	case dxil.OpAtomicCompareExchange:
		s := scalarOf(v.Type)
		w.compute(v, func(in, out []uint64) { out[0] = compareExchange(w.atomicBytes(v, in[0], in[1:4], s), in[4], in[5]) })
	default:
		return false
	}
	return true
}

// constantRow compiles CBufferLoadLegacy, which reads one 16-byte row.
func (w *wave) constantRow(v *ir.Value) {
	s := scalarOf(v.Type.Member(0))
	w.compute(v, func(in, out []uint64) {
		h, size := w.bound(v, in[0]), constantRowSize/len(out)
		for i := range out {
			out[i] = s.read(h.bytes(int64(in[1])*constantRowSize+int64(i*size), size))
		}
	})
}

// untyped reports whether the resource is addressed in bytes, with no format.
func (h *handle) untyped() bool { return h.kind == dxil.RawBuffer || h.kind == dxil.StructuredBuffer }

// offset returns the byte offset of an access to an untyped buffer.
func (h *handle) offset(index, within uint64, s scalar) int64 {
	if h.kind == dxil.RawBuffer {
		return int64(index) &^ int64(min(s.size, 4)-1) // hardware ignores the low bits
	}
	return int64(min(index*uint64(h.stride)+within, math.MaxInt64/2))
}

// loadElement gives the four channels of a typed element and the status for CheckAccessFullyMapped.
func (h *handle) loadElement(index int64, s scalar, out []uint64) {
	texel := h.loadTexel(index, s)
	copy(out, texel[:])
	out[len(out)-1] = boolBit(h.mapped(index*int64(h.Format.stride()), h.Format.stride()))
}

// bufferLoad checks each component against the bounds on its own. Those outside the mask are junk.
func (w *wave) bufferLoad(v *ir.Value, op dxil.Opcode) {
	s := scalarOf(v.Type.Member(0))
	w.compute(v, func(in, out []uint64) {
		h := w.bound(v, in[0])
		if !h.untyped() {
			h.loadElement(int64(in[1]), s, out)
			return
		}
		start, mapped := h.offset(in[1], in[2], s), true
		for i := range len(out) - 1 {
			if at := start + int64(i*s.size); op != dxil.OpRawBufferLoad || in[3]>>i&1 != 0 {
				out[i], mapped = s.read(h.bytes(at, s.size)), mapped && h.mapped(at, s.size)
			}
		}
		out[len(out)-1] = boolBit(mapped)
	})
}

// bufferStore writes the components that its mask names, each checked against the bounds on its own.
// A typed element is written whole, and so is a long vector.
func (w *wave) bufferStore(v *ir.Value, op dxil.Opcode) {
	s, whole, count := scalarOf(v.Operand(4).Type), op == dxil.OpRawBufferVectorStore, 4
	if whole {
		count = len(w.operand(v, 4))
	}
	w.compute(v, func(in, _ []uint64) {
		h, values := w.bound(v, in[0]), in[3:3+count]
		if !h.untyped() && !whole {
			h.storeTexel(w.storeElement(v, h.Resource, int64(in[1])), s, [4]uint64(values))
			return
		}
		start := h.offset(in[1], in[2], s)
		for i, value := range values {
			if whole || in[7]>>i&1 != 0 {
				s.write(w.storeBytes(v, h.Resource, start+int64(i*s.size), s.size), value)
			}
		}
	})
}

// updateCounter gives the value before an increment, and after a decrement.
func (w *wave) updateCounter(v *ir.Value) {
	w.compute(v, func(in, out []uint64) {
		h := w.bound(v, in[0])
		if h.Counter == nil {
			ir.Fail(v.Pos, "%s (%s) has no counter: give it HasCounter: true in the pipeline", h.Name, h.slot)
		}
		if signed(in[1], 8) < 0 {
			*h.Counter--
			out[0] = uint64(*h.Counter)
		} else {
			out[0] = uint64(*h.Counter)
			*h.Counter++
		}
	})
}

// atomicBytes returns the memory that an atomic operation changes, or nil out of bounds.
func (w *wave) atomicBytes(v *ir.Value, number uint64, at []uint64, s scalar) []byte {
	h, index := w.bound(v, number), int64(at[0])
	switch {
	case h.untyped():
		return w.storeBytes(v, h.Resource, h.offset(at[0], at[1], s), s.size)
	case h.kind.IsTexture():
		index = w.texture(v, number).texelIndex(at, [3]int{}, 0)
	}
	if element := w.storeElement(v, h.Resource, index); len(element) >= s.size {
		return element[:s.size]
	}
	return nil
}
