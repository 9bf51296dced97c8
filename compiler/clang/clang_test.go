package clang_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/clang"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/container"
)

// compile makes IR with the Clang on the PATH, and skips the test where there is none that is new enough.
func compile(t *testing.T, source clang.Source, options clang.Options) (ir, messages string, err error) {
	t.Helper()
	compiler, err := clang.Find("")
	if err != nil {
		t.Skip(err)
	}
	return compiler.Compile(source, options)
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// build makes a container of a file, which must be valid.
func build(t *testing.T, path string, options clang.Options) (ir string, built []byte) {
	t.Helper()
	ir, messages, err := compile(t, clang.Source{Name: path, Text: string(read(t, path))}, options)
	if err != nil {
		t.Fatalf("%v\n%s", err, messages)
	}
	result := playground.Compile(playground.Request{Files: []playground.File{{Name: "shader.ll", Data: []byte(ir)}}})
	if !result.Valid {
		t.Fatalf("no valid container:\n%v", result.Diagnostics)
	}
	testenv.DXVAccepts(t, result.Container)
	return ir, result.Container
}

func TestIntrinsicsGiveDXCsValues(t *testing.T) {
	for name, options := range map[string]clang.Options{"O3": {}, "Od": {Unoptimized: true, Debug: true}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			options.Profile = "cs_6_6"
			options.Native16Bit = true
			_, built := build(t, "testdata/intrinsics/shader.hlsl", options)
			run := playground.Run(playground.RunRequest{
				Request:  playground.Request{Files: []playground.File{{Name: "shader.dxbc", Data: built}}},
				Pipeline: playground.File{Name: "pipeline.yaml", Data: read(t, "testdata/intrinsics/pipeline.yaml")},
			})
			if len(run.Checks) != 2 || len(run.Diagnostics) > 0 {
				t.Errorf("%d checks:\n%v", len(run.Checks), run.Diagnostics)
			}
		})
	}
}

func TestSemanticsGiveDXCsSignatures(t *testing.T) {
	const path = "testdata/signatures.hlsl"
	const varyings = `!"float4 SV_POSITION0", !"centroid float2 TEXCOORD3", !"int1 MATERIAL0", !"float3 FRAME0", !"float2 BOXED0", ` +
		`!"noperspective centroid float2 SCREEN0", !"sample float1 Fog0", !"float1 SV_ClipDistance1"`
	for _, c := range []struct{ profile, entry, inputs, outputs string }{
		{"vs_6_0", "vertex", `!"float4 WORLD0", !"int2 BONES0", !"uint1 SV_InstanceID0"`, varyings},
		{
			"ps_6_0", "pixel",
			varyings + `, !"float2 EXTRA2", !"float2 EXTRA3", !"uint1 EXTRA6", !"nointerpolation float1 FLAT0", !"uint1 SV_IsFrontFace0"`,
			`!"float4 SV_Target0", !"uint2 SV_Target1", !"float1 SV_Depth0"`,
		},
	} {
		t.Run(c.entry, func(t *testing.T) {
			t.Parallel()
			ir, built := build(t, path, clang.Options{Profile: c.profile, Entry: c.entry})
			for _, want := range []string{c.inputs, c.outputs} {
				if !strings.Contains(ir, "!{"+want+"}") {
					t.Errorf("the IR lacks\n%s\nand ends with\n%s", want, ir[strings.LastIndex(ir, "\n\n"):])
				}
			}
			t.Run("dxc", func(t *testing.T) {
				output := filepath.Join(t.TempDir(), "dxc.dxbc")
				said, err := exec.Command(testenv.DXCTool(t, "dxc"), "-T", c.profile, "-E", c.entry, "-Fo", output, path).CombinedOutput()
				if err != nil {
					t.Fatalf("%v\n%s", err, said)
				}
				for _, name := range []string{"ISG1", "OSG1"} {
					if !bytes.Equal(part(t, built, name), part(t, read(t, output), name)) {
						t.Errorf("%s is not DXC's", name)
					}
				}
			})
		})
	}
}

func part(t *testing.T, data []byte, name string) []byte {
	t.Helper()
	file, err := container.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	found, ok := file.Part(name)
	if !ok {
		t.Fatalf("there is no %s", name)
	}
	return found.Data
}

