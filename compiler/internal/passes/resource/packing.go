package resource

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// warnOfPadding tells of a structured buffer whose element the IR pads more than HLSL does, as Clang 21
// and 22 do around vectors. The IR's layout is kept, so data that was laid out for DXC would be misread.
func warnOfPadding(u *unit.Unit, r *dxil.Resource, handle *ir.Type) {
	if r.Kind != dxil.StructuredBuffer {
		return
	}
	if size, _ := packedLayout(handle.Fields[0]); size != int(r.Stride) && size > 0 {
		u.Warn(r.Pos, "the IR gives the elements of %v a stride of %d bytes, where HLSL packs them in %d; the container follows the IR", r, r.Stride, size)
	}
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

func alignUp(n, align int) int { return (n + align - 1) / align * align }
