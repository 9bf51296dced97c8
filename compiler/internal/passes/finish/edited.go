package finish

import (
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// SettleDXIL sees to what editing DXIL as text leaves behind: it moves a root signature and subobjects
// from the metadata to the container, and renews a !dx.viewIdState that no longer fits the signatures.
// Metadata that does not load is left for the validator to report.
func SettleDXIL(u *unit.Unit) {
	p, err := dxil.Load(u.Module)
	if err != nil {
		return
	}
	if p.IsLibrary() && p.Subobjects == nil {
		warnOfLostSubobjects(u)
	}
	_, fits := p.Dependencies()
	stale := !fits && p.ViewIDState != nil && !p.IsLibrary()
	if !stale && p.RootSignature == nil && p.Subobjects == nil || len(p.Unknown) > 0 {
		return
	}
	if stale {
		u.Warn(u.Module.Named("dx.viewIdState")[0].Pos, "!dx.viewIdState does not fit the signatures and flags, so it is worked out again from the code")
		p.UpdateViewIDState()
	}
	p.Store()
	u.Program, u.Analysis = p, p.Analyze()
}

func warnOfLostSubobjects(u *unit.Unit) {
	for _, source := range u.Module.Sources {
		if at := strings.Index(source.Text, "\n; Subobjects:"); at >= 0 {
			u.Warn(source.Base+ir.Pos(at+1), "a disassembly lists subobjects only in comments, so the container has none; "+
				"define them in !dx.subobjects, or compile the original container")
		}
	}
}
