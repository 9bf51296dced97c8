package model

import (
	"slices"
	"testing"

	playground "github.com/dxplay/dxplay"
)

func TestStatusIsAboutTheOpenedFile(t *testing.T) {
	result := &playground.Result{
		Valid: true, Container: make([]byte, 8), Opened: []playground.Verdict{{File: "in.dxbc", Size: 1200, Digest: "wrong"}},
	}
	verdict, facts := statusLine(result, "in.dxbc")
	if want := []string{"1,200 bytes", "Digest wrong", "Rebuilt container: valid, 8 bytes"}; verdict.Class != "error" || !slices.Equal(facts, want) {
		t.Errorf("got %v, %q", verdict, facts)
	}
	if verdict, facts := statusLine(result, "shader.ll"); verdict.Class != "good" || !slices.Equal(facts, []string{"8 bytes"}) {
		t.Errorf("with the container as a library: got %v, %q", verdict, facts)
	}
}

func TestEditsOfAProposalLastUntilItChanges(t *testing.T) {
	m := New(Host{})
	request := &m.state.Request
	proposal := &playground.Semantics{Inputs: []string{"TEXCOORD0"}, Outputs: []string{"SV_Target0"}}
	m.semantics.follow(proposal, m.givenSemantics())
	m.semantics.set(false, 0, "COLOR")
	m.semantics.follow(proposal, m.givenSemantics())
	m.AcceptSemantics()
	expect(t, "inputs", request.Inputs, []string{"COLOR"})
	expect(t, "proposal", proposal.Inputs, []string{"TEXCOORD0"})

	m.semantics.follow(&playground.Semantics{}, m.givenSemantics())
	m.AcceptSemantics()
	expect(t, "a library's guess is accepted whole", request.GuessSemantics, true)
}
