package resourceaccess

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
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
		if !r.repack(u) {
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
	packed          map[*ir.Type]*ir.Type // what packedType has made of each struct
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
			if !memory.IsBytes(field) {
				fields = append(fields, r.packedType(field))
			}
		}
		r.packed[t] = m.NewNamedStruct(t.Name + ".hlsl")
		r.packed[t].SetBody(false, fields...)
	}
	return r.packed[t]
}

// A content says what lies at an address in the IR's layout.
type content uint8

const (
	onData content = iota
	onPadding
	inDoubt
)

// locate converts an address from the start of an element to HLSL's layout.
func (r *repacker) locate(at memory.Address) (memory.Address, content) {
	moved, t := memory.Address{Root: at.Root}, r.element
	size, _ := resource.PackedLayout(t)
	at.EnterElement(t.Size(), &moved, size)
	for t.NumMembers() > 0 && !memory.IsBytes(t) && at.Offset < t.StoreSize() {
		if t.Kind == ir.KindStruct {
			field := t.MemberAt(at.Offset)
			moved.Offset += resource.PackedOffset(t, field)
			at.Offset -= t.Offset(field)
			t = t.Fields[field]
			continue
		}
		// Any other term may lead out of this array.
		stride := t.Offset(1)
		if slices.ContainsFunc(at.Terms, func(term memory.Term) bool { return term.Scale > stride }) {
			return moved, inDoubt
		}
		t = t.Elem
		size, _ = resource.PackedLayout(t)
		at.EnterElement(stride, &moved, size)
	}
	moved.Offset += at.Offset
	switch {
	case !at.IsConstant():
		return moved, inDoubt
	case memory.IsBytes(t) || at.Offset >= t.StoreSize():
		return moved, onPadding
	}
	return moved, onData
}

// place is locate for all the bytes of an access, which must stay together.
func (r *repacker) place(a memory.Access) (memory.Address, content) {
	if !a.IsAddress() || a.Type().IsAggregate() || crossesFields(a.Value()) {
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

// crossesFields reports whether a pointer moves by a run-time count of words, with no promise to stay in one array.
// The loop of a long memcpy does.
func crossesFields(pointer *ir.Value) bool {
	for ; pointer.Op == ir.OpGEP; pointer = pointer.Operand(0) {
		isWords := (memory.IsBytes(pointer.Elem) || pointer.Elem.Bits == 8) && pointer.Elem.Size() <= 4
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
	if !a.IsAddress() || memory.IsAtomicUpdate(user) {
		return
	}
	t, size := a.Type(), smallestScalar(r.packedType(r.element))
	if t.NumMembers() == 0 {
		if !t.IsInt() || t.Bits <= 8*size || t.Bits%(8*size) != 0 {
			return
		}
		m := t.Module()
		user = memory.Retype(user, m.VectorType(t.Bits/(8*size), m.IntType(8*size)))
	}
	memory.Split(user, func(vector *ir.Type) bool { return t.IsAggregate() && isPlainVector(vector) })
}

// repack moves every access to HLSL's layout, and gives the handles the packed type.
// It gives false, having only split some accesses, if the place of one stays in doubt.
func (r *repacker) repack(u *unit.Unit) bool {
	m := u.Module
	holders := u.Collect(r.holds)
	if slices.ContainsFunc(holders, knowsLayout) {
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
			user.ReplaceUses(m.Zero(user.Type))
			user.Erase()
			continue
		}
		b := ir.Before(user)
		a.Set(at.Pointer(&b))
	}
	r.retype(holders, m.TargetType(r.handle.Name, []*ir.Type{r.packedType(r.element)}, r.handle.Ints))
	return true
}

// holds reports whether an instruction makes or takes a handle of the type.
func (r *repacker) holds(v *ir.Value) bool {
	return v.Type == r.handle || v.NumOperands() > 0 && v.Operand(0).Type == r.handle
}

// knowsLayout reports whether an instruction on a handle may depend on where the element's fields lie.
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

// retype gives the holders the new type of handle, and their calls the intrinsics that take it.
func (r *repacker) retype(holders []*ir.Value, handle *ir.Type) {
	m := handle.Module()
	for _, v := range holders {
		if v.Type == r.handle {
			v.Type = handle
		}
		for i, operand := range v.Operands() {
			if operand.Type == r.handle && operand.IsConstant() {
				v.SetOperand(i, m.Poison(handle))
			}
		}
		if v.Op != ir.OpCall {
			continue
		}
		name := v.Callee().IntrinsicName()
		if offset := v.Operand(v.NumArgs() - 1); name == resource.LoadRawBuffer && offset.Op == ir.OpInt && !offset.IsZero() {
			// This asks for the status of the last word of the element, which has moved.
			last := handle.Fields[0].Size() - v.Type.Fields[0].Size()
			v.SetOperand(v.NumArgs()-1, m.Int32(last))
		}
		params := slices.Clone(v.Elem.Fields)
		for i := range params {
			if params[i] == r.handle {
				params[i] = handle
			}
		}
		v.Elem = m.FunctionType(v.Type, params, false)
		v.SetOperand(v.NumOperands()-1, &m.Intrinsic(name, v.Elem).Value)
	}
}
