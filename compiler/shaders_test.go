package compiler_test

import (
	"os"
	"path/filepath"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
)

// TestShaders checks the values that Clang's IR of whole shaders computes. See testdata/shaders/README.md.
func TestShaders(t *testing.T) {
	sources, err := filepath.Glob(filepath.Join("testdata", "shaders", "*", "shader.hlsl"))
	if err != nil || len(sources) == 0 {
		t.Fatal("no shaders:", err)
	}
	for _, source := range sources {
		folder := filepath.Dir(source)
		modules, _ := filepath.Glob(filepath.Join(folder, "*.ll"))
		if len(modules) == 0 {
			t.Errorf("%s has no IR", folder)
		}
		for _, path := range modules {
			t.Run(filepath.Base(folder)+"/"+filepath.Base(path), func(t *testing.T) {
				t.Parallel()
				compiled := playground.Compile(playground.Request{Files: []playground.File{inputFile(t, path)}, VerifyEach: true, OmitText: true})
				run := runContainer(compiletest.Accepted(t, compiled), inputFile(t, filepath.Join(folder, "pipeline.yaml")))
				if len(run.Diagnostics) > 0 || len(run.Checks) == 0 {
					t.Errorf("the run is not clean, or checks nothing:\n%v", run.Diagnostics)
				}
			})
		}
	}
}

func inputFile(t *testing.T, path string) playground.File {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return playground.File{Name: path, Data: data}
}

func runContainer(container []byte, pipeline playground.File) playground.RunResult {
	return playground.Run(playground.RunRequest{
		Request:  playground.Request{Files: []playground.File{{Name: "shader.dxbc", Data: container}}},
		Pipeline: pipeline,
	})
}
