package resourceaccess

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A plainMember is a member of a constant buffer in LLVM 21's IR. That IR reaches into a member as if
// it were packed like any other struct, and keeps the offsets that the buffer really has in dx.Layout.
type plainMember struct {
	t      *ir.Type
	offset int
}

// locate converts an address inside the member to one in the buffer, and gives the type that is there.
func (member plainMember) locate(at memory.Address) (memory.Address, *ir.Type) {
	actual, t := memory.Address{Offset: member.offset}, member.t
	for t.Kind == ir.KindArray || resource.IsLayout(t) && len(t.Ints) > 1 {
		if t.Kind == ir.KindArray {
			t = t.Elem
			at.EnterElement(max(plainSize(t), 1), &actual, memory.AlignUp(rowAlignedSize(t), rowSize))
			continue
		}
		fields, field := t.Fields[0].Fields, 0
		for ; field+1 < len(fields) && at.Offset >= plainSize(fields[field]); field++ {
			at.Offset -= plainSize(fields[field])
		}
		actual.Offset += t.Ints[1+field]
		t = fields[field]
	}
	actual.Offset += at.Offset
	actual.Terms = append(actual.Terms, at.Terms...)
	return actual, t
}

// smallestScalar gives the size of the narrowest number in t, or 8 if that is less.
func smallestScalar(t *ir.Type) int {
	size := 8
	if t.IsInt() || t.IsFloat() {
		size = min(size, t.Size())
	} else if t.Elem != nil {
		size = smallestScalar(t.Elem)
	}
	for _, field := range t.Fields {
		size = min(size, smallestScalar(field))
	}
	return size
}

// plainSize gives t's size as the IR's addresses count it, with no gaps.
func plainSize(t *ir.Type) int {
	switch {
	case t.Kind == ir.KindArray:
		return t.Len * plainSize(t.Elem)
	case resource.IsLayout(t):
		size := 0
		for _, field := range t.Fields[0].Fields {
			size += plainSize(field)
		}
		return size
	}
	return t.Size()
}

// rowAlignedSize gives t's size in a constant buffer, where each element of an array starts a row.
func rowAlignedSize(t *ir.Type) int {
	if t.Kind == ir.KindArray {
		return t.Len * memory.AlignUp(rowAlignedSize(t.Elem), rowSize)
	}
	if resource.IsLayout(t) {
		return t.Ints[0]
	}
	return t.StoreSize()
}
