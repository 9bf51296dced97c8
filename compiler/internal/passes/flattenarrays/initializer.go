package flattenarrays

import (
	"math/big"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// initialBytes lays a global's initializer out in memory. It is nil where all bytes are zero or undefined.
func initialBytes(g *ir.Global) []byte {
	if !hasInitialBytes(g) {
		return nil
	}
	image := make([]byte, g.Elem.Size())
	writeConstant(g, image, g.Initializer())
	return image
}

func hasInitialBytes(g *ir.Global) bool {
	initial := g.Initializer()
	return initial != nil && !initial.IsZero() && !initial.IsUndefined()
}

// dropSharedInitializer leaves groupshared memory undefined, since no driver initializes it.
// Zeros are how Clang 22 and older say that it has no initializer.
func dropSharedInitializer(g *ir.Global) {
	if g.Initializer() == nil {
		return
	}
	if hasContents(g.Initializer()) {
		ir.Fail(g.Pos, "groupshared @%s cannot have an initializer, since no driver applies one: store the values in the shader, before a barrier", g.Name)
	}
	g.SetInitializer(g.Module().Undef(g.Elem))
}

// hasContents reports whether any part of a constant is neither zero nor undefined.
func hasContents(c *ir.Value) bool {
	if c.Op == ir.OpAggregate {
		return c.HasOperand(hasContents)
	}
	return !c.IsZero() && !c.IsUndefined()
}

// writeConstant writes the bytes of c, a part of g's initializer, at the start of image.
func writeConstant(g *ir.Global, image []byte, c *ir.Value) {
	t := c.Type
	switch {
	case c.IsZero() || c.IsUndefined():
	case c.Op == ir.OpBytes:
		copy(image, c.Bytes())
	case c.Op == ir.OpInt || c.Op == ir.OpFloat:
		writeInteger(image[:t.StoreSize()], c.BigInt())
	case c.Op == ir.OpAggregate && memory.IsBitPacked(t):
		packed := new(big.Int)
		for i, element := range c.Operands() {
			packed.Or(packed, new(big.Int).Lsh(element.BigInt(), uint(i*t.Elem.Bits)))
		}
		writeInteger(image[:t.StoreSize()], packed)
	case c.Op == ir.OpAggregate:
		for i, element := range c.Operands() {
			writeConstant(g, image[t.Offset(i):], element)
		}
	default:
		ir.Fail(g.Pos, "the initializer of @%s holds an address or a constant expression, which DXIL cannot keep in memory", g.Name)
	}
}

// writeInteger writes the lowest byte first.
func writeInteger(bytes []byte, value *big.Int) { slices.Reverse(value.FillBytes(bytes)) }

// cellConstants returns the scalar or array of type t whose cells hold the given bytes.
func cellConstants(t *ir.Type, cellSize int, byteAt func(offset int) byte) *ir.Value {
	m := t.Module()
	cell := func(t *ir.Type, index int) *ir.Value {
		var bits uint64
		for i := range cellSize {
			bits |= uint64(byteAt(index*cellSize+i)) << (8 * i)
		}
		if t.IsFloat() {
			return m.FloatBits(t, bits)
		}
		return m.Int(t, int64(bits))
	}
	if t.Kind != ir.KindArray {
		return cell(t, 0)
	}
	cells := make([]*ir.Value, t.Len)
	for i := range cells {
		cells[i] = cell(t.Elem, i)
	}
	return m.Aggregate(t, cells...)
}
