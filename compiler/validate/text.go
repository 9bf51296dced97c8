package validate

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/parts"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// Text checks a module that stands for a whole container, as a disassembly does. It takes out
// of the module what would go into other parts than DXIL: debug info, and what the trailer gave.
func Text(m *ir.Module) []Finding {
	var r reporter
	p := r.load(m)
	if p == nil {
		return r.findings
	}
	var kept trailer.Kept
	r.reportError(metaWellFormed, ir.Catch(func() { kept = trailer.Take(m) }))
	r.reportError(partInvalid, trailer.TakeState(p))
	if len(r.findings) > 0 {
		return r.findings
	}
	if debuginfo.Present(m) {
		debuginfo.Strip(m)
	}
	if findings := Module(p, p.Analyze()); len(findings) > 0 || len(kept.Parts) == 0 {
		return findings
	}
	var code parts.Code
	for _, part := range kept.Parts {
		code.Kept = append(code.Kept, part.Part)
	}
	r.parts(p, &container.Container{Parts: slices.DeleteFunc(parts.All(p, code), func(part container.Part) bool { return part.Name == "ILDB" })})
	for i := range r.findings {
		r.findings[i].Bytes = nil // there is no file that they would be in
	}
	return r.findings
}
