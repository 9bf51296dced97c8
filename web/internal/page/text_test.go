package page

import (
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

func TestCommand(t *testing.T) {
	request := playground.Request{
		Files:       []playground.File{{Name: "my shader.ll"}, {Name: "-it's $(lib).ll"}},
		ShaderModel: "6.6", Inputs: []string{"A", "B"}, StripDebug: true, Skip: []string{"dce"},
	}
	want := `dxplay llc 'my shader.ll' './-it_s $(lib).ll' -shader-model 6.6 -inputs 'A,B' -strip-debug -disable-pass dce -filetype=obj`
	if got := command(request); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestExplainLine(t *testing.T) {
	e := explainLine(`  %1 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i8 1 }, i32 0, i1 false)  ; a, b`)
	if want := []string{"%dx.types.ResBind { i32 0, i8 1 }", "i32 0", "i1 false"}; e.Name != "CreateHandleFromBinding" || !slices.Equal(e.arguments, want) {
		t.Errorf("got %+v", e)
	}
	for _, line := range []string{"", "ret void", "declare i32 @dx.op.threadId.i32(i32, i32)", "call @dx.op.x(i32 99999)", "@dx.op.x("} {
		if e := explainLine(line); e.toJS() != nil {
			t.Errorf("%q gives %+v", line, e)
		}
	}
}

func TestInstructionStart(t *testing.T) {
	const text = "define void @f() {\n  %a = call i32 @g(\n      i32 0,\n      i32 1)\n  ret void\n}\n"
	for line, want := range []int{1: 1, 2: 2, 3: 2, 4: 2, 5: 5, 6: 6, 7: 7} {
		if got := instructionStart(text, line); got != want {
			t.Errorf("line %d belongs to %d, want %d", line, got, want)
		}
	}
}

func TestDiagnosticsCannotCloseTheReportsFence(t *testing.T) {
	report := bugReport("", "a browser", playground.Request{}, playground.Diagnostics{{Severity: playground.Error, Message: "```"}})
	if !strings.Contains(report, "````\nerror: ```\n````\n") || !strings.Contains(report, "too long") {
		t.Errorf("got\n%s", report)
	}
}
