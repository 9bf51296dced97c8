package prepare

import (
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// checkEdits is for DXIL that came as text, which the user may have edited. It renews a !dx.viewIdState that no longer
// fits the signatures. Metadata that does not load is left for the validator to report.
func checkEdits(u *unit.Unit) {
	p, err := dxil.Load(u.Module)
	if err != nil {
		return
	}
	if p.IsLibrary() && p.Subobjects == nil {
		warnOfLostSubobjects(u)
	}
	_, fits := p.Dependencies()
	if fits || p.ViewIDState == nil || p.IsLibrary() || len(p.Unknown) > 0 {
		return
	}
	u.Warn(u.Module.Named("dx.viewIdState")[0].Pos, "!dx.viewIdState does not fit the signatures and flags, so it is worked out again from the code")
	p.UpdateViewIDState()
	p.Store()
	u.SetProgram(p)
}

// warnOfLostSubobjects is for DXC's own text. Where there is a trailer, that says which subobjects are wanted.
func warnOfLostSubobjects(u *unit.Unit) {
	for _, source := range u.Module.Sources {
		at := strings.Index(source.Text, "\n; Subobjects:")
		if at >= 0 && !trailer.Has(source.Text) {
			u.Warn(source.Base+ir.Pos(at+1), "DXC's disassembly lists subobjects only in comments, so the container has none; "+
				"start from the original container, or from dxplay's disassembly of it")
		}
	}
}
