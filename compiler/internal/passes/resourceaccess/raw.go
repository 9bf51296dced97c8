package resourceaccess

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// raw accesses a structured or byte-address buffer. It returns the result, unless the access is a store.
func (a *access) raw() *ir.Value {
	a.skipElements(int(a.Stride))
	isNatural := a.isNatural(a.at, a.t.Scalar()) && int(a.Stride)%a.t.Scalar().StoreSize() == 0
	if a.Kind == dxil.RawBuffer {
		isNatural = isNatural && a.indexAlignment() >= min(a.t.Scalar().StoreSize(), 4)
	}
	if !isNatural && !memory.IsAtomicUpdate(a.user) {
		return a.throughCells(a.words())
	}
	coordinates := a.rawCoordinates(a.at.Index(&a.Builder, 1))
	if memory.IsAtomicUpdate(a.user) {
		return a.atomic(coordinates)
	}
	if a.user.Op == ir.OpLoad {
		return a.loadRaw(a.t, coordinates)
	}
	a.storeRaw(a.user.Operand(0), coordinates)
	return nil
}

// indexAlignment gives a power of two that divides the byte offset into a byte-address buffer.
func (a *access) indexAlignment() int {
	known := memory.KnownFactor(a.index)
	switch {
	case a.index.Op == ir.OpInt:
		return known
	// Clang gives any struct an alignment of 1, but HLSL demands that of its smallest type.
	case a.user.Align() == 1 && a.native16:
		return max(known, 2)
	case a.user.Align() <= 1:
		return max(known, 4)
	}
	return max(known, a.user.Align())
}

// rawCoordinates gives the operands that name a byte: the element and the offset in a structured buffer,
// and their sum in a byte-address buffer.
func (a *access) rawCoordinates(offset *ir.Value) [3]*ir.Value {
	unused := a.M.Undef(a.M.I32)
	if a.Kind == dxil.RawBuffer {
		return [3]*ir.Value{a.Folding().Binary(ir.OpAdd, a.index, offset), unused, unused}
	}
	return [3]*ir.Value{a.index, offset, unused}
}

func (a *access) loadRaw(t *ir.Type, coordinates [3]*ir.Value) *ir.Value {
	return a.loadWithStatus(resource.LoadRawBuffer, t, a.handle, coordinates[0], coordinates[1])
}

func (a *access) storeRaw(value *ir.Value, coordinates [3]*ir.Value) {
	a.CallIntrinsic(resource.Prefix+"store.rawbuffer", a.M.Void, a.handle, coordinates[0], coordinates[1], value)
}

// words views the buffer as cells, for values that are odd in size or in alignment.
func (a *access) words() memory.Cells {
	if a.Kind == dxil.RawBuffer {
		a.moveIndexIntoAddress()
	}
	cell, size := a.M.I32, 4
	if a.native16 && memory.LowestBit(int(a.Stride)|a.at.Alignment()|a.t.Scalar().StoreSize()) == 2 {
		cell, size = a.M.I16, 2
	}
	if int(a.Stride)%size != 0 {
		ir.Fail(a.user.Pos, "DXIL cannot access %v at this offset in a buffer whose stride is %d", a.t, a.Stride)
	}
	// word gives the coordinates of the cell that an address lies in.
	word := func(at memory.Address) [3]*ir.Value {
		if at.Stride()%size == 0 {
			return a.rawCoordinates(at.Add(-memory.FloorMod(at.Offset, size)).Index(&a.Builder, 1))
		}
		return a.rawCoordinates(a.BinaryInt(ir.OpAnd, at.Index(&a.Builder, 1), int64(-size)))
	}
	return memory.Cells{
		Size: size, Type: cell,
		Read:   func(at memory.Address) *ir.Value { return a.loadRaw(cell, word(at)) },
		Write:  func(at memory.Address, value *ir.Value) { a.storeRaw(value, word(at)) },
		Atomic: func(at memory.Address, op ir.AtomicOp, value *ir.Value) { a.update(op, value, word(at)) },
	}
}

// moveIndexIntoAddress makes the address count from the start of a byte-address buffer.
func (a *access) moveIndexIntoAddress() {
	size := a.t.Scalar().StoreSize()
	switch {
	case a.index.Op == ir.OpInt:
		a.at.Offset += int(a.index.Int())
	case a.user.Align() == 1 && size >= 4 && a.indexAlignment() == 2:
		a.at = a.at.AddScaled(a.BinaryInt(ir.OpAShr, a.index, 1), 2)
	default:
		a.at = a.at.AddScaled(a.index, 1)
	}
	a.index = a.M.Int32(0)
	a.at = a.at.AssumeAligned(&a.Builder, a.user, size)
}
