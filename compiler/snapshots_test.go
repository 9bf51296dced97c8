package compiler_test

import (
	"flag"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/diff"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
)

var allDiffs = flag.Bool("all-diffs", false, "check the pass diffs of every unoptimized file in the corpus, not of a sample")

// symbolNumber matches the number of a value, a label, a node or an attribute group, and that at the end of a name.
var symbolNumber = regexp.MustCompile(`(^|[%!#])(?:_\.)?\d+|(%[-\w.]*?)\d+\b`)

// checkPassDiffs fails if a pass's diff marks a line whose only change is a number. It returns the last text before DXIL.
func checkPassDiffs(t *testing.T, path string) (lastIR string) {
	result := playground.Compile(playground.Request{Files: readFiles(t, path), Snapshots: true, OmitText: true, GuessSemantics: true})
	before := result.Input
	withoutNumbers := func(line diff.Line) string { return symbolNumber.ReplaceAllString(line.Text, "$1$2") }
	for _, pass := range result.Passes {
		if pass.Name == "dxil-prepare" {
			lastIR = before
		}
		if !pass.Changed {
			continue
		}
		lines := diff.Pass(before, pass.Text)
		for i, line := range lines {
			if line.Kind == diff.Added && len(line.Words) > 0 && withoutNumbers(line) == withoutNumbers(lines[i-1]) {
				t.Errorf("%s, %s:\n-%s\n+%s", path, pass.Name, lines[i-1].Text, line.Text)
			}
		}
		before = pass.Text
	}
	return lastIR
}

func TestPassDiffsOfCorpus(t *testing.T) {
	for i, path := range testenv.Shared(t, "corpus/clang/*/*-O0.ll") {
		if *allDiffs || i%25 == 0 {
			checkPassDiffs(t, path)
		}
	}
}

func TestPassDiffs(t *testing.T) {
	text := checkPassDiffs(t, "testdata/run/unoptimized.ll")
	t.Run("llvm-as", func(t *testing.T) {
		command := exec.Command(testenv.Tool(t, "llvm-as-22"), "-disable-output")
		command.Stdin = strings.NewReader(text)
		if said, err := command.CombinedOutput(); err != nil {
			t.Errorf("%v: %s", err, said)
		}
	})
}

func TestSnapshotsKeepNumbers(t *testing.T) {
	const source = `target triple = "dxil-pc-shadermodel6.6-library"
define i32 @f(i32 %0) {
  %2 = add i32 %0, 1, !note !0
  %3 = add i32 %0, 2, !note !1
  br label %4
4:
  %5 = call i32 @llvm.abs.i32(i32 %3, i1 false)
  ret i32 %5
}
!0 = !{!"dead"}
!1 = !{!"live"}
`
	files := []playground.File{{Name: "f.ll", Data: []byte(source)}}
	result := playground.Compile(playground.Request{Files: files, Snapshots: true, Passes: []string{"dce", "dxil-intrinsic-expansion"}})
	if result.Diagnostics.Failed() {
		t.Fatal(result.Diagnostics)
	}
	for _, kept := range []string{"%3 = add i32 %0, 2, !note !1\n", "\n4: ", "  %_.1 = sub i32 0, %3\n", "ret i32 %5\n", `!1 = !{!"live"}`} {
		if last := result.Passes[1].Text; !strings.Contains(last, kept) {
			t.Errorf("no %q in\n%s", kept, last)
		}
	}
	if !strings.Contains(result.Text, "%2 = add i32 %0, 2, !note !0\n") {
		t.Errorf("the final text is not numbered as LLVM does:\n%s", result.Text)
	}
}
