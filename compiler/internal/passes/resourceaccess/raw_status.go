package resourceaccess

import (
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// splitCheckedLoads serves Load(index, status), which Clang emits as one call whatever the element is.
// A struct, an array or a bool comes through a pointer instead, and its status from loads of its two ends.
func splitCheckedLoads(m *ir.Module) {
	for _, call := range unit.Calls(m, resource.LoadRawBuffer) {
		t := call.Type.Fields[0]
		stored := t
		if t.Scalar() == m.I1 {
			stored = t.WithScalar(m.I32)
		} else if !t.IsAggregate() {
			continue
		}
		b := ir.Before(call)
		handle, index, offset := call.Operand(0), call.Operand(1), call.Operand(2)
		if offset.IsUndefined() {
			offset = m.Int32(0)
		}
		word := m.I32
		if stored.StoreSize()%4 != 0 {
			word = m.I16
		}
		element := b.CallIntrinsic(resource.GetPointer, m.PointerType(m.I8, 0), handle, index)
		value := b.Load(stored, b.GEP(m.I8, element, offset))
		value.SetAlign(word.Size())
		if stored != t {
			value = b.Compare(ir.NE, value, m.Zero(stored))
		}
		isMapped := func(offset *ir.Value) *ir.Value {
			return b.Extract(b.CallIntrinsic(resource.LoadRawBuffer, m.StructType(false, word, m.I1), handle, index, offset), 1)
		}
		last := b.Folding().Binary(ir.OpAdd, offset, m.Int32(max(stored.StoreSize()-word.Size(), 0)))
		call.ReplaceWith(b.Compose(call.Type, value, b.Binary(ir.OpAnd, isMapped(offset), isMapped(last))))
	}
}
