package compiler_test

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/container"
)

// prelude follows a case that defines @test, so that the case's lines keep their numbers.
const prelude = `
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="%s,1,1" {
  call void @test()
  ret void
}
define internal ptr @word(i32 %%i) {
  %%h = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %%p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %%h, i32 %%i)
  ret ptr %%p
}
`

const preludeAccessors = `
define internal TYPE @getSUFFIX(i32 %i) {
  %p = call ptr @word(i32 %i)
  %v = load TYPE, ptr %p
  ret TYPE %v
}
define internal void @putSUFFIX(i32 %i, TYPE %v) {
  %p = call ptr @word(i32 %i)
  store TYPE %v, ptr %p
  ret void
}
`

// A shaderCase is a file of testdata/run. See testdata/run/README.md for its directives.
type shaderCase struct {
	path, text string
}

func (c shaderCase) directives(name string) []string {
	var values []string
	for _, match := range regexp.MustCompile(`; `+name+`: *(.*)`).FindAllStringSubmatch(c.text, -1) {
		values = append(values, match[1])
	}
	return values
}

func (c shaderCase) directive(name string) string { return strings.Join(c.directives(name), " ") }

func (c shaderCase) request(model string) playground.Request {
	text := c.text
	if strings.Contains(text, "@test()") {
		text += fmt.Sprintf(prelude, cmp.Or(c.directive("THREADS"), "1")) +
			strings.NewReplacer("TYPE", "i32", "SUFFIX", "").Replace(preludeAccessors) +
			strings.NewReplacer("TYPE", "float", "SUFFIX", "f").Replace(preludeAccessors)
	}
	return playground.Request{Files: []playground.File{{Name: c.path, Data: []byte(text)}}, ShaderModel: model, VerifyEach: true}
}

func TestCases(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join("testdata", "run", "*.ll"))
	if err != nil || len(paths) == 0 {
		t.Fatal("no cases:", err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		c := shaderCase{path, string(text)}
		for model := range strings.FieldsSeq(cmp.Or(c.directive("MODELS"), "6.0 6.8")) {
			t.Run(filepath.Base(path)+"/"+model, func(t *testing.T) {
				t.Parallel()
				c.check(t, c.request(model))
			})
		}
	}
}

func (c shaderCase) check(t *testing.T, request playground.Request) {
	result := playground.Compile(request)
	c.checkMessages(t, result.Diagnostics)
	if result.Diagnostics.Failed() {
		return
	}
	if container.CheckDigest(result.Container) != container.Signed {
		t.Error("the container is not signed")
	}
	if again := playground.Compile(request); !bytes.Equal(again.Container, result.Container) {
		t.Error("a second compile gives other bytes")
	}
	testenv.DXVAccepts(t, result.Container)
	c.checkText(t, result.Text)
	c.checkRun(t, request)
}

func (c shaderCase) checkMessages(t *testing.T, got playground.Diagnostics) {
	expected := regexp.MustCompile(`; (ERROR|WARNING): (.*)`)
	for i, line := range strings.Split(c.text, "\n") {
		if want := expected.FindStringSubmatch(line); want != nil {
			found := slices.IndexFunc(got, func(d playground.Diagnostic) bool {
				return d.Line == i+1 && strings.EqualFold(string(d.Severity), want[1]) && strings.Contains(d.Message, want[2])
			})
			if found < 0 {
				t.Errorf("line %d lacks its %s", i+1, want[0])
				continue
			}
			got = slices.Delete(slices.Clone(got), found, found+1)
		}
	}
	if len(got) > 0 {
		t.Fatalf("unexpected messages:\n%v", got)
	}
}

func (c shaderCase) checkText(t *testing.T, text string) {
	for _, unwanted := range c.directives("CHECK-NOT") {
		if strings.Contains(text, unwanted) {
			t.Errorf("the DXIL has %q:\n%s", unwanted, text)
		}
	}
	rest := text
	for _, wanted := range c.directives("CHECK") {
		at := regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(wanted), `\.\.\.`, ".*?")).FindStringIndex(rest)
		if at == nil {
			t.Fatalf("the DXIL lacks %q, or has it too early:\n%s", wanted, text)
		}
		rest = rest[at[1]:]
	}
}

func (c shaderCase) checkRun(t *testing.T, request playground.Request) {
	pipeline, err := os.ReadFile(strings.TrimSuffix(c.path, ".ll") + ".yaml")
	want := words(t, c.directive("OUT"))
	if err != nil && len(want) == 0 {
		if len(c.directives("CHECK")) == 0 {
			t.Fatal("the case asserts nothing")
		}
		return
	}
	if err != nil {
		before := words(t, c.directive("IN"))
		before = append(before, make([]int32, len(want)-len(before))...)
		pipeline = fmt.Appendf(nil, `Shaders: [{Stage: Compute, Entry: main}]
Buffers: [{Name: Data, Format: Int32, Stride: 4, Data: %s}]
DescriptorSets: [{Resources: [{Name: Data, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}]}]
`, strings.ReplaceAll(fmt.Sprint(before), " ", ", "))
	}
	run := playground.Run(playground.RunRequest{Request: request, Pipeline: playground.File{Data: pipeline}})
	if run.Diagnostics.Failed() || len(want)+len(run.Checks) == 0 {
		t.Fatalf("the run failed, or checks nothing:\n%v", run.Diagnostics)
	}
	got := make([]int32, len(want))
	if _, err := binary.Decode(run.Buffers[0].Parts[0].Bytes, binary.LittleEndian, got); err != nil {
		t.Fatal(err)
	}
	for i, word := range strings.Fields(c.directive("OUT")) {
		isClose := strings.HasPrefix(word, "~") && math.Abs(float64(asFloat(got[i])-asFloat(want[i]))) < 1e-4
		if got[i] != want[i] && !isClose {
			t.Errorf("word %d is %d (%#x, %g), want %s", i, got[i], uint32(got[i]), asFloat(got[i]), word)
		}
	}
}

func asFloat(word int32) float32 { return math.Float32frombits(uint32(word)) }

func words(t *testing.T, text string) []int32 {
	var list []int32
	for word := range strings.FieldsSeq(text) {
		if n, err := strconv.ParseInt(word, 0, 64); err == nil {
			list = append(list, int32(n))
		} else if f, err := strconv.ParseFloat(strings.TrimPrefix(word, "~"), 32); err == nil {
			list = append(list, int32(math.Float32bits(float32(f))))
		} else {
			t.Fatalf("%q is no number", word)
		}
	}
	return list
}
