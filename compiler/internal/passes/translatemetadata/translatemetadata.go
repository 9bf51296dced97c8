// Package translatemetadata is the pass dxil-translate-metadata. It describes the shader in DXIL's metadata.
//
//	define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,1,1" { ... }
//
// gains
//
//	!dx.entryPoints = !{!0}
//	!0 = !{ptr @main, !"main", null, null, !1}
//	!1 = !{i32 4, !2}
//	!2 = !{i32 64, i32 1, i32 1}
//
// A driver learns from metadata, not from attributes, what the entry point is, how many threads it has, where its
// inputs and resources are, and which optional features it needs. The last are the shader flags, which follow from
// the lowered code. Package dxil holds all of this as a typed Program, and knows how each tuple is laid out.
package translatemetadata

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/signature"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run writes the dx.* metadata: versions, resources, entry points, and the shader flags
// that follow from the lowered code. A fragment of a shader gets none by default, and no entry point in any case.
func Run(u *unit.Unit) {
	m := u.Module
	if dxil.IsDXIL(m) {
		loadProgram(u)
		return
	}
	if u.IsFragment() && u.Options.List("passes") == nil {
		return
	}
	if u.Model.Stage != dxil.NoStage {
		u.Program.StoreTarget()
	}
	// Without dxil-op-lower before this pass, the handles are still Clang's.
	resource.Collect(u)
	p := u.LoadDraft()
	checkHandlesAreListed(p)
	for _, f := range u.Entries() {
		p.Entries = append(p.Entries, describeEntry(u, f))
	}
	if u.Native16 {
		p.Flags |= dxil.UseNativeLowPrecision
	}
	applyOptions(u, p)
	signature.Complete(p)
	u.Program = p
	u.Analysis = p.UpdateFlags()
	if u.IsFragment() {
		return
	}
	p.Store()
	if m.Named("llvm.ident") == nil {
		// Some drivers crash without it.
		m.SetNamed("llvm.ident", m.Tuple(m.StringMetadata("dxplay")))
	}
}

// checkHandlesAreListed refuses lowered code that has lost its !dx.resources, which the validator overlooks from shader model 6.6.
func checkHandlesAreListed(p *dxil.Program) {
	create := p.Module.Function(dxil.OpCreateHandleFromBinding.FunctionName(nil))
	if create == nil {
		return
	}
	for _, call := range create.Calls() {
		if p.Resolve(call).Resource == nil {
			ir.Fail(call.Pos, "!dx.resources lists no resource with this handle's binding: add its record, or start from the IR before dxil-op-lower")
		}
	}
}

// loadProgram serves a module that has its metadata already. What does not load is left for the validator to report.
func loadProgram(u *unit.Unit) {
	if u.Analysis != nil {
		return
	}
	p, err := dxil.Load(u.Module)
	if err == nil {
		u.SetProgram(p)
		u.Native16 = p.Flags&dxil.UseNativeLowPrecision != 0
	}
}

// applyOptions passes on to the driver what the user told Clang.
func applyOptions(u *unit.Unit, p *dxil.Program) {
	p.ResMayAlias = u.HasFlag("dx.resmayalias")
	if u.HasFlag("dx.allresourcesbound") {
		p.Flags |= dxil.AllResourcesBound
	}
	if u.HasFlag("dx.disable_optimizations") || slices.ContainsFunc(u.Entries(), func(f *ir.Function) bool { return f.Attrs().OfFunction().Has("optnone") }) {
		p.Flags |= dxil.DisableOptimizations
	}
}

// describeEntry reads an entry point's properties from Clang's attributes.
func describeEntry(u *unit.Unit, f *ir.Function) *dxil.Entry {
	entry := &dxil.Entry{Function: f, Name: f.Name, Stage: u.StageOf(f), Pos: f.Pos, RootSignature: dxil.DetachRootSignature(f)}
	stage := entry.Stage
	switch {
	case stage == dxil.Compute:
		if !f.Attrs().OfFunction().Has("hlsl.numthreads") {
			u.Warn(f.Pos, `compute shader @%s needs an attribute such as "hlsl.numthreads"="64,1,1"`, f.Name)
		}
		entry.NumThreads = threeNumbers(f, "hlsl.numthreads")
		size := threeNumbers(f, "hlsl.wavesize")
		entry.WaveSize = dxil.WaveSize{Min: size[0], Max: size[1], Preferred: size[2]}
	case u.Options.List("passes") != nil && stage.Prefix() != "" && !slices.Contains([]dxil.Stage{dxil.Vertex, dxil.Pixel, dxil.Library}, stage):
		// LLVM's tests of this pass go through every stage. The validator refuses the blank state.
		u.Warn(f.Pos, "LLVM IR cannot describe the state of %s shader yet, so that of @%s is blank", stage.WithArticle(), f.Name)
	case stage != dxil.Vertex && stage != dxil.Pixel && (stage != dxil.RayGeneration || !u.IsLibrary()):
		ir.Fail(f.Pos, "the %v stage is not supported for LLVM IR, which cannot describe it yet; DXC's disassembly of it is", stage)
	}
	minor := 6
	if entry.WaveSize.Max != 0 { // a range of sizes
		minor = 8
	}
	if entry.WaveSize.Min != 0 && !u.Model.AtLeast(6, minor) {
		ir.Fail(f.Pos, "the wave size of @%s needs shader model 6.%d or later, not %v", f.Name, minor, u.Model.Version)
	}
	return entry
}

// threeNumbers reads an attribute such as "8,8,1". It gives zeros if there is none.
func threeNumbers(f *ir.Function, key string) (numbers [3]uint32) {
	attr, found := f.Attrs().OfFunction().Find(key)
	if !found {
		return numbers
	}
	fields := strings.Split(attr.Value, ",")
	for i, field := range fields {
		n, err := strconv.ParseUint(strings.TrimSpace(field), 10, 32)
		if err != nil || len(fields) != len(numbers) {
			ir.Fail(f.Pos, "%q of @%s must be three numbers apart by commas, not %q", key, f.Name, attr.Value)
		}
		numbers[i] = uint32(n)
	}
	return numbers
}
