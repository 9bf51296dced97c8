package unit

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// RemoveUnusedResources is the pass that users switch off to keep what a shader does not use.
const RemoveUnusedResources = "dxil-remove-unused-resources"

// keepsUnused settles Unit.KeepsUnused. Tests and cut-down bug reports make calls only to show what becomes of
// them, and have no entry point. Nor has many a real library, but there !llvm.ident names Clang.
// Tests of a container's bindings do have an entry point, which makes handles and nothing else.
func (u *Unit) keepsUnused() bool {
	if slices.Contains(u.Options.List("disable-pass"), RemoveUnusedResources) {
		return true
	}
	if u.Options.List("passes") != nil {
		return false
	}
	isFromClang := ClangVersion(u.Module) > 0
	if len(u.Entries()) > 0 || u.Options.Text("E") != "" {
		return !isFromClang && onlyMakesHandles(u.Module) && u.Module.Named(emptiedMark) == nil
	}
	return !isFromClang || !u.IsLibrary()
}

// emptiedMark says that the passes, and not the author, have left a shader with nothing but its handles.
const emptiedMark = "dxplay.emptied"

// MarkIfEmptied follows each pass. Without the mark, a compile that resumed from here would keep the handles.
func (u *Unit) MarkIfEmptied() {
	m := u.Module
	if !u.KeepsUnused && onlyMakesHandles(m) && u.keepsUnused() {
		m.SetNamed(emptiedMark, m.Tuple())
	}
}

// onlyMakesHandles reports whether the module's code makes some handles, and otherwise only returns.
func onlyMakesHandles(m *ir.Module) bool {
	found := false
	for f := range m.Definitions() {
		for v := range f.Instructions() {
			switch {
			case v.Op == ir.OpCall && v.Type.Kind == ir.KindTarget && v.Callee().IsIntrinsic():
				found = true
			case v.Op != ir.OpRet:
				return false
			}
		}
	}
	return found
}

// IsPassTest reports whether the user has named passes for a module with no entry point, as LLVM's tests do.
func (u *Unit) IsPassTest() bool { return u.Options.List("passes") != nil && len(u.Entries()) == 0 }
