// Package translatemetadata is the pass dxil-translate-metadata.
package translatemetadata

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/signature"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run writes the dx.* metadata: versions, resources, entry points, and the shader flags
// that follow from the lowered code. A fragment of a shader gets none.
func Run(u *unit.Unit) {
	m := u.Module
	if dxil.IsDXIL(m) {
		loadProgram(u)
		return
	}
	if u.IsFragment() {
		return
	}
	u.Program.StoreTarget()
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
	u.Program, u.Analysis = p, p.UpdateFlags()
	p.Store()
	if m.Named("llvm.ident") == nil {
		// Some drivers crash without it.
		m.SetNamed("llvm.ident", m.Tuple(m.StringMetadata("dxplay")))
	}
}

// checkHandlesAreListed is for lowered code that has lost its !dx.resources. The validator overlooks that from shader model 6.6.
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
	if p, err := dxil.Load(u.Module); err == nil {
		u.Program, u.Analysis = p, p.Analyze()
		u.Native16 = p.Flags&dxil.UseNativeLowPrecision != 0
	}
}

// applyOptions passes on to the driver what the user told Clang.
func applyOptions(u *unit.Unit, p *dxil.Program) {
	isSet := func(flag string) bool {
		value, _ := u.Module.Flag(flag).AsInt()
		return value != 0
	}
	p.ResMayAlias = isSet("dx.resmayalias")
	if isSet("dx.allresourcesbound") {
		p.Flags |= dxil.AllResourcesBound
	}
	if isSet("dx.disable_optimizations") || slices.ContainsFunc(u.Entries(), func(f *ir.Function) bool { return has(f, "optnone") }) {
		p.Flags |= dxil.DisableOptimizations
	}
}

func describeEntry(u *unit.Unit, f *ir.Function) *dxil.Entry {
	entry := &dxil.Entry{Function: f, Name: f.Name, Stage: u.StageOf(f), Pos: f.Pos, RootSignature: dxil.DetachRootSignature(f)}
	switch stage := entry.Stage; {
	case stage == dxil.Compute:
		if !has(f, "hlsl.numthreads") {
			u.Warn(f.Pos, `compute shader @%s needs an attribute such as "hlsl.numthreads"="64,1,1"`, f.Name)
		}
		entry.NumThreads = threeNumbers(f, "hlsl.numthreads")
		size := threeNumbers(f, "hlsl.wavesize")
		entry.WaveSize = dxil.WaveSize{Min: size[0], Max: size[1], Preferred: size[2]}
	case stage != dxil.Vertex && stage != dxil.Pixel && (stage != dxil.RayGeneration || !u.IsLibrary()):
		ir.Fail(f.Pos, "the %v stage is not supported for LLVM IR, which cannot describe it yet; DXC's disassembly of it is", stage)
	}
	if size := entry.WaveSize; size.Min != 0 && !u.Model.AtLeast(6, pick(size.Max == 0, 6, 8)) {
		ir.Fail(f.Pos, "the wave size of @%s needs shader model 6.%d or later, not %v", f.Name, pick(size.Max == 0, 6, 8), u.Model.Version)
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

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func has(f *ir.Function, attribute string) bool { return f.Attrs().OfFunction().Has(attribute) }
