package finish

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// DropResourceGlobals makes each resource record of a shader hold an undef pointer, as DXC's do. Only a
// library's code reaches resources through globals, and dxil-spirv crashes on a global anywhere else.
// The global has to stay until pointers have types, because until then it alone tells the resource's type.
func DropResourceGlobals(u *unit.Unit) {
	if u.IsLibrary() {
		return
	}
	p := u.Program
	if u.Analysis == nil {
		loaded, err := dxil.Load(u.Module)
		if err != nil || len(loaded.Unknown) > 0 {
			return
		}
		p = loaded
	}
	var dropped []*ir.Global
	for _, r := range p.Bindings() {
		if g := r.Global(); g != nil && g.Op == ir.OpGlobal && !g.HasUses() {
			r.Symbol = u.Module.Undef(r.Symbol.Type)
			dropped = append(dropped, g)
		}
	}
	if len(dropped) == 0 {
		return
	}
	p.Store()
	u.Module.RemoveGlobals(func(g *ir.Global) bool { return slices.Contains(dropped, g) })
	if u.Analysis == nil {
		u.Program, u.Analysis = p, p.Analyze()
	}
}
