package trailer_test

import (
	"bytes"
	"os"
	"regexp"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/testenv"
)

// The header of a disassembly comes from the reflection and the derived parts, and the trailer has the rest.
func TestCorpusKeepsItsHeaderAndTrailer(t *testing.T) {
	hashAndModule := regexp.MustCompile(`(?m)^; shader hash.*|^[^;].*`)
	for i, path := range testenv.Shared(t, "corpus/*/*/dxc.dxbc") {
		if i%4 != 0 { // a sample, for time
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		result := compile(data)
		if !result.Valid || len(result.Diagnostics) > 0 {
			t.Errorf("%s: %v", path, result.Diagnostics)
			continue
		}
		got, want := disassemble(t, result.Container), disassemble(t, data)
		if hashAndModule.ReplaceAllString(got, "") != hashAndModule.ReplaceAllString(want, "") || names(t, result.Container) != names(t, data) {
			t.Errorf("%s: its comments or its list of parts have changed", path)
		}
		for _, name := range []string{"RTS0", "RDAT", "VERS"} {
			if !bytes.Equal(dataOf(t, result.Container, name), dataOf(t, data, name)) {
				t.Errorf("%s: %s has changed", path, name)
			}
		}
	}
}
