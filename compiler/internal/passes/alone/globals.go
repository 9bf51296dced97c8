package alone

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// KeepingVisible runs dxil-finalize-linkage, and then makes external again the functions that LLVM leaves so in
// any stage: those that are not hidden, and those marked "hlsl.export".
func KeepingVisible(u *unit.Unit, finalizeLinkage func(*unit.Unit)) {
	var visible []*ir.Function
	for f := range u.Module.Definitions() {
		if f.Linkage == ir.External && f.Visibility == "" || f.Attrs().OfFunction().Has(unit.ExportAttribute) {
			visible = append(visible, f)
		}
	}
	finalizeLinkage(u)
	if u.IsFragment() {
		return
	}
	for _, f := range visible {
		f.Linkage = ir.External
	}
}

// RemoveDeadFunctions removes the internal functions that nothing calls, and leaves the variables.
func RemoveDeadFunctions(u *unit.Unit) {
	m := u.Module
	described := transform.DescribedConstants(m)
	for before := -1; before != len(m.Functions); {
		before = len(m.Functions)
		m.RemoveGlobals(func(g *ir.Global) bool {
			return g.Op == ir.OpFunction && transform.IsDiscardable(g) && transform.IsUnused(g) && !described[&g.Value]
		})
	}
}

// RemoveUnusedNames removes the strings that named resources which have gone.
func RemoveUnusedNames(u *unit.Unit) {
	u.Module.RemoveGlobals(func(g *ir.Global) bool {
		return g.Op == ir.OpGlobal && g.Constant && memory.IsBytes(g.Elem) && g.Linkage.IsLocal() && transform.IsUnused(g)
	})
}

// ReleaseHandles removes @llvm.compiler.used if it lists only handles, as Clang's does to keep constant buffers alive.
func ReleaseHandles(u *unit.Unit) {
	isOther := func(v *ir.Value) bool { return v.Op != ir.OpGlobal || !resource.IsHandle(v.Elem) }
	u.Module.RemoveGlobals(func(g *ir.Global) bool {
		isList := g.Op == ir.OpGlobal && g.Name == "llvm.compiler.used" && !g.IsDeclaration()
		return isList && !g.HasUses() && !g.Initializer().HasOperand(isOther)
	})
}
