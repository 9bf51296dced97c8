package ir_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
)

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// reprint parses, verifies and prints text.
func reprint(t testing.TB, name, text string) string {
	t.Helper()
	m, err := ir.Parse(name, text)
	if err == nil {
		err = ir.Verify(m)
	}
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return m.String()
}

// linesOf drops blank lines, and the comments and directives that only LLVM and DXC write.
func linesOf(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "  ") && strings.Contains(line, "dx.op.") {
			line, _, _ = strings.Cut(line, "  ; ")
		}
		line = strings.TrimRight(line, "\r\n")
		kept := strings.HasPrefix(line, "; Function Attrs") || strings.HasPrefix(line, "; <label>")
		if line != "" && (line[0] != ';' || kept) && !strings.HasPrefix(strings.TrimSpace(line), "uselistorder") {
			lines = append(lines, line)
		}
	}
	return lines
}

func sameLines(t testing.TB, name string, got, want []string) {
	t.Helper()
	got, want = append(got, "(end)"), append(want, "(end)")
	for i := range got {
		if got[i] != want[i] {
			t.Errorf("%s:\n got %s\nwant %s", name, got[i], want[i])
			return
		}
	}
}

func TestDXCCorpusPrintsAsItWasRead(t *testing.T) {
	for _, path := range testenv.Shared(t, "corpus/*/*/dxc.ll") {
		text := readFile(t, path)
		sameLines(t, path, linesOf(reprint(t, path, text)), linesOf(text))
	}
}

// Clang orders a block's predecessors by when it made them, which the text does not record.
func withoutPredecessors(lines []string) []string {
	for i, line := range lines {
		lines[i], _, _ = strings.Cut(line, "; preds")
	}
	return lines
}

func TestClangCorpusPrintsAsItWasRead(t *testing.T) {
	for _, path := range testenv.Shared(t, "corpus/clang/*/*[0-9g].ll") {
		text := readFile(t, path)
		printed := reprint(t, path, text)
		sameLines(t, path, withoutPredecessors(linesOf(printed)), withoutPredecessors(linesOf(text)))
		if reprint(t, path, printed) != printed {
			t.Errorf("%s prints differently the second time", path)
		}
	}
}

func assemble(t *testing.T, name, text string) {
	t.Helper()
	command := exec.Command(testenv.Tool(t, "llvm-as-22"), "-o", filepath.Join(t.TempDir(), "out.bc"))
	command.Stdin = strings.NewReader(text)
	if said, err := command.CombinedOutput(); err != nil {
		t.Errorf("%s: llvm-as: %s", name, bytes.TrimSpace(said))
	}
}
