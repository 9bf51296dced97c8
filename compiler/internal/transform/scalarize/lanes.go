package scalarize

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file splits the instructions that move lanes about, most of which need no code at all.

func countLanes(t *ir.Type) int {
	switch t.Kind {
	case ir.KindVector, ir.KindArray:
		return t.Len * countLanes(t.Elem)
	case ir.KindStruct:
		return lanesBefore(t, len(t.Fields))
	}
	return 1
}

// lanesBefore counts the lanes of t that come before one of its members.
func lanesBefore(t *ir.Type, member int) int {
	if t.Kind != ir.KindStruct {
		return member * countLanes(t.Elem)
	}
	count := 0
	for _, field := range t.Fields[:member] {
		count += countLanes(field)
	}
	return count
}

// firstLane follows the constant indices that start at an operand of an extraction or insertion.
// It gives false if one is undefined or out of range, which makes the result poison.
func firstLane(v *ir.Value, operand int) (int, bool) {
	t, lane := v.Operand(0).Type, 0
	for ; operand < v.NumOperands(); operand++ {
		index := v.Operand(operand)
		if index.Op != ir.OpInt || index.Bits >= uint64(t.NumMembers()) {
			return 0, false
		}
		lane += lanesBefore(t, int(index.Bits))
		t = t.Member(int(index.Bits))
	}
	return lane, true
}

func isRunTime(index *ir.Value) bool { return index.Op != ir.OpInt && !index.IsUndefined() }

// isLane emits index == lane. A narrow index cannot name the higher lanes.
func (s *scalarizer) isLane(index *ir.Value, lane int) *ir.Value {
	if index.Type.Bits < 32 && lane>>index.Type.Bits != 0 {
		return s.m.Bool(false)
	}
	return s.b.Compare(ir.EQ, index, s.m.Int(index.Type, int64(lane)))
}

// extract picks lanes by a constant index, or with a chain of selects by one that is known only at run time.
func (s *scalarizer) extract(v *ir.Value) {
	from, index := v.Operand(0), v.Operand(1)
	first, inRange := firstLane(v, 1)
	if inRange && from.IsLocal() && !s.isReplaced(from) {
		return // this is how a lane leaves a value that stays whole
	}
	lanes := s.lanesOf(from)
	start := len(s.lanes)
	switch {
	case inRange:
		s.lanes = append(s.lanes, lanes[first:first+countLanes(v.Type)]...)
	case isRunTime(index):
		picked := lanes[0]
		for lane := 1; lane < len(lanes); lane++ {
			picked = s.b.Select(s.isLane(index, lane), lanes[lane], picked)
		}
		s.lanes = append(s.lanes, picked)
	default:
		s.lanes = append(s.lanes, s.m.Poison(v.Type))
	}
	s.define(v, start)
}

// insert replaces lanes by a constant index. With any other, each lane selects between its old value and the new.
func (s *scalarizer) insert(v *ir.Value) {
	into := v.Operand(0)
	member := v.Operand(1)
	index := v.Operand(2)
	inserted := []*ir.Value{member}
	if isComposite(member.Type) {
		inserted = s.lanesOf(member)
	}
	lanes := s.lanesOf(into)
	start := len(s.lanes)
	continuesChain := s.isReplaced(into) && into.HasOneUse() && into.Op == v.Op
	if continuesChain && len(lanes) > 16 && &lanes[len(lanes)-1] == &s.lanes[start-1] {
		// Nothing else reads these lanes, and they end the table, so change them in place.
		// Copying them at each link of a long chain of insertions would be quadratic.
		start -= len(lanes)
	} else {
		s.lanes = append(s.lanes, lanes...)
	}
	if first, inRange := firstLane(v, 2); inRange {
		copy(s.lanes[start+first:], inserted)
	} else if isRunTime(index) {
		for lane, old := range lanes {
			s.lanes[start+lane] = s.b.Select(s.isLane(index, lane), member, old)
		}
	}
	s.define(v, start)
}

func (s *scalarizer) shuffle(v *ir.Value) {
	width, mask := uint64(v.Operand(0).Type.Len), v.Operand(2)
	sources := [2][]*ir.Value{s.lanesOf(v.Operand(0)), s.lanesOf(v.Operand(1))}
	start := len(s.lanes)
	for lane := range v.Type.Len {
		picked := s.m.Poison(v.Type.Elem)
		if index := mask.Element(lane); index.Op == ir.OpInt && index.Bits < 2*width {
			picked = sources[index.Bits/width][index.Bits%width]
		}
		s.lanes = append(s.lanes, picked)
	}
	s.define(v, start)
}

// bitcast builds each lane of the result from the lanes of the source that share bits with it.
func (s *scalarizer) bitcast(v *ir.Value) {
	from, to := v.Operand(0).Type.Scalar(), v.Type.Scalar()
	sources := []*ir.Value{v.Operand(0)}
	if isComposite(v.Operand(0).Type) {
		sources = s.lanesOf(v.Operand(0))
	}
	// Doubles come apart and together through intrinsics, which need no 64-bit integers.
	if from == s.m.F64 && to.Bits <= 32 {
		sources = s.doubleWords(sources)
		from = s.m.I32
	}
	start := len(s.lanes)
	for bit := 0; bit < v.Type.BitWidth(); bit += to.BitWidth() {
		var lane *ir.Value
		switch {
		case from.BitWidth() == to.BitWidth():
			lane = s.b.Cast(ir.OpBitCast, sources[bit/to.BitWidth()], to)
		case to == s.m.F64 && from.Bits <= 32:
			lane = s.b.CallIntrinsic("llvm.dx.asdouble", to, s.bits(sources, bit, 32), s.bits(sources, bit+32, 32))
		default:
			lane = s.b.Cast(ir.OpBitCast, s.bits(sources, bit, to.Bits), to)
		}
		s.lanes = append(s.lanes, lane)
	}
	s.define(v, start)
}

func (s *scalarizer) doubleWords(doubles []*ir.Value) []*ir.Value {
	var words []*ir.Value
	for _, double := range doubles {
		low, high := memory.SplitDouble(&s.b, double)
		words = append(words, low, high)
	}
	return words
}

// bits emits the integer made of count bits of the sources, from bit first on.
func (s *scalarizer) bits(sources []*ir.Value, first, count int) *ir.Value {
	b := &s.b
	width := sources[0].Type.Bits
	t := s.m.IntType(count)
	result := s.m.Zero(t)
	for i := first / width; i*width < first+count; i++ {
		if sources[i].IsUndefined() {
			continue
		}
		part := memory.AsInteger(b, sources[i])
		if below := first - i*width; below > 0 {
			part = b.BinaryInt(ir.OpLShr, part, int64(below))
		}
		part = b.Resize(ir.OpZExt, part, t)
		if above := i*width - first; above > 0 {
			part = b.BinaryInt(ir.OpShl, part, int64(above))
		}
		if !result.IsZero() {
			part = b.Binary(ir.OpOr, result, part)
		}
		result = part
	}
	return result
}
