package transform

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// The most parts that one access, and all those of one alloca, may be cut into. More keep it in memory.
const maxFields, maxAllFields = 1 << 12, 1 << 20

// A field is a value's place in memory.
type field struct {
	offset int
	t      *ir.Type
}

func (f field) end() int { return f.offset + f.t.StoreSize() }

// appendScalars lists the scalars of a value, and fails if that takes more steps than budget has left.
func appendScalars(fields []field, f field, budget *int) ([]field, bool) {
	if *budget--; *budget < 0 {
		return nil, false
	}
	if !hasMembers(f.t) && !isPadding(f.t) {
		return append(fields, f), true
	}
	ok := true
	for i := 0; i < f.t.NumMembers() && ok; i++ {
		fields, ok = appendScalars(fields, field{f.offset + f.t.Offset(i), f.t.Member(i)}, budget)
	}
	return fields, ok
}

// A piece is a run of bytes that no access covers only in part.
type piece struct {
	field
	alloca *ir.Value
}

// pieces are in order of offset, and do not overlap.
type pieces []piece

// partition cuts memory at each end of every scalar that is loaded or stored.
// It fails where a handle or a pointer shares bytes with anything else.
func partition(accesses []access) (pieces, bool) {
	var scalars []field
	for _, a := range accesses {
		budget, ok := maxFields, false
		if scalars, ok = appendScalars(scalars, field{a.offset, accessType(a.instruction)}, &budget); !ok || len(scalars) > maxAllFields {
			return nil, false
		}
	}
	slices.SortFunc(scalars, func(a, b field) int { return cmp.Or(cmp.Compare(a.offset, b.offset), cmp.Compare(a.t.ID, b.t.ID)) })
	scalars = slices.Compact(scalars)
	var result pieces
	for len(scalars) > 0 {
		n, end := 1, scalars[0].end()
		for ; n < len(scalars) && scalars[n].offset < end; n++ {
			end = max(end, scalars[n].end())
		}
		overlapping := scalars[:n]
		if n > 1 && slices.ContainsFunc(overlapping, func(f field) bool { return isReference(f.t) }) {
			return nil, false
		}
		result, scalars = result.appendCuts(overlapping, accesses[0].instruction.Module()), scalars[n:]
	}
	return result, true
}

func (list pieces) appendCuts(overlapping []field, m *ir.Module) pieces {
	if len(overlapping) == 1 {
		return append(list, piece{field: overlapping[0]})
	}
	var cuts []int
	for _, f := range overlapping {
		cuts = append(cuts, f.offset, f.end())
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	for i, start := range cuts[:len(cuts)-1] {
		list = append(list, piece{field: field{start, m.IntType(8 * (cuts[i+1] - start))}})
	}
	return list
}

// within returns the pieces that make up a scalar.
func (list pieces) within(f field) pieces {
	search := func(p piece, offset int) int { return cmp.Compare(p.offset, offset) }
	first, _ := slices.BinarySearchFunc(list, f.offset, search)
	end, _ := slices.BinarySearchFunc(list, f.end(), search)
	return list[first:end]
}

func (list pieces) load(b *ir.Builder, t *ir.Type, offset int) *ir.Value {
	if hasMembers(t) || isPadding(t) {
		whole := b.M.Poison(t)
		for i := range t.NumMembers() {
			whole = b.Replace(whole, i, list.load(b, t.Member(i), offset+t.Offset(i)))
		}
		return whole
	}
	parts := list.within(field{offset, t})
	if parts[0].t == t {
		return b.Load(t, parts[0].alloca)
	}
	stored := b.M.IntType(8 * t.StoreSize())
	bits := b.M.Zero(stored)
	for _, p := range parts {
		part := b.Cast(ir.OpZExt, b.Load(p.t, p.alloca), stored)
		bits = b.Binary(ir.OpOr, bits, b.BinaryInt(ir.OpShl, part, int64(8*(p.offset-offset))))
	}
	return fromBits(b, bits, t)
}

// fromBits reads the low bits of an integer as a number or vector of type t.
func fromBits(b *ir.Builder, bits *ir.Value, t *ir.Type) *ir.Value {
	return b.Cast(ir.OpBitCast, b.Cast(ir.OpTrunc, bits, b.M.IntType(t.BitWidth())), t)
}

func (list pieces) store(b *ir.Builder, value *ir.Value, offset int) {
	t := value.Type
	if hasMembers(t) || isPadding(t) {
		for i := range t.NumMembers() {
			list.store(b, b.Extract(value, i), offset+t.Offset(i))
		}
		return
	}
	parts := list.within(field{offset, t})
	if parts[0].t == t {
		b.Store(value, parts[0].alloca)
		return
	}
	bits := b.Cast(ir.OpZExt, b.Cast(ir.OpBitCast, value, b.M.IntType(t.BitWidth())), b.M.IntType(8*t.StoreSize()))
	for _, p := range parts {
		b.Store(fromBits(b, b.BinaryInt(ir.OpLShr, bits, int64(8*(p.offset-offset))), p.t), p.alloca)
	}
}
