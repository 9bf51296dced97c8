package resource

import (
	"fmt"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// warnOfPadding tells of a structured buffer whose element does not have HLSL's layout, and that repackBuffers
// has left. Data that was laid out for DXC would be misread.
func warnOfPadding(u *unit.Unit, r *dxil.Resource, handle *ir.Type) {
	if r.Kind != dxil.StructuredBuffer {
		return
	}
	element, advice := handle.Fields[0], ""
	if unit.IsOldClang(u.Module) && HasVectorPadding(element) {
		advice = fmt.Sprintf(": compile with Clang %d", unit.SoundClang)
	}
	size, _ := PackedLayout(element)
	switch {
	case size != int(r.Stride) && size > 0:
		u.Warn(r.Pos, "the IR gives the elements of %v a stride of %d bytes, where HLSL packs them in %d; the container follows the IR%s", r, r.Stride, size, advice)
	case element.Kind == ir.KindStruct && !HasBitFields(element) && !IsPacked(element):
		u.Warn(r.Pos, "the IR puts the fields of %v at other offsets than HLSL does; the container follows the IR%s", r, advice)
	}
}

// PackedLayout gives t's size and alignment in a structured buffer. In HLSL everything there aligns
// as its scalars do. Bytes can only be Clang's padding, so they take no room.
func PackedLayout(t *ir.Type) (size, align int) {
	switch {
	case t.Bits == 8:
		return 0, 1
	case t.Kind == ir.KindArray || t.Kind == ir.KindVector:
		size, align = PackedLayout(t.Elem)
		return t.Len * size, align
	case t.Kind != ir.KindStruct:
		return t.Size(), t.Align()
	}
	align = 1
	for _, field := range t.Fields {
		fieldSize, fieldAlign := PackedLayout(field)
		size = memory.AlignUp(size, fieldAlign) + fieldSize
		align = max(align, fieldAlign)
	}
	return memory.AlignUp(size, align), align
}

// PackedOffset gives the place of a struct's field in HLSL's layout.
func PackedOffset(t *ir.Type, field int) int {
	offset := 0
	for _, before := range t.Fields[:field] {
		size, align := PackedLayout(before)
		offset = memory.AlignUp(offset, align) + size
	}
	_, align := PackedLayout(t.Fields[field])
	return memory.AlignUp(offset, align)
}

// IsPacked reports whether t has HLSL's layout in the IR.
func IsPacked(t *ir.Type) bool {
	size, _ := PackedLayout(t)
	return size == t.Size() && hasPackedOffsets(t)
}

// hasPackedOffsets is IsPacked but for padding at the end of t, which moves nothing inside it.
func hasPackedOffsets(t *ir.Type) bool {
	if t.Kind == ir.KindArray && t.Len > 1 && !memory.IsBytes(t) {
		return IsPacked(t.Elem)
	}
	if t.Kind == ir.KindArray {
		return hasPackedOffsets(t.Elem)
	}
	offset := 0
	for i, field := range t.Fields {
		size, align := PackedLayout(field)
		offset = memory.AlignUp(offset, align)
		if size > 0 && (offset != t.Offset(i) || !hasPackedOffsets(field)) {
			return false
		}
		offset += size
	}
	return true
}

// HasVectorPadding reports whether t holds a vector of three, which Clang 21 and 22 take to have four lanes.
func HasVectorPadding(t *ir.Type) bool {
	return t.IsVector() && t.Len == 3 || t.Kind == ir.KindArray && HasVectorPadding(t.Elem) || slices.ContainsFunc(t.Fields, HasVectorPadding)
}

// HasBitFields reports whether t holds anything but HLSL's scalars and the padding after a vector.
// Clang keeps bit-fields in as few bytes as will do, and the IR does not say what type they had.
func HasBitFields(t *ir.Type) bool {
	switch t.Kind {
	case ir.KindArray, ir.KindVector:
		return t.Len == 0 || HasBitFields(t.Elem)
	case ir.KindStruct:
		for i, field := range t.Fields {
			isPadding := memory.IsBytes(field) && field.Len%2 == 0 && i > 0 && HasVectorPadding(t.Fields[i-1])
			if !isPadding && HasBitFields(field) {
				return true
			}
		}
		return len(t.Fields) == 0
	}
	return t.Bits != 16 && t.Bits != 32 && t.Bits != 64
}
