package memory

import "github.com/dxplay/dxplay/compiler/ir"

const (
	constantBufferSpace = 2
	maxSteps            = 64
)

// MovesPadding reports whether a memcpy, memmove or memset must move the bytes between fields too,
// since another type may read them. Only padding inside a resource is left alone.
func MovesPadding(call *ir.Value) bool {
	for i := range 2 {
		root := rootOf(call.Operand(i))
		if root.Type.AddrSpace == constantBufferSpace {
			return false
		}
		if t := rootType(root); root.Op == ir.OpCall && root.Type.IsPointer() && (t == nil || hasPadding(t)) {
			return false
		}
	}
	return true
}

// rootOf finds what a pointer is derived from, without emitting anything.
func rootOf(pointer *ir.Value) *ir.Value {
	// The bound ends the walk in unreachable code, where a pointer may derive from itself.
	for steps := 0; isStep(pointer) && steps < maxSteps; steps++ {
		pointer = pointer.Operand(0)
	}
	return pointer
}

func hasPadding(t *ir.Type) bool {
	switch t.Kind {
	case ir.KindArray:
		return hasPadding(t.Elem)
	case ir.KindStruct:
		size := 0
		for _, field := range t.Fields {
			if size += field.Size(); hasPadding(field) {
				return true
			}
		}
		return size < t.Size()
	}
	return IsPadding(t) || t.StoreSize() < t.Size()
}

// withGaps adds pieces for the bytes up to length that a sorted list leaves out.
func withGaps(m *ir.Module, pieces []piece, length int) []piece {
	list, end := pieceList{limit: MaxScalars}, 0
	for _, p := range pieces {
		list.addBytes(m, end, p.offset)
		list.pieces, end = append(list.pieces, p), p.offset+p.t.StoreSize()
	}
	list.addBytes(m, end, length)
	return list.pieces
}
