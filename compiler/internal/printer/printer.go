// Package printer writes what LLVM's printing passes do, in their layout, for those who compare the two.
package printer

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/unit"
)

// A listing collects lines.
type listing struct{ strings.Builder }

func (l *listing) line(format string, args ...any) { fmt.Fprintf(l, format+"\n", args...) }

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
