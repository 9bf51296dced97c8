package resource

import (
	"slices"
	"strconv"

	"github.com/dxplay/dxplay/compiler/internal/passes/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// loadConstant reads from a constant buffer, which gives rows of 16 bytes only.
func (a *access) loadConstant() *ir.Value {
	contents := a.handle.Type.Fields[0]
	switch {
	case a.index.Op != ir.OpInt:
		a.at.Terms = append(slices.Clip(a.at.Terms), memory.Term{Index: a.index, Scale: 1})
		a.at = a.at.Trusting(&a.Builder, a.user, a.t.Scalar().StoreSize())
	case isLayout(contents):
		a.at = fromPlainLayout(a.user, contents, int(a.index.Bits), a.at)
	default:
		a.at.Offset += int(a.index.Bits)
	}
	return a.perScalar(a.columns)
}

func (a *access) columns() memory.Cells {
	column := pick(a.isNatural(), a.t.Scalar(), a.M.I32)
	size := column.StoreSize()
	count := rowSize / size
	rowType := a.M.StructType(false, slices.Repeat([]*ir.Type{column}, count)...)
	var row *ir.Value
	var rowNumber int
	read := func(at memory.Address) *ir.Value {
		isFixed := at.Stride()%rowSize == 0
		if number := memory.FloorDiv(at.Offset, rowSize); row == nil || !isFixed || number != rowNumber {
			row, rowNumber = a.CallIntrinsic(prefix+"load.cbufferrow."+strconv.Itoa(count), rowType, a.handle, at.Index(&a.Builder, rowSize)), number
		}
		if isFixed {
			return a.Extract(row, at.Offset&(rowSize-1)/size)
		}
		wanted, value := a.BinaryInt(ir.OpAnd, at.Index(&a.Builder, size), int64(count-1)), a.Extract(row, 0)
		for i := 1; i < count; i++ {
			value = a.Select(a.Compare(ir.EQ, wanted, a.M.Int32(i)), a.Extract(row, i), value)
		}
		return value
	}
	return memory.Cells{Size: size, Type: column, Read: read}
}
