package alone

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file gives variables other types of the same layout. Pointers are opaque, so no access needs to change.

// VectorsToArrays turns the vectors in the types of variables, and of the GEPs into them, into arrays:
// [3 x <2 x float>] becomes [3 x [2 x float]].
func VectorsToArrays(u *unit.Unit) {
	retypeVariables(u.Module, withoutVectors)
	for f := range u.Module.Definitions() {
		for v := range f.Instructions() {
			retypeGEPs(v)
		}
	}
}

// retypeGEPs takes the vectors out of v if it is a GEP, and out of the constant GEPs among its operands.
func retypeGEPs(v *ir.Value) {
	for _, operand := range v.Operands() {
		if operand.IsConstantExpr() {
			retypeGEPs(operand)
		}
	}
	if v.Op != ir.OpGEP || !isSequence(v.Elem) {
		return
	}
	root := memory.Root(v)
	t := withoutVectors(v.Elem)
	if (root.Op == ir.OpAlloca || root.Op == ir.OpGlobal) && t.Size() == v.Elem.Size() {
		v.Elem = t
	}
}

// FlattenTypes makes one-dimensional the arrays that dxil-flatten-arrays leaves because nothing accesses them.
// Each GEP into one gets a single index.
func FlattenTypes(u *unit.Unit) {
	retypeVariables(u.Module, flattened)
	for _, gep := range u.Collect(func(v *ir.Value) bool { return v.Op == ir.OpGEP }) {
		flattenGEP(gep)
	}
}

// flattenGEP makes a GEP start at its variable, if that is an array of scalars and the GEP selects a whole one.
func flattenGEP(gep *ir.Value) {
	at := memory.Resolver{}.Resolve(gep)
	if at.Root.Op != ir.OpAlloca && at.Root.Op != ir.OpGlobal || at.Root.Type != gep.Type {
		return
	}
	array := at.Root.Elem
	if array.Kind != ir.KindArray || array.Elem.Bits == 0 || array == gep.Elem || at.Alignment()%array.Elem.Size() != 0 {
		return
	}
	b := ir.Before(gep)
	gep.ReplaceWith(b.GEP(array, at.Root, b.M.Int32(0), at.Index(&b, array.Elem.Size())))
}

func isSequence(t *ir.Type) bool { return t.Kind == ir.KindArray || t.IsVector() }

func withoutVectors(t *ir.Type) *ir.Type {
	if !isSequence(t) {
		return t
	}
	return t.Module().ArrayType(t.Len, withoutVectors(t.Elem))
}

func flattened(t *ir.Type) *ir.Type {
	if !isSequence(t) {
		return t
	}
	element := flattened(t.Elem)
	if element.Kind == ir.KindArray {
		return t.Module().ArrayType(t.Len*element.Len, element.Elem)
	}
	return t.Module().ArrayType(t.Len, element)
}

func retypeVariables(m *ir.Module, convert func(*ir.Type) *ir.Type) {
	for _, g := range m.Globals {
		if g.Op == ir.OpGlobal && retype(&g.Value, convert) && g.Initializer() != nil {
			g.SetInitializer(reshape(g.Initializer(), g.Elem))
		}
	}
	for f := range m.Definitions() {
		for v := range f.Instructions() {
			if v.Op == ir.OpAlloca {
				retype(v, convert)
			}
		}
	}
}

// retype reports whether it has changed a variable's type. It leaves one whose vectors are padded or packed.
func retype(variable *ir.Value, convert func(*ir.Type) *ir.Type) bool {
	old := variable.Elem
	if !isSequence(old) || old.Size() == 0 || old.Size() > memory.MaxVariableSize {
		return false
	}
	t := convert(old)
	if t == old || t.Size() != old.Size() {
		return false
	}
	if variable.Align() == 0 && t.Align() < old.Align() {
		variable.SetAlign(old.Align())
	}
	variable.Elem = t
	return true
}

// reshape returns a constant of type t with the same scalars as c.
func reshape(c *ir.Value, t *ir.Type) *ir.Value {
	m := t.Module()
	switch {
	case c.IsZero():
		return m.Zero(t)
	case c.IsUndefined():
		return m.Undef(t)
	}
	return build(t, appendScalars(nil, c))
}

func appendScalars(scalars []*ir.Value, c *ir.Value) []*ir.Value {
	if !isSequence(c.Type) {
		return append(scalars, c)
	}
	for i := range c.Type.Len {
		scalars = appendScalars(scalars, c.Element(i))
	}
	return scalars
}

func build(t *ir.Type, scalars []*ir.Value) *ir.Value {
	if !isSequence(t) {
		return scalars[0]
	}
	elements := make([]*ir.Value, t.Len)
	stride := len(scalars) / t.Len
	for i := range elements {
		elements[i] = build(t.Elem, scalars[i*stride:(i+1)*stride])
	}
	return t.Module().Aggregate(t, elements...)
}
