package prepare

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// dropResourceGlobals makes each resource record of a shader hold an undef pointer, as DXC's do. Only a
// library's code reaches resources through globals, and dxil-spirv crashes on a global anywhere else.
// The global has to stay until pointers have types, because until then it alone tells the resource's type.
func dropResourceGlobals(u *unit.Unit) {
	p := u.Program
	if u.Analysis == nil {
		loaded, err := dxil.Load(u.Module)
		if err != nil || len(loaded.Unknown) > 0 {
			return
		}
		p = loaded
	}
	dropped := map[*ir.Global]bool{}
	for _, r := range p.Bindings() {
		g := r.Global()
		if g != nil && g.Op == ir.OpGlobal && !g.HasUses() {
			r.Symbol = u.Module.Undef(r.Symbol.Type)
			dropped[g] = true
		}
	}
	if len(dropped) == 0 {
		return
	}
	p.Store()
	u.Module.RemoveGlobals(func(g *ir.Global) bool { return dropped[g] })
	if u.Analysis == nil {
		u.SetProgram(p)
	}
}

// holdHandles makes a resource's global hold handles, as it does from shader model 6.6. The metadata
// then tells the resource's type by a cast of the global.
func holdHandles(r *dxil.Resource) {
	global := r.Symbol
	m := global.Module()
	declared := global.Type
	handle := dxil.StructType(m, "Handle")
	contents := handle
	if global.Elem.Kind == ir.KindArray {
		contents = m.ArrayType(global.Elem.Len, handle)
	}
	global.Elem = contents
	global.Type = m.PointerType(contents, 0)
	work := global.Users()
	for i := 0; i < len(work); i++ {
		v := work[i]
		switch v.Op {
		case ir.OpGEP:
			v.Elem = contents
			v.Type = m.PointerType(handle, 0)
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
