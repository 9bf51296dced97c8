package compiler_test

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime/metrics"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
)

var mutants = flag.String("mutants", "", "the `first-last` mutants of TestMutants")

// FuzzPipeline gives the whole pipeline edited copies of the project's modules.
// Each two bytes of edits choose an edit, so that the fuzzer can keep some edits and vary the others.
func FuzzPipeline(f *testing.F) {
	modules := projectModules(f)
	for i, text := range modules {
		f.Add(uint16(i), uint16(len(text)), []byte{})
	}
	f.Fuzz(func(t *testing.T, module, options uint16, edits []byte) {
		mutantOf(modules, module, options, edits).check(t)
	})
}

// TestMutants is FuzzPipeline without guidance, and goes on after a fault.
// It runs only on request: go test ./compiler -run Mutants -timeout 0 -mutants 0-99999 -keep DIR
func TestMutants(t *testing.T) {
	if *mutants == "" {
		t.Skip("-mutants is not set")
	}
	modules := projectModules(t)
	first, last := numberRange(t, *mutants)
	for n := first; n <= last; n++ {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			random := rand.New(rand.NewPCG(n, 0))
			edits := fmt.Append(nil, random.Uint64())[:2*(1+random.IntN(6))]
			m := mutantOf(modules, uint16(random.Uint32()), uint16(random.Uint32()), edits)
			m.check(t)
			if t.Failed() {
				keep(t, fmt.Sprint(n, ".ll"), string(m.request.Files[0].Data))
			}
		})
	}
}

// projectModules returns each .ll file of the project without its comments, and the DXIL of a few.
// It leaves out Clang's unoptimized IR, which is long and much alike.
func projectModules(t testing.TB) (modules []string) {
	comment := regexp.MustCompile(`(?m)^\s*;.*\n|^\n`)
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == ".git" || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(path) != ".ll" || strings.HasSuffix(path, "-O0.ll") {
			return err
		}
		text, err := os.ReadFile(path)
		request := shaderCase{path, string(text)}.request("")
		modules = append(modules, comment.ReplaceAllString(string(request.Files[0].Data), ""))
		if filepath.Base(filepath.Dir(path)) == "examples" {
			modules = append(modules, comment.ReplaceAllString(playground.Compile(request).Text, ""))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return modules
}

// A mutant is a request to try, and a second module to link with it.
type mutant struct {
	request playground.Request
	other   playground.File
	askDXV  bool
}

func mutantOf(modules []string, module, options uint16, edits []byte) mutant {
	const maxEdits = 8
	text := modules[int(module)%len(modules)]
	other := text
	for i := 0; i+1 < len(edits) && i < 2*maxEdits; i += 2 {
		text = mutator{rand.New(rand.NewPCG(uint64(edits[i])<<8|uint64(edits[i+1]), uint64(module))), modules}.mutate(text)
	}
	m := mutator{Rand: rand.New(rand.NewPCG(uint64(options), 0))}
	oneIn := func(n int) bool { return m.IntN(n) == 0 }
	request := playground.Request{
		Files:       []playground.File{{Name: "mutant.ll", Data: []byte(text)}},
		ShaderModel: pick(m, []string{"", "", "", "6.0", "6.2", "6.6", "6.8", "6.8", "6.9"}),
		VerifyEach:  true, StripDebug: oneIn(4), Explain: oneIn(4), Snapshots: oneIn(32), OnlyNeeded: oneIn(2), Internalize: oneIn(2),
	}
	if oneIn(8) {
		request.Stage = pick(m, []string{"library", "library", "compute", "pixel", "vertex", "mesh"})
	}
	if oneIn(12) {
		request.ValidatorVersion = pick(m, []string{"1.0", "1.4", "1.6", "1.8"})
	}
	for oneIn(4) {
		request.Skip = append(request.Skip, pick(m, playground.Passes()).Name)
	}
	for oneIn(16) || request.Passes != nil && !oneIn(4) {
		request.Passes = append(request.Passes, pick(m, playground.Passes()).Name)
	}
	if oneIn(2) {
		other = pick(m, modules)
	}
	return mutant{request, playground.File{Name: "other.ll", Data: []byte(other)}, oneIn(2)}
}

func (m mutant) check(t *testing.T) {
	const maxAllocated = 512 << 20
	before := allocated()
	result := playground.Compile(m.request)
	m.checkMessages(t, "compile", result.Diagnostics)
	if result.Valid {
		m.checkSigned(t, result.Container)
	}
	m.checkMessages(t, "validate", playground.Validate(m.request.Files[0]))
	linked := m.request
	linked.Overrides = []playground.File{m.other}
	_, diagnostics := playground.Link(linked)
	m.checkMessages(t, "link", diagnostics)
	if size := allocated() - before; size > maxAllocated {
		m.fail(t, "%d MiB were allocated", size>>20)
	}
}

func (m mutant) checkSigned(t *testing.T, container []byte) {
	file := playground.File{Name: "mutant.dxbc", Data: container}
	if findings := playground.Validate(file); len(findings) > 0 {
		m.fail(t, "the container is signed, but not valid: %v", findings)
	} else if m.askDXV && !testenv.DXVAccepts(t, container) {
		m.fail(t, "the container is signed, but dxv refuses it")
	}
	run := playground.Run(playground.RunRequest{Request: playground.Request{Files: []playground.File{file}}, Steps: 20_000})
	m.checkMessages(t, "run", run.Diagnostics)
}

func (m mutant) checkMessages(t *testing.T, step string, diagnostics playground.Diagnostics) {
	for _, d := range diagnostics {
		if strings.HasPrefix(d.Message, "internal error") {
			m.fail(t, "%s, in %s: %v", step, d.Pass, d)
		}
	}
}

func (m mutant) fail(t *testing.T, format string, args ...any) {
	r := m.request
	t.Errorf("%s\nstage %q, model %q, validator %q, skip %v, passes %v",
		fmt.Sprintf(format, args...), r.Stage, r.ShaderModel, r.ValidatorVersion, r.Skip, r.Passes)
	if *keepDir == "" {
		t.Logf("%s", r.Files[0].Data)
	}
}

// allocated counts the bytes that the process has allocated so far.
func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
