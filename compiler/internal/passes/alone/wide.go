package alone

import (
	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

const (
	loadTyped  = resource.Prefix + "load.typedbuffer"
	storeTyped = resource.Prefix + "store.typedbuffer"
)

// SplitWideElements makes a typed buffer's loads and stores of 64-bit numbers move 32-bit words, low word first.
func SplitWideElements(u *unit.Unit) {
	m := u.Module
	for _, call := range unit.Calls(m, storeTyped) {
		if isWide(call.Operand(2).Type) {
			b := ir.Before(call)
			b.CallIntrinsic(storeTyped, m.Void, call.Operand(0), call.Operand(1), toWords(&b, call.Operand(2)))
			call.Erase()
		}
	}
	for _, call := range unit.Calls(m, loadTyped) {
		splitLoad(call)
	}
	unit.RemoveUnusedIntrinsics(m)
	intrinsic.MarkPure(m)
}

// isWide reports whether t is one or two 64-bit numbers, which is as many as an element holds.
func isWide(t *ir.Type) bool { return t.Scalar().Bits == 64 && t.Len <= 2 }

// splitLoad takes both forms of the load: the one that gives a status beside the element, and the older one.
func splitLoad(call *ir.Value) {
	m := call.Module()
	hasStatus := call.Type.Kind == ir.KindStruct
	element := call.Type
	if hasStatus {
		element = call.Type.Fields[0]
	}
	if !isWide(element) {
		return
	}
	b := ir.Before(call)
	words := m.VectorType(2*max(element.Len, 1), m.I32)
	loaded := b.CallIntrinsic(loadTyped, m.StructType(false, words, m.I1), call.Operand(0), call.Operand(1))
	result := fromWords(&b, b.Extract(loaded, 0), element)
	if hasStatus {
		result = b.Compose(call.Type, result, b.Extract(loaded, 1))
	}
	call.ReplaceWith(result)
}

func toWords(b *ir.Builder, value *ir.Value) *ir.Value {
	m := b.M
	var words []*ir.Value
	for _, lane := range transform.Lanes(b, value) {
		if lane.Type.IsFloat() {
			pair := b.CallIntrinsic("llvm.dx.splitdouble", m.StructType(false, m.I32, m.I32), lane)
			words = append(words, b.Extract(pair, 0), b.Extract(pair, 1))
		} else {
			words = append(words, b.Cast(ir.OpTrunc, lane, m.I32), b.Cast(ir.OpTrunc, b.BinaryInt(ir.OpLShr, lane, 32), m.I32))
		}
	}
	return b.Compose(m.VectorType(len(words), m.I32), words...)
}

func fromWords(b *ir.Builder, vector *ir.Value, t *ir.Type) *ir.Value {
	scalar := t.Scalar()
	var lanes []*ir.Value
	for i := 0; i < vector.Type.Len; i += 2 {
		low := b.Extract(vector, i)
		high := b.Extract(vector, i+1)
		if scalar.IsFloat() {
			lanes = append(lanes, b.CallIntrinsic("llvm.dx.asdouble", scalar, low, high))
		} else {
			shifted := b.BinaryInt(ir.OpShl, b.Cast(ir.OpZExt, high, scalar), 32)
			lanes = append(lanes, b.Binary(ir.OpOr, b.Cast(ir.OpZExt, low, scalar), shifted))
		}
	}
	if !t.IsVector() {
		return lanes[0]
	}
	return b.Compose(t, lanes...)
}
