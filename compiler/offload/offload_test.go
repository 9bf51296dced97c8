package offload

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

const header = "Shaders: [{Stage: Compute, Entry: main}]\n"

const sample = header + `Buffers:
  - {Name: A, Format: Int16, ArraySize: 2, Data: [[1, -2], [0x10, 010]]}
  - {Name: B, Format: Float32, FillSize: 20, FillValue: 1.5, OutputProps: {Width: 2, Height: 2, Depth: 1, MipLevels: 2}}
  - Name: C
    Format: Float64
    Data: [-nan,, inf, # spare commas and tabs, as the suite has them
		, 0x1.8p1, -0
	]
Samplers: [{Name: S, Address: Repeat, MinFilter: Nearest}]
Results: [{Result: R, Rule: BufferFloatULP, ULPT: 1, Actual: C, Expected: C}]
DescriptorSets:
  - Resources:
    - {Name: A, Kind: RWBuffer, DirectXBinding: {Register: 3, Space: 1}, HasCounter: true}
    - {Name: B, Kind: Texture2D, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: S, Kind: Sampler, HeapIndex: 7}
`

func mustParse(t *testing.T, text string) *Pipeline {
	t.Helper()
	p, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestValuesReadBackAsWritten(t *testing.T) {
	var got []string
	for _, b := range mustParse(t, sample).Buffers {
		for _, part := range b.Parts {
			for i := range len(part) / b.Format.Size {
				got = append(got, b.Format.Value(part, i))
			}
		}
	}
	if got, want := strings.Join(got, " "), "1 -2 16 8 1.5 1.5 1.5 1.5 1.5 -nan inf 3 -0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestErrorsGiveTheLine(t *testing.T) {
	for _, test := range []struct {
		old, new string
		line     int
		message  string
	}{
		{"Stage: Compute", "Stage: Geometry", 1, "not Geometry"},
		{"Stage: Compute", "Stage: Vertex", 1, "not [Vertex]"},
		{"Stage: Compute", "Stage: Pixel", 1, "Bindings is missing"},
		{"Format: Int16", "Format: Int8", 3, `unknown Format "Int8"`},
		{"-2]", "70000]", 3, `"70000" is not a valid Int16`},
		{"[0x10, 010]", "[1]", 3, "has 1 values"},
		{"FillSize: 20", "FillSize: 2000000000", 4, "limit of 256 MiB"},
		{"FillSize: 20", "FillSize: 16", 4, "5 texels"},
		{"FillSize", "ZeroInitSize", 4, `unknown key "ZeroInitSize"`},
		{"Format: Float64", "Format: Float16", 7, "0x3C00"},
		{"    Format: Float64", "    Format: Float64\n    Format: Bool", 7, "twice"},
		{"Format: Float64", "Format: a: b", 6, "not valid YAML"},
		{"Expected: C", "Expected: A", 11, "one float format"},
		{"Expected: C", "Expected: D", 11, `no buffer is named "D"`},
		{"Actual: C, Expected: C", "Actual: &x C, Expected: *x", 11, "aliases"},
		{"ULPT: 1, ", "", 11, "ULPT is missing"},
		{", HeapIndex: 7", "", 16, "DirectXBinding or HeapIndex"},
		{"Name: B, Kind", "Name: C, Kind", 15, "OutputProps"},
		{"Buffers:", "DispatchParameters: {DispatchGroupCount: [65536]}\nBuffers:", 2, "0 to 65535"},
	} {
		_, err := Parse(strings.Replace(sample, test.old, test.new, 1))
		var fault *Error
		if !errors.As(err, &fault) || fault.Line != test.line || !strings.Contains(fault.Message, test.message) {
			t.Errorf("with %q: got %v, want %q on line %d", test.new, err, test.message, test.line)
		}
	}
}

func TestLimitsOnTheWork(t *testing.T) {
	const check = "{Result: R, Rule: BufferExact, Actual: A, Expected: A}, "
	for want, text := range map[string]string{
		"larger than the limit of 1 MiB":      sample + strings.Repeat("#\n", maxFileSize/2),
		"more keys and values than the limit": sample + "HitGroups: {" + strings.Repeat("a,", maxNodes/2) + "}",
		"compare more than the limit":         header + "Buffers: [{Name: A, Format: Hex8, FillSize: 0x100000}]\nResults: [" + strings.Repeat(check, 129) + "]",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestComparisonRules(t *testing.T) {
	const ulp, epsilon = "BufferFloatULP, ULPT: 1", "BufferFloatEpsilon, Epsilon: 0.5"
	for _, test := range []struct {
		rule, format, got, want string
		passes                  bool
	}{
		{"BufferExact", "Int32", "1, 2", "1, 2", true},
		{"BufferExact", "Int32", "1, 2", "1", false},
		{"BufferExact", "Float32", "0", "-0", false},
		{ulp, "Float32", "0, nan", "-0, -nan", true},
		{ulp, "Float32", "nan", "inf", false},
		{ulp, "Float32", "0x1.000002p0", "1", true},
		{ulp, "Float32", "0x1.000004p0", "1", false},
		{ulp, "Float64", "0x1.0000000000002p0", "1", false},
		{ulp, "Float32", "-0", "-1e-40", true},
		{ulp, "Float32", "0", "-1e-40", false},
		{ulp + ", DenormMode: Preserve", "Float32", "0", "1e-40", false},
		{ulp + ", ZeroTolerance: 0.01", "Float32", "0.005", "-0.001", true},
		{ulp, "Float16", "0x3C01", "0x3C00", true},
		{ulp, "Float16", "0", "0x0100", false},
		{ulp, "Float16", "0x8001", "0x0001", false},
		{epsilon, "Float32", "1.25", "1", true},
		{epsilon, "Float32", "1.5", "1", false},
		{epsilon, "Float16", "0x3C00", "0x3D00", true},
	} {
		p := mustParse(t, header+fmt.Sprintf(`Buffers: [{Name: A, Format: %[1]s, Data: [%[2]s]}, {Name: B, Format: %[1]s, Data: [%[3]s]}]
Results: [{Result: R, Rule: %[4]s, Actual: A, Expected: B}]
DescriptorSets: []`, test.format, test.got, test.want, test.rule))
		if fault := p.Check()[0].Fault; (fault == nil) != test.passes {
			t.Errorf("%+v: got %v", test, fault)
		}
	}
}

func TestBindingByRegister(t *testing.T) {
	bindings, err := mustParse(t, sample).bind(nil)
	if err != nil {
		t.Fatal(err)
	}
	if r := bindings[interp.Slot{Class: dxil.UAV, Space: 1, Index: 4}]; r == nil || r.Data[0] != 16 || r.Counter == nil {
		t.Errorf("the array's second part is %+v", r)
	}
	if r := bindings[interp.HeapSlot(dxil.Sampler, 7)]; r == nil || r.Sampler.Address[1] != interp.Wrap || r.Sampler.LinearMin {
		t.Errorf("the sampler is %+v", r)
	}
	clash := sample + "    - {Name: C, Kind: RWBuffer, DirectXBinding: {Register: 4, Space: 1}}"
	if _, err := mustParse(t, clash).bind(nil); err == nil || !strings.Contains(err.Error(), "A and C are both bound to u4, space1") {
		t.Errorf("two resources in one register gave %v", err)
	}
}

const rootParameters = `RuntimeSettings:
  DirectX:
    RootParameters:
      - {Kind: Constant, Name: C}
      - {Kind: DescriptorTable}
      - {Kind: RootDescriptor, Resource: {Name: C, Kind: RWByteAddressBuffer}}
`

var rootSignature = container.RootSignature{
	Parameters: []container.RootParameter{
		{Type: container.RootConstants, Register: 2},
		{Type: container.RootTable, Ranges: []container.DescriptorRange{
			{Type: uint32(dxil.UAV), Count: 1, Register: 8, Offset: 1},
			{Type: uint32(dxil.SRV), Count: math.MaxUint32, Register: 5, Offset: math.MaxUint32},
		}},
		{Type: container.RootUAV, Register: 9},
	},
	Samplers: []container.StaticSampler{{Register: 1}},
}

func TestBindingByRootSignature(t *testing.T) {
	bindings, err := mustParse(t, sample+rootParameters).bind(&rootSignature)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for slot, r := range bindings {
		got[slot.String()] = r.Name
	}
	const want = "map[SamplerDescriptorHeap[7]:S b2, space0:C s1, space0:a static sampler t5, space0:B u8, space0:A u9, space0:C]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
	bindings, err = mustParse(t, sample).bind(&rootSignature)
	if err != nil || bindings[interp.Slot{Class: dxil.SRV}] == nil || bindings[interp.Slot{Class: dxil.SRV, Index: 5}] == nil {
		t.Errorf("without RootParameters, both the registers and the tables must apply: got %v, %v", bindings, err)
	}
}

func FuzzPipeline(f *testing.F) {
	f.Add(sample)
	f.Add(sample + rootParameters)
	f.Add(Suggest([]*Shader{{program: &dxil.Program{Module: ir.NewModule("empty"), Entries: []*dxil.Entry{{Name: "main"}}}}}, nil))
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Parse(text)
		if err == nil {
			p.Check()
			_, _ = p.bind(&rootSignature)
			_, err = p.bind(nil)
		}
		if fault := (*Error)(nil); err != nil && !errors.As(err, &fault) {
			t.Errorf("%v has no place", err)
		}
	})
}
