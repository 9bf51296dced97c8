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
	storeRaw = resource.Prefix + "store.rawbuffer"
	// maxLanes is as many as one access to a buffer moves, before shader model 6.9.
	maxLanes = 4
)

// SplitLongVectors divides a raw or structured buffer's loads and stores of long vectors into pieces of four lanes.
func SplitLongVectors(u *unit.Unit) {
	if u.Model.DXIL().AtLeast(1, 9) {
		return
	}
	m := u.Module
	for _, call := range unit.Calls(m, storeRaw) {
		if call.NumArgs() == 4 && isLong(call.Operand(3).Type) {
			splitLongStore(call)
		}
	}
	for _, call := range unit.Calls(m, resource.LoadRawBuffer) {
		if call.NumArgs() == 3 && call.Type.Kind == ir.KindStruct && isLong(call.Type.Fields[0]) && !usesStatus(call) {
			splitLongLoad(call)
		}
	}
	unit.RemoveUnusedIntrinsics(m)
	intrinsic.MarkPure(m)
}

// isLong leaves out narrow lanes, whose size in a buffer depends on the module's options.
func isLong(t *ir.Type) bool { return t.IsVector() && t.Len > maxLanes && t.Scalar().Bits >= 32 }

// usesStatus reports whether anything but the value is taken from a load's result.
func usesStatus(load *ir.Value) bool {
	return slices.ContainsFunc(load.Users(), func(user *ir.Value) bool {
		return user.Op != ir.OpExtractValue || !user.Type.IsVector()
	})
}

func splitLongStore(call *ir.Value) {
	b := ir.Before(call)
	scalar := call.Operand(3).Type.Scalar()
	lanes := transform.Lanes(&b, call.Operand(3))
	for first := 0; first < len(lanes); first += maxLanes {
		piece := lanes[first:min(first+maxLanes, len(lanes))]
		index, offset := advance(&b, call, first*scalar.StoreSize())
		b.CallIntrinsic(storeRaw, b.M.Void, call.Operand(0), index, offset, b.Compose(b.M.VectorType(len(piece), scalar), piece...))
	}
	call.Erase()
}

func splitLongLoad(call *ir.Value) {
	b := ir.Before(call)
	whole := call.Type.Fields[0]
	var lanes []*ir.Value
	for first := 0; first < whole.Len; first += maxLanes {
		piece := b.M.VectorType(min(maxLanes, whole.Len-first), whole.Scalar())
		index, offset := advance(&b, call, first*whole.Scalar().StoreSize())
		loaded := b.CallIntrinsic(resource.LoadRawBuffer, b.M.StructType(false, piece, b.M.I1), call.Operand(0), index, offset)
		lanes = append(lanes, transform.Lanes(&b, b.Extract(loaded, 0))...)
	}
	joined := b.Compose(whole, lanes...)
	for _, user := range slices.Clone(call.Users()) {
		user.ReplaceWith(joined)
	}
	call.Erase()
}

// advance gives the coordinates that lie some bytes after those of an access.
// A byte-address buffer counts bytes in its index, and a structured one in its offset.
func advance(b *ir.Builder, access *ir.Value, bytes int) (index, offset *ir.Value) {
	index, offset = access.Operand(1), access.Operand(2)
	add := func(v *ir.Value) *ir.Value { return b.Folding().Binary(ir.OpAdd, v, b.M.Int(v.Type, int64(bytes))) }
	element := access.Operand(0).Type.Fields
	if slices.Contains(element, b.M.I8) || slices.Contains(element, b.M.Void) {
		return add(index), offset
	}
	if offset.IsUndefined() {
		offset = b.M.Zero(offset.Type) // as dxil-op-lower reads it
	}
	return index, add(offset)
}
