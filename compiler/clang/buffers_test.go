package clang_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/clang"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
)

func TestReflectionHasTheDeclaredTypes(t *testing.T) {
	t.Parallel()
	const path = "testdata/buffers.hlsl"
	_, built := build(t, path, clang.Options{Profile: "cs_6_6"})
	summary, _ := playground.Summarize(playground.File{Data: built})
	var got []string
	for _, buffer := range summary.ConstantBuffers {
		for _, v := range buffer.Variables {
			got = append(got, fmt.Sprintf("%s %s[%d] at %d", v.Type, v.Name, v.Elements, v.Offset))
		}
	}
	if first := summary.ConstantBuffers[0]; first.Name != "$Globals" || first.Register != "b0" {
		t.Errorf("%s is at %s, where DXC has $Globals first, at b0", first.Name, first.Register)
	}
	for _, want := range []string{
		"uint count[0] at 0", "bool isMirrored[0] at 4", "float4x3 world[0] at 16", "row_major float4x3 worldRows[0] at 64",
		"uint lamps[1].Tagged.id[0] at 224", "uint2 lamps[0].cells[2] at 192", "uint late[0] at 20", "float early[0] at 0",
		"float4 looseUnread[0] at 16", "bool2 probe.sides[0] at 4",
	} {
		if !slices.Contains(got, want) {
			t.Errorf("%s is not among:\n%s", want, strings.Join(got, "\n"))
		}
	}
	t.Run("dxc", func(t *testing.T) {
		ours, theirs := filepath.Join(t.TempDir(), "ours.dxbc"), filepath.Join(t.TempDir(), "dxc.dxbc")
		if said, err := exec.Command(testenv.DXCTool(t, "dxc"), "-T", "cs_6_6", "-Fo", theirs, path).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, said)
		}
		if err := os.WriteFile(ours, built, 0o600); err != nil {
			t.Fatal(err)
		}
		ourBuffers, theirBuffers := reflectedBuffers(t, ours), reflectedBuffers(t, theirs)
		for i, want := range theirBuffers {
			if i >= len(ourBuffers) || ourBuffers[i] != want {
				t.Fatalf("got%s\nwant%s", ourBuffers[min(i, len(ourBuffers)-1)], want)
			}
		}
	})
}

// reflectedBuffers returns what Microsoft's reflection says of each buffer, in the order of their names.
func reflectedBuffers(t *testing.T, path string) []string {
	t.Helper()
	output, err := exec.Command(testenv.DXCTool(t, "dxa"), "-dumpreflection", path).Output()
	if err != nil {
		t.Fatal(err)
	}
	text, _, _ := strings.Cut(string(output), "Bound Resources:")
	buffers := strings.Split(text, "ID3D12ShaderReflectionConstantBuffer:")[1:]
	for i := range buffers {
		buffers[i] = strings.TrimRight(buffers[i], " \r\n")
	}
	slices.Sort(buffers)
	return buffers
}

// valuesOf runs a compute shader whose RWStructuredBuffer at u0 holds one element of these four words, and returns them afterwards.
func valuesOf(t *testing.T, source, format, data string) string {
	t.Helper()
	ir, messages, err := compile(t, clang.Source{Name: "x.hlsl", Text: source}, clang.Options{Profile: "cs_6_6"})
	if err != nil {
		t.Fatalf("%v\n%s", err, messages)
	}
	pipeline := fmt.Appendf(nil, `Shaders: [{ Stage: Compute, Entry: main }]
Buffers: [{ Name: Data, Format: %s, Stride: 16, Data: [ %s ] }]
DescriptorSets: [{ Resources: [{ Name: Data, Kind: RWStructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }] }]`, format, data)
	run := playground.Run(playground.RunRequest{
		Request:  playground.Request{Files: []playground.File{{Name: "x.ll", Data: []byte(ir)}}},
		Pipeline: playground.File{Data: pipeline},
	})
	if len(run.Diagnostics) > 0 {
		t.Fatal(run.Diagnostics)
	}
	return strings.Join(run.Buffers[0].Parts[0].Values, ", ")
}

func TestBitFieldsFillWholeWords(t *testing.T) {
	t.Parallel()
	const source = `struct Key { uint low : 3; uint high : 5; uint whole; uint a : 20; uint b : 20; };
		RWStructuredBuffer<Key> keys;
		[numthreads(1, 1, 1)] void main() { keys[0].high = keys[0].whole; keys[0].b = keys[0].a + 1; }`
	if got, want := valuesOf(t, source, "Hex32", "0xF07, 0x2, 0xFFF00008, 0x0"), "0xF17, 0x2, 0xFFF00008, 0x9"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// DXC transposes these, unlike its own results for each element alone.
func TestAMatrixOutParameterKeepsItsOrder(t *testing.T) {
	t.Parallel()
	const source = `RWStructuredBuffer<float4> data;
		[numthreads(1, 1, 1)] void main() {
			float2x2 m = float2x2(data[0]), exponents, wholes;
			frexp(m, exponents);
			modf(m, wholes);
			data[0] = float4(exponents[0][1], exponents[1][0], wholes[0][1], wholes[1][0]);
		}`
	if got, want := valuesOf(t, source, "Float32", "1, 2.5, 20.5, 100"), "2, 5, 2, 20"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnyWordButZeroIsTrue(t *testing.T) {
	t.Parallel()
	const source = `struct S { bool one; bool2 two; uint count; };
		RWStructuredBuffer<S> data;
		[numthreads(1, 1, 1)] void main() { bool2 two = data[0].two; data[0].count = (uint)data[0].one + two.x + data[0].two.y; }`
	if got, want := valuesOf(t, source, "UInt32", "2, 256, 7, 0"), "2, 256, 7, 3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPackMatrixSetsTheOrder(t *testing.T) {
	t.Parallel()
	const source = `#pragma pack_matrix(row_major)
		struct S { float2x2 m; };
		RWStructuredBuffer<S> data;
		[numthreads(1, 1, 1)] void main() { data[0].m[0][1] = 9; }`
	if got, want := valuesOf(t, source, "Float32", "1, 2, 3, 4"), "1, 9, 3, 4"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAtomicsOrderNothingElse(t *testing.T) {
	t.Parallel()
	const source = `RWStructuredBuffer<uint> counts; AppendStructuredBuffer<uint> visible;
		[numthreads(1, 1, 1)] void main() {
			uint old;
			InterlockedAdd(counts[0], 1);
			InterlockedCompareExchange(counts[1], 2, 3, old);
			visible.Append(old);
		}`
	ir, messages, err := compile(t, clang.Source{Name: "x.hlsl", Text: source}, clang.Options{Profile: "cs_6_6"})
	if err != nil {
		t.Fatalf("%v\n%s", err, messages)
	}
	result := playground.Compile(playground.Request{Files: []playground.File{{Name: "x.ll", Data: []byte(ir)}}})
	if !result.Valid || strings.Contains(result.Text, "dx.op.barrier") {
		t.Errorf("want a valid shader with no barrier, got:\n%v%s", result.Diagnostics, result.Text)
	}
}

func TestAHalfMatrixIsLongerInDXC(t *testing.T) {
	t.Parallel()
	source := clang.Source{Name: "x.hlsl", Text: "cbuffer C { half2x2 m; half next; }; float main() : SV_Target { return next; }"}
	_, _, err := compile(t, source, clang.Options{Profile: "ps_6_2", Native16Bit: true})
	if want := "would put next at byte 20, and DXC at byte 24"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}
