package signature

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// lower replaces an access with an operation for each of its scalars.
func (s *slot) lower(a *access) {
	s.check(a)
	e := emitter{Builder: ir.Before(a.call), slot: s, access: a}
	if a.direction == dxil.Out {
		e.store(a.call.Operand(a.call.NumArgs() - 1))
	} else if a.call.HasUses() {
		a.call.ReplaceUses(e.load(a.valueType))
	}
	a.call.Erase()
}

// check refuses an access that does not fit its element.
func (s *slot) check(a *access) {
	firstRow := 0
	if a.row().Op == ir.OpInt {
		firstRow = int(min(a.row().Bits, dxil.MaxRows))
	} else if s.placement == dxil.AsTarget && s.Rows > 1 {
		ir.Fail(a.call.Pos, "a render target cannot be chosen at run time")
	}
	if firstRow+a.rows() > s.Rows || a.col+a.cols > s.Cols {
		ir.Fail(a.call.Pos, "this reaches outside the %v %s, which has %d rows of %d columns", a.direction, s.Name, s.Rows, s.Cols)
	}
	if t := componentType(a.scalar); t.IsFloat() != s.Type.IsFloat() || t.Bits() != s.Type.Bits() {
		ir.Fail(a.call.Pos, "the %v %s holds %v, not %v", a.direction, s.Name, s.Type, a.scalar)
	}
	if s.readByOperation() && (s.Type != dxil.U32 || s.Rows*s.Cols != 1) {
		ir.Fail(a.call.Pos, "%s must be one 32-bit integer, not %v", s.Name, a.valueType)
	}
}

// readByOperation reports whether the element is a system value with an operation of its own.
func (s *slot) readByOperation() bool {
	return s.placement == dxil.ByOperation || s.placement == dxil.AsShadow
}

// emitter visits the scalars of an access in order.
type emitter struct {
	ir.Builder
	slot   *slot
	access *access
	done   int // how many scalars
}

func (e *emitter) call(op dxil.Opcode, overload *ir.Type, args ...*ir.Value) *ir.Value {
	e.FastMath = 0
	return e.Call(dxil.Declare(e.M, op, overload), append([]*ir.Value{e.M.Int32(int(op))}, args...)...)
}

// next gives the element, row and column of the next scalar.
func (e *emitter) next() (id, row, col *ir.Value) {
	a, m := e.access, e.M
	down, across := e.done/a.cols, e.done%a.cols
	e.done++
	id = m.Int32(e.slot.first)
	row = a.row()
	col = m.Int(m.I8, int64(a.col+across))
	switch {
	case e.slot.Rows == 1:
		row = m.Int32(0)
	case e.slot.placement == dxil.AsTarget:
		id = m.Int32(e.slot.first + int(row.Bits) + down)
		row = m.Int32(0)
	case row.Op == ir.OpInt:
		row = m.Int32(int(row.Bits) + down)
	case down > 0:
		row = e.BinaryInt(ir.OpAdd, row, int64(down))
	}
	return id, row, col
}

func (e *emitter) load(t *ir.Type) *ir.Value {
	switch {
	case t.NumMembers() > 0:
		members := make([]*ir.Value, t.NumMembers())
		for i := range members {
			members[i] = e.load(t.Elem)
		}
		return e.Compose(t, members...)
	case t == e.M.I1:
		return e.Compare(ir.NE, e.load(e.M.I32), e.M.Int32(0))
	case e.slot.readByOperation():
		return e.systemValue()
	}
	id, row, col := e.next()
	return e.call(dxil.OpLoadInput, t, id, row, col, e.M.Undef(e.M.I32))
}

// systemValueOps read the system values that have an operation in place of a register.
var systemValueOps = map[dxil.SemanticKind]dxil.Opcode{
	dxil.SVSampleIndex:           dxil.OpSampleIndex,
	dxil.SVCoverage:              dxil.OpCoverage,
	dxil.SVInnerCoverage:         dxil.OpInnerCoverage,
	dxil.SVViewID:                dxil.OpViewID,
	dxil.SVStartVertexLocation:   dxil.OpStartVertexLocation,
	dxil.SVStartInstanceLocation: dxil.OpStartInstanceLocation,
}

func (e *emitter) systemValue() *ir.Value {
	if op, ok := systemValueOps[e.slot.Kind]; ok {
		return e.call(op, e.M.I32)
	}
	return e.M.Int32(0) // SV_CullPrimitive: a culled primitive has no pixels
}

func (e *emitter) store(v *ir.Value) {
	t := v.Type
	switch {
	case t.NumMembers() > 0:
		for i := range t.NumMembers() {
			member := v.Element(i)
			if member == nil {
				member = e.Extract(v, i)
			}
			e.store(member)
		}
	case t == e.M.I1:
		e.store(e.Cast(ir.OpZExt, v, e.M.I32))
	default:
		id, row, col := e.next()
		e.call(dxil.OpStoreOutput, t, id, row, col, v)
	}
}
