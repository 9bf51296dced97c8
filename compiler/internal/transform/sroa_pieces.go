package transform

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxAllFields is the most parts that the accesses of one alloca may be cut into. More keep it in memory.
const maxAllFields = 1 << 20

// appendScalars is memory.AppendScalars without the padding. It gives false for a field that has too many.
func appendScalars(list []memory.Field, f memory.Field) ([]memory.Field, bool) {
	if memory.CountScalars(f.Type) >= memory.MaxFields {
		return nil, false
	}
	scalars := memory.AppendScalars(nil, f)
	return append(list, slices.DeleteFunc(scalars, func(f memory.Field) bool { return memory.IsPadding(f.Type) })...), true
}

func isReference(f memory.Field) bool { return memory.IsReference(f.Type) }

// A piece is a run of an alloca's bytes that no access covers only in part. It gets an alloca of its own.
type piece struct {
	memory.Field
	alloca *ir.Value
}

// pieces are in order of offset, and do not overlap.
type pieces []piece

// partition cuts memory at each end of every scalar that is loaded or stored.
// It fails where a handle or a pointer shares bytes with anything else.
func partition(accesses []memory.Access) (pieces, bool) {
	var scalars []memory.Field
	for _, a := range accesses {
		var ok bool
		scalars, ok = appendScalars(scalars, memory.Field{Offset: a.Offset, Type: a.Type()})
		if !ok || len(scalars) > maxAllFields {
			return nil, false
		}
	}
	slices.SortFunc(scalars, func(a, b memory.Field) int {
		return cmp.Or(cmp.Compare(a.Offset, b.Offset), cmp.Compare(a.Type.ID, b.Type.ID))
	})
	scalars = slices.Compact(scalars)
	var result pieces
	for len(scalars) > 0 {
		// The first n scalars overlap each other, and none of the rest.
		n, end := 1, scalars[0].End()
		for ; n < len(scalars) && scalars[n].Offset < end; n++ {
			end = max(end, scalars[n].End())
		}
		switch {
		case n == 1:
			result = append(result, piece{Field: scalars[0]})
		case slices.ContainsFunc(scalars[:n], isReference):
			return nil, false
		default:
			result = result.appendIntegers(scalars[:n])
		}
		scalars = scalars[n:]
	}
	return result, true
}

// appendIntegers adds an integer piece between each two neighbouring ends of scalars that overlap.
func (list pieces) appendIntegers(overlapping []memory.Field) pieces {
	var cuts []int
	for _, f := range overlapping {
		cuts = append(cuts, f.Offset, f.End())
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	m := overlapping[0].Type.Module()
	for i, start := range cuts[:len(cuts)-1] {
		list = append(list, piece{Field: memory.Field{Offset: start, Type: m.IntType(8 * (cuts[i+1] - start))}})
	}
	return list
}

// within returns the pieces that make up a scalar of type t at an offset.
func (list pieces) within(t *ir.Type, offset int) pieces {
	search := func(p piece, offset int) int { return cmp.Compare(p.Offset, offset) }
	first, _ := slices.BinarySearchFunc(list, offset, search)
	end, _ := slices.BinarySearchFunc(list, offset+t.StoreSize(), search)
	return list[first:end]
}

// load emits the value of type t at an offset, put together from loads of its pieces.
func (list pieces) load(b *ir.Builder, t *ir.Type, offset int) *ir.Value {
	if t.HasAddressableMembers() || memory.IsPadding(t) {
		whole := b.M.Poison(t)
		for i := range t.NumMembers() {
			whole = b.Replace(whole, i, list.load(b, t.Member(i), offset+t.Offset(i)))
		}
		return whole
	}
	parts := list.within(t, offset)
	if parts[0].Type == t {
		return b.Load(t, parts[0].alloca)
	}
	stored := b.M.IntType(8 * t.StoreSize())
	bits := b.M.Zero(stored)
	for _, p := range parts {
		part := b.Cast(ir.OpZExt, b.Load(p.Type, p.alloca), stored)
		bits = b.Binary(ir.OpOr, bits, b.BinaryInt(ir.OpShl, part, int64(8*(p.Offset-offset))))
	}
	return memory.Reinterpret(b, bits, t)
}

// store emits a store to each of the pieces that a value at an offset covers.
func (list pieces) store(b *ir.Builder, value *ir.Value, offset int) {
	t := value.Type
	if t.HasAddressableMembers() || memory.IsPadding(t) {
		for i := range t.NumMembers() {
			list.store(b, b.Extract(value, i), offset+t.Offset(i))
		}
		return
	}
	parts := list.within(t, offset)
	if parts[0].Type == t {
		b.Store(value, parts[0].alloca)
		return
	}
	bits := memory.Reinterpret(b, value, b.M.IntType(8*t.StoreSize()))
	for _, p := range parts {
		shifted := b.BinaryInt(ir.OpLShr, bits, int64(8*(p.Offset-offset)))
		b.Store(memory.Reinterpret(b, shifted, p.Type), p.alloca)
	}
}
