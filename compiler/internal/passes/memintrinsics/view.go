package memintrinsics

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A view says what one side of a copy holds: it starts at an offset in a value of type t.
// The type is nil where none is known.
type view struct {
	t      *ir.Type
	offset int
}

// viewOf finds the innermost type that holds length bytes at an address. Run-time terms are taken
// to pass over whole elements. If they do not, the types are a poor guess but the copy is still right.
func viewOf(at memory.Address, length int) view {
	if at.Root == nil {
		return view{}
	}
	t := memory.RootType(at.Root)
	if t == nil || at.Offset < 0 || at.Offset+length > t.Size() {
		return view{}
	}
	t, offset := memory.Innermost(t, at.Offset, length)
	return view{t, offset}
}

// fewFields lists the fields in length bytes, if they are few enough to move without a loop.
func (v view) fewFields(length int, withPadding bool) ([]memory.Field, bool) {
	if v.t == nil {
		return nil, false
	}
	if data, _ := memory.FieldsIn(v.t, v.offset, length, false); len(data) > maxUnrolled {
		return nil, false
	}
	return memory.FieldsIn(v.t, v.offset, length, withPadding)
}

// dataBytes counts the bytes that are not padding. Of a long copy it counts those of the first fields.
func (v view) dataBytes(length int) int {
	fields, _ := memory.FieldsIn(v.t, v.offset, length, false)
	total := 0
	for _, f := range fields[:min(len(fields), maxUnrolled+1)] {
		total += f.Type.StoreSize()
	}
	return total
}

// element returns the element type of an array, if length bytes are a whole number of those, or else nil.
func (v view) element(length int) *ir.Type {
	element := v.t
	for element != nil && element.Kind == ir.KindArray {
		element = element.Elem
	}
	if element == v.t || element.Bits == 8 || element.Size() == 0 || v.offset%element.Size() != 0 || length%element.Size() != 0 {
		return nil
	}
	return element
}
