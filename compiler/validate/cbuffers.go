package validate

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks the size and layout of constant buffers.

const (
	maxCBufferSize = 65536
	cbufferRowSize = 16
)

func (c *checker) cbuffer(r *dxil.Resource) {
	t := pointee(r.Symbol.Type)
	if t.Kind == ir.KindArray {
		t = t.Elem
	} else if r.Count != 1 {
		c.report(cbufferMustBeStruct, r.Pos, "%v has more than one register, so its type must be an array of structs", r)
	}
	switch {
	case t.Kind != ir.KindStruct:
		c.report(cbufferMustBeStruct, r.Pos, "%v has type %v, which is not a struct", r, t)
	case r.Size > maxCBufferSize:
		c.report("SM.CBUFFERSIZE", r.Pos, "%v has %d bytes; the limit is %d", r, r.Size, maxCBufferSize)
	case c.layouts[t] != nil:
		walk := cbufferWalk{checker: c, resource: r}
		walk.placeStruct(t, 0)
	}
}

// A cbufferWalk places the fields of a constant buffer where !dx.typeAnnotations puts them.
// Its methods report the first fault, and then return false.
type cbufferWalk struct {
	*checker
	resource *dxil.Resource
	taken    []bool // by byte
}

func (w *cbufferWalk) placeStruct(t *ir.Type, base uint64) bool {
	layout := w.layouts[t]
	for i, field := range layout.fields {
		if !w.placeField(t.Fields[i], field, base, layout.size) {
			return false
		}
	}
	return true
}

// placeField places one field of a struct that starts at base and has that size.
func (w *cbufferWalk) placeField(t *ir.Type, field fieldLayout, base, structSize uint64) bool {
	if t.Kind == ir.KindArray && field.offset%cbufferRowSize != 0 {
		w.report("SM.CBUFFERARRAYOFFSETALIGNMENT", field.pos, "an array in %v starts at byte %d, not at a multiple of %d", w.resource, field.offset, cbufferRowSize)
		return false
	}
	count := uint64(1)
	for ; t.Kind == ir.KindArray; t = t.Elem {
		count = min(count*min(uint64(t.Len), maxCBufferSize), maxCBufferSize)
	}
	elementSize := w.elementSize(t, field)
	stride := (elementSize + cbufferRowSize - 1) / cbufferRowSize * cbufferRowSize
	start, size := base+field.offset, (max(count, 1)-1)*stride+elementSize
	if count == 0 || field.offset+size > structSize || start+size > maxCBufferSize {
		w.report("SM.CBUFFERELEMENTOVERFLOW", field.pos, "the field at byte %d of %v does not fit in its struct of %d bytes", start, w.resource, structSize)
		return false
	}
	if w.layouts[t] == nil {
		return w.take(field.pos, start, size)
	}
	for offset := uint64(0); offset < size; offset += stride {
		if !w.placeStruct(t, start+offset) {
			return false
		}
	}
	return true
}

// elementSize gives the bytes that a value of type t, which is no array, takes in a constant buffer.
func (w *cbufferWalk) elementSize(t *ir.Type, field fieldLayout) uint64 {
	scalar := uint64(4)
	if bits := field.component.Bits(); bits == 64 || bits == 16 && w.native16 {
		scalar = uint64(bits / 8)
	}
	switch {
	case t.IsVector():
		return scalar * uint64(t.Len)
	case t.Kind != ir.KindStruct:
		return scalar
	case w.layouts[t] != nil:
		return w.layouts[t].size
	}
	return field.matrixSize
}

// take marks a field's bytes as taken, and reports an overlap.
func (w *cbufferWalk) take(pos ir.Pos, start, size uint64) bool {
	if missing := int(start+size) - len(w.taken); missing > 0 {
		w.taken = append(w.taken, make([]bool, missing)...)
	}
	for at := start; at < start+size; at++ {
		if w.taken[at] {
			w.report("SM.CBUFFEROFFSETOVERLAP", pos, "two fields of %v take byte %d", w.resource, at)
			return false
		}
		w.taken[at] = true
	}
	return true
}
