package playground

import (
	"fmt"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/container"
)

// A Summary describes a compiled shader in words.
type Summary struct {
	Stage, ShaderModel, ValidatorVersion string

	Entries    []EntrySummary
	Bindings   []BindingSummary
	Signatures []ElementSummary
	Flags      []FlagSummary
	Digest     string // "signed", "bypass", "unsigned", ...
}

// An EntrySummary describes an entry point.
type EntrySummary struct {
	Name, Stage string
	Threads     [3]int // zero for a stage without thread groups
}

// A BindingSummary describes a range of registers.
type BindingSummary struct {
	Name     string
	Class    string // SRV, UAV, CBV or Sampler
	Kind     string
	Register string // such as u3
	Space    uint32
	Count    int // -1 if unbounded
}

// An ElementSummary describes one element of a signature.
type ElementSummary struct {
	Signature string // input, output, or patch constant or primitive
	Semantic  string
	Type      string
	Register  int // -1 if it takes none
	Rows      int
	Mask      string // such as xyz
}

// A FlagSummary is a shader flag and what set it.
type FlagSummary struct {
	Name, Reason string
	Place
}

func summarize(shader compiler.Shader, digest container.DigestKind) *Summary {
	s := &Summary{
		Stage:            shader.Model.Stage.String(),
		ShaderModel:      shader.Model.Version.String(),
		ValidatorVersion: shader.Validator.String(),
		Digest:           digest.String(),
	}
	for _, entry := range shader.Entries {
		threads := entry.NumThreads
		s.Entries = append(s.Entries, EntrySummary{entry.Name, entry.Stage.String(), [3]int{int(threads[0]), int(threads[1]), int(threads[2])}})
	}
	for signature, e := range shader.Elements {
		semantic := e.SemanticName()
		if len(e.Indices) > 0 {
			semantic += fmt.Sprint(e.Indices[0])
		}
		s.Signatures = append(s.Signatures, ElementSummary{signature, semantic, e.Type.String(), e.StartRow, e.Rows, maskLetters(int(e.Mask()))})
	}
	for _, r := range shader.Bindings() {
		register := fmt.Sprint(r.Class.Letter(), r.LowerBound)
		s.Bindings = append(s.Bindings, BindingSummary{r.Name, r.Class.String(), r.Kind.String(), register, r.Space, int(int32(r.Count))})
	}
	for _, reason := range shader.Analysis.Reasons() {
		s.Flags = append(s.Flags, FlagSummary{reason.Flag.String(), reason.Why, Place(shader.Module.Locate(reason.Pos))})
	}
	return s
}

// maskLetters spells a mask of components as HLSL does, such as xyz.
func maskLetters(mask int) (letters string) {
	for i, letter := range "xyzw" {
		if mask>>i&1 != 0 {
			letters += string(letter)
		}
	}
	return letters
}
