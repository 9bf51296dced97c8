package page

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
func (f *semanticsForm) follow(proposal *playground.Semantics, request *playground.Request) {
	basis := playground.Semantics{Inputs: request.Inputs, Outputs: request.Outputs}
	if proposal != nil {
		basis = *proposal
	}
	if !slices.Equal(basis.Inputs, f.basis.Inputs) || !slices.Equal(basis.Outputs, f.basis.Outputs) {
		f.basis, f.rows = basis, cloneSemantics(basis)
	}
}

func cloneSemantics(s playground.Semantics) playground.Semantics {
	return playground.Semantics{Inputs: slices.Clone(s.Inputs), Outputs: slices.Clone(s.Outputs)}
}

// A semanticsRow is one input or output.
type semanticsRow struct {
	output bool
	index  int
}

func (f *semanticsForm) set(row semanticsRow, semantic string) {
	list := f.rows.Inputs
	if row.output {
		list = f.rows.Outputs
	}
	if row.index < len(list) {
		list[row.index] = semantic
	}
}

// accept makes the rows the request's. A library of several shaders has none, and its guess is accepted whole.
func (f *semanticsForm) accept(request *playground.Request) {
	rows := cloneSemantics(f.rows)
	request.Inputs, request.Outputs = rows.Inputs, rows.Outputs
	request.GuessSemantics = len(rows.Inputs)+len(rows.Outputs) == 0
}

func givesSemantics(request *playground.Request) bool {
	return len(request.Inputs)+len(request.Outputs) > 0 || request.GuessSemantics
}

func discardSemantics(request *playground.Request) {
	request.Inputs, request.Outputs, request.GuessSemantics = nil, nil, false
}
