package finalizelinkage

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// chooseEntry leaves the shader attribute on one function at most, with the stage that is being compiled.
func chooseEntry(u *unit.Unit) {
	entry := findEntry(u)
	if entry == nil {
		return
	}
	runConstructors(entry) // while the attribute still tells whether Clang made this an entry point
	if has(entry, unit.ShaderAttribute) {
		stage := declaredStage(entry)
		if stage != u.Model.Stage && u.Options.Text("stage") == "" && u.Options.Text("mtriple") == "" {
			ir.Fail(entry.Pos, "@%s is %s shader, but the triple says %v", entry.Name, stage.WithArticle(), u.Model.Stage)
		}
	}
	for _, f := range u.Entries() {
		transform.RemoveAttribute(f, unit.ShaderAttribute)
	}
	transform.SetAttribute(entry, unit.ShaderAttribute, u.Model.Stage.String())
}

// findEntry returns the function that the user named, or else the only entry point that suits. It may be nil.
func findEntry(u *unit.Unit) *ir.Function {
	entries := u.Entries()
	names := make([]string, len(entries))
	for i, f := range entries {
		names[i] = "@" + f.Name
	}
	name := u.Options.Text("E")
	if name != "" {
		f := u.Module.Function(name)
		if f == nil || f.IsDeclaration() {
			ir.Fail(0, "the module defines no function @%s to be the entry point; its entry points are: [%s]", name, strings.Join(names, ", "))
		}
		if u.Model.Stage == dxil.NoStage {
			ir.Fail(f.Pos, "nothing says which stage @%s is for: choose one", f.Name)
		}
		return f
	}
	if u.Options.Text("stage") != "" && len(entries) > 1 {
		entries = slices.DeleteFunc(entries, func(f *ir.Function) bool { return declaredStage(f) != u.Model.Stage })
		if len(entries) == 0 {
			ir.Fail(0, "none of the entry points %s is %s shader", strings.Join(names, ", "), u.Model.Stage.WithArticle())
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
