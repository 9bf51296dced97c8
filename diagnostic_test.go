package playground

import (
	"strings"
	"testing"
)

func brokenReader() error { panic("a bug") }

func TestInternalErrorCarriesItsStackAndHowToReportIt(t *testing.T) {
	file := File{Name: "a.ll"}
	j := &job{request: &Request{}}
	j.step("a-pass", brokenReader)
	for _, diagnostics := range []Diagnostics{j.result.Diagnostics, inspect("dis", file, brokenReader)} {
		if len(diagnostics) != 1 || !strings.Contains(diagnostics[0].Stack, "brokenReader") {
			t.Fatalf("got %+v", diagnostics)
		}
		for _, want := range []string{"error: internal error", "a bug", IssuesURL, "dxplay share", "brokenReader"} {
			if !strings.Contains(diagnostics.String(), want) {
				t.Errorf("%q is missing from\n%v", want, diagnostics)
			}
		}
	}
	if said := Validate(file); !said.Failed() || said[0].Stack != "" || strings.Contains(said.String(), IssuesURL) {
		t.Errorf("a fault of the input gives\n%v", said)
	}
}
