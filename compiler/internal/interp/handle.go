package interp

import (
	"fmt"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file compiles the operations that make handles. A register holds a handle as its number in the machine's
// table.

// Bindings say which resource is in each slot.
type Bindings map[Slot]*Resource

// A Slot is a register, or a place in a descriptor heap.
type Slot struct {
	Class dxil.ResourceClass // in a heap, Sampler for the sampler heap and else SRV
	Space uint32
	Index uint32
	Heap  bool
}

// HeapSlot returns a place in the heap that holds descriptors of the class.
func HeapSlot(class dxil.ResourceClass, index uint32) Slot {
	if class != dxil.Sampler {
		class = dxil.SRV
	}
	return Slot{Class: class, Index: index, Heap: true}
}

func (s Slot) String() string {
	switch {
	case !s.Heap:
		return fmt.Sprintf("%s%d, space%d", s.Class.Letter(), s.Index, s.Space)
	case s.Class == dxil.Sampler:
		return fmt.Sprintf("SamplerDescriptorHeap[%d]", s.Index)
	}
	return fmt.Sprintf("ResourceDescriptorHeap[%d]", s.Index)
}

// A view is what the shader says of a slot.
type view struct {
	slot     Slot
	declared *dxil.Resource // nil for a heap
	kind     dxil.ResourceKind
	stride   uint32
}

// A handle is a view and what is bound there, which may be nothing until the handle is used.
type handle struct {
	view
	*Resource
}

// handleFor returns the number of the handle with a view, and makes it if it is new. Numbers start at 1.
func (m *machine) handleFor(at *ir.Value, v view) uint64 {
	const maxHandles = 1 << 20
	number, ok := m.handleNumbers[v]
	if !ok {
		if len(m.handles) == maxHandles {
			ir.Fail(at.Pos, "the shader makes more than the limit of %d different handles", maxHandles)
		}
		m.handles = append(m.handles, handle{v, m.Bindings[v.slot]})
		number = uint64(len(m.handles))
		m.handleNumbers[v] = number
	}
	return number
}

// handle returns the handle that the current lane passes to an operation.
func (w *wave) handle(v *ir.Value, number uint64) *handle {
	if number-1 >= uint64(len(w.handles)) {
		ir.Fail(v.Pos, "%s uses an undefined handle", w.threadName(w.lane))
	}
	return &w.handles[number-1]
}

// bound is like handle, and fails unless a resource is bound there.
func (w *wave) bound(v *ir.Value, number uint64) *handle {
	h := w.handle(v, number)
	switch d := h.declared; {
	case d != nil && (h.slot.Index < d.LowerBound || h.slot.Index > d.UpperBound()):
		ir.Fail(v.Pos, "%s uses index %d of %s, which has %d", w.threadName(w.lane), h.slot.Index-d.LowerBound, d, d.Count)
	case h.Resource == nil && d != nil && d.Name != "":
		ir.Fail(v.Pos, "unbound resource: the pipeline has nothing at %s for the %s %s", h.slot, h.kind, d.Name)
	case h.Resource == nil:
		ir.Fail(v.Pos, "unbound resource: the pipeline has nothing at %s for the shader's %s", h.slot, h.kind)
	}
	return h
}

// makeHandle compiles an operation that gives a handle. Lanes mostly pass the same arguments, so it remembers the
// last result.
func (w *wave) makeHandle(v *ir.Value, describe func(in []uint64) view) {
	var last []uint64
	var number uint64
	w.compute(v, func(in, out []uint64) {
		if !slices.Equal(in, last) {
			number = w.handleFor(v, describe(in))
			last = append(last[:0], in...)
		}
		out[0] = number
	})
}

func registerView(r *dxil.Resource, index uint64) view {
	return view{Slot{Class: r.Class, Space: r.Space, Index: uint32(index)}, r, r.Kind, r.Stride}
}

func (w *wave) handleOperation(v *ir.Value, op dxil.Opcode) bool {
	switch op {
	case dxil.OpCreateHandle:
		r := choose(v, 2, choose(v, 1, w.program.Resources[:]...)...)
		w.makeHandle(v, func(in []uint64) view { return registerView(r, in[2]) })
	case dxil.OpCreateHandleFromBinding:
		w.makeHandle(v, func(in []uint64) view {
			lowerBound, space, class := uint32(in[0]), uint32(in[2]), in[3]
			for _, r := range w.program.Resources[class&3] {
				if r.LowerBound == lowerBound && r.Space == space {
					return registerView(r, in[4])
				}
			}
			panic(ir.Errorf(v.Pos, "this binding is not in !dx.resources"))
		})
	case dxil.OpCreateHandleFromHeap:
		class := choose(v, 2, dxil.SRV, dxil.Sampler)
		w.makeHandle(v, func(in []uint64) view { return view{slot: HeapSlot(class, uint32(in[0]))} })
	case dxil.OpAnnotateHandle:
		w.makeHandle(v, func(in []uint64) view {
			annotated, p := w.handle(v, in[0]).view, dxil.UnpackProperties(uint32(in[1]), uint32(in[2]))
			annotated.kind, annotated.stride = p.Kind, p.Stride
			return annotated
		})
	default:
		return false
	}
	return true
}
