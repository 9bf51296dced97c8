package debuginfo

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/passes/passtest"
	"github.com/dxplay/dxplay/compiler/ir"
)

func TestFiles(t *testing.T) { passtest.Files(t, map[string]func(*ir.Module){"lower": Lower}) }

func TestStripLeavesOnlyCode(t *testing.T) {
	debugWords := regexp.MustCompile(`dbg|!DI|Version|dx\.source`)
	for name, kept := range map[string]string{"modern.ll": "store i32 0, ptr @total\n", "old.ll": `"wchar_size"`} {
		text, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		m := passtest.Parse(t, string(text))
		passtest.Run(t, m, Strip)
		if debugWords.MatchString(m.String()) || !strings.Contains(m.String(), kept) {
			t.Errorf("%s became:\n%s", name, m)
		}
	}
}
