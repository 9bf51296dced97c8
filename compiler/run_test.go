package compiler_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/offload"
)

// callerOfF goes after a definition of @f, and replaces the first word of a buffer with f of the first two.
const callerOfF = `
@name = private constant [5 x i8] c"Data\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %data = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %first = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %data, i32 0)
  %second = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %data, i32 1)
  %a = load i32, ptr %first
  %b = load i32, ptr %second
  %result = call i32 @f(i32 %a, i32 %b)
  store i32 %result, ptr %first
  ret void
}
`

const doubling = "define i32 @f(i32 %a, i32 %b) {\n  %twice = shl i32 %a, 1\n  ret i32 %twice\n}\n"

func requestForF(definition string) playground.Request {
	text := "target triple = \"dxil-pc-shadermodel6.6-compute\"\n" + definition + callerOfF
	return playground.Request{Files: []playground.File{{Name: "f.ll", Data: []byte(text)}}, VerifyEach: true}
}

func pipelineForF(a, b, want string) string {
	return fmt.Sprintf(`Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Data, Format: Int32, Stride: 4, Data: [%[1]s, %[2]s]}
  - {Name: Wanted, Format: Int32, Data: [%[3]s, %[2]s]}
Results:
  - {Result: F, Rule: BufferExact, Actual: Data, Expected: Wanted}
DescriptorSets:
  - Resources: [{Name: Data, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}]
`, a, b, want)
}

func runWith(request playground.Request, pipeline string) playground.RunResult {
	return playground.Run(playground.RunRequest{Request: request, Pipeline: playground.File{Name: "p.yaml", Data: []byte(pipeline)}, Steps: 1e7})
}

// TestResults runs each file of testdata/results, which defines @f and has comments such as "; f(1, 2) = 3".
// A comment "; without: PASS" switches that pass off.
func TestResults(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "results", "*.ll"))
	for _, path := range paths {
		text, err := os.ReadFile(path)
		cases := regexp.MustCompile(`; f\((\S+), (\S+)\) = (\S+)`).FindAllStringSubmatch(string(text), -1)
		if len(cases) == 0 {
			t.Fatalf("%s has no cases: %v", path, err)
		}
		request := requestForF(string(text))
		if without := regexp.MustCompile(`; without: (\S+)`).FindSubmatch(text); without != nil {
			request.Skip = []string{string(without[1])}
		}
		for _, c := range cases {
			if result := runWith(request, pipelineForF(c[1], c[2], c[3])); len(result.Diagnostics) > 0 {
				t.Errorf("%s%s\n%s", path, c[0], result.Diagnostics)
			}
		}
	}
}

func TestRunReportsAWrongValue(t *testing.T) {
	result := runWith(requestForF(doubling), pipelineForF("4", "0", "9"))
	want := []offload.Check{{
		Name: "F", Rule: "BufferExact", Actual: "Data", Expected: "Wanted", Wrong: 1,
		Mismatches: []offload.Mismatch{{Value: "8", Expected: "9"}}, Differing: [][]byte{{1}},
	}}
	want[0].Fault = result.Checks[0].Fault // the message is checked below
	if !result.Finished || !reflect.DeepEqual(result.Checks, want) {
		t.Errorf("checks are %+v, want %+v", result.Checks, want)
	}
	if said := result.Diagnostics.String(); !strings.HasPrefix(said, "p.yaml:6:5: error:") || !strings.Contains(said, "Data[0] is 8, expected 9") {
		t.Errorf("the message is %s", said)
	}
}

func TestRunReadsPipelinesAsWindowsSavesThem(t *testing.T) {
	text := "\uFEFF" + strings.ReplaceAll(pipelineForF("4", "0", "8"), "\n", "\r\n")
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(text)))
	for _, saved := range []string{text, string(wide), strings.ReplaceAll(text, "  - ", "\t- ")} {
		if result := runWith(requestForF(doubling), saved); len(result.Checks) != 1 || !result.Checks[0].Passed {
			t.Errorf("%.20q: %s", saved, result.Diagnostics)
		}
	}
}

