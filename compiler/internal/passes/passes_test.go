package passes

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
)

func TestOrder(t *testing.T) {
	for _, rule := range []struct{ first, then, why string }{
		{"dxil-finalize-linkage", "inline", "inlining copies only into the functions that stay visible"},
		{"dxil-old-clang", "dxil-strip-hints", "code that has convergence tokens is sound"},
		{"dxil-convergence", "dxil-strip-hints", "the tokens say which loop an operation belongs to"},
		{"dxil-strip-hints", "sroa", "a lifetime marker keeps a local in memory"},
		{"dxil-cbuffer-access", "globalopt", "!hlsl.cbs finds a buffer through the global that holds its handle"},
		{"dxil-handle-copies", "sroa", "a handle cannot be rebuilt from an integer in a register"},
		{"inline", "globalopt", "a static becomes a local only when an entry point is its sole user"},
		{"globalopt", "sroa", "unoptimized IR keeps its resources in statics"},
		{"sroa", "dxil-pointer-merges", "promotion makes phis of pointers"},
		{"dxil-pointer-merges", "dxil-mem-intrinsics", "a transfer takes its types from the one variable on each side"},
		{"dxil-mem-intrinsics", "dxil-resource-access", "a memcpy may read or write a resource"},
		{"dxil-narrow-copies", "dxil-resource-access", "the type of an access chooses the operation's overload"},
		{"dxil-resource-access", "dxil-data-scalarization", "a buffer moves four scalars in one operation"},
		{"dxil-intrinsic-expansion", "scalarizer", "dot products and reductions mix lanes"},
		{"dxil-data-scalarization", "dxil-flatten-arrays", "flattening chooses types from scalar accesses"},
		{"scalarizer", "dxil-legalize", "bitcasts of vectors leave integers of odd widths"},
		{"dxil-flatten-arrays", "dxil-legalize", "accesses to parts of cells leave integers of odd widths"},
		{"dce", "dxil-remove-unused-resources", "dead code may hold a handle's last use"},
		{"dxil-remove-unused-resources", "dxil-resource-implicit-binding", "an unused resource takes no register"},
		{"dxil-resource-implicit-binding", "dxil-post-optimization-validation", "overlaps are among all the ranges"},
		{"dxil-op-lower", "dxil-translate-metadata", "the validator derives the flags from the final calls"},
		{"dxil-translate-metadata", "dxil-prepare", "the entry point is described by attributes that DXIL forbids"},
		{"dxil-prepare", "dxil-debug-info", "LLVM 3.7's debug info refers to typed functions and globals"},
		{"dxil-debug-info", Embed, "nothing may change the module once it is written"},
	} {
		at := func(name string) int { return slices.IndexFunc(table, func(p Pass) bool { return p.Name == name }) }
		if at(rule.first) < 0 || at(rule.first) > at(rule.then) {
			t.Errorf("%s must run before %s: %s", rule.first, rule.then, rule.why)
		}
	}
}

// checkTable compares the last table of a page of the manual with rows from the code.
func checkTable(t *testing.T, page, heading string, rows []string) {
	path := filepath.Join("..", "..", "..", "docs", page)
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(text), heading)
	testenv.Golden(t, path, prose+heading+"\n|---|---|\n"+strings.Join(rows, "\n")+"\n")
}

func TestManualListsThePasses(t *testing.T) {
	var rows []string
	for _, pass := range table {
		rows = append(rows, fmt.Sprintf("| `%s` | %s |", pass.Name, pass.Doc))
	}
	checkTable(t, "passes.md", "| Pass | What it does |", rows)
}

func TestManualListsTheIntrinsics(t *testing.T) {
	becomes := map[string]string{}
	for _, row := range intrinsic.Table {
		becomes["llvm."+row.Name] = cmp.Or(row.Note, row.Op.String())
	}
	for _, name := range []string{"llvm.dbg.value", "llvm.dbg.declare", "llvm.dbg.assign", "llvm.dbg.label"} {
		becomes[name] = "debug info"
	}
	namesOf := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(becomes)) {
		namesOf[becomes[name]] = append(namesOf[becomes[name]], "`"+strings.TrimPrefix(name, "llvm.")+"`")
	}
	var rows []string
	for result, names := range namesOf {
		rows = append(rows, fmt.Sprintf("| %s | %s |", strings.Join(names, ", "), result))
	}
	slices.Sort(rows)
	checkTable(t, "intrinsics.md", "| Intrinsic | Becomes |", rows)
}
