package offload_test

import (
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/offload"
)

// mixed stores Scale * (ID / Count) as a half, and its ID shifted right as an integer.
const mixed = `target triple = "dxil-pc-shadermodel6.6-compute"
%Layout = type <{ float, i32 }>
@Params = global target("dx.CBuffer", %Layout) poison
@Scale = external addrspace(2) global float
@Count = external addrspace(2) global i32
@params = private constant [7 x i8] c"Params\00"
@halves = private constant [7 x i8] c"Halves\00"
@words = private constant [6 x i8] c"Words\00"
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %params = call target("dx.CBuffer", %Layout) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @params)
  store target("dx.CBuffer", %Layout) %params, ptr @Params
  %halves = call target("dx.RawBuffer", half, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @halves)
  %words = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @words)
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %scale = load float, ptr addrspace(2) @Scale
  %count = load i32, ptr addrspace(2) @Count
  %quotient = udiv i32 %id, %count
  %number = uitofp i32 %quotient to float
  %product = fmul float %number, %scale
  %half = fptrunc float %product to half
  %a = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", half, 1, 0) %halves, i32 %id)
  store half %half, ptr %a
  %word = lshr i32 -1, %id
  %b = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %words, i32 %id)
  store i32 %word, ptr %b
  ret void
}
!llvm.module.flags = !{!2}
!hlsl.cbs = !{!1}
!1 = !{ptr @Params, ptr addrspace(2) @Scale, ptr addrspace(2) @Count}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
`

func mixedShader(t testing.TB) (*offload.Shader, playground.Request) {
	t.Helper()
	compiled := playground.Compile(playground.Request{Files: []playground.File{{Data: []byte(mixed)}}})
	m, err := compiler.Load("", compiled.Container)
	if err != nil {
		t.Fatal(err, compiled.Diagnostics)
	}
	shader, err := offload.NewShader(m, compiled.Container)
	if err != nil {
		t.Fatal(err)
	}
	return shader, playground.Request{Files: []playground.File{{Data: compiled.Container}}}
}

func formBuffer(form offload.Form, name string) offload.FormBuffer {
	return form.Buffers[slices.IndexFunc(form.Buffers, func(b offload.FormBuffer) bool { return b.Name == name })]
}

func TestSettingsAreTypedAsTheShaderIs(t *testing.T) {
	shader, request := mixedShader(t)
	blank, _ := offload.NewForm("", nil, shader)
	variables := formBuffer(blank, "Params").Variables
	if len(variables) != 2 || variables[0].Type != "float" || variables[0].Values != "1" || variables[1].Type != "uint" || variables[1].Values != "2" {
		t.Fatalf("the variables are %+v", variables)
	}
	form, err := offload.NewForm("", []offload.Setting{
		{Field: offload.ExpectedField, Buffer: "Halves", Values: "-0, -0, -0, -0.1"},
		{Field: offload.ExpectedField, Buffer: "Words", Values: "4294967295 0x7FFFFFFF"},
		{Field: offload.VariableField, Buffer: "Params", Variable: variables[0].Name, Values: "-0.1"},
		{Field: offload.VariableField, Buffer: "Params", Variable: variables[1].Name, Values: "3"},
		{Field: offload.GroupsField, Values: "2"},
		{Field: offload.DataField, Buffer: "Absent", Values: "x"},
	}, shader)
	if err != nil || form.Fault != "" {
		t.Fatal(err, form.Fault)
	}
	if halves := formBuffer(form, "Halves"); halves.Size != "16" || halves.Expected != "-0, -0, -0, -0.1" {
		t.Errorf("Halves is %+v", halves)
	}
	if words := formBuffer(form, "Words"); words.Expected != "4294967295, 2147483647" {
		t.Errorf("Words is %+v", words)
	}
	ran := playground.RunContainer(playground.RunRequest{Request: request, Pipeline: playground.File{Data: []byte(form.Pipeline)}})
	if len(ran.Checks) != 2 || len(ran.Diagnostics) > 0 {
		t.Errorf("%d checks:\n%s\n%s", len(ran.Checks), ran.Diagnostics, form.Pipeline)
	}
}

const ownFile = `# kept
Shaders: [{ Stage: Compute, Entry: main }]
Buffers:
  - { Name: In, Format: Int32, ArraySize: 2, Data: [[1, 2], [3, 4]] }
  - { Name: Out, Format: Float32, Stride: 4, FillSize: 12, FillValue: 1 }
  - { Name: Wanted, Format: Float32, Data: [0, 1, 2] }
  - { Name: Image, Format: Float32, FillSize: 16, OutputProps: { Width: 2, Height: 2, Depth: 1 } }
  - { Name: Constants, Format: Float32, Data: [0, 0, 0, 0] }
Results: [{ Result: Near, Rule: BufferFloatULP, ULPT: 2, Actual: Out, Expected: Wanted }]
DescriptorSets: [{ Resources: [{ Name: Constants, Kind: ConstantBuffer, DirectXBinding: { Register: 0, Space: 0 } }] }]
`

