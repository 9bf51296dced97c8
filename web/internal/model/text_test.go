package model

import (
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

func TestExplainLine(t *testing.T) {
	e := Explain(`  %1 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i8 1 }, i32 0, i1 false)  ; a, b`)
	if want := []string{"%dx.types.ResBind { i32 0, i8 1 }", "i32 0", "i1 false"}; e.Name != "CreateHandleFromBinding" || !slices.Equal(e.Arguments, want) {
		t.Errorf("got %+v", e)
	}
	for _, line := range []string{"", "ret void", "declare i32 @dx.op.threadId.i32(i32, i32)", "call @dx.op.x(i32 99999)", "@dx.op.x("} {
		if e := Explain(line); e.Name != "" {
			t.Errorf("%q gives %+v", line, e)
		}
	}
}

func TestDiagnosticsCannotCloseTheReportsFence(t *testing.T) {
	report := bugReport("", "a browser", "dxplay llc", playground.Diagnostics{{Severity: playground.Error, Message: "```"}})
	if !strings.Contains(report, "````\nerror: ```\n````\n") || !strings.Contains(report, "too long") {
		t.Errorf("got\n%s", report)
	}
}
