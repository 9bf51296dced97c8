package libraryparameters_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
	"github.com/dxplay/dxplay/container"
)

func compile(t *testing.T, model string, replacements ...string) playground.Result {
	t.Helper()
	return playground.Compile(playground.Request{
		Files: compiletest.Edited(t, "testdata/library.ll", replacements...), ShaderModel: model, VerifyEach: true,
	})
}

func contains(t *testing.T, text string, pieces ...string) {
	t.Helper()
	for _, piece := range pieces {
		if !strings.Contains(text, piece) {
			t.Errorf("the output lacks %s", piece)
		}
	}
	if t.Failed() {
		t.Log(text)
	}
}

func TestRuntimeData(t *testing.T) {
	want := []string{
		"construct: stage 6, uses [Settings], needs []",
		"_Z5scaleDv2_f: stage 6, uses [], needs []",
		"_Z5fetchjRDv3_iA2_A2_f: stage 6, uses [Items], needs []",
		"first: stage 5, uses [Settings Tables Items], needs [_Z5shadeR4Itemb]",
		"second: stage 5, uses [Settings Tables Items], needs []",
	}
	for _, model := range []string{"6.3", "6.5", "6.6", "6.8"} {
		file, _ := container.Read(compiletest.Accepted(t, compile(t, model)))
		part, _ := file.Part("RDAT")
		var data container.RuntimeData
		if err := part.Decode(&data); err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, f := range data.Functions {
			var uses []string
			for _, i := range f.Resources {
				uses = append(uses, data.Resources[i].Name)
			}
			got = append(got, fmt.Sprintf("%s: stage %d, uses %v, needs %v", f.Name, f.Stage, uses, f.Dependencies))
		}
		if !slices.Equal(got, want) {
			t.Errorf("lib %s has\n%s", model, strings.Join(got, "\n"))
		}
	}
}

func TestSignaturesAreKept(t *testing.T) {
	contains(t, compile(t, "").Text,
		"define <2 x float> @_Z5scaleDv2_f(<2 x float> %v)",
		"@_Z5fetchjRDv3_iA2_A2_f(%struct.Item* noalias %result, i32 %i, <3 x i32>* noalias %counts, [4 x float]* noalias %grid)",
		"declare float @_Z5shadeR4Itemb(%struct.Item* noalias, i1)")
}

func TestResourceGlobals(t *testing.T) {
	contains(t, compile(t, "6.3").Text, `@Tables = external constant [0 x %"StructuredBuffer<i32>"]`, "!dx.nonuniform", "@Tables, i32 0, i32 3)")
	contains(t, compile(t, "6.6").Text, "@Tables = external constant [0 x %dx.types.Handle]", "@dx.op.annotateHandle",
		`bitcast ([0 x %dx.types.Handle]* @Tables to [0 x %"StructuredBuffer<i32>"]*)`)
}

func TestConstructorsStayOnlyForStaticVariables(t *testing.T) {
	contains(t, compile(t, "").Text, "{ i32 65535, void ()* @construct, i8* null }")
	result := compile(t, "", "store float %twice, ptr @doubled", "")
	compiletest.Accepted(t, result)
	if strings.Contains(result.Text, "construct") || strings.Contains(result.Text, "global_ctors") {
		t.Errorf("a constructor that only makes handles is left:\n%s", result.Text)
	}
}

func TestWhatDXCsLinkerNeeds(t *testing.T) {
	result := compile(t, "", "#0 = {", "#0 = { noinline optnone")
	compiletest.Accepted(t, result)
	contains(t, result.Text, "!dx.typeAnnotations", "float (%struct.Item*, i1)* @_Z5shadeR4Itemb, !")
	if strings.Contains(result.Text, "optnone") {
		t.Error("optnone is left")
	}
}

const shade = "declare hidden float @_Z5shadeR4Itemb(ptr noalias dereferenceable(20), i1)"

func exporting(prototype, body string) []string {
	return []string{shade, shade + "\ndefine " + prototype + " {\n" + body + "\n}"}
}

