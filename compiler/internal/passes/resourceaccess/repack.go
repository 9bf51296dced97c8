package resourceaccess

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// repackBuffers gives Clang's structured buffers HLSL's layout, where the IR has another. Clang 21 and 22
// pad a vector of three, and every Clang leaves out the padding before a wider scalar.
// A buffer with an access that is in doubt stays as it is, for warnOfPadding.
func repackBuffers(u *unit.Unit) {
	if unit.ClangVersion(u.Module) == 0 {
		return
	}
	tried := map[*ir.Type]bool{}
	for _, call := range unit.Calls(u.Module, resource.FromBinding, resource.FromImplicit, resource.FromHeap) {
		handle := call.Type
		if tried[handle] || handle.Name != "dx.RawBuffer" || len(handle.Fields) != 1 {
			continue
		}
		tried[handle] = true
		element := handle.Fields[0]
		if element.Kind != ir.KindStruct || memory.CountScalars(element) > memory.MaxScalars || resource.HasBitFields(element) || resource.IsPacked(element) {
			continue
		}
		r := repacker{handle: handle, element: element, packed: map[*ir.Type]*ir.Type{}}
		if !r.repack(u.Module) {
			continue
		}
		tried[call.Type] = true
		advice := "give the struct fields that fill its gaps"
		if unit.IsOldClang(u.Module) && resource.HasVectorPadding(element) {
			advice = fmt.Sprintf("compile with Clang %d", unit.SoundClang)
		}
		u.Warn(call.Pos, "this Clang lays out %v in %d bytes, where HLSL packs it in %d; the container has HLSL's layout, "+
			"but a sizeof or a stride from GetDimensions is Clang's: %s", element, element.Size(), r.packedType(element).Size(), advice)
	}
}

// A repacker moves the accesses to all the buffers of one type.
type repacker struct {
	handle, element *ir.Type
	packed          map[*ir.Type]*ir.Type
}

// packedType returns a type with t's scalars, and no padding of its own. Arrays stand for vectors, which may align further.
func (r *repacker) packedType(t *ir.Type) *ir.Type {
	m := t.Module()
	if t.Kind == ir.KindArray || t.Kind == ir.KindVector {
		return m.ArrayType(t.Len, r.packedType(t.Elem))
	}
	if t.Kind != ir.KindStruct {
		return t
	}
	if r.packed[t] == nil {
		var fields []*ir.Type
		for _, field := range t.Fields {
			if !resource.IsBytes(field) {
				fields = append(fields, r.packedType(field))
			}
		}
		r.packed[t] = m.NewNamedStruct(t.Name + ".hlsl")
		r.packed[t].SetBody(false, fields...)
	}
	return r.packed[t]
}

// A landing says what lies at an address in the IR's layout.
type landing uint8

const (
	onData landing = iota
	onPadding
	inDoubt
)

// locate converts an address from the start of an element to HLSL's layout.
func (r *repacker) locate(at memory.Address) (memory.Address, landing) {
	moved, t := memory.Address{Root: at.Root}, r.element
	size, _ := resource.PackedLayout(t)
	enterElement(&moved, &at, t.Size(), size)
	for t.NumMembers() > 0 && !resource.IsBytes(t) && at.Offset < t.StoreSize() {
		if t.Kind == ir.KindStruct {
			field := t.FieldAt(at.Offset)
			moved.Offset += resource.PackedOffset(t, field)
			at.Offset -= t.Offset(field)
			t = t.Fields[field]
			continue
		}
		// Any other term may step out of this array.
		stride := t.Offset(1)
		if slices.ContainsFunc(at.Terms, func(term memory.Term) bool { return term.Scale > stride }) {
			return moved, inDoubt
		}
		t = t.Elem
		size, _ = resource.PackedLayout(t)
		enterElement(&moved, &at, stride, size)
	}
	moved.Offset += at.Offset
	switch {
	case len(at.Terms) > 0:
		return moved, inDoubt
	case resource.IsBytes(t) || at.Offset >= t.StoreSize():
		return moved, onPadding
	}
	return moved, onData
}

// place is locate for all the bytes of an access, which must stay together.
func (r *repacker) place(a memory.Access) (memory.Address, landing) {
	if !a.IsAddress() || a.Type().IsAggregate() || stepsOverFields(a.Value()) {
		return a.Address, inDoubt
	}
	first, found := r.locate(a.Address)
	for i := 1; i < a.Type().StoreSize(); i++ {
		at, there := r.locate(a.Add(i))
		if there != found || found == onData && at.Offset != first.Offset+i {
			return first, inDoubt
		}
	}
	return first, found
}

// stepsOverFields reports whether a pointer moves by a run-time count of words, with no promise to stay in one array.
// The loop of a long memcpy does.
func stepsOverFields(pointer *ir.Value) bool {
	for ; pointer.Op == ir.OpGEP; pointer = pointer.Operand(0) {
		isWords := (resource.IsBytes(pointer.Elem) || pointer.Elem.Bits == 8) && pointer.Elem.Size() <= 4
		if isWords && pointer.Flags&ir.InBounds == 0 && pointer.NumOperands() > 1 && !pointer.Operand(1).IsConstant() {
			return true
		}
	}
	return false
}

