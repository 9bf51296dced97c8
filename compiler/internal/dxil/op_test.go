package dxil

import (
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/ir"
)

func typedModule(t *testing.T, layout string) *ir.Module {
	m := ir.NewModule("test")
	m.TypedPointers = true
	if err := m.SetDataLayout(layout); err != nil {
		t.Fatal(err)
	}
	return m
}

// knownOpcodes lists every known operation in numeric order.
func knownOpcodes() []Opcode {
	var all []Opcode
	for op := range Opcode(len(releasedOps)) {
		all = append(all, op)
	}
	for op := range Opcode(len(previewOps)) {
		all = append(all, firstPreview+op)
	}
	return slices.DeleteFunc(all, func(op Opcode) bool { return !op.Known() })
}

func TestEveryOperationDeclares(t *testing.T) {
	m := typedModule(t, NativeLayout)
	record := m.NewNamedStruct("Record")
	candidates := []*ir.Type{nil, m.I1, m.I8, m.I16, m.I32, m.I64, m.F16, m.F32, m.F64,
		m.VectorType(7, m.F32), m.VectorType(3, m.I32), record, m.PointerType(record, 0)}
	for _, op := range knownOpcodes() {
		if !strings.HasSuffix(op.Doc(), ".") || op.Stages() == 0 {
			t.Errorf("%v lacks an explanation or a stage", op)
		}
		accepted := 0
		for _, overload := range candidates {
			if !op.Accepts(overload) {
				continue
			}
			accepted++
			if f := Declare(m, op, overload); f.Elem != op.FunctionType(m, overload) || op.Overload(f.Elem) != overload && op != OpQuadVote {
				t.Errorf("%v with %v: declared as %v, which gives the overload %v", op, overload, f.Elem, op.Overload(f.Elem))
			}
		}
		if accepted == 0 {
			t.Errorf("%v accepts no overload", op)
		}
	}
}

func TestDeclare(t *testing.T) {
	native, minimum := typedModule(t, NativeLayout), typedModule(t, MinPrecisionLayout)
	for _, c := range []struct {
		m        *ir.Module
		op       Opcode
		overload *ir.Type
		want     string
	}{
		{native, OpThreadId, native.I32, "dx.op.threadId.i32: i32 (i32, i32) nounwind readnone"},
		{native, OpBarrier, nil, "dx.op.barrier: void (i32, i32) noduplicate nounwind"},
		{native, OpIsNaN, native.VectorType(5, native.F16), "dx.op.isSpecialFloat.v5f16: <5 x i1> (i32, <5 x half>) nounwind readnone"},
		{native, OpUnpack4x8, native.I16, "dx.op.unpack4x8.i16: %dx.types.fouri16 (i32, i8, i32) nounwind readnone"},
		{native, OpCBufferLoadLegacy, native.F16, "dx.op.cbufferLoadLegacy.f16: %dx.types.CBufRet.f16.8 (i32, %dx.types.Handle, i32) nounwind readonly"},
		{minimum, OpCBufferLoadLegacy, minimum.F16, "dx.op.cbufferLoadLegacy.f16: %dx.types.CBufRet.f16 (i32, %dx.types.Handle, i32) nounwind readonly"},
	} {
		f := Declare(c.m, c.op, c.overload)
		got := f.Name + ": " + f.Elem.String()
		for _, attr := range f.Attrs().OfFunction() {
			got += " " + attr.Key
		}
		if got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestUnknownOpcodes(t *testing.T) {
	for _, op := range []Opcode{226, OpFDot + 1, firstPreview - 1, firstPreview + 12, 1<<32 - 1} {
		if op.Known() || op.Class() != "" || len(op.Operands()) != 0 || !strings.HasPrefix(op.String(), "opcode ") {
			t.Errorf("%d reads as %v", uint32(op), op)
		}
	}
}

func TestProperties(t *testing.T) {
	for _, c := range []struct {
		Properties
		basic, detail uint32
	}{
		{Properties{Class: UAV, Kind: TypedBuffer, Component: F32, Components: 4}, 0x100A, 0x409},
		{Properties{Class: UAV, Kind: StructuredBuffer, HasCounter: true, AlignLog2: 2, Stride: 12}, 0x920C, 12},
		{Properties{Class: SRV, Kind: Texture2DMS, Component: U32, Components: 1, SampleCount: 8}, 3, 0x80105},
		{Properties{Class: UAV, Kind: RawBuffer, ROV: true, GloballyCoherent: true, ReorderCoherent: true}, 0x1700B, 0},
		{Properties{Class: CBV, Kind: CBuffer, Size: 64}, 13, 64},
		{Properties{Class: Sampler, Kind: SamplerState, Comparison: true}, 0x800E, 0},
		{Properties{Class: UAV, Kind: FeedbackTexture2D, Feedback: 1}, 0x1011, 1},
	} {
		if basic, detail := c.pack(); basic != c.basic || detail != c.detail {
			t.Errorf("%+v packs as %#x, %#x", c, basic, detail)
		}
		if got := UnpackProperties(c.basic, c.detail); got != c.Properties {
			t.Errorf("%+v unpacks as %+v", c, got)
		}
	}
}

func TestParseTargets(t *testing.T) {
	for text, want := range map[string]string{
		"cs_6_6":                                "compute 6.6",
		"lib_6_x":                               "library 6.9",
		"as_6_10":                               "amplification 6.10",
		"cs_5_0":                                "error",
		"xs_6_0":                                "error",
		"dxil":                                  "unknown 0.0",
		"dxil-ms-dx":                            "unknown 0.0",
		"dxilv1.3-pc-shadermodel-library":       "library 6.3",
		"dxilv1.6-unknown-shadermodel6.6-pixel": "pixel 6.6",
		"dxil--shadermodel6.3-raygeneration":    "raygeneration 6.3",
		"dxil-pc-shadermodel6.11-compute":       "error",
		"spirv-unknown-vulkan1.3-compute":       "error",
		ShaderModel{Mesh, Version{6, 5}}.Triple(): "mesh 6.5",
	} {
		parse := ParseTriple
		if strings.Contains(text, "_") {
			parse = ParseProfile
		}
		sm, err := parse(text)
		got := sm.Stage.String() + " " + sm.Version.String()
		if err != nil {
			got = "error"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestStageTakesItsArticle(t *testing.T) {
	for stage, want := range map[Stage]string{Amplification: "an amplification", AnyHit: "an anyhit", Intersection: "an intersection", Hull: "a hull"} {
		if got := stage.WithArticle(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
