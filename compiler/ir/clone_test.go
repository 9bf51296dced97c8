package ir_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/ir"
)

func TestCloneIsEqualAndIndependent(t *testing.T) {
	for _, name := range []string{"modern.ll", "legacy.ll"} {
		text := readFile(t, filepath.Join("testdata", name))
		m := parseText(t, text)
		clone := m.Clone()
		if err := ir.Verify(clone); err != nil {
			t.Fatalf("the clone of %s: %v", name, err)
		}
		sameLines(t, "the clone of "+name, strings.Split(clone.String(), "\n"), strings.Split(text, "\n"))

		clone.RemoveGlobals(func(*ir.Global) bool { return true })
		for _, named := range clone.NamedMetadata {
			for _, md := range named.Operands {
				clear(md.Operands)
			}
		}
		sameLines(t, name, strings.Split(m.String(), "\n"), strings.Split(text, "\n"))
	}
}
