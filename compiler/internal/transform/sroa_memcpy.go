package transform

import (
	"cmp"
	"math"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// constantLength returns the length of a memory intrinsic, if it is a constant.
func constantLength(call *ir.Value) (int, bool) {
	length := call.Operand(2)
	return int(length.Bits), length.Op == ir.OpInt && length.Bits <= math.MaxInt32
}

// A copy takes one line of input, and a load and a store for each of its scalars once it is expanded.
// So in one function only so many bytes of long copies are, and the allocas of any more stay in memory.
const (
	longCopy      = 256 // bytes
	maxLongCopies = 256 << 10
)

// A copyExpander expands the memory intrinsics of one function.
type copyExpander struct {
	spare int // what is left of maxLongCopies
}

// longBytes adds up the lengths of the calls that are long.
func longBytes(calls []memory.Access) (total int) {
	for _, a := range calls {
		if length, ok := constantLength(a.User()); ok && length > longCopy {
			total += length
		}
	}
	return total
}

// expand turns the memory intrinsics among the accesses of an alloca of type t
// into loads and stores. It does so for all of them, or gives false and changes nothing.
func (e *copyExpander) expand(t *ir.Type, accesses []memory.Access) bool {
	m := t.Module()
	calls := slices.DeleteFunc(slices.Clone(accesses), memory.Access.IsAddress)
	cost := longBytes(calls)
	if m.TypedPointers || cost > max(e.spare, 0) && !memory.Holding(memory.IsReference)(t) {
		return false
	}
	if usesPadding(t, accesses) {
		t = m.ArrayType(t.Size(), m.I8)
	}
	fields := make([][]memory.Field, len(calls))
	total := 0
	for i, a := range calls {
		length, ok := constantLength(a.User())
		if ok {
			fields[i], ok = memory.FieldsIn(t, a.Offset, length, memory.MovesPadding(a.User()))
		}
		total += len(fields[i])
		if !ok || total > maxAllFields {
			return false
		}
	}
	e.spare -= cost
	for i, a := range calls {
		// A copy within the alloca is listed twice.
		if a.User().Block != nil {
			expandMemIntrinsic(a.User(), fields[i])
		}
	}
	return true
}

func expandMemIntrinsic(call *ir.Value, fields []memory.Field) {
	b := ir.Before(call)
	memory.ExpandMemIntrinsic(&b, call, memory.Address{Root: call.Operand(0)}, memory.Address{Root: call.Operand(1)}, fields)
	call.Erase()
}

// usesPadding reports whether data may pass through bytes that belong to no scalar of t,
// so that copies must not skip them.
func usesPadding(t *ir.Type, accesses []memory.Access) bool {
	own, ok := appendScalars(nil, memory.Field{Type: t})
	if !ok || slices.ContainsFunc(own, isReference) {
		return false
	}
	for _, a := range accesses {
		touched := memory.Field{Offset: a.Offset, Type: t.Module().I8} // of a copy, only where it starts
		if a.IsAddress() {
			touched.Type = a.Type()
		}
		scalars, _ := appendScalars(nil, touched)
		if slices.ContainsFunc(scalars, func(f memory.Field) bool { return !covers(own, f) }) {
			return true
		}
	}
	return false
}

// covers reports whether each byte of f lies in one of a sorted list of fields.
func covers(fields []memory.Field, f memory.Field) bool {
	i, _ := slices.BinarySearchFunc(fields, f.Offset+1, func(f memory.Field, end int) int { return cmp.Compare(f.End(), end) })
	at := f.Offset
	for ; i < len(fields) && at < f.End() && fields[i].Offset <= at; i++ {
		at = fields[i].End()
	}
	return at >= f.End()
}
