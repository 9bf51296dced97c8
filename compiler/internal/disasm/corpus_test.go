package disasm

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/testenv"
)

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// sameText ignores the trailer, blank lines, the spacing before a comment, and the order in which DXC happened to make a block's predecessors.
func sameText(t *testing.T, name string, got, want []byte) {
	t.Helper()
	linesOf := func(text []byte) (lines []string) {
		beforeTrailer, _, _ := strings.Cut(string(text), "\n; dxplay:")
		for line := range strings.Lines(beforeTrailer) {
			line = strings.TrimRight(line, "\r\n")
			if label, list, ok := strings.Cut(line, "; preds = "); ok {
				line = fmt.Sprint(label, slices.Sorted(strings.SplitSeq(list, ", ")))
			}
			if line != "" {
				lines = append(lines, strings.Replace(strings.Replace(line, "  ; line:", " ; line:", 1), "  ; var:", " ; var:", 1))
			}
		}
		return append(lines, "(end)")
	}
	wanted := linesOf(want)
	for i, line := range linesOf(got) {
		if line != wanted[i] {
			t.Errorf("%s:\n got %s\nwant %s", name, line, wanted[i])
			return
		}
	}
}

func TestCorpusMatchesDXCWithItsComments(t *testing.T) {
	for _, path := range testenv.Shared(t, "corpus/*/*/dxc.dxbc") {
		got, err := Text(readFile(t, path))
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
		sameText(t, path, got, readFile(t, strings.TrimSuffix(path, "dxbc")+"ll"))
	}
}