// What would give a wrong value is refused, and what is cut down is not cut in silence.
func TestMessages(t *testing.T) {
	const shader = "float4 main(float4 v : V) : SV_Target {\n  float2x2 m = (float2x2)v; row_major float2x2 rows = {v};\n  return "
	for _, c := range []struct {
		source, want string
		compiles     bool
	}{
		{shader + "dot(v, v.xyz); }", "x.hlsl:3:10: warning: an argument is cut down", true},
		{shader + "length(m); }", "x.hlsl:3:10: error: no matching function for call to 'length'", false},
		{shader + "max(m, v); }", "no matching function for call to 'max'", false},
		{shader + "WaveActiveAnyTrue(v > 0); }", "no matching function", false},
		{shader + "float4(1, 2, 3, 4) > 2; }", "x.hlsl:3: Clang takes true for -1", false},
		{shader + "select(float4(1, 2, 3, 4) > 2, v, 0); }", "", true},
		{shader + "v > 0 ? v : -v; }", "x.hlsl:3: the condition of ?: must be a scalar", false},
		{shader + "1; }\nbool2x2 same(bool2x2 b) { return b; }", "x.hlsl:4: Clang would return the wrong elements", false},
		{"struct K { uint a : 4;\nuint b : 4; };\nConstantBuffer<K> k;\nfloat main() : SV_Target { return k.b; }", "x.hlsl:1: Clang would misplace this bit-field", false},
		{"cbuffer C { float a;\nfloat3x1 m; };\nfloat main() : SV_Target { return a; }", "x.hlsl:2: in a constant buffer Clang would put m at byte 16, and DXC at byte 4", false},
		{"cbuffer C { float2 a; float3x1 m; };\nfloat main() : SV_Target { return a.x; }", "", true},
		{"cbuffer C { min16float2 a;\nfloat b; };\nfloat main() : SV_Target { return b; }", "x.hlsl:2: in a constant buffer Clang would put b at byte 8, and DXC at byte 16", false},
		{"cbuffer C { float4 a; min16float b; min16int c; };\nfloat main() : SV_Target { return b; }", "", true},
		{"\ntbuffer T { float a; };\nfloat main() : SV_Target { return a; }", "x.hlsl:2: Clang would bind this tbuffer as a cbuffer", false},
		{"const float k = 2; float a;\nfloat main() : SV_Target { return a * k; }", "x.hlsl:1: Clang would use the initial value of k", false},
		{"const float k = 2;\nfloat main() : SV_Target { return k; }", "x.hlsl:1: Clang would use the initial value of k", false},
		{"float2x2 m;\n#pragma pack_matrix(row_major)\nfloat main() : SV_Target { return m[0][1]; }", "x.hlsl:2: Clang cannot change the order", false},
		{shader + "v.y + m[1].x; }", "x.hlsl:3: Clang cannot compute with one element", false},
		{shader + "m[1].xyxy; }", "", true},
		{"cbuffer C { float a;\nbool2x2 m; };\nfloat main() : SV_Target { return m[0][1]; }", "x.hlsl:2: Clang would take the words of a matrix of bool", false},
		{"cbuffer C { float a;\nbool2x2 m; };\nfloat main() : SV_Target { return a; }", "", true},
		{"struct S { bool2x2 m[2]; };\nStructuredBuffer<S> b[2];\nfloat main() : SV_Target { return b[1][0].m[1][0][1]; }", "x.hlsl:2: Clang would take the words of a matrix of bool", false},
		{"typedef bool2x2 M; struct S { M m; };\nConstantBuffer<S> c;\nfloat main() : SV_Target { return c.m[0][1]; }", "x.hlsl:2: Clang would take the words of a matrix of bool", false},
		{"ByteAddressBuffer b; float main() : SV_Target {\nbool2x2 m = b.Load<bool2x2>(0); return m[0][1]; }", "x.hlsl:2: Clang would take the words of a matrix of bool", false},
		{"static bool2x2 m = bool2x2(true, false, true, true);\nfloat main() : SV_Target { return m[0][1]; }", "", true},
		{"void other() {}", "defines no function main", false},
		{shader + "abs(rows)[0][1]; }", "x.hlsl:3: Clang would scramble this row_major matrix", false},
		{shader + "rows[0].y; }", "x.hlsl:3: Clang would take the wrong elements", false},
		{"\nvoid main(out float4 color : SV_Target) { color = 1; }", "x.hlsl:2: Clang cannot compile an entry point's out parameter", false},
		{"struct A { float a : A; };\nstruct B : A { float b : B; };\nfloat main(B b) : SV_Target { return 1; }", "x.hlsl:3: Clang cannot compile a struct that has a base", false},
	} {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			_, messages, err := compile(t, clang.Source{Name: "x.hlsl", Text: c.source}, clang.Options{Profile: "ps_6_0"})
			if err != nil {
				messages += err.Error()
			}
			if !strings.Contains(messages, c.want) || c.compiles != (err == nil) {
				t.Errorf("%s\ngives %v, and\n%s\nwant %q", c.source, err, messages, c.want)
			}
		})
	}
}
