// Package libraryparameters is the pass dxil-library-parameters. In a library, it copies what each
// pointer parameter points to into a local on entry, and back before returning.
//
//	define void @scale(ptr noalias %v) {
//	  %x = load float, ptr %v
//	  store float %y, ptr %v
//	  ret void
//
// becomes
//
//	define void @scale(ptr noalias byref(float) %v) {
//	  %local = alloca float
//	  %in = load float, ptr %v
//	  store float %in, ptr %local
//	  %x = load float, ptr %local
//	  store float %y, ptr %local
//	  %out = load float, ptr %local
//	  store float %out, ptr %v
//	  ret void
//
// Each call gets such copies around it too. HLSL defines its parameters by them, so the meaning stays.
//
// A DXIL pointer has a type, on which the libraries that call each other must agree, so the memory behind
// it cannot be rebuilt to suit its accesses. After this pass that memory is only copied, a scalar at a time,
// and the other passes are free to take the locals apart.
package libraryparameters

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// pointeeAttribute gives, on a pointer parameter, the type that it points to in DXIL.
const pointeeAttribute = "byref"

// A reference is a pointer parameter of a function that is exported or imported.
type reference struct {
	index int
	// inner is the pointee as the code uses it, and outer the same scalars as DXIL can hold them.
	inner, outer *ir.Type
	isIn, isOut  bool // it is copied to the callee, and back
	mayAlias     bool // it may point to the same memory as another
}

// Run runs the pass.
func Run(u *unit.Unit) {
	if !u.IsLibrary() {
		return
	}
	for _, f := range u.Module.Functions {
		if f.IsIntrinsic() || unit.IsEntry(&f.Value) || f.IsDeclaration() && !f.HasUses() {
			continue
		}
		references := referencesOf(u, f)
		if len(references) == 0 {
			continue
		}
		for _, call := range f.Calls() {
			copyAround(call, references)
		}
		if !f.IsDeclaration() {
			copyInside(f, references)
		}
		describe(f, references)
	}
}

// referencesOf lists the pointer parameters that have no copies yet. It refuses a signature that DXIL cannot have.
func referencesOf(u *unit.Unit, f *ir.Function) []reference {
	if resource.IsHandle(f.Elem.Elem) || f.Elem.Elem.IsPointer() || f.Elem.Elem.IsAggregate() {
		ir.Fail(f.Pos, "@%s cannot return %v: between libraries, a result is a scalar or a vector, or is written through an sret pointer", f.Name, f.Elem.Elem)
	}
	var references []reference
	for i, param := range f.Params {
		attrs, t := f.Attrs().OfParam(i), param.Type
		if resource.IsHandle(t) || t.IsAggregate() || t.IsPointer() && t.AddrSpace != 0 {
			ir.Fail(f.Pos, "parameter %d of @%s cannot be %v: between libraries, one is a scalar, a vector or a pointer to a local", i+1, f.Name, t)
		}
		if !t.IsPointer() || attrs.Has(pointeeAttribute) {
			continue
		}
		r := reference{index: i, inner: pointeeOf(u, f, i), isIn: !attrs.Has("sret")}
		isCopy := attrs.Has("byval") || attrs.Has("dead_on_return")
		r.isOut = !isCopy && !attrs.Has("readonly") && !attrs.Has("readnone")
		r.mayAlias = r.isIn && !isCopy && !attrs.Has("noalias")
		r.outer = outerType(f, r.inner)
		references = append(references, r)
	}
	aliasing := slices.DeleteFunc(slices.Clone(references), func(r reference) bool { return !r.mayAlias })
	if len(aliasing) > 1 && slices.ContainsFunc(aliasing, func(r reference) bool { return r.isOut }) {
		ir.Fail(f.Pos, "parameters %d and %d of @%s may point to the same memory, which a library's functions do not support: mark them noalias",
			aliasing[0].index+1, aliasing[1].index+1, f.Name)
	}
	return references
}