func TestRunMakesUpAPipeline(t *testing.T) {
	result := playground.Run(playground.RunRequest{Request: requestForF(doubling)})
	if !result.Finished {
		t.Fatal(result.Diagnostics)
	}
	if b := result.Buffers[0]; b.Name != "Data" || !b.Writable || strings.Join(b.Parts[0].Values, " ") != "2 2 3 4 5 6 7 8" {
		t.Errorf("the buffer is %+v", b)
	}
	if again := runWith(requestForF(doubling), result.Pipeline); !reflect.DeepEqual(again.Buffers, result.Buffers) {
		t.Errorf("the made-up pipeline gives other buffers when it is passed in:\n%s%s", result.Pipeline, again.Diagnostics)
	}
}

func TestMadeUpPipelineFitsPairsOfWordsAndArraysOfSamplers(t *testing.T) {
	const shader = `target triple = "dxil-pc-shadermodel6.0-compute"
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out = call target("dx.TypedBuffer", i64, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %t = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 2, i32 1, ptr null)
  %first = call float @llvm.dx.resource.samplelevel(target("dx.Texture", float, 0, 0, 0, 2) %t, target("dx.Sampler", 0) %s, <2 x float> zeroinitializer, float 0.0, <2 x i32> zeroinitializer)
  %low = fptoui float %first to i64
  %both = or i64 %low, u0x700000000
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i64, 1, 0, 0) %out, i32 0, i64 %both)
  ret void
}`
	result := playground.Run(playground.RunRequest{Request: playground.Request{Files: []playground.File{{Data: []byte(shader)}}}})
	i := slices.IndexFunc(result.Buffers, func(b playground.RunBuffer) bool { return b.Writable })
	if !result.Finished || !slices.Equal(result.Buffers[i].Parts[0].Values[:2], []string{"1", "7"}) {
		t.Errorf("got %+v: %s", result.Buffers, result.Diagnostics)
	}
}

func TestRunPointsAtTheInputOrTheDisassembly(t *testing.T) {
	const branch = "  br i1 %again, label %spin, label %done"
	request := requestForF(`define i32 @f(i32 %a, i32 %b) {
entry:
  br label %spin
spin:
  %n = phi i32 [ %a, %entry ], [ %next, %spin ]
  %next = add i32 %n, 2
  %again = icmp ne i32 %next, %b
` + branch + "\ndone:\n  ret i32 %n\n}\n")
	pipeline := pipelineForF("0", "1", "0")
	if d := runWith(request, pipeline).Diagnostics; len(d) != 1 || d[0].Line != 9 || d[0].LineText != branch {
		t.Errorf("from IR: %s", d)
	}
	file := playground.File{Name: "f.dxbc", Data: playground.Compile(request).Container}
	text, _ := playground.Disassemble(file)
	d := runWith(playground.Request{Files: []playground.File{file}}, pipeline).Diagnostics
	if len(d) != 1 || !strings.Contains(strings.Split(text, "\n")[max(d[0].Line-1, 0)], "br i1") {
		t.Errorf("from a container: %s", d)
	}
}

// TestRunMicrosoftsContainers tests the interpreter alone, against values that GPUs gave.
func TestRunMicrosoftsContainers(t *testing.T) {
	computeTheWrongThing := []string{"HLSLLib-asuint.64", "HLSLLib-asuint_mat.64", "ResourceArrays-array-local2"}
	for _, path := range testenv.Shared(t, "corpus/clang/*/pipeline.yaml") {
		pipeline, _ := os.ReadFile(path)
		shader, err := os.ReadFile(filepath.Join(filepath.Dir(path), "dxc.dxbc"))
		if err != nil {
			continue
		}
		name := filepath.Base(filepath.Dir(path))
		request := playground.Request{Files: []playground.File{{Name: name, Data: shader}}}
		// Some of the suite's shaders do store past the end of a buffer.
		said := slices.DeleteFunc(runWith(request, string(pipeline)).Diagnostics, func(d playground.Diagnostic) bool {
			return d.Severity == playground.Warning && strings.Contains(d.Message, " dropped: ")
		}).String()
		want := ""
		if strings.HasPrefix(name, "InlineRT") {
			want = "cannot run the operation AllocateRayQuery"
		} else if slices.Contains(computeTheWrongThing, name) {
			want = "differs from"
		}
		if (said == "") != (want == "") || !strings.Contains(said, want) {
			t.Errorf("%s: want %q, got %s", name, want, said)
		}
		if madeUp := playground.Run(playground.RunRequest{Request: request}); want == "" && !madeUp.Finished {
			t.Errorf("%s, on a made-up pipeline: %s", name, madeUp.Diagnostics)
		}
	}
}
