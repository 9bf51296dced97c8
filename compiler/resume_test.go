package compiler_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/container"
)

// TestResumeOwnShaders covers compute shaders, graphics, libraries, root signatures, debug info and DXIL.
func TestResumeOwnShaders(t *testing.T) {
	for _, pattern := range []string{
		"testdata/run/*.ll", "../web/internal/examples/*.ll", "internal/parts/testdata/*.ll",
		"internal/passes/libraryparameters/testdata/*.ll", "internal/passes/rootsignature/testdata/*.ll", "internal/debuginfo/testdata/shader/*.ll",
	} {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatal("nothing matches", pattern)
		}
		resumeValid(t, paths)
	}
}

// TestResumeKeepsValues is for what a second run of a pass could undo.
func TestResumeKeepsValues(t *testing.T) {
	paths, _ := filepath.Glob("testdata/run/convergence_*.ll")
	for _, path := range append(paths, "testdata/run/unoptimized.ll", "testdata/run/merges_of_resources.ll") {
		c := shaderCase{path, string(readFiles(t, path)[0].Data)}
		request := c.request("6.6")
		request.Snapshots = true
		for _, pass := range playground.Compile(request).Passes {
			if pass.Changed {
				t.Run(path+"/"+pass.Name, func(t *testing.T) { c.checkRun(t, playground.Request{Files: cut(pass)}) })
			}
		}
	}
}

// TestLLVMReadsEachPass stops at dxil-prepare, whose output is DXIL, which today's LLVM does not read.
func TestLLVMReadsEachPass(t *testing.T) {
	tool := testenv.Tool(t, "llvm-as-22")
	for _, files := range [][]playground.File{removedGlobal(t), readFiles(t, "internal/passes/libraryparameters/testdata/library.ll")} {
		for _, pass := range playground.Compile(playground.Request{Files: files, Snapshots: true, StopAfter: "dxil-translate-metadata"}).Passes {
			if !pass.Changed {
				continue
			}
			command := exec.Command(tool, "-disable-output")
			command.Stdin = strings.NewReader(pass.Text)
			if said, err := command.CombinedOutput(); err != nil || len(said) > 0 {
				t.Errorf("%s after %s: %v: %s", files[0].Name, pass.Name, err, said)
			}
		}
	}
}

func TestResumeRefusesLostResources(t *testing.T) {
	lowered := playground.Compile(playground.Request{Files: removedGlobal(t), ShaderModel: "6.6", StopAfter: "dxil-op-lower"})
	files := cut(playground.PassRun{Text: strings.Replace(lowered.Text, "!dx.resources =", "!gone =", 1)})
	compiletest.Refused(t, playground.Compile(playground.Request{Files: files}), "createHandleFromBinding", "!dx.resources lists no resource")
}

func removedGlobal(t *testing.T) []playground.File {
	return readFiles(t, "testdata/resume/debug_removed_global.ll")
}

func readFiles(t *testing.T, path string) []playground.File {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return []playground.File{{Name: path, Data: data}}
}

func cut(pass playground.PassRun) []playground.File {
	return []playground.File{{Name: "cut.ll", Data: []byte(pass.Text)}}
}

func TestResumeCorpus(t *testing.T) {
	const stride = 97
	var sample []string
	for i, path := range testenv.Shared(t, "corpus/clang/*/clang2*.ll") {
		if i%stride == 0 {
			sample = append(sample, path)
		}
	}
	resumeValid(t, sample)
}

// resumeValid passes over the inputs that are meant to fail, or need others.
func resumeValid(t *testing.T, paths []string) {
	for _, path := range paths {
		request := shaderCase{path, string(readFiles(t, path)[0].Data)}.request("")
		request.GuessSemantics, request.VerifyEach = true, false
		if playground.Compile(request).Valid {
			t.Run(path, func(t *testing.T) {
				t.Parallel()
				checkResumes(t, request)
			})
		}
	}
}

