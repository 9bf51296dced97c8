package passes

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const importPath = "github.com/dxplay/dxplay/compiler/internal/passes/"

// packageOf gives the name of a pass's package, folder and main file.
func packageOf(pass Pass) string {
	return strings.ReplaceAll(strings.TrimPrefix(pass.Name, "dxil-"), "-", "")
}

func parse(t *testing.T, path string) *ast.File {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// example matches indented IR, the word that leads to what a pass makes of it, and more that is indented.
var example = regexp.MustCompile(`(?s)\n\t[^\n]*[%@!].*\n\n(becomes|gains)\b.*\n\n\t`)

func TestNameLeadsToAFileWithAnExample(t *testing.T) {
	for _, pass := range table {
		name := packageOf(pass)
		if got := runtime.FuncForPC(reflect.ValueOf(pass.Run).Pointer()).Name(); got != importPath+name+".Run" {
			t.Errorf("%s runs %s, not %s.Run", pass.Name, got, name)
			continue
		}
		file := parse(t, filepath.Join(name, name+".go"))
		opening := file.Doc.Text()
		if !strings.Contains(opening, " "+pass.Name) || !example.MatchString(opening) {
			t.Errorf("%s.go must open with the name %s, some IR, and what that becomes", name, pass.Name)
		}
	}
}

// TestPassesStandAlone checks that a pass exports only Run, and that only the table imports one.
func TestPassesStandAlone(t *testing.T) {
	isPass := func(folder string) bool {
		return slices.ContainsFunc(table, func(pass Pass) bool { return packageOf(pass) == folder })
	}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		folder := filepath.ToSlash(filepath.Dir(path))
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") || folder == "../passes" {
			return err
		}
		file := parse(t, path)
		for _, spec := range file.Imports {
			name, isBelow := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), importPath)
			if isBelow && isPass(name) {
				t.Errorf("%s imports the pass %s", path, spec.Path.Value)
			}
		}
		if isPass(strings.TrimPrefix(folder, "../passes/")) {
			for _, name := range exportedNames(file) {
				if name != "Run" {
					t.Errorf("%s exports %s", path, name)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// exportedNames lists a file's exported functions, types, constants and variables.
func exportedNames(file *ast.File) []string {
	var names []string
	ast.FileExports(file)
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil {
				names = append(names, node.Name.Name)
			}
		case *ast.TypeSpec:
			names = append(names, node.Name.Name)
		case *ast.ValueSpec:
			names = append(names, node.Names[0].Name)
		default:
			return true
		}
		return false
	})
	return names
}
