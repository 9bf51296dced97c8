// Package printer writes what LLVM's printing passes do, in their layout, for those who compare the two.
package printer

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/disasm"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A listing collects lines.
type listing struct{ strings.Builder }

func (l *listing) line(format string, args ...any) { fmt.Fprintf(l, format+"\n", args...) }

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

// ShaderFlags is the output of print-dx-shader-flags.
func ShaderFlags(m *ir.Module, a *dxil.Analysis) string {
	var l listing
	l.line("; Combined Shader Flags for Module")
	l.line("; Shader Flags Value: 0x%08x", uint64(a.Flags))
	l.line(";")
	if a.Flags != 0 {
		l.line("; Note: shader requires additional functionality:")
		for _, name := range disasm.FeatureNames(a.Flags.Features()) {
			l.line(";       %s", name)
		}
		l.line("; Note: extra DXIL module flags:")
		for flag := range a.Flags.Each() {
			if name, ok := moduleFlagNames[flag]; ok {
				l.line(";       %s", name)
			}
		}
		l.line(";")
	}
	// The flags that no function's code sets come from options and resources, and hold for every function.
	everywhere := a.Flags
	for f := range m.Definitions() {
		everywhere &^= a.Functions[f].Flags
	}
	l.line("; Shader Flags for Module Functions")
	for f := range m.Definitions() {
		l.line("; Function %s : 0x%08x", f.Name, uint64(a.Functions[f].Flags&a.Flags|everywhere))
		l.line(";")
	}
	return l.String()
}

// Metadata is the output of print<dxil-metadata>. Like LLVM's, it gives the validator version only if the module does.
func Metadata(u *unit.Unit) string {
	var l listing
	l.line("Shader Model Version : %v", u.Model.Version)
	l.line("DXIL Version : %v", u.Model.DXIL())
	l.line("Target Shader Stage : %v", u.Model.Stage)
	if u.Module.Named("dx.valver") == nil {
		l.line("Validator Version : 0")
	} else {
		l.line("Validator Version : %v", u.Validator)
	}
	entry := func(name, stage, threads string) {
		l.line(" %s", name)
		l.line("  Function Shader Stage : %s", stage)
		l.line("  NumThreads: %s", threads)
	}
	if p, err := dxil.Load(u.Module); err == nil {
		for _, e := range p.Entries {
			entry(e.Name, e.Stage.String(), fmt.Sprintf("%d,%d,%d", e.NumThreads[0], e.NumThreads[1], e.NumThreads[2]))
		}
		return l.String()
	}
	for _, f := range u.Entries() {
		stage, _ := f.Attrs().OfFunction().Find(unit.ShaderAttribute)
		threads, _ := f.Attrs().OfFunction().Find("hlsl.numthreads")
		entry(f.Name, stage.Value, cmp.Or(threads.Value, "0,0,0"))
	}
	return l.String()
}

// Signatures is the output of print<dxil-signature>.
func Signatures(p *dxil.Program) string {
	var l listing
	list := func(title string, signature dxil.Signature) {
		l.line("  %s: %d elements, %d vectors", title, len(signature), signature.Rows(0))
		for _, e := range signature {
			l.line("    %d: %s rows=%d cols=%d at %d:%d usage=%d dynamic=%d",
				e.ID, e.SemanticName(), e.Rows, e.Cols, uint32(e.StartRow), uint8(e.StartCol), e.UsageMask, e.DynamicMask)
		}
	}
	for _, entry := range p.Entries {
		l.line("Semantic signatures for '%s':", entry.Name)
		list("Inputs", entry.Inputs)
		list("Outputs", entry.Outputs)
	}
	return l.String()
}
