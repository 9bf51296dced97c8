package memory

import "github.com/dxplay/dxplay/compiler/ir"

// Cells is storage that can be reached only in units of one type: an array of i32, the words of a raw
// buffer, or the lanes of a texel. It serves scalars of any size and alignment all the same. One that is
// wider than a cell, or not aligned, is moved in pieces; one that is narrower is picked out of its cell.
type Cells struct {
	Size int // bytes that one cell stands for; a power of two
	Type *ir.Type

	// These get an address anywhere inside the cell, and emit through the builder that Load or Store got.
	Read  func(at Address) *ir.Value
	Write func(at Address, value *ir.Value)
	// Atomic is set where other threads may write the rest of a cell, which must then be an integer.
	Atomic func(at Address, op ir.AtomicOp, value *ir.Value)
}

// Load emits a load of the scalar type t.
func (c Cells) Load(b *ir.Builder, at Address, t *ir.Type) *ir.Value {
	m, size := b.M, t.StoreSize()
	step := min(c.Size, at.Alignment()) // this many bytes never straddle two cells
	if size == c.Size && step == c.Size {
		return Reinterpret(b, c.Read(at), t)
	}
	if t == m.F64 && step >= 4 {
		return b.CallIntrinsic("llvm.dx.asdouble", t, c.Load(b, at, m.I32), c.Load(b, at.Add(4), m.I32))
	}
	whole := m.IntType(8 * size)
	var value *ir.Value
	for offset := 0; offset < size; offset += step {
		piece := AsInteger(b, c.Read(at.Add(offset)))
		piece = shift(b, ir.OpLShr, piece, c.bitPosition(b, at.Add(offset)))
		piece = b.Resize(ir.OpZExt, piece, m.IntType(8*min(step, size-offset)))
		piece = shift(b, ir.OpShl, b.Resize(ir.OpZExt, piece, whole), m.Int32(8*offset))
		if value != nil {
			piece = b.Binary(ir.OpOr, value, piece)
		}
		value = piece
	}
	return Reinterpret(b, value, t)
}

// Store emits a store of a scalar.
func (c Cells) Store(b *ir.Builder, at Address, value *ir.Value) {
	m, size := b.M, value.Type.StoreSize()
	step := min(c.Size, at.Alignment())
	if size == c.Size && step == c.Size {
		c.Write(at, Reinterpret(b, value, c.Type))
		return
	}
	if value.Type == m.F64 && step >= 4 {
		low, high := SplitDouble(b, value)
		c.Store(b, at, low)
		c.Store(b, at.Add(4), high)
		return
	}
	value = b.Resize(ir.OpZExt, AsInteger(b, value), m.IntType(8*size))
	for offset := 0; offset < size; offset += step {
		bytes := min(step, size-offset)
		piece := b.Resize(ir.OpZExt, shift(b, ir.OpLShr, value, m.Int32(8*offset)), m.IntType(8*bytes))
		if bytes == c.Size {
			c.Write(at.Add(offset), Reinterpret(b, piece, c.Type))
		} else {
			c.storePart(b, at.Add(offset), piece)
		}
	}
}

// storePart writes an integer that is narrower than a cell, and keeps the rest of the cell.
func (c Cells) storePart(b *ir.Builder, at Address, piece *ir.Value) {
	word := b.M.IntType(c.Type.Bits)
	position := c.bitPosition(b, at)
	keep := b.BinaryInt(ir.OpXor, shift(b, ir.OpShl, b.M.Int(word, 1<<piece.Type.Bits-1), position), -1)
	piece = shift(b, ir.OpShl, b.Resize(ir.OpZExt, piece, word), position)
	if c.Atomic != nil {
		c.Atomic(at, ir.AtomicAnd, keep)
		c.Atomic(at, ir.AtomicOr, piece)
		return
	}
	rest := b.Binary(ir.OpAnd, AsInteger(b, c.Read(at)), keep)
	c.Write(at, Reinterpret(b, b.Binary(ir.OpOr, rest, piece), c.Type))
}

// bitPosition emits how many bits into its cell an address lies.
func (c Cells) bitPosition(b *ir.Builder, at Address) *ir.Value {
	if at.Stride()%c.Size == 0 {
		return b.M.Int32(8 * FloorMod(at.Offset, c.Size))
	}
	return scaled(b, b.BinaryInt(ir.OpAnd, at.Index(b, 1), int64(c.Size-1)), 8)
}

// shift emits a shift by an i32, whatever the width of the value.
func shift(b *ir.Builder, op ir.Op, value, amount *ir.Value) *ir.Value {
	if amount.IsZero() {
		return value
	}
	return b.Binary(op, value, b.Folding().Resize(ir.OpZExt, amount, value.Type))
}