func (r *repacker) accesses(m *ir.Module) []memory.Access {
	var accesses []memory.Access
	for _, root := range unit.Calls(m, resource.GetPointer, resource.GetBasePointer) {
		if root.Operand(0).Type == r.handle {
			accesses = memory.AppendAccesses(accesses, root)
		}
	}
	return accesses
}

// cut splits a load or store into its scalars, or a scalar into pieces that each lie in one field.
func (r *repacker) cut(a memory.Access) {
	user := a.User()
	if !a.IsAddress() || isUpdate(user) {
		return
	}
	t, size := a.Type(), smallestScalar(r.packedType(r.element))
	if t.NumMembers() == 0 {
		if !t.IsInt() || t.Bits <= 8*size || t.Bits%(8*size) != 0 {
			return
		}
		b := ir.Before(user)
		pieces := b.M.VectorType(t.Bits/(8*size), b.M.IntType(8*size))
		if user.Op == ir.OpStore {
			user.SetOperand(0, b.Cast(ir.OpBitCast, user.Operand(0), pieces))
		} else {
			whole := user
			user = b.Load(pieces, whole.Address())
			user.SetAlign(whole.Align())
			whole.ReplaceWith(b.Cast(ir.OpBitCast, user, t))
		}
	}
	memory.Split(user, func(vector *ir.Type) bool { return t.IsAggregate() && isPlainVector(vector) })
}

func (r *repacker) repack(m *ir.Module) bool {
	holders, ok := r.holders(m)
	if !ok {
		return false
	}
	isInDoubt := func(a memory.Access) bool {
		_, found := r.place(a)
		return found == inDoubt
	}
	const cuts = 3 // of aggregates, of vectors, and of scalars
	for range cuts {
		for _, a := range r.accesses(m) {
			if isInDoubt(a) {
				r.cut(a)
			}
		}
	}
	accesses := r.accesses(m)
	if slices.ContainsFunc(accesses, isInDoubt) {
		return false
	}
	for _, a := range accesses {
		user := a.User()
		at, found := r.place(a)
		if found == onPadding {
			if user.HasUses() {
				user.ReplaceUses(m.Zero(user.Type))
			}
			user.Erase()
			continue
		}
		b := ir.Before(user)
		a.Set(at.Pointer(&b))
	}
	r.retype(holders, m.TargetType(r.handle.Name, []*ir.Type{r.packedType(r.element)}, r.handle.Ints))
	return true
}

// holders lists the instructions that make or take a handle of the type. It fails if one of them knows the layout.
func (r *repacker) holders(m *ir.Module) ([]*ir.Value, bool) {
	var holders []*ir.Value
	for f := range m.Definitions() {
		holders = append(holders, f.Collect(func(v *ir.Value) bool {
			return v.Type == r.handle || v.NumOperands() > 0 && v.Operand(0).Type == r.handle
		})...)
	}
	return holders, !slices.ContainsFunc(holders, knowsLayout)
}

func knowsLayout(v *ir.Value) bool {
	name := v.Callee().IntrinsicName()
	switch name {
	case resource.FromBinding, resource.FromImplicit, resource.FromHeap, resource.GetPointer, resource.GetBasePointer, resource.UpdateCounter:
		return false
	case resource.LoadRawBuffer:
		// splitCheckedLoads leaves these for their status alone.
		return slices.ContainsFunc(v.Users(), func(user *ir.Value) bool { return user.Op != ir.OpExtractValue || user.Type.Bits != 1 })
	}
	return v.Op != ir.OpPhi && v.Op != ir.OpSelect && !strings.HasPrefix(name, resource.Prefix+"getdimensions")
}

func (r *repacker) retype(holders []*ir.Value, handle *ir.Type) {
	m := handle.Module()
	swap := func(t *ir.Type) *ir.Type { return pick(t == r.handle, handle, t) }
	for _, v := range holders {
		v.Type = swap(v.Type)
		for i, operand := range v.Operands() {
			if operand.Type == r.handle && operand.IsConstant() {
				v.SetOperand(i, m.Poison(handle))
			}
		}
		if v.Op != ir.OpCall {
			continue
		}
		name := v.Callee().IntrinsicName()
		if offset := v.Operand(v.NumArgs() - 1); name == resource.LoadRawBuffer && offset.Op == ir.OpInt {
			last := handle.Fields[0].Size() - v.Type.Fields[0].Size()
			v.SetOperand(v.NumArgs()-1, m.Int32(pick(offset.IsZero(), 0, last)))
		}
		params := make([]*ir.Type, len(v.Elem.Fields))
		for i, param := range v.Elem.Fields {
			params[i] = swap(param)
		}
		v.Elem = m.FunctionType(v.Type, params, false)
		v.SetOperand(v.NumOperands()-1, &m.Intrinsic(name, v.Elem).Value)
	}
}
