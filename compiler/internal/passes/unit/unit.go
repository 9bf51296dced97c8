// Package unit holds the module that is being compiled, with what the passes must know about its target.
package unit

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// ShaderAttribute marks an entry point, and names its stage.
const ShaderAttribute = "hlsl.shader"

// maxWarnings limits those of one pass.
const maxWarnings = 100

// A Unit is one compile. Passes hand each other their results in the module wherever IR can
// say them, so that the IR after any pass is input for the next.
type Unit struct {
	Module *ir.Module
	Options

	Model     dxil.ShaderModel // its Stage is NoStage for a fragment of a shader
	Validator dxil.Version
	// Native16 says that half and i16 are exact 16-bit types. Otherwise DXIL reads them as minimum precision.
	Native16 bool
	// IsDXIL says that the input is lowered already, as DXC's disassembly is.
	IsDXIL bool

	// Program is the metadata to be. Lowering fills it, and dxil-translate-metadata stores it in the module.
	Program *dxil.Program
	// Analysis is set once Program describes the module as it now stands.
	Analysis *dxil.Analysis
	// Bitcode is set by dxil-embed, and so is DebugBitcode if the module has debug info.
	Bitcode, DebugBitcode []byte
	// Kept is set by dxil-embed too: the parts that came with the input, made true of Bitcode.
	Kept []container.Part
	// WhileEmbedding, if set, reads the final module on another core while dxil-embed writes it.
	WhileEmbedding func()

	Warnings []*ir.Error
	// Proposal tells the user the semantics, if any of them is a guess.
	Proposal *Semantics

	entries map[*ir.Function]*dxil.Entry
}

// Options are the user's choices. Each may be empty.
type Options struct {
	Triple, Stage, ShaderModel, ValidatorVersion string

	Entry           string
	Inputs, Outputs []string
	GuessSemantics  bool
	StripDebug      bool
}

// Warn records a warning.
func (u *Unit) Warn(pos ir.Pos, format string, args ...any) {
	switch {
	case len(u.Warnings) < maxWarnings:
		u.Warnings = append(u.Warnings, ir.Errorf(pos, format, args...))
	case len(u.Warnings) == maxWarnings:
		u.Warnings = append(u.Warnings, ir.Errorf(pos, "this pass has more warnings than the limit of %d, from here on", maxWarnings))
	}
}

// IsLibrary reports whether the target is a library.
func (u *Unit) IsLibrary() bool { return u.Model.Stage == dxil.Library }

// Entries returns the entry points.
func (u *Unit) Entries() []*ir.Function {
	var entries []*ir.Function
	for f := range u.Module.Definitions() {
		if f.Attrs().OfFunction().Has(ShaderAttribute) {
			entries = append(entries, f)
		}
	}
	return entries
}

// EntryOf returns the program's record of an entry point, and adds it if need be.
func (u *Unit) EntryOf(f *ir.Function) *dxil.Entry {
	if u.entries[f] == nil {
		u.entries[f] = &dxil.Entry{Function: f, Name: f.Name, Stage: u.StageOf(f), Pos: f.Pos}
		u.Program.Entries = append(u.Program.Entries, u.entries[f])
	}
	return u.entries[f]
}

// StageOf returns the stage that f runs in. It is the module's stage for a function that is no entry point.
func (u *Unit) StageOf(f *ir.Function) dxil.Stage {
	attr, _ := f.Attrs().OfFunction().Find(ShaderAttribute)
	if stage, ok := dxil.ParseStage(attr.Value); ok && u.IsLibrary() {
		return stage
	}
	return u.Model.Stage
}

// Calls returns the calls of the intrinsics with these names, which lack type suffixes.
func Calls(m *ir.Module, names ...string) []*ir.Value {
	var calls []*ir.Value
	for _, f := range m.Functions {
		for _, name := range names {
			if f.IntrinsicName() == name {
				calls = append(calls, f.Calls()...)
			}
		}
	}
	return calls
}

// RemoveUnusedIntrinsics drops the declarations that a pass has left without calls.
func RemoveUnusedIntrinsics(m *ir.Module) {
	m.RemoveGlobals(func(g *ir.Global) bool {
		f := g.Function()
		return f != nil && f.IsIntrinsic() && f.IsDeclaration() && !f.HasUses()
	})
}
