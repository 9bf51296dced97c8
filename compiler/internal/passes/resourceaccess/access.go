package resourceaccess

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// An access is a load, store or atomic operation on a scalar or vector in a resource.
type access struct {
	ir.Builder
	dxil.Properties
	native16 bool
	user     *ir.Value
	t        *ir.Type
	handle   *ir.Value
	index    *ir.Value      // the element, the coordinates, or a byte offset
	at       memory.Address // from where the index leads
}

// lowerAccess replaces one access with the operations of its kind of resource.
func lowerAccess(u *unit.Unit, use memory.Access, matrices matrixChecker) {
	user, root := use.User(), use.Root
	if !use.IsAddress() || !use.Type().Scalar().IsInt() && !use.Type().Scalar().IsFloat() {
		ir.Fail(user.Pos, "a pointer into a resource can only load and store numbers, and this %v does something else with it", user.Op)
	}
	a := access{Builder: ir.Before(user), native16: u.Native16, user: user, t: use.Type(), handle: root.Operand(0), index: u.Module.Int32(0)}
	a.Properties = resource.PropertiesOf(a.handle.Type, root.Pos)
	if root.NumArgs() > 1 {
		a.index = a.Resize(ir.OpZExt, root.Operand(1), root.Operand(1).Type.WithScalar(a.M.I32))
	}
	if a.index.Type.IsVector() && !a.Kind.IsTexture() {
		ir.Fail(root.Pos, "only a texture takes a vector of coordinates")
	}
	// Run by name, the pass takes a write to a read-only view, as LLVM's does, and leaves it for dxil-op-lower to refuse.
	mayWrite := a.Class == dxil.UAV || a.Class == dxil.SRV && u.Options.List("passes") != nil
	if user.Op != ir.OpLoad && !mayWrite {
		ir.Fail(user.Pos, "this %v writes to a resource that is read-only", user.Op)
	}
	a.at = use.AssumeAligned(&a.Builder, user, a.t.Scalar().StoreSize())
	var result *ir.Value
	switch {
	case a.Kind == dxil.CBuffer:
		warnOfGaps(u, &a)
		matrices.check(u, &a)
		result = a.loadConstant()
	case a.Kind == dxil.RawBuffer || a.Kind == dxil.StructuredBuffer:
		result = a.raw()
	case a.Kind.IsTyped() && (!a.Kind.IsMultisampled() || user.Op == ir.OpLoad):
		result = a.typed()
	default:
		ir.Fail(user.Pos, "a %v cannot be accessed through a pointer", a.Kind)
	}
	if user.Op == ir.OpStore {
		user.Erase()
	} else {
		user.ReplaceWith(result)
	}
}

// isNatural reports whether a scalar has a size, and lies at an offset, that operations take as they are.
func (a *access) isNatural(at memory.Address, scalar *ir.Type) bool {
	return (scalar.Bits == 32 || scalar.Bits == 64 || scalar.Bits == 16 && a.native16) && 8*at.Alignment() >= scalar.Bits
}

// loadScalars puts the access's value together from a load of each scalar.
func (a *access) loadScalars(load func(at memory.Address, t *ir.Type) *ir.Value) *ir.Value {
	if !a.t.IsVector() {
		return load(a.at, a.t)
	}
	lanes := make([]*ir.Value, a.t.Len)
	for i := range lanes {
		lanes[i] = load(a.at.Add(a.t.Offset(i)), a.t.Elem)
	}
	return a.Compose(a.t, lanes...)
}

// throughCells performs the load or store one scalar at a time. It returns the value of a load.
func (a *access) throughCells(cells memory.Cells) *ir.Value {
	if a.user.Op == ir.OpLoad {
		return a.loadScalars(func(at memory.Address, t *ir.Type) *ir.Value { return cells.Load(&a.Builder, at, t) })
	}
	if !a.t.IsVector() {
		cells.Store(&a.Builder, a.at, a.user.Operand(0))
	}
	for i := range a.t.Len {
		cells.Store(&a.Builder, a.at.Add(a.t.Offset(i)), a.Folding().Extract(a.user.Operand(0), i))
	}
	return nil
}

// loadWithStatus calls a load that also tells whether its memory is mapped, and keeps only the value.
func (a *access) loadWithStatus(name string, t *ir.Type, args ...*ir.Value) *ir.Value {
	return a.Extract(a.CallIntrinsic(name, a.M.StructType(false, t, a.M.I1), args...), 0)
}

// atomicCodes gives DXIL's number for each operation.
var atomicCodes = [...]int{
	ir.AtomicAdd: 0, ir.AtomicAnd: 1, ir.AtomicOr: 2, ir.AtomicXor: 3,
	ir.AtomicMin: 4, ir.AtomicMax: 5, ir.AtomicUMin: 6, ir.AtomicUMax: 7, ir.AtomicXchg: 8,
}

// update emits an atomic operation on an integer, and returns the value that it finds.
func (a *access) update(op ir.AtomicOp, value *ir.Value, coordinates [3]*ir.Value) *ir.Value {
	return a.CallIntrinsic(resource.Prefix+"atomic.binop", value.Type, a.handle, a.M.Int32(atomicCodes[op]), coordinates[0], coordinates[1], coordinates[2], value)
}

// atomic lowers an atomicrmw or a cmpxchg.
func (a *access) atomic(coordinates [3]*ir.Value) *ir.Value {
	if a.user.Op == ir.OpAtomicRMW {
		op, value := memory.IntegerAtomic(&a.Builder, a.user)
		return memory.Reinterpret(&a.Builder, a.update(op, value, coordinates), a.t)
	}
	found := a.CallIntrinsic(resource.Prefix+"atomic.compare.exchange", a.t, a.handle, coordinates[0], coordinates[1], coordinates[2], a.user.Operand(1), a.user.Operand(2))
	return a.Compose(a.user.Type, found, a.Compare(ir.EQ, found, a.user.Operand(1)))
}

// skipElements moves whole elements from the offset into the index, for pointer arithmetic that leaves its element.
func (a *access) skipElements(stride int) {
	if stride == 0 || a.index.Type.IsVector() || a.at.IsConstant() && a.at.Offset >= 0 && a.at.Offset < stride {
		return
	}
	var elements memory.Address
	a.at.EnterElement(stride, &elements, 1)
	a.index = a.Folding().Binary(ir.OpAdd, a.index, elements.Index(&a.Builder, 1))
}
