// Package library does what only a library needs: it names its resources by globals, and leaves its constructors to a linker.
package library

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// LoadResource emits the argument of createHandleForLib: the resource's global, or one element of it.
func LoadResource(b *ir.Builder, r *dxil.Resource, index *ir.Value, nonUniform bool) *ir.Value {
	m, t := b.M, r.Symbol.Elem
	if t.Kind != ir.KindArray {
		return b.Load(t, r.Symbol)
	}
	element := b.GEP(t, r.Symbol, m.Int32(0), index)
	if index.IsConstant() {
		// As an instruction it would be out of bounds in an unbounded array, whose length is 0.
		element = m.ConstantExpr(element)
	} else if nonUniform {
		element.Attach("dx.nonuniform", m.Tuple(m.IntMetadata(1)))
	}
	return b.Load(t.Elem, element)
}

// Finish gives a library what can be said only once its pointers have types.
func Finish(u *unit.Unit) {
	if !u.IsLibrary() || u.IsDXIL {
		return
	}
	retypeConstructors(u.Module)
	annotateFunctions(u.Module)
	if u.Model.AtLeast(6, 6) && u.Analysis != nil {
		for _, r := range u.Program.Bindings() {
			holdHandles(r)
		}
		u.Program.Store()
	}
	u.Module.RemoveGlobals(func(g *ir.Global) bool { return dxil.IsOpFunction(g.Function()) && !g.HasUses() })
}

// holdHandles makes a resource's global hold handles, as it does from shader model 6.6. The metadata
// then tells the resource's type by a cast of the global.
func holdHandles(r *dxil.Resource) {
	global := r.Symbol
	m, declared := global.Module(), global.Type
	handle := dxil.StructType(m, "Handle")
	contents := handle
	if global.Elem.Kind == ir.KindArray {
		contents = m.ArrayType(global.Elem.Len, handle)
	}
	global.Elem, global.Type = contents, m.PointerType(contents, 0)
	for work := global.Users(); len(work) > 0; work = work[1:] {
		switch v := work[0]; v.Op {
		case ir.OpGEP:
			v.Elem, v.Type = contents, m.PointerType(handle, 0)
			work = append(work, v.Users()...)
		case ir.OpLoad:
			v.Type = handle
			v.SetAlign(handle.Align())
			work = append(work, v.Users()...)
		case ir.OpCall:
			create := dxil.Declare(m, dxil.OpCreateHandleForLib, handle)
			v.Elem = create.Elem
			v.SetOperand(v.NumArgs(), &create.Value)
		}
	}
	r.Symbol = m.ConstantExpr(m.NewInstruction(ir.OpBitCast, declared, global))
}
