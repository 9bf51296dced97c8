package unit

import "slices"

// RemoveUnusedResources is the pass that users switch off to keep what a shader does not use.
const RemoveUnusedResources = "dxil-remove-unused-resources"

// keepsUnused settles Unit.KeepsUnused. Tests and cut-down bug reports make calls only to show what becomes of
// them, and have no entry point. Nor has many a real library, but there !llvm.ident names Clang.
func (u *Unit) keepsUnused() bool {
	if slices.Contains(u.Options.List("disable-pass"), RemoveUnusedResources) {
		return true
	}
	if u.Options.List("passes") != nil || len(u.Entries()) > 0 || u.Options.Text("E") != "" {
		return false
	}
	return ClangVersion(u.Module) == 0 || !u.IsLibrary()
}

// IsPassTest reports whether the user has named passes for a module with no entry point, as LLVM's tests do.
func (u *Unit) IsPassTest() bool { return u.Options.List("passes") != nil && len(u.Entries()) == 0 }
