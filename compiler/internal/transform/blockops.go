package transform

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A fieldList collects the fields of a type that lie in a range of bytes, at offsets from its start.
type fieldList struct {
	m          *ir.Module
	start, end int
	fields     []field
	steps      int
	padding    bool // list the gaps between fields too
	listed     int  // where the last field ends
}

// fieldsIn returns the parts by which to copy a range of an object of type t. Vectors stay whole,
// padding is left out, and bytes or cut fields go as words. It fails if there are too many.
func fieldsIn(m *ir.Module, t *ir.Type, start, length int) ([]field, bool) {
	return listFields(m, t, start, length, false)
}

// listFields is fieldsIn, but can list the padding too, as words.
func listFields(m *ir.Module, t *ir.Type, start, length int, padding bool) ([]field, bool) {
	list := fieldList{m: m, start: start, end: start + length, padding: padding, listed: start}
	list.add(field{0, t})
	list.skipTo(min(list.end, t.Size()))
	return list.fields, list.steps <= maxFields
}

func (l *fieldList) add(f field) {
	from, to := max(f.offset, l.start), min(f.end(), l.end)
	switch l.steps++; {
	case from >= to || isPadding(f.t):
	case !f.t.IsAggregate() && to-from == f.t.StoreSize():
		l.skipTo(from)
		l.fields, l.listed = append(l.fields, field{from - l.start, f.t}), to
	case hasMembers(f.t) && f.t.Elem != l.m.I8:
		for i := memberAt(f.t, from-f.offset); i < f.t.NumMembers() && f.offset+f.t.Offset(i) < to && l.steps <= maxFields; i++ {
			l.add(field{f.offset + f.t.Offset(i), f.t.Member(i)})
		}
	default:
		l.skipTo(from)
		l.addWords(to)
	}
}

func (l *fieldList) skipTo(offset int) {
	if l.padding {
		l.addWords(offset)
	}
	l.listed = offset
}

func (l *fieldList) addWords(to int) {
	for ; l.listed < to && l.steps <= maxFields; l.steps++ {
		size := 4
		for l.listed+size > to || l.listed%size != 0 {
			size /= 2
		}
		l.fields = append(l.fields, field{l.listed - l.start, l.m.IntType(8 * size)})
		l.listed += size
	}
}

// blockLength returns the length of a block operation, if it is a constant.
func blockLength(call *ir.Value) (int, bool) {
	length := call.Operand(2)
	return int(length.Bits), length.Op == ir.OpInt && length.Bits <= math.MaxInt32
}

// expandBlockOperations turns the block operations on an object of type t into loads and stores: all or none.
func expandBlockOperations(t *ir.Type, accesses []access) bool {
	m := accesses[0].instruction.Module()
	if m.TypedPointers {
		return false
	}
	if usesPadding(t, accesses) {
		t = m.ArrayType(t.Size(), m.I8)
	}
	plans, total := make([][]field, len(accesses)), 0
	for i, a := range accesses {
		if a.instruction.Op != ir.OpCall {
			continue
		}
		length, ok := blockLength(a.instruction)
		if ok {
			plans[i], ok = listFields(m, t, a.offset, length, memory.MovesPadding(a.instruction))
		}
		if total += len(plans[i]); !ok || total > maxAllFields {
			return false
		}
	}
	for i, a := range accesses {
		if a.instruction.Op == ir.OpCall && a.instruction.Block != nil {
			expandBlockOperation(a.instruction, plans[i])
		}
	}
	return true
}

// usesPadding reports whether data may pass through bytes that belong to no field of t,
// so that copies must not skip them.
func usesPadding(t *ir.Type, accesses []access) bool {
	m, budget := accesses[0].instruction.Module(), maxFields
	own, ok := appendScalars(nil, field{0, t}, &budget)
	if !ok || slices.ContainsFunc(own, func(f field) bool { return isReference(f.t) }) {
		return false
	}
	covered := func(f field) bool {
		i, exact := slices.BinarySearchFunc(own, f.offset, func(f field, offset int) int { return cmp.Compare(f.offset, offset) })
		if !exact {
			i = max(i-1, 0)
		}
		at := f.offset
		for ; i < len(own) && at < f.end() && own[i].offset <= at; i++ {
			at = max(at, own[i].end())
		}
		return at >= f.end()
	}
	for _, a := range accesses {
		touched := field{a.offset, m.I8}
		if a.instruction.Op != ir.OpCall {
			touched.t = accessType(a.instruction)
		}
		budget = maxFields
		scalars, _ := appendScalars(nil, touched, &budget)
		if slices.ContainsFunc(scalars, func(f field) bool { return !covered(f) }) {
			return true
		}
	}
	return false
}

// expandBlockOperation loads everything before it stores anything, so the ranges may overlap.
func expandBlockOperation(call *ir.Value, fields []field) {
	b, to, from := ir.Before(call), call.Operand(0), call.Operand(1)
	values := make([]*ir.Value, len(fields))
	for i, f := range fields {
		if from.Type.IsPointer() {
			values[i] = b.Load(f.t, b.Offset(from, f.offset))
			values[i].SetAlign(min(values[i].Align(), knownAlign(call, 1, f.offset)))
		} else {
			values[i] = repeatByte(&b, from, f.t)
		}
	}
	for i, f := range fields {
		store := b.Store(values[i], b.Offset(to, f.offset))
		store.SetAlign(min(store.Align(), knownAlign(call, 0, f.offset)))
	}
	call.Erase()
}

// knownAlign returns the alignment of an address at an offset from a block operation's argument.
func knownAlign(call *ir.Value, argument, offset int) int {
	stated, _ := call.Attrs().OfParam(argument).Find("align")
	align, _ := strconv.Atoi(stated.Value)
	both := max(align, 1) | offset
	return both & -both
}

// repeatByte returns the value of type t that a memset leaves.
func repeatByte(b *ir.Builder, value *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case t.Kind == ir.KindTarget:
		return b.M.Poison(t)
	case value.IsZero() || isReference(t):
		return b.M.Zero(t)
	case hasByteLanes(t):
		return b.Compose(t, slices.Repeat([]*ir.Value{repeatByte(b, value, t.Elem)}, t.Len)...)
	}
	stored := b.M.IntType(8 * t.StoreSize())
	bits := b.Resize(ir.OpZExt, value, stored)
	for filled := 8; filled < stored.Bits; filled *= 2 {
		bits = b.Binary(ir.OpOr, bits, b.BinaryInt(ir.OpShl, bits, int64(filled)))
	}
	return fromBits(b, bits, t)
}
