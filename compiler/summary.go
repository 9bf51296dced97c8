package compiler

import (
	"strconv"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/container"
)

func summarize(p *dxil.Program, analysis *dxil.Analysis, digest container.DigestKind) *Summary {
	s := &Summary{
		Stage: p.Model.Stage.String(), ShaderModel: p.Model.Version.String(), ValidatorVersion: p.Validator.String(), Digest: digest.String(),
	}
	for _, entry := range p.Entries {
		threads := entry.NumThreads
		s.Entries = append(s.Entries, EntrySummary{entry.Name, entry.Stage.String(), [3]int{int(threads[0]), int(threads[1]), int(threads[2])}})
		s.addSignature("input", entry.Inputs)
		s.addSignature("output", entry.Outputs)
		s.addSignature("patch constant or primitive", entry.PatchConstants)
	}
	for _, r := range p.Bindings() {
		register := r.Class.Letter() + strconv.FormatUint(uint64(r.LowerBound), 10)
		s.Bindings = append(s.Bindings, BindingSummary{r.Name, r.Class.String(), r.Kind.String(), register, r.Space, int(int32(r.Count))})
	}
	for _, reason := range analysis.Reasons() {
		s.Flags = append(s.Flags, FlagSummary{reason.Flag.String(), reason.Why, placeOf(p.Module.Locate(reason.Pos))})
	}
	return s
}

func (s *Summary) addSignature(name string, signature dxil.Signature) {
	for _, e := range signature {
		mask := ""
		for i, letter := range "xyzw" {
			if e.Mask()>>i&1 != 0 {
				mask += string(letter)
			}
		}
		semantic := e.SemanticName()
		if len(e.Indices) > 0 {
			semantic += strconv.FormatUint(uint64(e.Indices[0]), 10)
		}
		s.Signatures = append(s.Signatures, ElementSummary{name, semantic, e.Type.String(), e.StartRow, e.Rows, mask})
	}
}
