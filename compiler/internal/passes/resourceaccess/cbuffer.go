package resourceaccess

import (
	"slices"
	"strconv"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A rowReader reads scalars from a constant buffer, which gives rows of 16 bytes only.
type rowReader struct {
	*access
	// The latest row, which serves all the scalars of a vector that lie in it.
	row   *ir.Value
	start memory.Address
}

// loadConstant loads from a constant buffer. There the index is the byte offset of a member.
func (a *access) loadConstant() *ir.Value {
	r := &rowReader{access: a}
	contents := a.handle.Type.Fields[0]
	switch {
	case a.index.Op != ir.OpInt:
		a.at = a.at.AddScaled(a.index, 1)
		a.at = a.at.AssumeAligned(&a.Builder, a.user, a.t.Scalar().StoreSize())
	case resource.IsLayout(contents):
		i := slices.Index(contents.Ints[1:], int(a.index.Bits))
		if i < 0 {
			ir.Fail(a.user.Pos, "no member of the constant buffer starts at byte %d", a.index.Bits)
		}
		member := plainMember{contents.Fields[0].Fields[i], int(a.index.Bits)}
		return a.loadScalars(func(at memory.Address, t *ir.Type) *ir.Value { return r.plainScalar(member, at, t) })
	default:
		a.at.Offset += int(a.index.Bits)
	}
	return a.loadScalars(r.scalar)
}

// plainScalar loads a scalar at an address inside a plainMember. It also serves a load that spans
// several of the member's numbers, as a short memcpy becomes. Those may lie rows apart.
func (r *rowReader) plainScalar(member plainMember, at memory.Address, t *ir.Type) *ir.Value {
	if actual, there := member.locate(at); there.Scalar().StoreSize() >= t.StoreSize() {
		return r.scalar(actual, t)
	}
	size := smallestScalar(member.t)
	cell := r.M.IntType(8 * size)
	return memory.Cells{Size: size, Type: cell, Read: func(at memory.Address) *ir.Value {
		actual, _ := member.locate(at)
		return r.scalar(actual, cell)
	}}.Load(&r.Builder, at, t)
}

// scalar loads a scalar of any size and alignment, from words if no row has columns of its type.
func (r *rowReader) scalar(at memory.Address, t *ir.Type) *ir.Value {
	column := r.M.I32
	if r.isNatural(at, t) {
		column = t
	}
	read := func(at memory.Address) *ir.Value { return r.column(at, column) }
	return memory.Cells{Size: column.StoreSize(), Type: column, Read: read}.Load(&r.Builder, at, t)
}

// column loads the row that an address lies in, as columns of type t, and picks the one at the address.
func (r *rowReader) column(at memory.Address, t *ir.Type) *ir.Value {
	size := t.StoreSize()
	count := rowSize / size
	isFixed := at.Stride()%rowSize == 0 // the column is known, even if the row is not
	start := at.Add(-memory.FloorMod(at.Offset, rowSize))
	isLoaded := isFixed && r.row != nil && r.row.Type.Fields[0] == t &&
		start.Offset == r.start.Offset && slices.Equal(start.Terms, r.start.Terms)
	if !isLoaded {
		rowType := r.M.StructType(false, slices.Repeat([]*ir.Type{t}, count)...)
		r.row = r.CallIntrinsic(resource.Prefix+"load.cbufferrow."+strconv.Itoa(count), rowType, r.handle, at.Index(&r.Builder, rowSize))
		r.start = start
	}
	if isFixed {
		return r.Extract(r.row, (at.Offset-start.Offset)/size)
	}
	wanted := r.BinaryInt(ir.OpAnd, at.Index(&r.Builder, size), int64(count-1))
	value := r.Extract(r.row, 0)
	for i := 1; i < count; i++ {
		value = r.Select(r.Compare(ir.EQ, wanted, r.M.Int32(i)), r.Extract(r.row, i), value)
	}
	return value
}

// rowSize is the bytes in a row of a constant buffer.
const rowSize = 16
