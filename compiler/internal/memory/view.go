package memory

import "github.com/dxplay/dxplay/compiler/ir"

// maxInARow is how many values a transfer may move without a loop.
const maxInARow = 64

// A view is a place inside a value of a known type. Its type is nil where none is known.
type view struct {
	t      *ir.Type
	offset int
}

// A piece is a scalar or vector at some offset from the start of a transfer.
type piece struct {
	offset int
	t      *ir.Type
}

// viewOf finds the innermost aggregate that holds length bytes at an address. Run-time terms
// are taken to step over whole elements; if they do not, the types are a poor guess but the copy is still right.
func viewOf(at Address, length int) view {
	v := view{rootType(at.Root), at.Offset}
	if v.t == nil || v.offset < 0 || v.offset+length > v.t.Size() {
		return view{}
	}
	for v.t.IsAggregate() && v.t.Size() > 0 {
		i := v.memberAt(v.offset)
		inner := view{v.t.Member(i), v.offset - v.t.Offset(i)}
		if inner.offset+length > inner.t.Size() {
			break
		}
		v = inner
	}
	return v
}

func rootType(root *ir.Value) *ir.Type {
	switch {
	case root == nil:
	case root.Op == ir.OpAlloca || root.Op == ir.OpGlobal:
		return root.Elem
	case root.Op == ir.OpCall && root.NumArgs() > 0:
		if handle := root.Operand(0).Type; handle.Kind == ir.KindTarget && handle.Name != "dx.CBuffer" && len(handle.Fields) == 1 {
			return handle.Fields[0]
		}
	}
	return nil
}

func (v view) memberAt(offset int) int {
	if v.t.Kind == ir.KindStruct {
		return v.t.FieldAt(offset)
	}
	return offset / v.t.Offset(1)
}

func (v view) isBytes() bool { return v.t != nil && v.t.Kind == ir.KindArray && v.t.Elem.Bits == 8 }

// scalar returns the scalar type at the view's start, or nil.
func (v view) scalar() *ir.Type {
	if v.t == nil || v.t.IsAggregate() {
		return nil
	}
	return v.t.Scalar()
}

// element returns the type of which length bytes are a whole number, or nil.
func (v view) element(length int) *ir.Type {
	element := v.t
	for element != nil && element.Kind == ir.KindArray {
		element = element.Elem
	}
	if element == v.t || element.Bits == 8 || CountScalars(element) > MaxScalars/16 ||
		element.Size() == 0 || v.offset%element.Size() != 0 || length%element.Size() != 0 {
		return nil
	}
	return element
}

// covered counts the bytes that are no padding, among the first pieces.
func (v view) covered(length int) int {
	pieces, _ := v.pieces(length, maxInARow)
	total := 0
	for _, p := range pieces {
		total += p.t.StoreSize()
	}
	return total
}

// pieces lists the values in length bytes. It gives up, with false, past a limit.
func (v view) pieces(length, limit int) ([]piece, bool) {
	if v.t == nil {
		return nil, length == 0
	}
	list := pieceList{length: length, limit: limit}
	list.add(v.t, -v.offset)
	return list.pieces, len(list.pieces) <= limit
}

type pieceList struct {
	length, limit int
	pieces        []piece
}

// add lists what a value of type t, which starts at offset, has inside the transfer.
func (l *pieceList) add(t *ir.Type, offset int) {
	start, end := max(offset, 0), min(offset+t.StoreSize(), l.length)
	isWhole := end-start == t.StoreSize()
	switch v := (view{t: t}); {
	case start >= end || IsPadding(t):
	case isWhole && !t.IsAggregate() && !isBitPacked(t) && (!t.IsInt() || t.Bits%8 == 0):
		l.pieces = append(l.pieces, piece{offset, t})
	case v.isBytes() || t.NumMembers() == 0 || isBitPacked(t):
		l.addBytes(t.Module(), start, end)
	default:
		for i := v.memberAt(start - offset); i < t.NumMembers() && offset+t.Offset(i) < end && len(l.pieces) <= l.limit; i++ {
			l.add(t.Member(i), offset+t.Offset(i))
		}
	}
}

func (l *pieceList) addBytes(m *ir.Module, start, end int) {
	for start < end && len(l.pieces) <= l.limit {
		size := lowestBit(start | 4)
		for size > end-start {
			size /= 2
		}
		l.pieces = append(l.pieces, piece{start, m.IntType(8 * size)})
		start += size
	}
}