// pointeeOf works out what a parameter points to, from the surest source that there is.
func pointeeOf(u *unit.Unit, f *ir.Function, i int) *ir.Type {
	m, attrs := u.Module, f.Attrs().OfParam(i)
	byValue, _ := attrs.Find("byval")
	result, _ := attrs.Find("sret")
	extent, _ := attrs.Find("dereferenceable")
	size, _ := strconv.Atoi(extent.Value)
	if t := cmp.Or(byValue.Type, result.Type, f.Params[i].Type.Elem, spelledType(f, i)); t != nil {
		return t
	}
	if t := usedType(f, i); t != nil && t.Size() >= size {
		return t
	}
	if size == 0 && spellsResource(f) {
		ir.Fail(f.Pos, "@%s takes a resource, which cannot pass between libraries", f.Name)
	}
	if size == 0 && unit.ClangVersion(m) == 0 && len(u.Entries()) == 0 {
		// A test or a cut-down report has no caller to agree with.
		size = reachedSize(f.Params[i])
		if !f.IsDeclaration() && len(memory.Uses(f.Params[i])) == 0 {
			size = m.I32.Size()
		}
	}
	if size == 0 || size%4 != 0 {
		ir.Fail(f.Pos, "cannot tell what parameter %d of @%s points to: give it byval(T), sret(T) or dereferenceable(N)", i+1, f.Name)
	}
	words := m.ArrayType(size/4, m.I32)
	u.Warn(f.Pos, "the IR does not say what parameter %d of @%s points to, so it is %v: other libraries must agree", i+1, f.Name, words)
	return words
}

// spelledType returns the pointee that a function's mangled name gives, or nil.
func spelledType(f *ir.Function, i int) *ir.Type {
	types := parameterTypes(f)
	if f.Attrs().OfParam(0).Has("sret") {
		types = slices.Insert(types, 0, nil)
	}
	if len(types) != len(f.Params) {
		return nil
	}
	return types[i]
}

// usedType returns the one type that a parameter is accessed as or, without a body, is given. It may be nil.
func usedType(f *ir.Function, i int) *ir.Type {
	var types []*ir.Type
	for _, user := range f.Params[i].Users() {
		switch {
		case user.Op == ir.OpLoad, user.Op == ir.OpStore && user.Operand(0) != f.Params[i]:
			types = append(types, memory.AccessType(user))
		case user.Op == ir.OpGEP && user.NumOperands() > 2 && user.Operand(1).IsZero():
			types = append(types, user.Elem)
		default:
			return nil
		}
	}
	for _, call := range f.Calls() {
		if argument := call.Operand(i); argument.Op == ir.OpAlloca {
			types = append(types, argument.Elem)
		}
	}
	if len(slices.Compact(types)) != 1 {
		return nil
	}
	return types[0]
}

// reachedSize returns how many bytes from a parameter on are loaded or stored. It is 0 unless every use is such
// an access, at a constant offset.
func reachedSize(param *ir.Value) int {
	size := 0
	for _, use := range memory.Uses(param) {
		access := use.User()
		if memory.IsDerived(access) {
			continue
		}
		isAccess := access.Op == ir.OpLoad || access.Op == ir.OpStore && !access.Operand(0).Type.IsPointer()
		if !isAccess {
			return 0
		}
		base, offset := memory.ConstantOffset(access.Address())
		if base != param || offset < 0 {
			return 0
		}
		size = max(size, offset+memory.AccessType(access).Size())
	}
	return size
}

