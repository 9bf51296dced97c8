// Package finalizelinkage is the pass dxil-finalize-linkage. It picks the entry point, has it run the module's
// constructors, settles its denormal mode, and makes everything else internal.
//
//	@count = global i32 0
//	define float @helper(float %x) { ... }
//	define void @main() "hlsl.shader"="compute" { ... }
//
// becomes
//
//	@count = internal global i32 0
//	define internal float @helper(float %x) { ... }
//	define void @main() "hlsl.shader"="compute" { ... }
//
// A DXIL shader is one function, and no loader runs before it. Only a library shows other functions to the
// outside. What is internal can be inlined, rewritten and removed by the passes that follow.
package finalizelinkage

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run settles what the module shows to the outside. A module with no entry point is a fragment of a shader,
// and keeps its functions as they are.
func Run(u *unit.Unit) {
	if u.IsLibrary() {
		for _, entry := range u.Entries() {
			runConstructors(entry)
		}
	} else {
		chooseEntry(u)
	}
	removeLists(u.Module, "llvm.used", "llvm.compiler.used")
	if !u.IsFragment() {
		internalize(u)
		dropRootSignatures(u)
	}
	carryDenormalModes(u)
}

// internalize makes internal whatever the outside cannot reach, which frees later passes to change or remove it.
func internalize(u *unit.Unit) {
	m := u.Module
	isExported := libraryExports(m)
	hasExports := false
	for f := range m.Definitions() {
		f.Comdat = nil
		switch {
		case has(f, unit.ShaderAttribute):
			f.Linkage = ir.External
		case u.IsLibrary() && isExported(f):
			f.Linkage = ir.External
			hasExports = true
		default:
			f.Linkage = ir.Internal
			f.Visibility = ""
		}
	}
	if hasExports {
		checkExportedDestructors(m)
	}
	// The entry points run the constructors. For a function that a library exports, a linker must.
	removeLists(m, unit.Destructors)
	if !hasExports {
		removeLists(m, unit.Constructors)
	}
	resolveAliases(m)
	for _, g := range m.Globals {
		g.Comdat = nil
		if !g.IsDeclaration() && g.Linkage != ir.Appending {
			g.Linkage = ir.Internal
			g.Visibility = ""
		}
	}
	m.Comdats = nil
}

// removeLists removes the globals with these names, in which LLVM lists other globals.
func removeLists(m *ir.Module, names ...string) {
	m.RemoveGlobals(func(g *ir.Global) bool {
		isList := slices.Contains(names, g.Name)
		if isList && g.HasUses() {
			ir.Fail(g.Pos, "@%s is a name that LLVM reserves for a list, which nothing can use", g.Name)
		}
		return isList
	})
}

// resolveAliases leaves none, since the validator overlooks them and drivers do not expect them.
func resolveAliases(m *ir.Module) {
	isAlias := func(g *ir.Global) bool { return g.Op == ir.OpAlias }
	if !slices.ContainsFunc(m.Globals, isAlias) {
		return
	}
	for _, g := range m.Globals {
		if isAlias(g) {
			g.ReplaceUses(g.Initializer())
		}
	}
	m.RemoveGlobals(isAlias)
	// Only now does a call through an alias show that it has the wrong signature.
	if err := ir.Verify(m); err != nil {
		panic(err)
	}
}

func has(f *ir.Function, attribute string) bool { return f.Attrs().OfFunction().Has(attribute) }

// libraryExports returns a test for the functions that the module would export as a library.
func libraryExports(m *ir.Module) func(*ir.Function) bool {
	isMarked := func(f *ir.Function) bool { return has(f, unit.ExportAttribute) }
	if slices.ContainsFunc(m.Functions, isMarked) {
		return isMarked
	}
	return func(f *ir.Function) bool { return f.Linkage == ir.External && f.Visibility == "" }
}

// dropRootSignatures forgets the root signatures of functions that are not entry points, which would keep those alive.
func dropRootSignatures(u *unit.Unit) {
	isUnchosen := func(node *ir.Metadata) bool {
		owner := node.At(0).AsValue()
		return owner != nil && owner.Function() != nil && !unit.IsEntry(owner)
	}
	nodes := u.Module.Named(unit.RootSignatureList)
	if nodes != nil && len(u.Entries()) > 0 {
		u.Module.SetNamed(unit.RootSignatureList, slices.DeleteFunc(nodes, isUnchosen)...)
	}
}
