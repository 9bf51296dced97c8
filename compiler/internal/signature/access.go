package signature

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

const (
	loadInput   = "llvm.dx.load.input"
	storeOutput = "llvm.dx.store.output"
)

// access is a call that reads an input or writes an output.
type access struct {
	call      *ir.Value
	direction dxil.Direction
	clang22   bool // the form with a leading operand, whose id, row and column Clang leaves at 0
	id        uint32
	rowArg    int
	col       int
	// The value is so many scalars, which fill rows of so many columns.
	valueType, scalar *ir.Type
	scalars, cols     int
}

// row is read afresh each time, since it may be an input that has been lowered meanwhile.
func (a *access) row() *ir.Value { return a.call.Operand(a.rowArg) }

func (a *access) rows() int { return a.scalars / a.cols }

// decode reads the operands of a call: [Clang 22's extra one], id, row, column, and last a store's value.
func decode(call *ir.Value) *access {
	a := &access{call: call, valueType: call.Type}
	name := call.Callee().IntrinsicName()
	oldArgs := 5
	if name == storeOutput {
		a.direction = dxil.Out
		a.valueType = call.Operand(max(call.NumArgs()-1, 0)).Type
		oldArgs = 6
	}
	first := 0
	if call.NumArgs() == oldArgs {
		a.clang22 = true
		first = 1
	} else if call.NumArgs() != 4 {
		ir.Fail(call.Pos, "%s takes 4 operands, or %d in LLVM 22, not %d", name, oldArgs, call.NumArgs())
	}
	id, col := call.Operand(first), call.Operand(first+2)
	a.rowArg = first + 1
	if id.Op != ir.OpInt || col.Op != ir.OpInt || col.Bits > 3 || a.row().Type != call.Module().I32 {
		ir.Fail(call.Pos, "%s takes a constant id, an i32 row and a constant column from 0 to 3", name)
	}
	a.id, a.col = uint32(id.Bits), int(col.Bits)
	a.measure()
	return a
}

// measure finds the shape of the value: arrays give rows, and a vector gives columns.
func (a *access) measure() {
	const maxScalars = 4 * dxil.MaxRows
	t := a.valueType
	a.scalars = 1
	for t.Kind == ir.KindArray {
		// Capped, so that the product cannot overflow.
		a.scalars = min(a.scalars*min(t.Len, maxScalars+1), maxScalars+1)
		t = t.Elem
	}
	a.scalar = t.Scalar()
	a.cols = max(t.Len, 1)
	a.scalars *= a.cols
	if a.scalars == 0 || a.scalars > maxScalars {
		ir.Fail(a.call.Pos, "an %v has from 1 to %d components", a.direction, maxScalars)
	}
	// A longer vector is a matrix, whose length tells its shape only if it is square.
	switch {
	case a.cols == 16:
		a.cols = 4
	case a.cols == 9:
		a.cols = 3
	case a.cols > 4:
		a.cols = 1
	}
	if a.scalar.IsPointer() {
		ir.Fail(a.call.Pos, "an %v cannot be a pointer, which Clang makes of an entry point's out parameter: return the outputs instead", a.direction)
	}
	if componentType(a.scalar) == dxil.InvalidComponent {
		ir.Fail(a.call.Pos, "an %v cannot have the type %v: DXIL allows half, float, and integers of 1, 16 or 32 bits", a.direction, a.valueType)
	}
}

// componentType takes an integer as unsigned, which is what system values must be.
// A type that no signature can hold gives the zero value, InvalidComponent.
func componentType(t *ir.Type) dxil.ComponentType {
	m := t.Module()
	return map[*ir.Type]dxil.ComponentType{m.F16: dxil.F16, m.F32: dxil.F32, m.I1: dxil.U32, m.I16: dxil.U16, m.I32: dxil.U32}[t]
}

// slot is where the accesses to one declared element go.
type slot struct {
	*dxil.Element
	placement dxil.Placement
	first     int // its place in the signature; each row of SV_Target has one of its own
}

// newSlot checks an element against its stage, and fills in what follows from its semantic.
func newSlot(e *dxil.Element, stage dxil.Stage, d dxil.Direction) *slot {
	if e.Kind == dxil.Arbitrary {
		e.Kind = dxil.SemanticOf(e.Name)
	}
	s := &slot{Element: e, placement: e.Kind.Placement(stage, d)}
	switch s.placement {
	case dxil.NotAllowed:
		ir.Fail(e.Pos, "%s cannot be an %v of %s shader", e.Name, d, stage.WithArticle())
	case dxil.AsArbitrary:
		e.Kind = dxil.Arbitrary
	}
	if e.Cols > 4 || e.Rows > dxil.MaxRows {
		ir.Fail(e.Pos, "%s has %d rows of %d columns, but a signature has %d rows of 4", e.Name, e.Rows, e.Cols, dxil.MaxRows)
	}
	if e.Type == dxil.I1 || e.Type == dxil.I32 && e.Kind != dxil.Arbitrary && e.Kind != dxil.SVTarget {
		e.Type = dxil.U32
	}
	if stage == dxil.Vertex && d == dxil.In || stage == dxil.Pixel && d == dxil.Out {
		e.Interpolation = dxil.InterpUndefined
	} else {
		e.Interpolation = interpolation(e)
	}
	return s
}

// interpolation gives the mode of an element that the rasterizer carries.
func interpolation(e *dxil.Element) dxil.Interpolation {
	mode := e.Interpolation
	if mode == dxil.InterpUndefined && e.Type.IsFloat() {
		mode = dxil.InterpLinear
	} else if mode == dxil.InterpUndefined {
		mode = dxil.InterpConstant
	}
	if e.Kind == dxil.SVPosition {
		return withoutPerspective(mode)
	}
	return mode
}

func withoutPerspective(mode dxil.Interpolation) dxil.Interpolation {
	switch mode {
	case dxil.InterpUndefined, dxil.InterpLinear:
		return dxil.InterpNoPerspective
	case dxil.InterpCentroid:
		return dxil.InterpNoPerspectiveCentroid
	case dxil.InterpSample:
		return dxil.InterpNoPerspectiveSample
	}
	return mode
}

// enter adds the slot's elements, of which there may be none, to the signature.
func (s *slot) enter(signature dxil.Signature) dxil.Signature {
	s.first = len(signature)
	switch s.placement {
	case dxil.ByOperation:
	case dxil.AsTarget:
		for row := range s.Rows {
			target := *s.Element
			target.ID = uint32(len(signature))
			target.Rows = 1
			target.Indices = s.Indices[row : row+1]
			if s.Packed() {
				target.StartRow += row
			}
			signature = append(signature, &target)
		}
	default:
		s.ID = uint32(s.first)
		signature = append(signature, s.Element)
	}
	return signature
}