func TestResumeNeedsNoOptions(t *testing.T) {
	const pixel = `define void @shade() {
  %1 = call <2 x float> @llvm.dx.load.input.v2f32(i32 4, i32 0, i32 0, i8 0, i32 poison)
  call void @llvm.dx.store.output.v2f32(i32 4, i32 0, i32 0, i8 0, i32 poison, <2 x float> %1)
  ret void
}`
	// The half makes 16-bit types native, and is gone before the i16 is legalized.
	const deadHalf = `define void @test() {
  %f = call float @getf(i32 0)
  %dead = fptrunc float %f to half
  %short = fptoui float %f to i16
  %product = mul i16 %short, %short
  %wide = sext i16 %product to i32
  call void @put(i32 1, i32 %wide)
  ret void
}`
	rootSignatures := readFiles(t, "internal/passes/rootsignature/testdata/every-element.ll")
	for name, request := range map[string]playground.Request{
		"target and semantics": {
			Files: []playground.File{{Data: []byte(pixel)}}, Entry: "shade", Stage: "pixel", ShaderModel: "6.1", ValidatorVersion: "1.5",
			Inputs: []string{"centroid UV3"}, Outputs: []string{"SV_Target2"},
		},
		"precision":                 shaderCase{"half.ll", deadHalf}.request("6.2"),
		"root signature":            {Files: rootSignatures, Entry: "main"},
		"library's root signatures": {Files: rootSignatures, Stage: "library"},
		"debug info":                {Files: removedGlobal(t)},
		"stripped":                  {Files: readFiles(t, "internal/debuginfo/testdata/shader/unoptimized.ll"), StripDebug: true},
	} {
		t.Run(name, func(t *testing.T) { checkResumes(t, request) })
	}
}

// checkResumes compiles the IR after each pass, with no options. The optimizer may find more on its second run,
// so the code must be the same only from dxil-op-lower on. The parts that describe it must always be.
func checkResumes(t *testing.T, request playground.Request) {
	request.Snapshots = true
	whole := playground.Compile(request)
	if !whole.Valid {
		t.Fatal(whole.Diagnostics)
	}
	isLowered := false
	for _, pass := range whole.Passes {
		isLowered = isLowered || pass.Name == "dxil-op-lower"
		if !pass.Changed {
			continue
		}
		resumed := playground.Compile(playground.Request{
			Files: cut(pass), OmitText: !isLowered,
			GuessSemantics: whole.Proposal != nil && strings.Contains(pass.Text, "@llvm.dx."),
		})
		if !resumed.Valid {
			t.Fatalf("after %s:\n%v", pass.Name, resumed.Diagnostics)
		}
		if name := differingPart(t, whole.Container, resumed.Container); name != "" {
			t.Fatalf("after %s, %s differs", pass.Name, name)
		}
		if isLowered && code(resumed.Text) != code(whole.Text) {
			t.Fatalf("after %s the DXIL is\n%s\nwant\n%s", pass.Name, resumed.Text, whole.Text)
		}
	}
}

// code leaves out the comments that name the input file, or list predecessors in the order in which they were made.
func code(text string) string {
	return regexp.MustCompile(`(?m)^;.*\n| *; preds = .*`).ReplaceAllString(text, "")
}

// differingPart asks only that the parts which hold bitcode, or its hash, be present.
// Values that share a name in the bitcode get names of their own in text.
func differingPart(t *testing.T, want, got []byte) string {
	mayDiffer := []string{"DXIL", "HASH", "ILDB", "ILDN", "STAT"}
	read := func(data []byte) []container.Part {
		file, err := container.Read(data)
		if err != nil {
			t.Fatal(err)
		}
		return file.Parts
	}
	wanted, parts := read(want), read(got)
	if !slices.EqualFunc(wanted, parts, func(a, b container.Part) bool { return a.Name == b.Name }) {
		return "the list of parts"
	}
	for i, part := range parts {
		if !slices.Contains(mayDiffer, part.Name) && !bytes.Equal(part.Data, wanted[i].Data) {
			return part.Name
		}
	}
	return ""
}
