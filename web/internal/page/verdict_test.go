package page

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
	if want := []string{"1,200 bytes", "Digest wrong", "Rebuilt container: valid, 8 bytes"}; verdict.class != "error" || !slices.Equal(facts, want) {
		t.Errorf("got %v, %q", verdict, facts)
	}
	if verdict, facts := statusLine(result, "shader.ll"); verdict.class != "good" || !slices.Equal(facts, []string{"8 bytes"}) {
		t.Errorf("with the container as a library: got %v, %q", verdict, facts)
	}
}

func TestRunsSplitAtDamage(t *testing.T) {
	v := newHexView()
	v.tree.show(sampleFields())
	v.damage = damage{{5, 7, "changed"}}
	for _, want := range []struct {
		start, end int
		class      string
	}{{0, 4, "run part-0"}, {4, 5, "run part-1"}, {5, 7, "run part-1 damaged"}, {7, 10, "run part-1"}} {
		if class, end := v.runAt(want.start, 10); class != want.class || end != want.end {
			t.Errorf("got %s to %d, want %+v", class, end, want)
		}
	}
}

func TestEditsOfAProposalLastUntilItChanges(t *testing.T) {
	var form semanticsForm
	var request playground.Request
	proposal := &playground.Semantics{Inputs: []string{"A"}, Outputs: []string{"B"}}
	form.follow(proposal, &request)
	form.set(semanticsRow{output: true}, "C")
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
