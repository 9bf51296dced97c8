package compiler_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/progen"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
)

var (
	seeds   = flag.String("seeds", "0-11", "the `first-last` seeds of TestRandomPrograms")
	keepDir = flag.String("keep", "", "a `folder` where TestRandomPrograms and TestMutants save the programs that fail")
)

// TestRandomPrograms compiles and runs each program, as generated and after opt, and compares with lli.
// For a long run: go test ./compiler -run RandomPrograms -timeout 0 -seeds 0-9999 -keep DIR
func TestRandomPrograms(t *testing.T) {
	j := judge{testenv.Tool(t, "lli-22"), testenv.Tool(t, "opt-22")}
	first, last := numberRange(t, *seeds)
	for seed := first; seed <= last; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			program := progen.Generate(seed)
			want := j.run(t, program.Host())
			j.check(t, fmt.Sprint(seed), program, program.Shader(), want, switchedOff(seed)...)
			level := [...]string{"-O2", "-O1", "-O2", "-O3", "-O2", "-Oz"}[seed%6]
			j.check(t, fmt.Sprint(seed, level), program, j.optimize(t, level, program.Shader()), want)
		})
	}
}

// switchedOff picks, for every other seed, some passes that the rest must not depend on.
func switchedOff(seed uint64) (skip []string) {
	for i, pass := range []string{"globalopt", "instsimplify", "simplifycfg", "loop-unroll"} {
		if seed&1 != 0 && seed>>(i+1)&1 != 0 {
			skip = append(skip, pass)
		}
	}
	return skip
}

type judge struct{ lli, opt string }

// pipe skips the seed where an LLVM tool crashes, which says nothing about this compiler.
func pipe(t *testing.T, input, tool string, args ...string) string {
	var said bytes.Buffer
	command := exec.Command(tool, args...)
	command.Stdin, command.Stderr = strings.NewReader(input), &said
	output, err := command.Output()
	if err != nil && strings.Contains(said.String(), "Stack dump") {
		t.Skipf("%s crashed:\n%.300s", tool, &said)
	}
	if err != nil {
		t.Fatalf("%s: %v\n%s", tool, err, &said)
	}
	return string(output)
}

func (j judge) run(t *testing.T, host string) []string {
	return strings.Fields(pipe(t, host, j.lli, "-O0"))
}

func (j judge) optimize(t *testing.T, level, text string) string {
	return pipe(t, text, j.opt, level, "-S")
}

func (j judge) check(t *testing.T, name string, program progen.Program, shader string, want []string, skip ...string) {
	pipeline := pipelineOf(program)
	got, fault := compileAndRun(t, shader, pipeline, skip)
	// LLVM's x86 backend has faults of its own with odd widths. The optimizer, which can fold
	// most of a host program, gives a second opinion.
	if fault == "" && !slices.Equal(got, want) && !slices.Equal(got, j.run(t, j.optimize(t, "-O2", program.Host()))) {
		i := 0
		for got[i] == want[i] {
			i++
		}
		fault = fmt.Sprintf("word %d is %s, but lli gives %s", i, got[i], want[i])
	}
	if fault == "" {
		return
	}
	t.Errorf("%s, without the passes %v: %s", name, skip, fault)
	for suffix, text := range map[string]string{".ll": shader, ".yaml": pipeline, ".host.ll": program.Host()} {
		keep(t, name+suffix, text)
	}
}

// keep saves a file in the folder of the -keep flag, if there is one.
func keep(t *testing.T, name, text string) {
	if *keepDir == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(*keepDir, name), []byte(text), 0o600); err != nil {
		t.Error(err)
	}
}

func numberRange(t *testing.T, text string) (first, last uint64) {
	if _, err := fmt.Sscanf(text, "%d-%d", &first, &last); err != nil {
		t.Fatalf("%s is not first-last: %v", text, err)
	}
	return first, last
}

func compileAndRun(t *testing.T, shader, pipeline string, skip []string) (words []string, fault string) {
	compiled := playground.Compile(playground.Request{
		Files: []playground.File{{Name: "shader.ll", Data: []byte(shader)}}, Skip: skip, VerifyEach: true, OmitText: true,
	})
	if !compiled.Valid {
		return nil, compiled.Diagnostics.String()
	}
	if !testenv.DXVAccepts(t, compiled.Container) {
		return nil, "dxv refuses it"
	}
	result := playground.Run(playground.RunRequest{
		Request:  playground.Request{Files: []playground.File{{Name: "shader.dxbc", Data: compiled.Container}}},
		Pipeline: playground.File{Name: "pipeline.yaml", Data: []byte(pipeline)},
	})
	if len(result.Diagnostics) > 0 {
		return nil, result.Diagnostics.String()
	}
	return result.Buffers[0].Parts[0].Values, ""
}

func pipelineOf(program progen.Program) string {
	var words [progen.Words]uint32
	copy(words[:], program.Input[:])
	return fmt.Sprintf(`Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Words, Format: UInt32, Stride: 4, Data: %s}
  - {Name: Records, Format: UInt32, Stride: %d, FillSize: %d}
DescriptorSets:
  - Resources:
    - {Name: Words, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Records, Kind: RWStructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
`, strings.ReplaceAll(fmt.Sprint(words), " ", ", "), progen.RecordSize, progen.Records*progen.RecordSize)
}
