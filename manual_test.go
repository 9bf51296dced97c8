package playground_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/llir/llvm/ir/types"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/llir"
	"github.com/dxplay/dxplay/compiler/plugin"
	"github.com/dxplay/dxplay/container"
)

// TestManualShowsTestedCode finds each paragraph of the manual's Go code, spacing aside, in a file that tests run.
func TestManualShowsTestedCode(t *testing.T) {
	read := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	tested := squeeze(read("manual_test.go") + read("compiler/plugin/host/testdata/shifts/main.go") + read("compiler/plugin/host/files_test.go"))
	pages, _ := filepath.Glob("docs/*.md")
	blocks := 0
	for _, page := range append(pages, "README.md") {
		for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read(page), -1) {
			blocks++
			for paragraph := range strings.SplitSeq(block[1], "\n\n") {
				if !strings.Contains(tested, squeeze(strings.TrimPrefix(paragraph, "import "))) {
					t.Errorf("no test runs this code of %s:\n%s", page, paragraph)
				}
			}
		}
	}
	if blocks == 0 {
		t.Error("the manual has no Go code")
	}
}

func TestManualCompilesText(t *testing.T) {
	t.Chdir(t.TempDir())
	text := []byte(squares)
	var err error

	result := playground.Compile(playground.Request{
		Files:       []playground.File{{Name: "shader.ll", Data: text}},
		ShaderModel: "6.6",
	})
	fmt.Print(result.Diagnostics)
	if result.Valid {
		err = os.WriteFile("shader.dxbc", result.Container, 0o666)
	}

	if written, _ := os.ReadFile("shader.dxbc"); err != nil || container.CheckDigest(written) != container.Signed {
		t.Errorf("no signed container was written: %v", err)
	}
}

func TestManualBuildsWithLLIR(t *testing.T) {
	m := llir.NewModule()
	f := m.NewFunc("main", types.Void)
	llir.MarkCompute(f, 8, 1, 1)

	b := f.NewBlock("")
	squares := llir.Handle(b, llir.StructuredBuffer(types.I32, llir.Writable), llir.Binding{Register: 0})
	id := llir.ThreadID(b, 0)
	b.NewStore(b.NewMul(id, id), llir.Element(b, squares, id))
	b.NewRet(nil)

	result := llir.Compile(m, playground.Request{ShaderModel: "6.0"})

	run := playground.RunContainer(playground.RunRequest{Request: playground.Request{Files: []playground.File{{Data: result.Container}}}})
	if !run.Finished || fmt.Sprint(run.Buffers[0].Parts[0].Values) != "[0 1 4 9 16 25 36 49]" {
		t.Errorf("got %v%+v", result.Diagnostics, run)
	}
}

func TestManualSharesAnAnalysis(t *testing.T) {
	counter := plugin.Plugin{
		Name: "Counter",
		// In one plugin:
		Analyses: []plugin.Analysis{{Name: "function-count", Run: func(c *plugin.Context) (any, error) {
			return len(c.Module().Functions), nil
		}}},
	}
	printCount := func(c *plugin.Context) error {
		// In a pass of another, with Needs: []string{"function-count"}:
		var count int
		err := c.Analysis("function-count", &count)
		c.Printf("%d functions", count)
		return err
	}
	r := request()
	r.Plugins = []plugin.Plugin{counter, {Name: "Printer", Passes: []plugin.Pass{{Name: "print", Needs: []string{"function-count"}, Run: printCount}}}}
	r.Passes = []string{"print"}
	if result := playground.Compile(r); len(result.Passes) != 1 || result.Passes[0].Log != "4 functions" {
		t.Errorf("got %v%+v", result.Diagnostics, result.Passes)
	}
}

func TestManualRunsAPluginInProcess(t *testing.T) {
	files := request().Files
	mine := plugin.Plugin{Name: "Mine", CheckArgs: func([]string) error { return nil }, Passes: []plugin.Pass{{
		Name: "echo", At: plugin.Start, Run: func(c *plugin.Context) error {
			c.Printf("%v", c.Args)
			return nil
		},
	}}}

	result := playground.Compile(playground.Request{
		Files:      files,
		Plugins:    []plugin.Plugin{mine},
		PluginArgs: []string{"Mine,-verbose"},
	})

	if !result.Valid || result.Passes[0].Log != "[-verbose]" {
		t.Errorf("got %v%+v", result.Diagnostics, result.Passes)
	}
}

func TestManualEditsAContainer(t *testing.T) {
	data := playground.Compile(request()).Container
	edit := func() error {
		file, err := container.Read(data)
		if err != nil {
			return err
		}
		for i, part := range file.Parts {
			if part.Name != "PSV0" {
				continue
			}
			var psv container.PSV
			if err := part.Decode(&psv); err != nil {
				return err
			}
			for j := range psv.Bindings {
				psv.Bindings[j].Space = 1
			}
			file.Parts[i].Data = container.Encode(&psv)
		}
		data = container.Write(file.Parts, container.Unsigned)
		return nil
	}
	if err := edit(); err != nil {
		t.Fatal(err)
	}
	if text, err := container.YAML(data); err != nil || !regexp.MustCompile(`Space: +1\n`).Match(text) {
		t.Errorf("got %v:\n%s", err, text)
	}
}
