package prepare

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// annotateFunctions gives each function's result and parameters their directions in !dx.typeAnnotations.
// The validator does without, but DXC's linker does not.
func annotateFunctions(m *ir.Module) {
	const in, out, inOut = 0, 1, 2
	annotation := func(direction int) *ir.Metadata { return m.Tuple(m.IntMetadata(direction), m.Tuple(), m.Tuple()) }
	var list []dxil.Annotation
	for _, f := range m.Functions {
		if f.IsIntrinsic() || dxil.IsOpFunction(f) {
			continue
		}
		directions := []*ir.Metadata{annotation(out)}
		for _, param := range f.Params {
			direction := in
			if param.Type.IsPointer() {
				direction = inOut
			}
			directions = append(directions, annotation(direction))
		}
		list = append(list, dxil.Annotation{Subject: &f.Value, Node: m.Tuple(directions...)})
	}
	if len(list) > 0 {
		dxil.Annotations{Functions: list}.Store(m)
	}
}

// finishLibrary gives a library what can be said only once its pointers have types.
func finishLibrary(u *unit.Unit) {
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

// retypeConstructors gives llvm.global_ctors the type that LLVM 3.7 demands. It drops the constructors
// that only made handles, which each function now makes for itself. A linker runs the others,
// which give static variables their values.
func retypeConstructors(m *ir.Module) {
	list := m.Symbol(unit.Constructors)
	if list == nil || list.IsDeclaration() {
		return
	}
	procedure := m.PointerType(m.FunctionType(m.Void, nil, false), 0)
	data := m.PointerType(m.I8, 0)
	itemType := m.StructType(false, m.I32, procedure, data)
	var kept []*ir.Value
	idle := map[*ir.Global]bool{}
	for _, item := range unit.ReadConstructors(m, unit.Constructors) {
		f := item.Function
		if f.Entry() != nil && f.Entry().First().Op == ir.OpRet {
			idle[&f.Global] = f.Linkage.IsLocal()
		} else {
			kept = append(kept, m.Aggregate(itemType, item.Priority, &f.Value, m.Zero(data)))
		}
	}
	list.Elem = m.ArrayType(len(kept), itemType)
	list.Type = m.PointerType(list.Elem, 0)
	list.SetInitializer(m.Aggregate(list.Elem, kept...))
	idle[list] = len(kept) == 0
	m.RemoveGlobals(func(g *ir.Global) bool { return idle[g] && transform.IsUnused(g) })
}
