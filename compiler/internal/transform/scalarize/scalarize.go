// Package scalarize takes vectors, arrays and structs apart, since DXIL computes on scalars.
package scalarize

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Module replaces each operation on a vector or aggregate with operations on its scalars, called lanes.
// Parameters, loads and calls that are not elementwise keep their types: their lanes are extracted
// once, and their operands are put together again.
func Module(m *ir.Module) {
	s := scalarizer{m: m}
	for f := range m.Definitions() {
		s.function(f)
	}
}

type scalarizer struct {
	m *ir.Module
	b ir.Builder
	f *ir.Function

	spans []span // by value ID
	lanes []*ir.Value
	phis  []*ir.Value
	gone  []*ir.Value
	// scalars is room for the operands of one lane's instruction.
	scalars []*ir.Value

	records []*ir.Value
}

// A span says where a value's lanes are in scalarizer.lanes.
type span struct {
	start, count int32
	known        bool
	replaced     bool // the lanes are computed apart, rather than extracted
}

func isComposite(t *ir.Type) bool { return t.Kind >= ir.KindVector && t.Kind <= ir.KindStruct }

func (s *scalarizer) function(f *ir.Function) {
	s.f, s.spans, s.lanes, s.phis, s.gone = f, make([]span, f.NumValueIDs()), make([]*ir.Value, 0, 4*f.NumValueIDs()), s.phis[:0], s.gone[:0]
	for _, block := range f.ReversePostorder() {
		for v := range block.Instructions() {
			if v.Op == ir.OpDebugRecord {
				s.records = append(s.records, v)
			} else if int(v.ID) < len(s.spans) {
				s.visit(v)
			}
		}
	}
	for _, phi := range s.phis {
		s.finishPhi(phi)
	}
	s.describeLanes()
	for _, v := range slices.Backward(s.gone) {
		if v.HasUses() {
			v.ReplaceUses(s.m.Poison(v.Type))
		}
		if v.Block != nil {
			v.Erase()
		}
	}
}

// describeLanes moves debug records to the lanes that exist anyway, so that they change no code.
func (s *scalarizer) describeLanes() {
	for _, record := range s.records {
		if v := debuginfo.Subject(record); v != nil && v.Type.IsVector() && s.isKnown(v) {
			debuginfo.SplitVector(record, s.lanesOf(v))
		}
	}
	s.records = s.records[:0]
}

// maxLanes bounds the table of lanes, which can grow while the module does not.
const maxLanes = 16 << 20

func (s *scalarizer) visit(v *ir.Value) {
	if !isComposite(v.Type) && !hasCompositeOperand(v) {
		return
	}
	if len(s.lanes) > maxLanes {
		ir.Fail(v.Pos, "the function grows past the limit of %d vector and aggregate members", maxLanes)
	}
	if v.Type.IsAggregate() || v.Type.Len > 16 {
		memory.CheckScalars(v, v.Type)
	}
	s.b = ir.Before(v)
	switch op := v.Op; {
	case op == ir.OpBitCast:
		s.bitcast(v)
	case op.IsBinary(), op.IsCast(), op == ir.OpFNeg, op == ir.OpFreeze, op == ir.OpICmp, op == ir.OpFCmp, op == ir.OpSelect:
		s.laneByLane(v)
	case op == ir.OpPhi:
		s.startPhi(v)
	case op == ir.OpExtractElement, op == ir.OpExtractValue:
		s.extract(v)
	case op == ir.OpInsertElement, op == ir.OpInsertValue:
		s.insert(v)
	case op == ir.OpShuffleVector:
		s.shuffle(v)
	case op == ir.OpCall && isElementwise(v):
		s.call(v)
	case op == ir.OpGEP:
		ir.Fail(v.Pos, "a getelementptr on vectors of pointers is not supported")
	default:
		s.gatherOperands(v)
	}
}

func hasCompositeOperand(v *ir.Value) bool {
	for _, operand := range v.Operands() {
		if isComposite(operand.Type) {
			return true
		}
	}
	return false
}

