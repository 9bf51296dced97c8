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
	var form semanticsForm
	var request playground.Request
	proposal := &playground.Semantics{Inputs: []string{"A"}, Outputs: []string{"B"}}
	form.follow(proposal, &request)
	form.set(true, 0, "C")
	form.follow(proposal, &request)
	form.accept(&request)
	if !slices.Equal(request.Inputs, []string{"A"}) || !slices.Equal(request.Outputs, []string{"C"}) || request.GuessSemantics {
		t.Errorf("the request is %+v", request)
	}
	form.follow(new(playground.Semantics), &request)
	form.accept(&request)
	if len(request.Outputs) > 0 || !request.GuessSemantics {
		t.Errorf("for a library of several shaders, the request is %+v", request)
	}
}
