package intrinsicexpansion

import (
	"slices"
	"strconv"

	"github.com/dxplay/dxplay/compiler/ir"
)

// dot uses DXIL's dot products where they fit, and else a chain of the multiply-add intrinsic mad.
func (e *expander) dot(mad string, xs, ys []*ir.Value) *ir.Value {
	t := xs[0].Type
	if t.IsFloat() && t.Bits < 64 && len(xs) >= 2 && len(xs) <= 4 {
		return e.apply("llvm.dx.dot"+strconv.Itoa(len(xs)), slices.Concat(xs, ys)...)
	}
	multiply := ir.OpMul
	if t.IsFloat() {
		multiply = ir.OpFMul
	}
	sum := e.Binary(multiply, xs[0], ys[0])
	for i := 1; i < len(xs); i++ {
		sum = e.apply(mad, xs[i], ys[i], sum)
	}
	return sum
}

func (e *expander) squaredLength() *ir.Value {
	lanes := e.lanes(e.x)
	return e.dot("llvm.fmuladd", lanes, lanes)
}

func (e *expander) cross() *ir.Value {
	if e.x.Type.Len != 3 {
		ir.Fail(e.Pos, "a cross product takes vectors of three elements")
	}
	x, y := e.lanes(e.x), e.lanes(e.arg(1))
	minor := func(i, j int) *ir.Value { return e.sub(e.mul(x[i], y[j]), e.mul(x[j], y[i])) }
	return e.Compose(e.x.Type, minor(1, 2), minor(2, 0), minor(0, 1))
}

// againstZero compares the first argument with zero, by the predicate that suits its type.
func (e *expander) againstZero(floats, integers ir.Predicate) *ir.Value {
	if e.x.Type.Scalar().IsFloat() {
		integers = floats
	}
	return e.Compare(integers, e.x, e.M.Zero(e.x.Type))
}

// sign gives 1, 0 or -1, as integers.
func (e *expander) sign() *ir.Value {
	positive, negative := e.againstZero(ir.OGT, ir.SGT), e.againstZero(ir.OLT, ir.SLT)
	return e.Binary(ir.OpSub, e.Cast(ir.OpZExt, positive, e.call.Type), e.Cast(ir.OpZExt, negative, e.call.Type))
}

// reduceTruth tests each lane against zero, and combines the answers.
func (e *expander) reduceTruth(combine ir.Op) *ir.Value {
	lanes := e.lanes(e.againstZero(ir.UNE, ir.NE))
	result := lanes[0]
	for _, lane := range lanes[1:] {
		result = e.Binary(combine, result, lane)
	}
	return result
}

func (e *expander) clamp(larger, smaller string) *ir.Value {
	return e.apply(smaller, e.apply(larger, e.x, e.arg(1)), e.arg(2))
}

// matrix checks that v holds a matrix whose sides are two of the arguments, and returns those. Columns come first in v.
func (e *expander) matrix(v *ir.Value, rowsArg, columnsArg int) (rows, columns int) {
	rows, columns = int(e.arg(rowsArg).Bits), int(e.arg(columnsArg).Bits)
	if rows > v.Type.Len || columns > v.Type.Len || rows*columns != v.Type.Len || rows == 0 || v.Type.Elem != e.call.Type.Elem {
		ir.Fail(e.Pos, "%v is no matrix of %d rows and %d columns of the result's type", v.Type, rows, columns)
	}
	return rows, columns
}

func (e *expander) transpose() *ir.Value {
	rows, columns := e.matrix(e.x, 1, 2)
	mask := make([]*ir.Value, rows*columns)
	for i := range mask {
		mask[i] = e.M.Int32(i%columns*rows + i/columns)
	}
	return e.New(ir.OpShuffleVector, e.x.Type, e.x, e.M.Poison(e.x.Type), e.M.Aggregate(e.x.Type.WithScalar(e.M.I32), mask...))
}

// multiply gives each element of the product as the dot product of a row and a column.
func (e *expander) multiply() *ir.Value {
	rows, inner := e.matrix(e.x, 2, 3)
	_, columns := e.matrix(e.arg(1), 3, 4)
	e.matrix(e.call, 2, 4)
	mad := "llvm.dx.imad"
	if e.x.Type.Elem.IsFloat() {
		mad = "llvm.fmuladd"
	}
	left, right := e.lanes(e.x), e.lanes(e.arg(1))
	var products []*ir.Value
	for column := range columns {
		for r := range rows {
			row := make([]*ir.Value, inner)
			for i := range row {
				row[i] = left[i*rows+r]
			}
			products = append(products, e.dot(mad, row, right[column*inner:][:inner]))
		}
	}
	return e.Compose(e.call.Type, products...)
}