func (s *scalarizer) isKnown(v *ir.Value) bool {
	return v.IsLocal() && int(v.ID) < len(s.spans) && s.spans[v.ID].known
}

func (s *scalarizer) isReplaced(v *ir.Value) bool {
	return v.IsLocal() && int(v.ID) < len(s.spans) && s.spans[v.ID].replaced
}

// lanesOf returns a value's scalars, in the order of their addresses.
func (s *scalarizer) lanesOf(v *ir.Value) []*ir.Value {
	if s.isKnown(v) {
		span := s.spans[v.ID]
		return s.lanes[span.start : span.start+span.count]
	}
	start := len(s.lanes)
	b := s.b
	if v.IsInstruction() {
		b = ir.After(v)
	} else if v.Op == ir.OpParam {
		b.MoveBefore(s.f.Entry().First())
	}
	s.appendLanes(&b, v)
	if v.IsLocal() && int(v.ID) < len(s.spans) {
		s.spans[v.ID] = span{start: int32(start), count: int32(len(s.lanes) - start), known: true}
	}
	return s.lanes[start:]
}

func (s *scalarizer) appendLanes(b *ir.Builder, v *ir.Value) {
	if !isComposite(v.Type) {
		s.lanes = append(s.lanes, v)
		return
	}
	if memory.CountScalars(v.Type) > memory.MaxScalars {
		ir.Fail(b.Pos, "an operand has more than the limit of %d scalars in one value", memory.MaxScalars)
	}
	if v.IsConstantExpr() {
		ir.Fail(b.Pos, "a constant %v expression of type %v is not supported", v.Op, v.Type)
	}
	for i := range v.Type.NumMembers() {
		member := v.Element(i)
		if member == nil {
			member = b.Extract(v, i)
		}
		s.appendLanes(b, member)
	}
}

// define makes the lanes from start on the result of v.
func (s *scalarizer) define(v *ir.Value, start int) {
	if !isComposite(v.Type) {
		v.ReplaceWith(s.lanes[start])
		return
	}
	s.spans[v.ID] = span{int32(start), int32(len(s.lanes) - start), true, true}
	s.gone = append(s.gone, v)
	// Its users find its lanes by its ID alone, and erasing it now saves fetching it again.
	if v.Op != ir.OpPhi && !v.InMetadata() {
		v.Erase()
	}
}

func (s *scalarizer) gatherOperands(v *ir.Value) {
	for i, operand := range v.Operands() {
		if s.isReplaced(operand) {
			whole, _ := s.gather(operand.Type, s.lanesOf(operand))
			v.SetOperand(i, whole)
		}
	}
}

func (s *scalarizer) gather(t *ir.Type, lanes []*ir.Value) (whole *ir.Value, rest []*ir.Value) {
	if !isComposite(t) {
		return lanes[0], lanes[1:]
	}
	whole = s.m.Poison(t)
	for i := range t.NumMembers() {
		var member *ir.Value
		member, lanes = s.gather(t.Member(i), lanes)
		whole = s.b.Replace(whole, i, member)
	}
	return whole, lanes
}

// laneOperands holds the lanes of each operand of an instruction; nil for a scalar, which serves every lane.
type laneOperands [][]*ir.Value

func (s *scalarizer) operandLanes(v *ir.Value, operands laneOperands) (laneOperands, int) {
	count := 0
	for _, operand := range v.Operands() {
		var lanes []*ir.Value
		if isComposite(operand.Type) {
			lanes = s.lanesOf(operand)
			count = len(lanes)
		}
		operands = append(operands, lanes)
	}
	return operands, count
}

func (operands laneOperands) pick(v *ir.Value, lane int, into []*ir.Value) []*ir.Value {
	for i, lanes := range operands {
		if lanes != nil {
			into = append(into, lanes[lane])
		} else {
			into = append(into, v.Operand(i))
		}
	}
	return into
}

