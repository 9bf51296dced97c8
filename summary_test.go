package playground_test

import (
	"os"
	"reflect"
	"slices"
	"testing"

	playground "github.com/dxplay/dxplay"
)

func compileReflected(t *testing.T, request playground.Request) playground.Result {
	t.Helper()
	if request.Files == nil {
		data, err := os.ReadFile("testdata/reflection.ll")
		if err != nil {
			t.Fatal(err)
		}
		request.Files = []playground.File{{Name: "reflection.ll", Data: data}}
	}
	request.Explain = true
	result := playground.Compile(request)
	if !result.Valid || len(result.Diagnostics) > 0 {
		t.Fatalf("the compile is not clean:\n%v", result.Diagnostics)
	}
	return result
}

func TestConstantBuffersAreReflected(t *testing.T) {
	// The offsets and sizes are those that DXC gives the same HLSL.
	want := []playground.BufferSummary{
		{Name: "Scene", Register: "b0", Size: 108, Variables: []playground.VariableSummary{
			{Name: "count", Type: "int", Offset: 0, Size: 4},
			{Name: "weights", Type: "float", Elements: 3, Offset: 16, Size: 36},
			{Name: "lights[0].field0", Type: "float3", Offset: 64, Size: 12},
			{Name: "lights[1].field0", Type: "float3", Offset: 80, Size: 12},
			{Name: "tint", Type: "float3", Offset: 96, Size: 12},
		}},
		{Name: "sun", Register: "b1", Size: 12, Variables: []playground.VariableSummary{
			{Name: "sun.field0", Type: "float3", Offset: 0, Size: 12},
		}},
	}
	whole := compileReflected(t, playground.Request{})
	texts := map[string]string{"the final text": whole.Text}
	for _, pass := range []string{"dxil-cbuffer-access", "dxil-op-lower", "dxil-prepare"} {
		data, _ := os.ReadFile("testdata/reflection.ll")
		cut := playground.Compile(playground.Request{Files: []playground.File{{Data: data}}, StopAfter: pass})
		texts["the text after "+pass] = cut.Text
	}
	opened, _ := playground.Summarize(playground.File{Data: whole.Container})
	summaries := map[string]*playground.Summary{"the compile": whole.Summary, "the container": opened}
	for name, text := range texts {
		summaries[name] = compileReflected(t, playground.Request{Files: []playground.File{{Data: []byte(text)}}}).Summary
	}
	summaries["validator 1.4"] = compileReflected(t, playground.Request{ValidatorVersion: "1.4"}).Summary
	for name, summary := range summaries {
		if !reflect.DeepEqual(summary.ConstantBuffers, want) {
			t.Errorf("%s gives\n%+v, want\n%+v", name, summary.ConstantBuffers, want)
		}
	}
}

func TestReflectionCanBeStripped(t *testing.T) {
	text := compileReflected(t, playground.Request{}).Text
	for _, files := range [][]playground.File{nil, {{Data: []byte(text)}}} {
		summary := compileReflected(t, playground.Request{Files: files, StripReflection: true}).Summary
		if buffer := summary.ConstantBuffers[0]; buffer.Size != 108 || len(buffer.Variables) != 0 {
			t.Errorf("the first buffer is %+v, want its size and no variables", buffer)
		}
	}
}

func TestAFlagsReasonNamesWhatIsOnItsLine(t *testing.T) {
	flags := compileReflected(t, playground.Request{}).Summary.Flags
	i := slices.IndexFunc(flags, func(flag playground.FlagSummary) bool { return flag.Line == 35 })
	const want = "the call of llvm.dx.wave.reduce.sum.f32, which becomes the operation WaveActiveOp"
	if i < 0 || flags[i].Reason != want {
		t.Errorf("the flags are %+v, want one at line 35 that was set by %s", flags, want)
	}
}