func TestPointeeTypes(t *testing.T) {
	for _, c := range []struct{ prototype, body, want string }{
		{"void @_Z1fRbRK4ItemRS0_(ptr noalias %a, ptr noalias %b, ptr noalias %c)", "", "(i32* noalias %a, %struct.Item* noalias %b, %struct.Item* noalias %c)"},
		{"void @_ZN2ns1fEDv2_dRS0_RA3_S0_(<2 x double> %a, ptr noalias %b, ptr noalias %c)", "", "<2 x double>* noalias %b, [3 x <2 x double>]* noalias %c)"},
		{"void @_Z1fu11matrix_typeILm2ELm3EfERS_Rd(<6 x float> %a, ptr noalias %b, ptr noalias %c)", "", "[6 x float]* noalias %b, double* noalias %c)"},
		{"void @_Z1f4ItemS_(ptr dead_on_return %a, ptr dead_on_return %b)", "", "(%struct.Item* noalias %a, %struct.Item* noalias %b)"},
		{"void @f(ptr %a)", "store <2 x i32> zeroinitializer, ptr %a", "@f(<2 x i32>* noalias %a)"},
	} {
		result := compile(t, "", exporting(c.prototype, c.body+"\nret void")...)
		compiletest.Accepted(t, result)
		contains(t, result.Text, c.want)
	}
	result := compile(t, "", exporting("void @_Z1fR6Absent(ptr dereferenceable(8) %a)", "ret void")...)
	contains(t, result.Text+result.Diagnostics.String(), "([2 x i32]* noalias %a)", "other libraries must agree")
}

func TestFaults(t *testing.T) {
	for _, c := range []struct{ prototype, body, message string }{
		{"void @f(ptr %a)", "ret void", "cannot tell what parameter 1"},
		{"void @f(ptr %a)", "%spill = alloca ptr\nstore ptr %a, ptr %spill\nret void", "cannot tell what parameter 1"},
		{"void @_Z1fRiS_(ptr %a, ptr %b)", "ret void", "may point to the same memory"},
		{`void @f(target("dx.RawBuffer", i32, 0, 0) %a)`, "ret void", "parameter 1 of @f cannot be"},
		{`void @f(ptr byval({ target("dx.RawBuffer", i32, 0, 0) }) %a)`, "ret void", "cannot pass between libraries"},
		{"void @_Z1fN4hlsl8RWBufferIfEE(ptr dead_on_return %a)", "ret void", "takes a resource"},
		{"void @f(ptr byval([100000 x i32]) %a)", "ret void", "limit of 32768 scalars"},
		{"{ i32 } @f()", "ret { i32 } zeroinitializer", "cannot return"},
	} {
		t.Run(c.message, func(t *testing.T) {
			compiletest.Refused(t, compile(t, "", exporting(c.prototype, c.body)...), c.prototype, c.message)
		})
	}
}

// Both sides of a call get their copies, and then run together as one compute shader.
func TestCopiesKeepTheMeaning(t *testing.T) {
	copied := playground.Compile(playground.Request{Files: compiletest.Edited(t, "testdata/copies.ll"), Passes: []string{"dxil-library-parameters"}})
	contains(t, copied.Text, "byref([4 x i32])")
	const pipeline = `Shaders: [{Stage: Compute, Entry: main}]
Buffers: [{Name: Out, Format: Int32, Stride: 24, Data: [0, 0, 0, 0, 0, 0]}]
DescriptorSets: [{Resources: [{Name: Out, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}]}]
`
	run := playground.Run(playground.RunRequest{
		Request:  playground.Request{Files: []playground.File{{Data: []byte(copied.Text)}}, Stage: "compute"},
		Pipeline: playground.File{Data: []byte(pipeline)},
	})
	if !run.Finished {
		t.Fatal(run.Diagnostics)
	}
	if got := strings.Join(run.Buffers[0].Parts[0].Values, " "); got != "30 2 3 40 2 9" {
		t.Errorf("got %s", got)
	}
}
