package rootsyntax

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// everything has each clause and each argument, as Format spells them.
const everything = `RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT | SAMPLER_HEAP_DIRECTLY_INDEXED),
RootConstants(b1, num32BitConstants=4, space=2, visibility=SHADER_VISIBILITY_PIXEL),
CBV(b0),
SRV(t3, flags=DATA_STATIC),
UAV(u4, space=1, visibility=SHADER_VISIBILITY_MESH, flags=DATA_VOLATILE),
DescriptorTable(CBV(b5), UAV(u0, offset=9), SRV(t8, numDescriptors=unbounded, space=3, flags=DESCRIPTORS_VOLATILE | DATA_VOLATILE)),
DescriptorTable(Sampler(s2, numDescriptors=2), visibility=SHADER_VISIBILITY_HULL),
StaticSampler(s0),
StaticSampler(s1, filter=FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT, addressU=TEXTURE_ADDRESS_MIRROR, addressV=TEXTURE_ADDRESS_BORDER, ` +
	`addressW=TEXTURE_ADDRESS_MIRROR_ONCE, mipLODBias=-1.5, maxAnisotropy=2, comparisonFunc=COMPARISON_GREATER, ` +
	`borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT, minLOD=0.1, maxLOD=7, space=6, visibility=SHADER_VISIBILITY_VERTEX, flags=UINT_BORDER_COLOR)`

func TestEveryClauseAndArgument(t *testing.T) {
	const all = math.MaxUint32
	want := &container.RootSignature{
		Version: container.RootSignature12, Flags: 0x801,
		Parameters: []container.RootParameter{
			{Type: 1, Register: 1, Constants: 4, Space: 2, Visibility: 5},
			{Type: 2},
			{Type: 3, Register: 3, Flags: 8},
			{Type: 4, Register: 4, Space: 1, Visibility: 7, Flags: 2},
			{Ranges: []container.DescriptorRange{
				{Type: 2, Count: 1, Register: 5, Offset: all},
				{Type: 1, Count: 1, Offset: 9},
				{Count: all, Register: 8, Space: 3, Flags: 3, Offset: all},
			}},
			{Visibility: 2, Ranges: []container.DescriptorRange{{Type: 3, Count: 2, Register: 2, Offset: all}}},
		},
		Samplers: []container.StaticSampler{
			{Filter: 0x55, AddressU: 1, AddressV: 1, AddressW: 1, MaxAnisotropy: 16, Comparison: 4, BorderColor: 2, MaxLOD: math.MaxFloat32},
			{
				Filter: 0x94, AddressU: 2, AddressV: 4, AddressW: 5, MipLODBias: -1.5, MaxAnisotropy: 2, Comparison: 5, BorderColor: 3,
				MinLOD: 0.1, MaxLOD: 7, Register: 1, Space: 6, Visibility: 1, Flags: 1,
			},
		},
	}
	if got, err := Parse(everything, container.RootSignature12, 1); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
	if got := Format(want); got != everything {
		t.Errorf("got\n%s", got)
	}
}

func TestOtherSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"":                     "",
		"RootFlags(), CBV(b0)": "CBV(b0)",
		"RootFlags(0),":        "",
		"\"cbv( SPACE = 0x10, B2 ), \" \\\r\n\"srv(t1)\"":                 "CBV(b2, space=16),\nSRV(t1)",
		"RootFlags(2147483649)":                                           "RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT | 2147483648)",
		"StaticSampler(s0, maxLOD=3.402823466e+38f, minLOD=-0)":           "StaticSampler(s0, minLOD=-0)",
		"DescriptorTable(SRV(t0, offset=DESCRIPTOR_RANGE_OFFSET_APPEND))": "DescriptorTable(SRV(t0))",
		"DescriptorTable(), UAV(u0, visibility=9)":                        "DescriptorTable(),\nUAV(u0, visibility=9)",
	} {
		if root, err := Parse(text, container.RootSignature11, 1); err != nil || Format(root) != want {
			t.Errorf("%q gives %+v, %v", text, root, err)
		}
	}
}

func TestErrorsHaveTheirPlace(t *testing.T) {
	for _, c := range []struct {
		version       uint32
		text, message string
	}{
		{2, "CBV(b0), ‸Table(t0)", "expected RootFlags, RootConstants"},
		{2, "CBV(b0) ‸SRV(t0)", "expected ','"},
		{2, "CBV(b0‸ ", "the root signature ends"},
		{2, "CBV(‸t0)", "a register such as b0, space, visibility or flags"},
		{2, "CBV(‸b4294967296)", "below 2^32"},
		{2, "‸CBV(space=1)", "needs a register"},
		{2, "‸RootConstants(b0)", "needs num32BitConstants"},
		{2, "CBV(b0, space=1, ‸space=1)", "space twice"},
		{2, "CBV(b0, space=‸-1)", "a number from 0"},
		{2, "CBV(b0, flags=‸DESCRIPTORS_VOLATILE)", "such as DATA_VOLATILE"},
		{2, "RootFlags(0), ‸RootFlags(0)", "second RootFlags"},
		{2, "DescriptorTable(‸StaticSampler(s0))", "CBV, SRV, UAV, Sampler or visibility"},
		{2, "StaticSampler(s0, minLOD=‸1e39)", "fits a float"},
		{2, "StaticSampler(s0, ‸flags=0)", "needs root signature 1.2"},
		{1, "DescriptorTable(UAV(u0, ‸flags=0))", "needs root signature 1.1"},
	} {
		const base = 100
		before, after, _ := strings.Cut(c.text, "‸")
		_, err := Parse(before+after, c.version, base)
		var fault *ir.Error
		if !errors.As(err, &fault) || int(fault.Pos) != base+len(before) || !strings.Contains(fault.Message, c.message) {
			t.Errorf("%s: got %#v", c.text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everything)
	f.Fuzz(func(t *testing.T, text string) {
		root, err := Parse(text, container.RootSignature12, 1)
		if err != nil {
			return
		}
		if again, err := Parse(Format(root), container.RootSignature12, 1); err != nil || !reflect.DeepEqual(again, root) {
			t.Errorf("%q does not read back: %v", Format(root), err)
		}
	})
}
