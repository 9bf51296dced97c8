package alone

import (
	"slices"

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
// Before shader model 6.3 it does the same for raw and structured buffers.
func SplitWideElements(u *unit.Unit) {
	m := u.Module
	for _, call := range unit.Calls(m, storeTyped) {
		if isWide(call.Operand(2).Type) {
			b := ir.Before(call)
			b.CallIntrinsic(storeTyped, m.Void, call.Operand(0), call.Operand(1), toWords(&b, transform.Lanes(&b, call.Operand(2))))
			call.Erase()
		}
	}
	for _, call := range unit.Calls(m, loadTyped) {
		splitLoad(call)
	}
	if !u.Model.AtLeast(6, 3) {
		for _, call := range unit.Calls(m, storeRaw) {
			splitRawStore(call)
		}
		for _, call := range unit.Calls(m, resource.LoadRawBuffer) {
			splitRawLoad(call)
		}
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
	result := joinLanes(&b, element, fromWords(&b, b.Extract(loaded, 0), element.Scalar()))
	if hasStatus {
		replaceLoad(&b, call, result, b.Extract(loaded, 1))
	} else {
		call.ReplaceWith(result)
	}
}

// One access moves four words, and so two 64-bit numbers of 8 bytes.
const wideLanes, wideSize = maxLanes / 2, 8

func splitRawStore(call *ir.Value) {
	value := call.Operand(3)
	if value.Type.Scalar().Bits != 64 {
		return
	}
	b := ir.Before(call)
	lanes := transform.Lanes(&b, value)
	for first := 0; first < len(lanes); first += wideLanes {
		words := toWords(&b, lanes[first:min(first+wideLanes, len(lanes))])
		index, offset := advance(&b, call, first*wideSize)
		b.CallIntrinsic(storeRaw, b.M.Void, call.Operand(0), index, offset, words)
	}
	call.Erase()
}

func splitRawLoad(call *ir.Value) {
	whole := call.Type.Fields[0]
	if whole.Scalar().Bits != 64 {
		return
	}
	b := ir.Before(call)
	count := max(whole.Len, 1)
	isMapped := b.M.Bool(true)
	var lanes []*ir.Value
	for first := 0; first < count; first += wideLanes {
		words := b.M.VectorType(2*min(wideLanes, count-first), b.M.I32)
		index, offset := advance(&b, call, first*wideSize)
		loaded := b.CallIntrinsic(resource.LoadRawBuffer, b.M.StructType(false, words, b.M.I1), call.Operand(0), index, offset)
		lanes = append(lanes, fromWords(&b, b.Extract(loaded, 0), whole.Scalar())...)
		isMapped = b.Folding().Binary(ir.OpAnd, b.Extract(loaded, 1), isMapped)
	}
	replaceLoad(&b, call, joinLanes(&b, whole, lanes), isMapped)
}

// replaceLoad hands a load's value and status straight to those that extract them. An unused status leaves no trace,
// since reading one asks the GPU for tiled resources.
func replaceLoad(b *ir.Builder, load, value, status *ir.Value) {
	members := []*ir.Value{value, status}
	for _, user := range slices.Clone(load.Users()) {
		if user.Op == ir.OpExtractValue {
			user.ReplaceWith(members[user.Operand(1).Bits])
		}
	}
	if load.HasUses() {
		load.ReplaceUses(b.Compose(load.Type, members...))
	}
	load.Erase()
	eraseUnusedStatus(status)
}

// eraseUnusedStatus erases an unused extractvalue, or an unused conjunction of them.
func eraseUnusedStatus(status *ir.Value) {
	if status.HasUses() {
		return
	}
	var terms []*ir.Value
	if status.Op == ir.OpAnd {
		terms = []*ir.Value{status.Operand(0), status.Operand(1)}
	}
	status.Erase()
	for _, term := range terms {
		eraseUnusedStatus(term)
	}
}

func joinLanes(b *ir.Builder, t *ir.Type, lanes []*ir.Value) *ir.Value {
	if !t.IsVector() {
		return lanes[0]
	}
	return b.Compose(t, lanes...)
}

func toWords(b *ir.Builder, lanes []*ir.Value) *ir.Value {
	m := b.M
	var words []*ir.Value
	for _, lane := range lanes {
		if lane.Type.IsFloat() {
			pair := b.CallIntrinsic("llvm.dx.splitdouble", m.StructType(false, m.I32, m.I32), lane)
			words = append(words, b.Extract(pair, 0), b.Extract(pair, 1))
		} else {
			words = append(words, b.Cast(ir.OpTrunc, lane, m.I32), b.Cast(ir.OpTrunc, b.BinaryInt(ir.OpLShr, lane, 32), m.I32))
		}
	}
	return b.Compose(m.VectorType(len(words), m.I32), words...)
}

func fromWords(b *ir.Builder, vector *ir.Value, scalar *ir.Type) []*ir.Value {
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
	return lanes
}
