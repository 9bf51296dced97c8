// Package finalizelinkage is the pass dxil-finalize-linkage.
package finalizelinkage

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Before LLVM 21 this marks what a library exports. Since then everything else is hidden.
const exportAttribute = "hlsl.export"

// internalize picks the entry point, has it run the constructors, and makes internal whatever the outside cannot reach.
// A module with no entry point is a fragment, and keeps all that it has.
func internalize(u *unit.Unit) {
	m := u.Module
	isVisible := libraryExports(m)
	if u.IsLibrary() {
		for _, entry := range u.Entries() {
			runConstructors(entry)
		}
	} else {
		entry := chooseEntry(u)
		if entry == nil {
			return
		}
		runConstructors(entry)
		markEntry(u, entry)
		isVisible = func(f *ir.Function) bool { return f == entry }
	}
	hasExports := false
	for f := range m.Definitions() {
		hasExports = hasExports || isVisible(f) && !has(f, unit.ShaderAttribute)
		if f.Linkage, f.Comdat = pick(isVisible(f), ir.External, ir.Internal), nil; f.Linkage == ir.Internal {
			f.Visibility = ""
		}
	}
	if hasExports {
		checkExportedDestructors(m)
	}
	m.RemoveGlobals(func(g *ir.Global) bool {
		// The entry points run the constructors. For a function that a library exports, a linker must.
		isList := g.Name == "llvm.used" || g.Name == "llvm.compiler.used" || g.Name == unit.Destructors || g.Name == unit.Constructors && !hasExports
		if isList && g.HasUses() {
			ir.Fail(g.Pos, "@%s is a name that LLVM reserves for a list, which nothing can use", g.Name)
		}
		return isList
	})
	resolveAliases(m)
	for _, g := range m.Globals {
		if g.Comdat = nil; !g.IsDeclaration() && g.Linkage != ir.Appending {
			g.Linkage, g.Visibility = ir.Internal, ""
		}
	}
	m.Comdats = nil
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

func libraryExports(m *ir.Module) func(*ir.Function) bool {
	marked := slices.ContainsFunc(m.Functions, func(f *ir.Function) bool { return has(f, exportAttribute) })
	return func(f *ir.Function) bool {
		return has(f, unit.ShaderAttribute) || pick(marked, has(f, exportAttribute), f.Linkage == ir.External && f.Visibility == "")
	}
}

func chooseEntry(u *unit.Unit) *ir.Function {
	entries := u.Entries()
	names := make([]string, len(entries))
	for i, f := range entries {
		names[i] = "@" + f.Name
	}
	if u.Options.Text("E") != "" {
		f := u.Module.Function(u.Options.Text("E"))
		if f == nil || f.IsDeclaration() {
			ir.Fail(0, "the module defines no function @%s to be the entry point; its entry points are: [%s]", u.Options.Text("E"), strings.Join(names, ", "))
		}
		if u.Model.Stage == dxil.NoStage {
			ir.Fail(f.Pos, "nothing says which stage @%s is for: choose one", f.Name)
		}
		return f
	}
	if u.Options.Text("stage") != "" && len(entries) > 1 {
		entries = slices.DeleteFunc(entries, func(f *ir.Function) bool { return declaredStage(f) != u.Model.Stage })
		if len(entries) == 0 {
			ir.Fail(0, "none of the entry points %s is a %v shader", strings.Join(names, ", "), u.Model.Stage)
		}
	}
	switch len(entries) {
	case 0:
		return nil
	case 1:
		return entries[0]
	}
	panic(ir.Errorf(entries[1].Pos, "the module has several entry points (%s): choose one, or compile it as a library", strings.Join(names, ", ")))
}

func declaredStage(f *ir.Function) dxil.Stage {
	attr, _ := f.Attrs().OfFunction().Find(unit.ShaderAttribute)
	stage, known := dxil.ParseStage(attr.Value)
	if !known {
		ir.Fail(f.Pos, "@%s has the unknown stage %q", f.Name, attr.Value)
	}
	return stage
}

// markEntry leaves the shader attribute on the entry point alone, with the stage that was chosen.
func markEntry(u *unit.Unit, entry *ir.Function) {
	if has(entry, unit.ShaderAttribute) {
		if stage := declaredStage(entry); stage != u.Model.Stage && u.Options.Text("stage") == "" && u.Options.Text("mtriple") == "" {
			ir.Fail(entry.Pos, "@%s is a %v shader, but the triple says %v", entry.Name, stage, u.Model.Stage)
		}
	}
	for _, f := range append(u.Entries(), entry) {
		var attrs ir.Attrs
		if f.Attrs() != nil {
			attrs = *f.Attrs()
		}
		attrs.Function = slices.DeleteFunc(slices.Clone(attrs.Function), func(a ir.Attr) bool { return a.Key == unit.ShaderAttribute })
		if f == entry {
			attrs.Function = append(attrs.Function, ir.Attr{Key: unit.ShaderAttribute, Value: u.Model.Stage.String(), Quoted: true})
		}
		f.SetAttrs(&attrs)
	}
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// dropRootSignatures forgets the root signatures of functions that are not entry points, which would keep those alive.
func dropRootSignatures(u *unit.Unit) {
	if nodes := u.Module.Named(unit.RootSignatureList); nodes != nil && len(u.Entries()) > 0 {
		u.Module.SetNamed(unit.RootSignatureList, slices.DeleteFunc(nodes, func(node *ir.Metadata) bool {
			return node.At(0).AsValue() != nil && !unit.IsEntry(node.At(0).AsValue())
		})...)
	}
}

// Run is the pass.
func Run(u *unit.Unit) {
	internalize(u)
	dropRootSignatures(u)
	carryDenormalModes(u)
}
