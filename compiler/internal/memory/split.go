package memory

import "github.com/dxplay/dxplay/compiler/ir"

// Retype makes a load or store move the same bits as another type, with a bitcast.
// It returns the access that does so.
func Retype(access *ir.Value, t *ir.Type) *ir.Value {
	b := ir.Before(access)
	if access.Op == ir.OpStore {
		access.SetOperand(0, b.Cast(ir.OpBitCast, access.Operand(0), t))
		return access
	}
	load := b.Load(t, access.Address())
	load.Flags = access.Flags
	load.SetAlign(access.Align())
	access.ReplaceWith(b.Cast(ir.OpBitCast, load, access.Type))
	return load
}

// Split replaces a load or store with one for each scalar, or each vector that keepWhole accepts.
func Split(access *ir.Value, keepWhole func(vector *ir.Type) bool) {
	CheckScalars(access, AccessType(access))
	s := splitter{ir.Before(access), access, keepWhole}
	if access.Op == ir.OpLoad {
		access.ReplaceWith(s.load(access.Type, access.Address(), 0))
		return
	}
	s.store(access.Operand(0), access.Address(), 0)
	access.Erase()
}

// A splitter emits the parts of one access. Its offsets count from where that access starts.
type splitter struct {
	ir.Builder
	access    *ir.Value
	keepWhole func(vector *ir.Type) bool
}

func (s *splitter) isLeaf(t *ir.Type) bool {
	return !t.HasAddressableMembers() || t.IsVector() && s.keepWhole(t)
}

func (s *splitter) load(t *ir.Type, pointer *ir.Value, offset int) *ir.Value {
	switch {
	case IsPadding(t):
		return s.M.Poison(t)
	case IsBitPacked(t):
		return s.Cast(ir.OpBitCast, s.load(s.M.IntType(t.BitWidth()), pointer, offset), t)
	case s.isLeaf(t):
		return s.likeOriginal(s.Load(t, pointer), offset)
	}
	whole := s.M.Poison(t)
	for i := range t.NumMembers() {
		member := s.load(t.Member(i), MemberPointer(&s.Builder, t, pointer, s.M.Int32(i)), offset+t.Offset(i))
		whole = s.Replace(whole, i, member)
	}
	return whole
}

func (s *splitter) store(value, pointer *ir.Value, offset int) {
	t := value.Type
	switch {
	case IsPadding(t) || value.IsUndefined():
	case IsBitPacked(t):
		s.store(AsInteger(&s.Builder, value), pointer, offset)
	case s.isLeaf(t):
		s.likeOriginal(s.Store(value, pointer), offset)
	default:
		for i := range t.NumMembers() {
			member := s.Folding().Extract(value, i)
			s.store(member, MemberPointer(&s.Builder, t, pointer, s.M.Int32(i)), offset+t.Offset(i))
		}
	}
}

// likeOriginal gives a part the flags of the whole access, and what is left of its alignment.
func (s *splitter) likeOriginal(part *ir.Value, offset int) *ir.Value {
	part.Flags = s.access.Flags
	if align := s.access.Align(); align != 0 {
		part.SetAlign(LowestBit(align | offset))
	}
	return part
}

// MemberPointer emits the address of a member of the value of type t that lies at a pointer. Each index
// goes one level further in. Unlike Address.Pointer it spells out the types, as DXIL's own GEPs must.
func MemberPointer(b *ir.Builder, t *ir.Type, pointer *ir.Value, indices ...*ir.Value) *ir.Value {
	if len(indices) == 0 {
		return pointer
	}
	member := b.GEP(t, pointer, append([]*ir.Value{b.M.Int32(0)}, indices...)...)
	member.Flags = ir.InBounds
	return member
}
