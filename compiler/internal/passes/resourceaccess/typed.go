package resourceaccess

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// typed accesses a typed buffer or a texture. Those move whole elements only, so a store of less
// reads the element first.
func (a *access) typed() *ir.Value {
	element := a.handle.Type.Fields[0]
	a.skipElements(element.Size())
	if a.at.IsConstant() && a.at.Offset+a.t.StoreSize() > element.Size() {
		ir.Fail(a.user.Pos, "this %v reaches outside its element, a %v", a.user.Op, element)
	}
	isWhole := a.at.IsConstant() && a.at.Offset == 0 && a.t.BitWidth() == element.BitWidth()
	switch {
	case memory.IsAtomicUpdate(a.user):
		if !isWhole {
			ir.Fail(a.user.Pos, "an atomic operation on a typed resource must cover one whole element")
		}
		return a.atomic(a.typedCoordinates())
	case !isWhole:
		return a.partOfElement(element)
	case a.user.Op == ir.OpLoad:
		return a.Cast(ir.OpBitCast, a.loadElement(element), a.t)
	}
	a.storeElement(a.Cast(ir.OpBitCast, a.user.Operand(0), element))
	return nil
}

func (a *access) typedCoordinates() [3]*ir.Value {
	unused := a.M.Undef(a.M.I32)
	coordinates := [3]*ir.Value{a.index, unused, unused}
	for i := range min(a.index.Type.Len, 3) {
		coordinates[i] = a.Folding().Extract(a.index, i)
	}
	return coordinates
}

func (a *access) loadElement(t *ir.Type) *ir.Value {
	if a.Kind == dxil.TypedBuffer {
		return a.loadWithStatus(resource.Prefix+"load.typedbuffer", t, a.handle, a.index)
	}
	// Of a multisampled texture this reads sample 0, as HLSL's subscript does.
	return a.CallIntrinsic(resource.Prefix+"load.level", t, a.handle, a.index, a.M.Int32(0), a.M.Zero(a.index.Type))
}

func (a *access) storeElement(value *ir.Value) {
	name := "store.texture"
	if a.Kind == dxil.TypedBuffer {
		name = "store.typedbuffer"
	}
	a.CallIntrinsic(resource.Prefix+name, a.M.Void, a.handle, a.index, value)
}

// partOfElement loads the element, treats its lanes as cells, and stores it again if the access is a store.
func (a *access) partOfElement(element *ir.Type) *ir.Value {
	scalar := element.Scalar()
	lanes := a.Cast(ir.OpBitCast, a.loadElement(element), a.M.VectorType(max(element.Len, 1), scalar))
	lane := func(at memory.Address) *ir.Value { return at.Index(&a.Builder, scalar.StoreSize()) }
	result := a.throughCells(memory.Cells{
		Size: scalar.StoreSize(), Type: scalar,
		Read: func(at memory.Address) *ir.Value { return a.New(ir.OpExtractElement, scalar, lanes, lane(at)) },
		Write: func(at memory.Address, value *ir.Value) {
			lanes = a.New(ir.OpInsertElement, lanes.Type, lanes, value, lane(at))
		},
	})
	if a.user.Op == ir.OpStore {
		a.storeElement(a.Cast(ir.OpBitCast, lanes, element))
	}
	return result
}