func TestSettingsGoIntoTheFile(t *testing.T) {
	shader, _ := mixedShader(t)
	own, _ := offload.NewForm(ownFile, nil, shader)
	count := formBuffer(own, "Constants").Variables[1].Name
	for _, c := range []struct {
		field                offload.Field
		buffer, values, want string
	}{
		{offload.GroupsField, "", "2 x 3", "DispatchGroupCount: [2, 3, 1]"},
		{offload.DataField, "In", "5,6,7; 8", "Data: [[5, 6, 7], [8, 0, 0]]"},
		{offload.DataField, "In", "", "FillSize: 8, FillValue: 0"},
		{offload.DataField, "Out", "[0.5, -1]", "Data: [0.5, -1, 0]"},
		{offload.DataField, "Out", "7", "FillSize: 12, FillValue: 7"},
		{offload.SizeField, "Out", "100", "FillSize: 400, FillValue: 1"},
		{offload.SizeField, "In", "1", "Data: [[1], [3]]"},
		{offload.SizeField, "Image", "3, 5", "FillSize: 60, OutputProps: {Width: 3, Height: 5, Depth: 1}"},
		{offload.ExpectedField, "Out", "1 2", "ULPT: 2, Actual: Out, Expected: ExpectedOut, Prefix: true"},
		{offload.ExpectedField, "Out", "", "Results: []"},
		{offload.VariableField, "Constants", "4294967295", "Format: Hex32, Data: [0x0, 0xFFFFFFFF, 0x0, 0x0]"},

		{offload.GroupsField, "", "0", `fault: "0" is not a whole number`},
		{offload.DataField, "Out", "1, two", `fault: "two" is not a valid float`},
		{offload.DataField, "In", "1; 2; 3", "fault: semicolons"},
		{offload.DataField, "Image", "1 2 3 4 5", "fault: the texture holds 4 values, not 5"},
		{offload.SizeField, "Image", "60000, 60000", "fault: the buffer would be larger"},
		{offload.SizeField, "In", "100000", "fault: In would list 200000 values"},
		{offload.ExpectedField, "Out", "1 2 3 4", "fault: Out holds 3 values, not 4"},
		{offload.VariableField, "Constants", "-1", `fault: "-1" is not a valid uint`},
	} {
		form, err := offload.NewForm(ownFile, []offload.Setting{{Field: c.field, Buffer: c.buffer, Variable: count, Values: c.values}}, shader)
		if err == nil {
			_, err = offload.Parse(form.Pipeline)
		}
		got := form.Pipeline + "fault: " + form.Fault
		if err != nil || !strings.Contains(got, c.want) || !strings.Contains(got, "# kept") || form.Fault != "" && form.Pipeline != ownFile {
			t.Errorf("%s of %s as %q: %v, and no %q in\n%s", c.field, c.buffer, c.values, err, c.want, got)
		}
	}
}

func TestTooManyGroupsLeaveTheFields(t *testing.T) {
	shader, _ := mixedShader(t)
	groups := offload.Setting{Field: offload.GroupsField, Values: "65535, 65535, 65535"}
	form, err := offload.NewForm("", []offload.Setting{groups}, shader)
	if err != nil || form.Faulty != groups || len(form.Buffers) != 3 {
		t.Errorf("%v: %+v", err, form)
	}
}

func FuzzForm(f *testing.F) {
	shader, _ := mixedShader(f)
	f.Add(ownFile, "Out", "1; 2")
	f.Add(ownFile, "Wanted", "3")
	f.Add(strings.Replace(ownFile, "[0, 0, 0, 0]", "[]", 1), "Constants", "3")
	f.Add("", "Halves", "nan 1e9")
	f.Add("Buffers: &a [{Name: Out}]\nResults: {Actual: Out, b: *a}", "Out", "")
	f.Fuzz(func(_ *testing.T, file, buffer, values string) {
		var settings []offload.Setting
		for _, field := range []offload.Field{offload.SizeField, offload.DataField, offload.ExpectedField, offload.WidthField} {
			settings = append(settings, offload.Setting{Field: field, Buffer: buffer, Values: values})
		}
		_, _ = offload.NewForm(file, settings, shader)
	})
}
