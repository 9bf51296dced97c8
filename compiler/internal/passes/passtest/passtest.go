// Package passtest checks passes against the output that is expected of them.
package passtest

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Files runs on each testdata/NAME.ll the passes that its first line names, as in "; passes: a b".
// NAME.out holds the module that they must leave, or their error.
func Files(t *testing.T, passes map[string]func(*ir.Module)) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "*.ll"))
	if len(paths) == 0 {
		t.Fatal("testdata holds no .ll file")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			m := Parse(t, string(text))
			names, _, _ := strings.Cut(strings.TrimPrefix(string(text), "; passes:"), "\n")
			err = ir.Catch(func() {
				for name := range strings.FieldsSeq(names) {
					Run(t, m, passes[name])
				}
			})
			var got string
			if fault := new(ir.Error); errors.As(err, &fault) {
				got = fmt.Sprintf("line %d: %s\n", m.Locate(fault.Pos).Line, fault.Message)
			} else {
				got = m.String()
			}
			testenv.Golden(t, strings.TrimSuffix(path, ".ll")+".out", got)
		})
	}
}

// Parse returns the module in text, which must be well-formed.
func Parse(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := ir.Parse("test.ll", text)
	if err == nil {
		err = ir.Verify(m)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Run applies passes, and checks that each leaves a well-formed module.
func Run(t testing.TB, m *ir.Module, passes ...func(*ir.Module)) {
	t.Helper()
	for i, pass := range passes {
		pass(m)
		if err := ir.Verify(m); err != nil {
			t.Fatalf("after pass %d: %v\n%s", i+1, err, m)
		}
	}
}
