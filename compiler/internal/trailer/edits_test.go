package trailer_test

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
)

// squeezed gives the disassembly, whose header is made of the STAT part, with single spaces.
func squeezed(t *testing.T, data []byte) string {
	return strings.Join(strings.Fields(disassemble(t, data)), " ")
}

func TestReflectionFollowsEdits(t *testing.T) {
	const noName = "; DebugName \"scale.pdb\"\n"
	for name, c := range map[string]struct {
		edits, want []string
		gone        string
	}{
		"moved": {
			edits: []string{`!"", i32 0, i32 0, i32 1, i32 11`, `!"", i32 0, i32 3, i32 1, i32 11`},
			want:  []string{"Log UAV byte r/w U0 u3", "Out UAV byte r/w U1 u1", "uint bias;"},
		},
		"removed": {
			edits: []string{"!{!4, !5}", "!{!5}", "!5 = !{i32 1, %struct", "!5 = !{i32 0, %struct", "i8 1, i32 1, i32 1", "i8 1, i32 0, i32 1", noName, ""},
			want:  []string{"Out UAV byte r/w U0 u1"}, gone: "Log",
		},
		"named in the module": {
			edits: []string{`!"", i32 0, i32 1,`, `!"Result", i32 0, i32 1,`},
			want:  []string{"Result UAV byte r/w U1 u1"}, gone: `"Out"`,
		},
		"another variable read": {
			edits: []string{"%row, 0", "%row, 1", noName, ""},
			want:  []string{`!"scale", i32 3, i32 0, i32 7, i32 5}`, `!"bias", i32 3, i32 4, i32 7, i32 5, i32 9, i1 true}`, `!{!"insts", i32 7}`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			text := squeezed(t, compiletest.Accepted(t, compileEdited(t, c.edits...)))
			contains(t, text, c.want...)
			if c.gone != "" && strings.Contains(text, c.gone) {
				t.Errorf("%s is still in:\n%s", c.gone, text)
			}
		})
	}
}

func TestChangedStructLosesItsAnnotationAloud(t *testing.T) {
	result := compileEdited(t, "\n%Settings = type { i32, i32 }", "\n%Settings = type { float, i32 }")
	contains(t, result.Diagnostics.String(), "the members of %Settings")
	contains(t, squeezed(t, result.Container), "type annotation not present")
}

func TestDebugNameOfOtherCodeIsLeftOut(t *testing.T) {
	result := compileEdited(t, "%scale, 3", "%scale, 4")
	contains(t, result.Diagnostics.String(), "the code has changed", `DebugName "scale.pdb"`)
	if !result.Valid || dataOf(t, result.Container, "ILDN") != nil {
		t.Error("want a valid container with no ILDN")
	}
	vouched := compileEdited(t, "%scale, 3", "%scale, 4", "; Code 5a8505016620b9a9\n", "")
	contains(t, names(t, compiletest.Accepted(t, vouched)), "ILDN")
}

func withDebugInfo(t *testing.T) playground.Result {
	return playground.Compile(playground.Request{Files: compiletest.Edited(t, "../debuginfo/testdata/shader/unoptimized.ll"), Explain: true})
}

func TestDebugInfoIsInTheText(t *testing.T) {
	result := withDebugInfo(t)
	contains(t, names(t, compiletest.Accepted(t, result)), "ILDB ILDN")
	contains(t, result.Text, "!DICompileUnit")
	if len(result.Origins) == 0 {
		t.Error("the text is not tied to the input's lines")
	}
	roundTrips(t, result)
	unknown := regexp.MustCompile(`value\(metadata (\w+) [^,]+`).ReplaceAllString(result.Text, "value(metadata $1 undef")
	if got, want := strings.Count(compile(unknown).Text, "@llvm.dbg.value("), strings.Count(unknown, "@llvm.dbg.value("); got != want || want == 0 {
		t.Errorf("%d of %d records of unknown values are left", got, want)
	}
	stripped := playground.Compile(playground.Request{Files: []playground.File{{Data: result.Container}}, StripDebug: true})
	if got := names(t, compiletest.Accepted(t, stripped)); strings.Contains(got, "ILD") {
		t.Errorf("-strip-debug leaves %s", got)
	}
}

// A tool that patches a shader changes the DXIL part alone, and that is the part which runs.
func TestPatchedCodeWinsOverItsDebugModule(t *testing.T) {
	data := withDebugInfo(t).Container
	stripped := playground.Compile(playground.Request{Files: []playground.File{{Data: data}}, StripDebug: true}).Text
	for _, patch := range [][2]string{{"  ret void", "  %patch = add i32 1, 2\n  ret void"}, {`!"main"`, `!"entry"`}} {
		patched := compile(strings.Replace(stripped, patch[0], patch[1], 1)).Container
		result := compile(withPart(t, patched, "ILDB", dataOf(t, data, "ILDB")))
		contains(t, result.Diagnostics.String(), "this ILDB part is left out")
		if !bytes.Equal(result.Container, patched) {
			t.Errorf("the patch %q is lost", patch[1])
		}
	}
}
