package compiler_test

import (
	"regexp"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/diff"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
)

var symbolNumber = regexp.MustCompile(`(%|^)(_\.)?\d+|([!#])\d+|(%[-\w.]*?)\d+\b`)

func TestDev(t *testing.T) {
	total, only := 0, 0
	by := map[string]int{}
	for k, path := range testenv.Shared(t, "corpus/clang/*/*-O0.ll") {
		if k%2 != 0 {
			continue
		}
		result := playground.Compile(playground.Request{Files: readFiles(t, path), Snapshots: true, OmitText: true, GuessSemantics: true})
		before := result.Input
		for _, pass := range result.Passes {
			if !pass.Changed {
				continue
			}
			lines := diff.Pass(before, pass.Text)
			before = pass.Text
			for i, l := range lines {
				if l.Kind != diff.Same {
					total++
				}
				if l.Kind == diff.Added && i > 0 && lines[i-1].Kind == diff.Removed && len(l.Words) > 0 && symbolNumber.ReplaceAllString(l.Text, "$1$3$4") == symbolNumber.ReplaceAllString(lines[i-1].Text, "$1$3$4") {
					only++
					by[pass.Name]++
					if n := by[pass.Name]; n == 1 || n == 7 {
						for _, c := range lines[max(0, i-9):min(i+7, len(lines))] {
							t.Logf("%c%.130s %s", c.Kind, c.Text, c.ReplacedBy)
						}
						t.Logf("%s %s\n%.200s\n%.200s", strings.SplitN(path, "clang/", 2)[1], pass.Name, lines[i-1].Text, l.Text)
					}
				}
			}
		}
	}
	t.Log(total, only, by)
}