// outerType flattens the outermost arrays, which DXIL allows only one of.
func outerType(f *ir.Function, t *ir.Type) *ir.Type {
	if memory.CountScalars(t) > memory.MaxScalars {
		ir.Fail(f.Pos, "a parameter of @%s has more than the limit of %d scalars", f.Name, memory.MaxScalars)
	}
	for _, s := range scalarsOf(t) {
		if !s.Type.IsFloat() && (!s.Type.IsInt() || s.Type.Bits != 16 && s.Type.Bits != 32 && s.Type.Bits != 64) {
			ir.Fail(f.Pos, "a parameter of @%s holds a %v, which cannot pass between libraries", f.Name, s.Type.Scalar())
		}
	}
	for t.Kind == ir.KindArray && t.Elem.Kind == ir.KindArray {
		t = f.Module().ArrayType(t.Len*t.Elem.Len, t.Elem.Elem)
	}
	return t
}

func scalarsOf(t *ir.Type) []memory.Field { return memory.AppendScalars(nil, memory.Field{Type: t}) }

// scalarPointer emits the address of the scalar at an offset in the value of type t that lies at base.
func scalarPointer(b *ir.Builder, t *ir.Type, base *ir.Value, offset int) *ir.Value {
	var indices []*ir.Value
	for f := (memory.Field{Type: t}); f.Type.HasAddressableMembers(); {
		i := f.Type.MemberAt(offset - f.Offset)
		indices = append(indices, b.M.Int32(i))
		f = f.Member(i)
	}
	return memory.MemberPointer(b, t, base, indices...)
}

// copyScalars copies between two types that hold the same scalars in the same order.
func copyScalars(b *ir.Builder, toType *ir.Type, to *ir.Value, fromType *ir.Type, from *ir.Value) {
	sources := scalarsOf(fromType)
	for i, target := range scalarsOf(toType) {
		value := b.Load(target.Type, scalarPointer(b, fromType, from, sources[i].Offset))
		b.Store(value, scalarPointer(b, toType, to, target.Offset))
	}
}

// copyInside makes a function's body work on locals.
func copyInside(f *ir.Function, references []reference) {
	start := ir.Before(f.Entry().First())
	start.Pos = f.Pos
	for _, r := range references {
		param := f.Params[r.index]
		local := start.Alloca(r.inner)
		param.ReplaceUses(local)
		if r.isIn {
			copyScalars(&start, r.inner, local, r.outer, param)
		}
		for block := range f.Blocks() {
			if r.isOut && block.Last().Op == ir.OpRet {
				end := ir.Before(block.Last())
				copyScalars(&end, r.outer, param, r.inner, local)
			}
		}
	}
}

// copyAround makes a call pass locals.
func copyAround(call *ir.Value, references []reference) {
	start := ir.Before(call.Block.Func.Entry().First())
	before, after := ir.Before(call), ir.After(call)
	locals := make([]*ir.Value, len(references))
	for i, r := range references {
		locals[i] = start.Alloca(r.outer)
	}
	for i, r := range references {
		argument := call.Operand(r.index)
		call.SetOperand(r.index, locals[i])
		if r.isIn {
			copyScalars(&before, r.outer, locals[i], r.inner, argument)
		}
		if r.isOut {
			copyScalars(&after, r.inner, argument, r.outer, locals[i])
		}
	}
	call.Flags &^= ir.Tail | ir.MustTail
	call.SetAttrs(nil)
}

// describe leaves on each reference only what still holds of it: its type, and that it is a copy.
func describe(f *ir.Function, references []reference) {
	attrs := &ir.Attrs{Function: f.Attrs().OfFunction(), Result: f.Attrs().OfResult(), Params: make([]ir.AttrSet, len(f.Params))}
	for i := range attrs.Params {
		attrs.Params[i] = f.Attrs().OfParam(i)
	}
	for _, r := range references {
		attrs.Params[r.index] = ir.AttrSet{{Key: "noalias"}, {Key: pointeeAttribute, Type: r.outer}}
	}
	// The copies read and write where the body alone may not have.
	attrs.Function = slices.DeleteFunc(slices.Clone(attrs.Function), func(a ir.Attr) bool {
		return a.Key == "memory" || a.Key == "readnone" || a.Key == "readonly" || a.Key == "writeonly"
	})
	f.SetAttrs(attrs)
}
