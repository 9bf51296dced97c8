package compiler_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
)

const knownFailuresPath = "testdata/corpus-failures.txt"

// An outcome is how far a file of the corpus gets.
type outcome string

const (
	passes  outcome = "passes"
	refused outcome = "refused" // it gives no valid container
	stops   outcome = "stops"   // the run does not reach its end
	wrong   outcome = "wrong"   // the run gives other values than the pipeline file expects
)

// TestCorpus compiles Clang's IR of each shader in the corpus and, where the shader has a pipeline file,
// runs that and DXC's container. Exactly the known failures must fail, each in its known way.
func TestCorpus(t *testing.T) {
	paths := slices.Concat(testenv.Shared(t, "corpus/clang/*/clang*.ll"), testenv.Shared(t, "corpus/clang/*/dxc.dxbc"))
	known := knownFailures(t)
	for _, path := range paths {
		if filepath.Ext(path) == ".dxbc" && pipelineBeside(path) == "" {
			continue
		}
		name := filepath.Base(filepath.Dir(path)) + "/" + strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		want := cmp.Or(known[name], passes)
		delete(known, name)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got, said := tryCorpusFile(t, path)
			if got != want || strings.Contains(said.String(), "internal error") {
				t.Errorf("the outcome is %q, and by %s it should be %q:\n%v", got, knownFailuresPath, want, said)
			}
		})
	}
	for name := range known {
		t.Errorf("%s lists %s, which is not in the corpus", knownFailuresPath, name)
	}
}

// pipelineBeside returns the path of a shader's pipeline file, or "" if it has none.
func pipelineBeside(path string) string {
	pipeline := filepath.Join(filepath.Dir(path), "pipeline.yaml")
	if _, err := os.Stat(pipeline); err != nil {
		return ""
	}
	return pipeline
}

func tryCorpusFile(t *testing.T, path string) (outcome, playground.Diagnostics) {
	file := inputFile(t, path)
	container := file.Data
	var said playground.Diagnostics
	if filepath.Ext(path) == ".ll" {
		compiled := playground.Compile(playground.Request{Files: []playground.File{file}, GuessSemantics: true, OmitText: true})
		container, said = compiled.Container, compiled.Diagnostics
		if !compiled.Valid {
			return refused, said
		}
	}
	pipeline := pipelineBeside(path)
	if pipeline == "" {
		return passes, said
	}
	run := runContainer(container, inputFile(t, pipeline))
	said = append(said, run.Diagnostics...)
	switch {
	case !run.Finished:
		return stops, said
	case run.Diagnostics.Failed():
		return wrong, said
	}
	return passes, said
}

// knownFailures reads the list, whose first lines give its form. The keys are SHADER/VARIANT.
func knownFailures(t *testing.T) map[string]outcome {
	known := map[string]outcome{}
	for paragraph := range strings.SplitSeq(string(inputFile(t, knownFailuresPath).Data), "\n\n") {
		if !strings.HasPrefix(paragraph, "#") {
			t.Fatalf("%s gives no cause for:\n%s", knownFailuresPath, paragraph)
		}
		for line := range strings.Lines(paragraph) {
			if strings.HasPrefix(line, "#") {
				continue
			}
			words := strings.Fields(line)
			if len(words) < 3 || !slices.Contains([]outcome{refused, stops, wrong}, outcome(words[0])) {
				t.Fatalf("%s: want an outcome, a shader and its variants, not %q", knownFailuresPath, line)
			}
			for _, variant := range words[2:] {
				known[words[1]+"/"+variant] = outcome(words[0])
			}
		}
	}
	return known
}
