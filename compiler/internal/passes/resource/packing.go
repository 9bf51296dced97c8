package resource

import (
	"fmt"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// warnOfPadding tells of a structured buffer whose element does not have HLSL's layout, and that repackBuffers
// has left. Data that was laid out for DXC would be misread.
func warnOfPadding(u *unit.Unit, r *dxil.Resource, handle *ir.Type) {
	if r.Kind != dxil.StructuredBuffer {
		return
	}
	element, advice := handle.Fields[0], ""
	if unit.IsOldClang(u.Module) && hasVectorPadding(element) {
		advice = fmt.Sprintf(": compile with Clang %d", unit.SoundClang)
	}
	size, _ := packedLayout(element)
	switch {
	case size != int(r.Stride) && size > 0:
		u.Warn(r.Pos, "the IR gives the elements of %v a stride of %d bytes, where HLSL packs them in %d; the container follows the IR%s", r, r.Stride, size, advice)
	case element.Kind == ir.KindStruct && !hasBitFields(element) && !isPacked(element):
		u.Warn(r.Pos, "the IR puts the fields of %v at other offsets than HLSL does; the container follows the IR%s", r, advice)
	}
}

// warnOfGaps tells of a vector load that runs on through the padding of a constant buffer. Clang 23
// reads a matrix in a ConstantBuffer<T> so, as if its rows had no gaps between them.
func warnOfGaps(u *unit.Unit, a *access) {
	if a.index.Op != ir.OpInt || len(a.at.Terms) > 0 {
		return
	}
	for i := 1; i < a.t.Len-1; i++ {
		if t, _ := leafAt(a.handle.Type.Fields[0], int(a.index.Bits)+a.at.Offset+a.t.Offset(i)); memory.IsPadding(t) && usesLane(a.user, i) {
			u.Warn(a.user.Pos, "this load of %v reads the padding inside a constant buffer; if it is of a matrix, the IR has the wrong layout, and the container follows the IR", a.t)
			return
		}
	}
}

// usesLane is false for the lanes that the optimizer adds when it widens a load, and then drops or replaces.
func usesLane(vector *ir.Value, lane int) bool {
	for _, user := range vector.Users() {
		if readsLane(user, vector, lane) {
			return true
		}
	}
	return false
}

func readsLane(user, vector *ir.Value, lane int) bool {
	switch user.Op {
	case ir.OpExtractElement:
		index := user.Operand(1)
		return index.Op != ir.OpInt || index.Bits == uint64(lane)
	case ir.OpInsertElement:
		index := user.Operand(2)
		replaced := index.Op == ir.OpInt && index.Bits == uint64(lane)
		return !replaced && usesLane(user, lane)
	case ir.OpShuffleVector:
		for i := range user.Type.Len {
			chosen, width := user.Operand(2).Element(i), uint64(vector.Type.Len)
			if chosen.Op == ir.OpInt && chosen.Bits%width == uint64(lane) && user.Operand(int(chosen.Bits/width%2)) == vector {
				return true
			}
		}
		return false
	}
	return true
}

// packedLayout follows HLSL, where everything aligns as its scalars do. Bytes can only be padding.
func packedLayout(t *ir.Type) (size, align int) {
	switch {
	case t.Bits == 8:
		return 0, 1
	case t.Kind == ir.KindArray || t.Kind == ir.KindVector:
		size, align = packedLayout(t.Elem)
		return t.Len * size, align
	case t.Kind != ir.KindStruct:
		return t.Size(), t.Align()
	}
	align = 1
	for _, field := range t.Fields {
		fieldSize, fieldAlign := packedLayout(field)
		size, align = alignUp(size, fieldAlign)+fieldSize, max(align, fieldAlign)
	}
	return alignUp(size, align), align
}

// packedOffset gives the place of a struct's field in HLSL's layout.
func packedOffset(t *ir.Type, field int) int {
	offset := 0
	for _, before := range t.Fields[:field] {
		size, align := packedLayout(before)
		offset = alignUp(offset, align) + size
	}
	_, align := packedLayout(t.Fields[field])
	return alignUp(offset, align)
}

// isPacked reports whether t has HLSL's layout in the IR.
func isPacked(t *ir.Type) bool {
	size, _ := packedLayout(t)
	return size == t.Size() && hasPackedOffsets(t)
}

func hasPackedOffsets(t *ir.Type) bool {
	if t.Kind == ir.KindArray && t.Len > 1 && !isBytes(t) {
		return isPacked(t.Elem)
	}
	if t.Kind == ir.KindArray {
		return hasPackedOffsets(t.Elem)
	}
	offset := 0
	for i, field := range t.Fields {
		size, align := packedLayout(field)
		offset = alignUp(offset, align)
		if size > 0 && (offset != t.Offset(i) || !hasPackedOffsets(field)) {
			return false
		}
		offset += size
	}
	return true
}

func isBytes(t *ir.Type) bool { return t.Kind == ir.KindArray && t.Elem.Bits == 8 }

// hasVectorPadding reports whether t holds a vector of three, which Clang 21 and 22 take to have four lanes.
func hasVectorPadding(t *ir.Type) bool {
	return t.IsVector() && t.Len == 3 || t.Kind == ir.KindArray && hasVectorPadding(t.Elem) || slices.ContainsFunc(t.Fields, hasVectorPadding)
}

// hasBitFields reports whether t holds anything but HLSL's scalars and the padding after a vector.
// Clang keeps bit-fields in as few bytes as will do, and the IR does not say what type they had.
func hasBitFields(t *ir.Type) bool {
	switch t.Kind {
	case ir.KindArray, ir.KindVector:
		return t.Len == 0 || hasBitFields(t.Elem)
	case ir.KindStruct:
		for i, field := range t.Fields {
			isPadding := isBytes(field) && field.Len%2 == 0 && i > 0 && hasVectorPadding(t.Fields[i-1])
			if !isPadding && hasBitFields(field) {
				return true
			}
		}
		return len(t.Fields) == 0
	}
	return t.Bits != 16 && t.Bits != 32 && t.Bits != 64
}

func alignUp(n, align int) int { return (n + align - 1) / align * align }
