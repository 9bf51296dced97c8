// Package compiletest checks the results of whole compiles, for the tests of passes.
package compiletest

import (
	"os"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
)

// Edited reads a file as the input of a compile, and replaces pieces of it. They come in pairs, old and new,
// and each old one must occur once.
func Edited(t testing.TB, path string, replacements ...string) []playground.File {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	text := string(data)
	for i := 0; i < len(replacements); i += 2 {
		if n := strings.Count(text, replacements[i]); n != 1 {
			t.Fatalf("%q occurs %d times in %s", replacements[i], n, path)
		}
		text = strings.Replace(text, replacements[i], replacements[i+1], 1)
	}
	return []playground.File{{Name: path, Data: []byte(text)}}
}

// Accepted returns the container of a compile that gave no message. It must pass our validator and, in a subtest, Microsoft's.
func Accepted(t *testing.T, result playground.Result) []byte {
	t.Helper()
	if !result.Valid || len(result.Diagnostics) > 0 {
		t.Fatalf("the compile is not clean:\n%v", result.Diagnostics)
	}
	if findings := playground.Validate(playground.File{Data: result.Container}); len(findings) > 0 {
		t.Fatalf("the container is not valid:\n%v", findings)
	}
	testenv.DXVAccepts(t, result.Container)
	return result.Container
}

// Refused checks that a compile ended in an error that has message in it, on a line that has line in it.
func Refused(t testing.TB, result playground.Result, line, message string) {
	t.Helper()
	if !result.Diagnostics.Failed() {
		t.Fatalf("no error, want %q:\n%v", message, result.Diagnostics)
	}
	if last := result.Diagnostics[len(result.Diagnostics)-1]; !strings.Contains(last.Message, message) || !strings.Contains(last.LineText, line) {
		t.Errorf("want %q at %q, got\n%v", message, line, last)
	}
}
