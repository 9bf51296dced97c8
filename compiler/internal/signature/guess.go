package signature

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/unit"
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
	if u.Options.IsOn("guess-semantics") {
		return
	}
	storeSemantics(u.Module, GuessMark, *u.Proposal)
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
	if s.passedOver != nil && len(u.Given.Inputs) == 0 {
		w = w.WithNote(0, "the inputs are named to match the guess for a vertex shader; for one with its real semantics, the calls' names suggest %s",
			unit.Semantics{Inputs: s.passedOver}.Flags())
	}
	return w
}

// recallGuess takes up the guess in text that an earlier compile printed. The user accepts it
// as on the first compile: by the option, or by giving the proposal back.
func recallGuess(u *unit.Unit) error {
	mark := u.Module.Named(GuessMark)
	if mark == nil {
		return nil
	}
	u.Proposal = new(loadSemantics(u.Module, GuessMark))
	var pos ir.Pos
	if mark[0] != nil {
		pos = mark[0].Pos
	}
	given := unit.Semantics{Inputs: evenItems(u.Given.Inputs), Outputs: evenItems(u.Given.Outputs)}
	switch {
	case given.Flags() != "" && given.Flags() != u.Proposal.Flags():
		return ir.Errorf(pos, "this text is lowered with guessed semantics already, so others cannot be given: give them with the original IR").
			WithNote(0, "or correct the signatures in this text, and delete its !%s", GuessMark)
	case given.Flags() != "" || u.Options.IsOn("guess-semantics"):
		u.Module.SetNamed(GuessMark)
		u.Given = unit.Semantics{}
	default:
		u.Warn(pos, "this text has guessed semantics, so there is no container until you accept them")
	}
	return nil
}
