// Package scalarize takes vectors, arrays and structs apart. It is the work of the pass scalarizer,
// and dxil-legalize needs it for the vectors that it makes itself.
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
	for f := range m.Definitions() {
		s := scalarizer{m: m, f: f, spans: make([]span, f.NumValueIDs()), lanes: make([]*ir.Value, 0, 3*f.NumInstructions())}
		s.run()
	}
}

// A scalarizer works on one function. It meets each value before its users, phis aside, and notes the value's
// lanes in a table. A user finds them there, so the original is never needed again.
type scalarizer struct {
	m *ir.Module
	f *ir.Function
	b ir.Builder // stands before the instruction being split

	spans   []span      // by ID, for the values that f started with
	lanes   []*ir.Value // those of all values, one after another
	scalars []*ir.Value // room for the operands of one lane's instruction

	phis     []*ir.Value // whose inputs have yet to be split
	replaced []*ir.Value // the originals that have yet to be erased, or that unreachable code may use
	records  []*ir.Value // debug records

	hasUnreachable bool
}

// A span says where a value's lanes are in scalarizer.lanes.
type span struct {
	start, count int32
	known        bool // start and count are set
	replaced     bool // the lanes are computed apart, rather than extracted
}

func isComposite(t *ir.Type) bool { return t.Kind >= ir.KindVector && t.Kind <= ir.KindStruct }

