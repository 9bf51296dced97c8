package signature

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// GuessMark names the metadata that a module has while its semantics are a guess that nobody has accepted.
// It holds the proposed inputs and outputs, and stays in every text that is printed, so that no
// later compile takes the guess for a fact.
const GuessMark = "dxplay.guessed.semantics"

// IsGuess reports whether the module's semantics are still to be accepted.
func IsGuess(m *ir.Module) bool { return m.Named(GuessMark) != nil }

// propose reports what was guessed for the shaders, and marks the module unless the user accepts it.
func propose(u *unit.Unit, shaders []*shader) {
	if !slices.ContainsFunc(shaders, func(s *shader) bool { return len(s.guessed) > 0 }) {
		return
	}
	// -inputs and -outputs cannot name the semantics of several shaders.
	u.Proposal = new(unit.Semantics)
	if len(shaders) == 1 {
		*u.Proposal = shaders[0].semantics()
	}
	if u.GuessSemantics {
		return
	}
	m := u.Module
	m.SetNamed(GuessMark, storeItems(m, u.Proposal.Inputs), storeItems(m, u.Proposal.Outputs))
	for _, s := range shaders {
		if len(s.guessed) > 0 {
			u.Warnings = append(u.Warnings, s.warning(u))
		}
	}
}

func (s *shader) semantics() unit.Semantics {
	return unit.Semantics{Inputs: s.items[dxil.In], Outputs: s.items[dxil.Out]}
}

func (s *shader) warning(u *unit.Unit) *ir.Error {
	w := ir.Errorf(s.guessed[0].Pos, "the IR does not give all the semantics of @%s, so there is no container until you name them or accept this guess: %s",
		s.Function.Name, s.semantics().Flags())
	w = w.WithNote(0, "the items are in the order of the HLSL's declarations")
	if s.passedOver != nil && len(u.Inputs) == 0 {
		w = w.WithNote(0, "the inputs are named to match the guess for a vertex shader; for one with its real semantics, the calls' names suggest %s",
			unit.Semantics{Inputs: s.passedOver}.Flags())
	}
	return w
}

// Recall takes up the guess in text that an earlier compile printed. The user accepts it
// as on the first compile: by the option, or by giving the proposal back.
func Recall(u *unit.Unit) error {
	mark := u.Module.Named(GuessMark)
	if mark == nil {
		return nil
	}
	u.Proposal = new(unit.Semantics)
	if len(mark) == 2 {
		*u.Proposal = unit.Semantics{Inputs: loadItems(mark[0]), Outputs: loadItems(mark[1])}
	}
	var pos ir.Pos
	if mark[0] != nil {
		pos = mark[0].Pos
	}
	given := unit.Semantics{Inputs: evenItems(u.Inputs), Outputs: evenItems(u.Outputs)}
	switch {
	case given.Flags() != "" && given.Flags() != u.Proposal.Flags():
		return ir.Errorf(pos, "this text is lowered with guessed semantics already, so others cannot be given: give them with the original IR").
			WithNote(0, "or correct the signatures in this text, and delete its !%s", GuessMark)
	case given.Flags() != "" || u.GuessSemantics:
		u.Module.SetNamed(GuessMark)
		u.Inputs, u.Outputs = nil, nil
	default:
		u.Warn(pos, "this text has guessed semantics, so there is no container until you accept them")
	}
	return nil
}

func evenItems(list []string) []string {
	items := make([]string, len(list))
	for i := range list {
		items[i] = item(list, i)
	}
	return items
}

func storeItems(m *ir.Module, items []string) *ir.Metadata {
	var operands []*ir.Metadata
	for _, text := range items {
		operands = append(operands, m.StringMetadata(text))
	}
	return m.Tuple(operands...)
}

// loadItems checks each item, since it will be offered for pasting into a shell.
func loadItems(list *ir.Metadata) []string {
	var items []string
	for i := range list.Len() {
		text, _ := list.At(i).AsString()
		items = append(items, text)
		if item(items, i) == "" {
			ir.Fail(list.Pos, "!%s lists semantics as strings", GuessMark)
		}
		parseDeclaration(text, list.Pos)
	}
	return evenItems(items)
}
