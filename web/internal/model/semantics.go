package model

import (
	"slices"

	playground "github.com/dxplay/dxplay"
)

// A semanticsForm is the table of a shader's semantics: those that the compiler proposes, or else those that the request gives.
type semanticsForm struct {
	basis playground.Semantics // what the rows started as
	rows  playground.Semantics // with the user's edits
}

// follow starts the rows afresh when their basis changes, so edits outlive a compile that proposes the same.
func (f *semanticsForm) follow(proposal *playground.Semantics, basis playground.Semantics) {
	if proposal != nil {
		basis = *proposal
	}
	if !slices.Equal(basis.Inputs, f.basis.Inputs) || !slices.Equal(basis.Outputs, f.basis.Outputs) {
		*f = semanticsForm{basis, basis}
	}
}

func (f *semanticsForm) set(output bool, index int, semantic string) {
	list := &f.rows.Inputs
	if output {
		list = &f.rows.Outputs
	}
	if index < len(*list) {
		*list = slices.Clone(*list)
		(*list)[index] = semantic
	}
}

// Semantics is what the table under the editor shows. It stays after a proposal is accepted, since
// the semantics then apply to whatever is pasted next.
type Semantics struct {
	Rows     playground.Semantics
	Proposed bool // the rows are a guess, and there is no container until they are accepted
	InUse    bool // the request gives semantics
}

// Semantics returns the table of semantics.
func (m *Model) Semantics() Semantics {
	r, given := &m.state.Request, m.givenSemantics()
	return Semantics{
		Rows:     m.semantics.rows,
		Proposed: m.compiled.shown.Proposal != nil && !r.GuessSemantics,
		InUse:    len(given.Inputs)+len(given.Outputs) > 0 || r.GuessSemantics,
	}
}

func (m *Model) settleSemantics() {
	if !m.compiled.pending() {
		m.semantics.follow(m.compiled.shown.Proposal, m.givenSemantics())
	}
}

// AcceptSemantics puts the table's rows in the request. A library of several shaders has none, and its guess is accepted whole.
func (m *Model) AcceptSemantics() {
	rows := m.semantics.rows
	m.giveSemantics(rows)
	m.state.Request.GuessSemantics = len(rows.Inputs)+len(rows.Outputs) == 0
}

// EditSemantic changes a row. A proposal still waits to be accepted; semantics that are in use change at once.
func (m *Model) EditSemantic(output bool, index int, semantic string) {
	m.semantics.set(output, index, semantic)
	if !m.Semantics().Proposed {
		m.AcceptSemantics()
	}
}

// DiscardSemantics takes all semantics out of the request.
func (m *Model) DiscardSemantics() {
	m.giveSemantics(playground.Semantics{})
	m.state.Request.GuessSemantics = false
}
