package printer

import (
	"cmp"

	"github.com/dxplay/dxplay/compiler/internal/disasm"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// moduleFlagNames has the shader flags that ask the device for no feature.
var moduleFlagNames = map[dxil.Flags]string{
	dxil.DisableOptimizations:    "Disable shader optimizations",
	dxil.DisableMathRefactoring:  "Disable math refactoring",
	dxil.ForceEarlyDepthStencil:  "Force early depth-stencil test",
	dxil.RawAndStructuredBuffers: "Raw and structured buffers",
	dxil.LowPrecisionPresent:     "Low-precision data types present",
	dxil.AllResourcesBound:       "All resources bound for the duration of shader execution",
	dxil.UseNativeLowPrecision:   "Enable native low-precision data types",
	dxil.ResMayNotAlias:          "Any UAV may not alias any other UAV",
}

// renamedFeatures has LLVM's names for the features that DXC names otherwise.
var renamedFeatures = map[string]string{
	"Raw and Structured buffers": "CS4 raw and structured buffers",
	"Use native low precision":   "Native low-precision data types",
	"Extended command info":      "Extended command information",
}

// ShaderFlags is the output of print-dx-shader-flags for a module, given a lowered copy and the analysis of that.
func ShaderFlags(source, lowered *ir.Module, a *dxil.Analysis) string {
	own := bufferFlags(source)
	// The flags that no function's code sets come from options and resources, and hold for every function.
	combined, everywhere := a.Flags, a.Flags
	for f := range lowered.Definitions() {
		combined |= own[f.Name]
		everywhere &^= a.Functions[f].Flags | own[f.Name]
	}
	if source.Named("dx.valver") == nil {
		// LLVM then follows the validators before 1.8, for which one UAV anywhere gives this flag to every function.
		everywhere |= a.Flags & dxil.ResMayNotAlias
	}
	var l listing
	l.line("; Combined Shader Flags for Module")
	l.line("; Shader Flags Value: 0x%08x", uint64(combined))
	l.line(";")
	if combined != 0 {
		l.line("; Note: shader requires additional functionality:")
		for _, name := range disasm.FeatureNames(combined.Features()) {
			l.line(";       %s", cmp.Or(renamedFeatures[name], name))
		}
		l.line("; Note: extra DXIL module flags:")
		for flag := range combined.Each() {
			if name, ok := moduleFlagNames[flag]; ok {
				l.line(";       %s", name)
			}
		}
		l.line(";")
	}
	l.line("; Shader Flags for Module Functions")
	for f := range lowered.Definitions() {
		l.line("; Function %s : 0x%08x", f.Name, uint64(a.Functions[f].Flags&a.Flags|own[f.Name]|everywhere))
		l.line(";")
	}
	return l.String()
}

// bufferFlags gives, by a function's name, the flags that LLVM finds in its raw and structured buffers and in those
// of its callees. The analysis of DXIL charges a buffer to the whole module, and an unused load to nobody.
func bufferFlags(m *ir.Module) map[string]dxil.Flags {
	flags := map[string]dxil.Flags{}
	var work []*ir.Function
	add := func(f *ir.Function, more dxil.Flags) {
		if more&^flags[f.Name] != 0 {
			flags[f.Name] |= more
			work = append(work, f)
		}
	}
	for f := range m.Definitions() {
		for v := range f.Instructions() {
			if resource.IsHandle(v.Type) && v.Type.Name == "dx.RawBuffer" {
				add(f, dxil.RawAndStructuredBuffers)
			}
		}
	}
	ofScalar := map[*ir.Type]dxil.Flags{m.F64: dxil.Doubles, m.I64: dxil.Int64Ops, m.F16: dxil.LowPrecisionPresent, m.I16: dxil.LowPrecisionPresent}
	for _, load := range unit.Calls(m, resource.LoadRawBuffer) {
		for _, part := range load.Users() {
			if part.Op == ir.OpExtractValue && !part.HasUses() {
				add(load.Block.Func, ofScalar[part.Type.Scalar()])
			}
		}
	}
	for len(work) > 0 {
		callee := worklist.Pop(&work)
		for _, call := range callee.Calls() {
			add(call.Block.Func, flags[callee.Name])
		}
	}
	return flags
}
