package resourceaccess

import (
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A flatMatrix is a matrix in one of Clang 22's constant buffers. That IR has it as an array of scalars
// with no padding, which no HLSL array is, and does not say how many of them make a column.
type flatMatrix struct {
	t      *ir.Type // nil if there is none
	offset int      // from which on the layout is in doubt
	isSure bool     // no shape of this many scalars has HLSL's layout
}

// A matrixChecker warns once for each constant buffer, at the first load from or after such a matrix.
// It holds those that are still to be warned of, by the type of the buffer's contents.
type matrixChecker map[*ir.Type]flatMatrix

func (c matrixChecker) check(u *unit.Unit, a *access) {
	if c == nil || a.index.Op != ir.OpInt {
		return
	}
	contents := a.handle.Type.Fields[0]
	matrix, known := c[contents]
	if !known {
		matrix = firstFlatMatrix(contents)
		c[contents] = matrix
	}
	if matrix.t == nil || int(a.index.Bits)+a.at.Offset < matrix.offset {
		return
	}
	c[contents] = flatMatrix{}
	caveat := "unless its columns fill their rows, "
	if matrix.isSure {
		caveat = ""
	}
	u.Warn(a.user.Pos, "this Clang packs a matrix in a constant buffer as %v, where HLSL starts each column on a row of 16 bytes; "+
		"%sloads from it and from later members read the wrong bytes: compile with Clang %d",
		matrix.t, caveat, unit.SoundClang)
}

// firstFlatMatrix finds the first array in t that may be a matrix with another layout than HLSL's.
func firstFlatMatrix(t *ir.Type) flatMatrix {
	switch {
	case t.Kind == ir.KindStruct:
		for i, field := range t.Fields {
			if matrix := firstFlatMatrix(field); matrix.t != nil {
				matrix.offset += t.Offset(i)
				return matrix
			}
		}
	case t.Kind == ir.KindArray && t.Elem.IsAggregate():
		matrix := firstFlatMatrix(t.Elem)
		if t.Len > 1 {
			matrix.offset = 0
		}
		return matrix
	case t.Kind == ir.KindArray && (t.Elem.IsInt() || t.Elem.IsFloat()):
		if right, wrong := countShapes(t); wrong > 0 {
			return flatMatrix{t: t, isSure: right == 0}
		}
	}
	return flatMatrix{}
}

// countShapes counts the matrices of as many scalars as an array, by whether HLSL lays them out as that array.
func countShapes(array *ir.Type) (right, wrong int) {
	const maxSide = 4
	for columns := 1; columns <= maxSide; columns++ {
		height := array.Len / columns
		switch {
		case height*columns != array.Len || height > maxSide:
		case columns == 1 || height*array.Elem.Size()%rowSize == 0:
			right++
		default:
			wrong++
		}
	}
	return right, wrong
}