func (s *scalarizer) run() {
	s.hasUnreachable = s.f.HasUnreachableBlocks()
	for _, block := range s.f.ReversePostorder() {
		for v := range block.Instructions() {
			if v.Op == ir.OpDebugRecord {
				s.records = append(s.records, v)
			} else if s.isOriginal(v) {
				s.visit(v)
			}
		}
	}
	for _, phi := range s.phis {
		s.finishPhi(phi)
	}
	s.describeLanes()
	for _, v := range slices.Backward(s.replaced) {
		if v.HasUses() { // in unreachable code, which was not visited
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
}

// maxLanes bounds the table of lanes, which can grow while the module does not.
const maxLanes = 16 << 20

// visit splits v if it makes or takes a composite value.
func (s *scalarizer) visit(v *ir.Value) {
	if !isComposite(v.Type) && !hasCompositeOperand(v) {
		return
	}
	if len(s.lanes) > maxLanes {
		ir.Fail(v.Pos, "the function grows past the limit of %d vector and aggregate members", maxLanes)
	}
	memory.CheckScalars(v, v.Type)
	s.b = ir.Before(v)
	op := v.Op
	switch {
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
	return v.HasOperand(func(operand *ir.Value) bool { return isComposite(operand.Type) })
}

// isOriginal reports whether v is an instruction or parameter that the function started with.
func (s *scalarizer) isOriginal(v *ir.Value) bool { return v.IsLocal() && int(v.ID) < len(s.spans) }

func (s *scalarizer) isKnown(v *ir.Value) bool { return s.isOriginal(v) && s.spans[v.ID].known }

func (s *scalarizer) isReplaced(v *ir.Value) bool { return s.isOriginal(v) && s.spans[v.ID].replaced }

// lanesOf returns a value's scalars, in the order of their addresses.
// Those of a value that stays whole are extracted right after it, where they serve all its users.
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
	if s.isOriginal(v) {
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

// define replaces v with the lanes from index start to the end of the table.
func (s *scalarizer) define(v *ir.Value, start int) {
	if !isComposite(v.Type) {
		v.ReplaceWith(s.lanes[start])
		return
	}
	s.spans[v.ID] = span{start: int32(start), count: int32(len(s.lanes) - start), known: true, replaced: true}
	// Its users find its lanes by its ID alone. A phi still has inputs to split, and a debug record still names it.
	if v.Op != ir.OpPhi && !v.InMetadata() {
		v.Erase()
	}
	if v.Block != nil || s.hasUnreachable {
		s.replaced = append(s.replaced, v)
	}
}

// gatherOperands serves an instruction that stays whole: it rebuilds each operand from its lanes.
func (s *scalarizer) gatherOperands(v *ir.Value) {
	for i, operand := range v.Operands() {
		if s.isReplaced(operand) {
			whole, _ := s.gather(operand.Type, s.lanesOf(operand))
			v.SetOperand(i, whole)
		}
	}
}

// gather builds a value of type t from the first lanes, and returns the others.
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

// eachLane adds to the table what emit makes of each lane of v's operands. A scalar operand serves every lane.
// It returns where the new lanes start.
func (s *scalarizer) eachLane(v *ir.Value, emit func(scalars []*ir.Value) *ir.Value) (start int) {
	operands := make([][]*ir.Value, 0, 4)
	count := 0
	s.scalars = s.scalars[:0]
	for _, operand := range v.Operands() {
		s.scalars = append(s.scalars, operand)
		var lanes []*ir.Value
		if isComposite(operand.Type) {
			lanes = s.lanesOf(operand)
			count = len(lanes)
		}
		operands = append(operands, lanes)
	}
	start = len(s.lanes)
	for lane := range count {
		for i, lanes := range operands {
			if lanes != nil {
				s.scalars[i] = lanes[lane]
			}
		}
		s.lanes = append(s.lanes, emit(s.scalars))
	}
	return start
}

// laneByLane repeats v for each lane.
func (s *scalarizer) laneByLane(v *ir.Value) {
	s.define(v, s.eachLane(v, func(scalars []*ir.Value) *ir.Value {
		t := v.Type.Scalar()
		if v.Type.IsAggregate() { // a select or a freeze, whose lanes differ in type
			t = scalars[len(scalars)-1].Type
		}
		scalar := s.b.New(v.Op, t, scalars...)
		scalar.Flags = v.Flags
		scalar.SetPredicate(v.Predicate())
		return scalar
	}))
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
	differs := func(v *ir.Value) bool { return isComposite(v.Type) && (!v.Type.IsVector() || v.Type.Len != result.Len) }
	return hasCompositeOperand(call) && !call.HasOperand(differs) &&
		!slices.ContainsFunc(call.Type.Fields, func(t *ir.Type) bool { return t.Len != result.Len })
}

// scalarForm returns an elementwise intrinsic's signature, or its result, for one lane.
func (s *scalarizer) scalarForm(t *ir.Type) *ir.Type {
	if t.Kind != ir.KindStruct && t.Kind != ir.KindFunction {
		return t.Scalar()
	}
	fields := make([]*ir.Type, 0, 8) // stays on the stack
	for _, field := range t.Fields {
		fields = append(fields, field.Scalar())
	}
	if t.Kind == ir.KindStruct {
		return s.m.StructType(false, fields...)
	}
	return s.m.FunctionType(s.scalarForm(t.Elem), fields, false)
}

// call calls the scalar form of an elementwise intrinsic for each lane.
func (s *scalarizer) call(v *ir.Value) {
	callee := s.m.Intrinsic(v.Callee().IntrinsicName(), s.scalarForm(v.Elem))
	if callee.Attrs() == nil {
		callee.SetAttrs(v.Callee().Attrs())
	}
	start := s.eachLane(v, func(scalars []*ir.Value) *ir.Value { return s.b.Call(callee, scalars[:v.NumArgs()]...) })
	if v.Type.Kind == ir.KindStruct {
		// A struct of vectors has all the lanes of its first field first.
		calls := s.lanes[start:]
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
	// The lanes of undef give the type of each phi.
	undefined := s.lanesOf(s.m.Undef(v.Type))
	start := len(s.lanes)
	for _, lane := range undefined {
		phi := memory.InsertCopy(&s.b, v)
		phi.Type = lane.Type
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

// finishPhi gives the lanes' phis their inputs.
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