func (s *scalarizer) laneByLane(v *ir.Value) {
	operands, count := s.operandLanes(v, make(laneOperands, 0, 3))
	start := len(s.lanes)
	for lane := range count {
		s.scalars = operands.pick(v, lane, s.scalars[:0])
		t := v.Type.Scalar()
		if v.Type.IsAggregate() {
			t = s.scalars[len(s.scalars)-1].Type
		}
		scalar := s.b.New(v.Op, t, s.scalars...)
		scalar.Flags = v.Flags
		scalar.SetPredicate(v.Predicate())
		s.lanes = append(s.lanes, scalar)
	}
	s.define(v, start)
}

// isElementwise holds for the intrinsics that map vectors to vectors of the same length. The few that
// mix lanes are expanded earlier, and lowering knows no scalar form of them.
func isElementwise(call *ir.Value) bool {
	name, result := call.Callee().IntrinsicName(), call.Type
	if result.Kind == ir.KindStruct && len(result.Fields) > 0 {
		result = result.Fields[0]
	}
	if name == "" || !result.IsVector() || strings.HasPrefix(name, "llvm.dx.resource.") || len(call.Bundles()) > 0 {
		return false
	}
	for _, operand := range call.Operands() {
		if isComposite(operand.Type) && (!operand.Type.IsVector() || operand.Type.Len != result.Len) {
			return false
		}
	}
	return hasCompositeOperand(call) && !slices.ContainsFunc(call.Type.Fields, func(t *ir.Type) bool { return t.Len != result.Len })
}

func (s *scalarizer) scalarForm(t *ir.Type) *ir.Type {
	if t.Kind != ir.KindStruct && t.Kind != ir.KindFunction {
		return t.Scalar()
	}
	fields := make([]*ir.Type, 0, 8)
	for _, field := range t.Fields {
		fields = append(fields, field.Scalar())
	}
	if t.Kind == ir.KindStruct {
		return s.m.StructType(false, fields...)
	}
	return s.m.FunctionType(s.scalarForm(t.Elem), fields, false)
}

func (s *scalarizer) call(v *ir.Value) {
	callee := s.m.Intrinsic(v.Callee().IntrinsicName(), s.scalarForm(v.Elem))
	if callee.Attrs() == nil {
		callee.SetAttrs(v.Callee().Attrs())
	}
	operands, count := s.operandLanes(v, make(laneOperands, 0, 4))
	start := len(s.lanes)
	for lane := range count {
		s.scalars = operands[:v.NumArgs()].pick(v, lane, s.scalars[:0])
		s.lanes = append(s.lanes, s.b.Call(callee, s.scalars...))
	}
	if calls := s.lanes[start:]; v.Type.Kind == ir.KindStruct {
		start = len(s.lanes)
		for field := range v.Type.Fields {
			for _, call := range calls {
				s.lanes = append(s.lanes, s.b.Extract(call, field))
			}
		}
	}
	s.define(v, start)
}

// startPhi makes the lanes' phis. Their inputs wait until the end if some are not scalarized yet.
func (s *scalarizer) startPhi(v *ir.Value) {
	undefined := s.lanesOf(s.m.Undef(v.Type))
	start := len(s.lanes)
	for _, lane := range undefined {
		phi := s.b.Insert(v.Clone())
		phi.Type, phi.Name = lane.Type, ""
		s.lanes = append(s.lanes, phi)
	}
	s.define(v, start)
	for i := range v.NumIncoming() {
		if input := v.Operand(2 * i); !input.IsConstant() && !s.isKnown(input) {
			s.phis = append(s.phis, v)
			return
		}
	}
	s.finishPhi(v)
}

func (s *scalarizer) finishPhi(v *ir.Value) {
	s.b = ir.Before(v)
	phis := s.lanesOf(v)
	for i := range v.NumIncoming() {
		for lane, input := range s.lanesOf(v.Operand(2 * i)) {
			phis[lane].SetOperand(2*i, input)
		}
	}
	v.TruncateOperands(0)
}
