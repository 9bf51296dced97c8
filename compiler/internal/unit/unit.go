// Package unit holds the module that is being compiled, with what the passes must know about its target.
package unit

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// ShaderAttribute marks an entry point, and names its stage.
const ShaderAttribute = "hlsl.shader"

// RootSignatureList names the metadata in which Clang pairs entry points with their root signatures.
const RootSignatureList = "dx.rootsignatures"

// maxWarnings limits those of one pass.
const maxWarnings = 100

// A Unit is one compile. Passes hand each other their results in the module, so that the IR after any pass
// is complete. The fields here are read from the module, or are results for the user.
type Unit struct {
	Module  *ir.Module
	Options Options
	// Given holds the semantics that the user named, in this compile or in the one that it resumes.
	Given Semantics

	Model     dxil.ShaderModel // its Stage is NoStage for a fragment of a shader
	Validator dxil.Version
	// Native16 says that half and i16 are exact 16-bit types. Otherwise DXIL reads them as minimum precision.
	Native16 bool
	// IsLowered says that the input has been through dxil-op-lower, which fixes its target in !dx.shaderModel.
	IsLowered bool
	// IsDXIL says that it has been through dxil-prepare too, or is DXC's.
	IsDXIL bool
	// IsRootSignature says that the target is a root signature alone, with no shader.
	IsRootSignature bool
	// KeepsUnused says that calls and handles stay even if nothing uses their results.
	KeepsUnused bool
	// IsLookAhead says that this is a copy, lowered only to learn its shader flags and the like.
	IsLookAhead bool

	// Program and Analysis save reading the module's metadata again. Until dxil-translate-metadata has
	// written that, Program holds only the target and Analysis is nil.
	Program  *dxil.Program
	Analysis *dxil.Analysis
	// Bitcode is set by dxil-embed, and so is DebugBitcode if the module has debug info.
	Bitcode, DebugBitcode []byte
	// Kept is set by dxil-embed too: the parts that came with the input, made true of Bitcode.
	Kept []container.Part

	// ShownParts is set by dxil-globals, for the module's text alone.
	ShownParts []container.Part

	// Log is what the printing passes write.
	Log      string
	Warnings []*ir.Error
	// Proposal tells the user the semantics, if any of them is a guess.
	Proposal *Semantics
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

// Twin returns a copy of the unit, on which passes may run with no effect on this one.
func (u *Unit) Twin() *Unit {
	twin := *u
	twin.Module = u.Module.Clone()
	twin.Program = twin.bareProgram()
	twin.Analysis = nil
	twin.Warnings = nil
	return &twin
}

// HasFlag reports whether the module has a flag with this key, other than 0.
func (u *Unit) HasFlag(key string) bool {
	value, _ := u.Module.Flag(key).AsInt()
	return value != 0
}

// IsLibrary reports whether the target is a library.
func (u *Unit) IsLibrary() bool { return u.Model.Stage == dxil.Library }

// ExportAttribute marks what a library exports, before LLVM 21. Since then everything else is hidden.
const ExportAttribute = "hlsl.export"

// Entries returns the entry points.
func (u *Unit) Entries() (entries []*ir.Function) {
	for f := range u.Module.Definitions() {
		if IsEntry(&f.Value) {
			entries = append(entries, f)
		}
	}
	return entries
}

// Collect returns the instructions of all functions that match picks, in order.
func (u *Unit) Collect(match func(*ir.Value) bool) (found []*ir.Value) {
	for f := range u.Module.Definitions() {
		found = append(found, f.Collect(match)...)
	}
	return found
}

// LoadDraft returns a program with the unit's target and the resources and root signature that its module has so far.
func (u *Unit) LoadDraft() *dxil.Program {
	p := u.bareProgram()
	p.LoadDraft()
	return p
}

// SetProgram makes p, which describes the module's DXIL, the unit's program.
func (u *Unit) SetProgram(p *dxil.Program) {
	u.Program = p
	u.Analysis = p.Analyze()
}

func (u *Unit) bareProgram() *dxil.Program {
	return &dxil.Program{Module: u.Module, Model: u.Model, Version: u.Model.DXIL(), Validator: u.Validator}
}

// IsFragment reports whether the module is only a part of a shader, with no entry point.
func (u *Unit) IsFragment() bool { return !u.IsLibrary() && len(u.Entries()) == 0 }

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
		if slices.Contains(names, f.IntrinsicName()) {
			calls = append(calls, f.Calls()...)
		}
	}
	return calls
}

// WithCallers returns the set of some functions and of all that call them, directly or not.
func WithCallers(functions []*ir.Function) map[*ir.Function]bool {
	set := map[*ir.Function]bool{}
	worklist.Flood(set, functions, func(f *ir.Function) (callers []*ir.Function) {
		for _, call := range f.Calls() {
			callers = append(callers, call.Block.Func)
		}
		return callers
	})
	return set
}

// RemoveUnusedIntrinsics drops the declarations that a pass has left without calls.
func RemoveUnusedIntrinsics(m *ir.Module) {
	m.RemoveGlobals(func(g *ir.Global) bool {
		f := g.Function()
		return f != nil && f.IsIntrinsic() && f.IsDeclaration() && !f.HasUses()
	})
}

// IsFast reports whether a float operation has the freedom that HLSL gives by default. Clang spells that
// with every fast-math flag but contract, and DXC with fast.
func IsFast(v *ir.Value) bool { return v.Flags&ir.Fast|ir.Contract == ir.Fast }

// IsEntry reports whether v, which may be nil, is an entry point.
func IsEntry(v *ir.Value) bool {
	return v != nil && v.Function() != nil && v.Attrs().OfFunction().Has(ShaderAttribute)
}
