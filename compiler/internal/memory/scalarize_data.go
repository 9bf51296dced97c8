package memory

import "github.com/dxplay/dxplay/compiler/ir"

// MaxScalars limits the scalars in one value that is loaded, stored or computed whole.
const MaxScalars = 1 << 16

// ScalarizeData turns each load or store of a vector, array or struct into one for each scalar.
func ScalarizeData(m *ir.Module) {
	for f := range m.Definitions() {
		for v := range f.Instructions() {
			if v.Op == ir.OpLoad && v.Type.NumMembers() > 0 || v.Op == ir.OpStore && v.Operand(0).Type.NumMembers() > 0 {
				Split(v, func(*ir.Type) bool { return false })
			}
		}
	}
}

// CountScalars counts the scalars in a type, or gives a number above MaxScalars.
func CountScalars(t *ir.Type) int {
	switch t.Kind {
	case ir.KindVector, ir.KindArray:
		return min(min(t.Len, MaxScalars+1)*max(CountScalars(t.Elem), 1), MaxScalars+1)
	case ir.KindStruct:
		count := 0
		for i := 0; i < len(t.Fields) && count <= MaxScalars; i++ {
			count += max(CountScalars(t.Fields[i]), 1)
		}
		return count
	}
	return 1
}

// CheckScalars refuses a value of type t that is too large to take apart at v.
func CheckScalars(v *ir.Value, t *ir.Type) {
	if CountScalars(t) > MaxScalars {
		ir.Fail(v.Pos, "this %v has more than the limit of %d scalars in one value", v.Op, MaxScalars)
	}
}

// IsPadding reports whether t only takes up room in a constant buffer's layout.
func IsPadding(t *ir.Type) bool { return t.Kind == ir.KindTarget && t.Name == "dx.Padding" }

type splitter struct {
	ir.Builder
	access    *ir.Value
	keepWhole func(vector *ir.Type) bool
}

// Split replaces a load or store with one for each scalar, or each vector that keepWhole accepts.
func Split(access *ir.Value, keepWhole func(vector *ir.Type) bool) {
	s := splitter{ir.Before(access), access, keepWhole}
	if access.Op == ir.OpLoad {
		CheckScalars(access, access.Type)
		access.ReplaceWith(s.load(access.Type, access.Address(), 0))
		return
	}
	CheckScalars(access, access.Operand(0).Type)
	s.store(access.Operand(0), access.Address(), 0)
	access.Erase()
}

// isBitPacked reports whether t is a vector whose elements have no addresses of their own.
func isBitPacked(t *ir.Type) bool { return t.IsVector() && t.Elem.BitWidth()%8 != 0 }

func (s *splitter) isLeaf(t *ir.Type) bool {
	return !t.IsAggregate() && (!t.IsVector() || !isBitPacked(t) && s.keepWhole(t))
}

func (s *splitter) load(t *ir.Type, pointer *ir.Value, offset int) *ir.Value {
	switch {
	case IsPadding(t):
		return s.M.Poison(t)
	case s.isLeaf(t):
		return s.likeOriginal(s.Load(t, pointer), offset)
	case isBitPacked(t):
		return s.Cast(ir.OpBitCast, s.load(s.M.IntType(t.BitWidth()), pointer, offset), t)
	}
	whole := s.M.Poison(t)
	for i := range t.NumMembers() {
		whole = s.Replace(whole, i, s.load(t.Member(i), s.member(t, pointer, i), offset+t.Offset(i)))
	}
	return whole
}

func (s *splitter) store(value, pointer *ir.Value, offset int) {
	switch t := value.Type; {
	case IsPadding(t) || value.IsUndefined():
	case s.isLeaf(t):
		s.likeOriginal(s.Store(value, pointer), offset)
	case isBitPacked(t):
		s.store(AsInteger(&s.Builder, value), pointer, offset)
	default:
		for i := range t.NumMembers() {
			s.store(Member(&s.Builder, value, i), s.member(t, pointer, i), offset+t.Offset(i))
		}
	}
}

// member keeps the types in the address, which a pointer that cannot be flattened needs later.
func (s *splitter) member(t *ir.Type, pointer *ir.Value, i int) *ir.Value {
	member := s.GEP(t, pointer, s.M.Int32(0), s.M.Int32(i))
	member.Flags = ir.InBounds
	return member
}

func (s *splitter) likeOriginal(part *ir.Value, offset int) *ir.Value {
	part.Flags = s.access.Flags
	if align := s.access.Align(); align != 0 {
		part.SetAlign(lowestBit(align | offset))
	}
	return part
}

// lookBack bounds the search through a chain of insertions, which would be quadratic for a long one.
const lookBack = 16

// Member returns element or field i of a value, without an extraction where the value was just built.
func Member(b *ir.Builder, whole *ir.Value, i int) *ir.Value {
	for range lookBack {
		if element := whole.Element(i); element != nil {
			return element
		}
		if whole.Op != ir.OpInsertElement && whole.Op != ir.OpInsertValue || whole.NumOperands() != 3 || whole.Operand(2).Op != ir.OpInt {
			break
		}
		if whole.Operand(2).Bits == uint64(i) {
			return whole.Operand(1)
		}
		whole = whole.Operand(0)
	}
	return b.Extract(whole, i)
}
