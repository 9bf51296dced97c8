package compiler_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

// graphicsShader wraps the body of a vertex or pixel shader. Its helpers read and write the signature in order.
func graphicsShader(stage, inputs, outputs, body string) playground.Request {
	body = strings.NewReplacer(
		"INPUT4", "call <4 x float> @llvm.dx.load.input.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison)",
		"INPUTI", "call i32 @llvm.dx.load.input.i32(i32 4, i32 0, i32 0, i8 0, i32 poison)",
		"INPUT", "call float @llvm.dx.load.input.f32(i32 4, i32 0, i32 0, i8 0, i32 poison)",
		"OUTPUT4(", "call void @llvm.dx.store.output.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison, <4 x float> ",
		"OUTPUT(", "call void @llvm.dx.store.output.f32(i32 4, i32 0, i32 0, i8 0, i32 poison, float ",
		"TEXTURE", `target("dx.Texture", float, 0, 0, 0, 2)`, "SAMPLER", `target("dx.Sampler", 0)`, "WORDS", `target("dx.RawBuffer", i32, 1, 0)`,
	).Replace(body)
	text := fmt.Sprintf(`target triple = "dxil-pc-shadermodel6.6-%[1]s"
define void @main() "hlsl.shader"="%[1]s" {%[2]s
  ret void
}
!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.3"}
`, stage, body)
	return playground.Request{
		Files:  []playground.File{{Name: stage + ".ll", Data: []byte(text)}},
		Inputs: strings.Split(inputs, ","), Outputs: strings.Split(outputs, ","), VerifyEach: true,
	}
}

// passThrough hands on a position and one value, under the given semantic.
func passThrough(semantic string) playground.Request {
	return graphicsShader("vertex", "POSITION,VALUE", "SV_Position,"+semantic, "\n%p = INPUT4\n%v = INPUT\nOUTPUT4(%p)\nOUTPUT(%v)")
}

// pixelShader has %position, its %x and the input %v, and writes the %out that its body computes.
func pixelShader(semantic, body string) playground.Request {
	return graphicsShader("pixel", "SV_Position,"+semantic, "SV_Target",
		"\n%position = INPUT4\n%v = INPUT\n%x = extractelement <4 x float> %position, i32 0\n"+body+"\nOUTPUT(%out)")
}

const showValue = "%out = fadd float %v, 0.0"

// Vertices are x, y, z, w and the value. The target is 4 by 2.
const (
	wholeTarget = "-1,1,0.5,1,0,  -1,-3,0.5,1,0,  3,1,0.5,1,8" // the value is the x of a pixel's centre
	leaning     = "-1,1,0,1,1,  -1,-3,0,1,1,  9,3,1.5,3,9"     // the same triangle, with its right corner far away
	upperLeft   = "-1,1,0.5,1,0,  -1,0,0.5,1,0,  0,1,0.5,1,2"  // covers only pixel (0, 0)
)

func flat(z, value float64) string {
	return fmt.Sprintf("-1,1,%[1]v,1,%[2]v,  -1,-3,%[1]v,1,%[2]v,  3,1,%[1]v,1,%[2]v,  ", z, value)
}

// A drawCase changes the parts of a plain draw that it gives.
type drawCase struct {
	vertex, pixel playground.Request
	vertices      string
	bindings      string // more keys of Bindings
	parameters    string
	textures      []playground.Texture
	trace         *playground.Thread
	writer        *playground.Cell

	buffer string // that want describes
	want   string
}

func (c drawCase) run() playground.RunResult {
	if c.vertex.Files == nil {
		c.vertex = passThrough("VALUE")
	}
	if c.pixel.Files == nil {
		c.pixel = pixelShader("VALUE", showValue)
	}
	pipeline := fmt.Sprintf(`Shaders: [{Stage: Vertex, Entry: main}, {Stage: Pixel, Entry: main}]
Bindings: {RenderTarget: Target, DepthBuffer: Depths, VertexBuffer: Vertices, %s
  VertexAttributes: [{Name: POSITION, Format: Float32, Channels: 4, Offset: 0}, {Name: VALUE, Format: Float32, Channels: 1, Offset: 16}]}
DispatchParameters: {%s}
Buffers:
  - {Name: Target, Format: Float32, FillSize: 32, FillValue: 77, OutputProps: {Width: 4, Height: 2, Depth: 1}}
  - {Name: Depths, Format: Depth32, FillSize: 32, OutputProps: {Width: 4, Height: 2, Depth: 1}}
  - {Name: Vertices, Format: Float32, Data: [%s]}
  - {Name: Indices, Format: UInt16, Data: [2, 0, 3]}
  - {Name: Count, Format: Int32, Stride: 4, Data: [0]}
  - {Name: Mips, Format: Float32, Data: [1, 1, 1, 1, 2], OutputProps: {Width: 2, Height: 2, Depth: 1, MipLevels: 2}}
Samplers: [{Name: Point, MinFilter: Nearest, MagFilter: Nearest}]
DescriptorSets:
  - Resources:
    - {Name: Count, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Mips, Kind: Texture2D, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Point, Kind: Sampler, DirectXBinding: {Register: 0, Space: 0}}
`, c.bindings, c.parameters, cmp.Or(c.vertices, wholeTarget))
	return playground.Run(playground.RunRequest{
		Request: c.vertex, Pixel: c.pixel, Textures: c.textures, Steps: 1e5, Trace: c.trace, TraceWriter: c.writer,
		Pipeline: playground.File{Name: "p.yaml", Data: []byte(pipeline)},
	})
}

func valuesOf(result playground.RunResult, name string) string {
	for _, b := range result.Buffers {
		if b.Name == name {
			return strings.Join(b.Parts[0].Values, " ")
		}
	}
	return ""
}

const countPixel = `
%words = call WORDS @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
%count = call ptr @llvm.dx.resource.getpointer(WORDS %words, i32 0)
%old = atomicrmw add ptr %count, i32 1 monotonic
`

const discardFirstColumn = "%first = fcmp olt float %x, 1.0\ncall void @llvm.dx.discard(i1 %first)\n"

// sampleAt reads Mips at (%u, %u), from the texture at a register.
func sampleAt(register string) string {
	return `
%texture = call TEXTURE @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 0, i32 0, i32 2, i32 ` + register + `, ptr null)
%sampler = call SAMPLER @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 0, i32 0, i32 1, i32 0, ptr null)
%half = insertelement <2 x float> poison, float %u, i32 0
%uv = insertelement <2 x float> %half, float 0.5, i32 1
%texel = call float @llvm.dx.resource.sample(TEXTURE %texture, SAMPLER %sampler, <2 x float> %uv, <2 x i32> zeroinitializer)
`
}

// inFirstColumn computes %result only in the first column, two branches deep, as Clang's optimizer leaves it.
func inFirstColumn(code, result string) string {
	return `%first = fcmp olt float %x, 1.0
br i1 %first, label %outer, label %join
outer:
%positive = fcmp ogt float %x, 0.0
br i1 %positive, label %inner, label %join
inner:
` + code + `
br label %join
join:
%out = phi float [ ` + result + `, %inner ], [ 9.0, %outer ], [ 9.0, %0 ]`
}

func TestDraws(t *testing.T) {
	asFloat := "%out = uitofp i32 %n to float"
	systemValue := func(semantic string) playground.Request {
		return graphicsShader("pixel", "SV_Position,VALUE,"+semantic, "SV_Target", "\n%p = INPUT4\n%v = INPUT\n%n = INPUTI\n"+asFloat+"\nOUTPUT(%out)")
	}
	const quad = "-1,1,0,1,1,  -1,-1,0,1,2,  1,1,0,1,3,  1,-1,0,1,4"
	const upperThenLower = "-1,1,0,1,0,  -1,-1,0,1,0,  1,1,0,1,0,    -1,-1,0,1,0,  1,1,0,1,0,  1,-1,0,1,0"
	flatValue := drawCase{vertex: passThrough("nointerpolation VALUE"), pixel: pixelShader("nointerpolation VALUE", showValue)}
	for name, c := range map[string]drawCase{
		"interpolation":     {want: "0.5 1.5 2.5 3.5 0.5 1.5 2.5 3.5"},
		"the target clears": {vertices: upperLeft, want: "0.5 0 0 0 0 0 0 0"},
		// The far corner counts x/8 on the screen, so the value is 1 + 8x/(24 - 2x).
		"perspective": {vertices: leaning, want: "1.173913 1.5714285 2.0526316 2.6470587 1.173913 1.5714285 2.0526316 2.6470587"},
		"no perspective": {
			vertices: leaning, vertex: passThrough("noperspective VALUE"), pixel: pixelShader("noperspective VALUE", showValue),
			want: "1.5 2.5 3.5 4.5 1.5 2.5 3.5 4.5",
		},
		"no interpolation": {vertices: leaning, vertex: flatValue.vertex, pixel: flatValue.pixel, want: "1 1 1 1 1 1 1 1"},
		"w": {
			vertices: leaning, pixel: pixelShader("VALUE", "%out = extractelement <4 x float> %position, i32 3"),
			want: "1.0434783 1.1428572 1.2631578 1.4117647 1.0434783 1.1428572 1.2631578 1.4117647",
		},
		"depths":                    {vertices: leaning, buffer: "Depths", want: "0.03125 0.09375 0.15625 0.21875 0.03125 0.09375 0.15625 0.21875"},
		"the first nearest wins":    {vertices: flat(0.5, 1) + flat(0.25, 2) + flat(0.25, 3) + flat(0.75, 4), want: "2 2 2 2 2 2 2 2"},
		"the far plane never shows": {vertices: flat(1, 1), want: "0 0 0 0 0 0 0 0"},
		"SV_Depth": {
			pixel:  graphicsShader("pixel", "SV_Position,VALUE", "SV_Target,SV_Depth", "\n%p = INPUT4\n%v = INPUT\nOUTPUT(%v)\nOUTPUT(%v)"),
			buffer: "Depths", want: "0.5 1 1 1 0.5 1 1 1",
		},
		"a strip faces one way": {
			vertices: quad, bindings: "Topology: TriangleStrip, CullMode: Back,", vertex: flatValue.vertex, pixel: flatValue.pixel,
			want: "1 1 1 2 1 2 2 2",
		},
		"culling":        {bindings: "CullMode: Front,", want: "0 0 0 0 0 0 0 0"},
		"indices":        {vertices: quad, bindings: "IndexBuffer: Indices,", vertex: flatValue.vertex, pixel: flatValue.pixel, want: "0 3 3 3 0 0 0 3"},
		"lines":          {vertices: "-1,0.5,0,1,0,  1,0.5,0,1,8", bindings: "Topology: LineList,", want: "1 3 5 7 0 0 0 0"},
		"points":         {vertices: "-0.25,0.5,0,1,5,  0.75,-0.5,0,1,6", bindings: "Topology: PointList,", want: "0 5 0 0 0 0 0 6"},
		"SV_PrimitiveID": {vertices: upperThenLower, pixel: systemValue("SV_PrimitiveID"), want: "0 0 0 1 0 1 1 1"},
		"SV_IsFrontFace": {vertices: upperThenLower, pixel: systemValue("SV_IsFrontFace"), want: "1 1 1 0 1 0 0 0"},
		"instances": {
			vertex: graphicsShader("vertex", "POSITION,SV_InstanceID", "SV_Position,VALUE", `
%p = INPUT4
%n = INPUTI
%v = uitofp i32 %n to float
%x = fmul float %v, 0.5
%shift = insertelement <4 x float> zeroinitializer, float %x, i32 0
%moved = fadd <4 x float> %p, %shift
OUTPUT4(%moved)
OUTPUT(%v)`),
			vertices: upperLeft, parameters: "InstanceCount: 3", want: "0 1 2 0 0 0 0 0",
		},
		"a clip distance": {
			vertices: "-1,1,0,1,-2,  -1,-3,0,1,-2,  3,1,0,1,6", vertex: passThrough("SV_ClipDistance"), pixel: pixelShader("SV_ClipDistance", showValue),
			want: "0 0 0.5 1.5 0 0 0.5 1.5",
		},
		"a cull distance": {
			vertices: flat(0, -1) + "-1,1,0.5,1,-2,  -1,-3,0.5,1,-2,  3,1,0.5,1,6",
			vertex:   passThrough("SV_CullDistance"), pixel: pixelShader("SV_CullDistance", showValue),
			want: "-1.5 -0.5 0.5 1.5 -1.5 -0.5 0.5 1.5",
		},
		"helpers give derivatives": {
			vertices: upperLeft, pixel: pixelShader("VALUE", "%square = fmul float %v, %v\n%out = call float @llvm.dx.ddx.fine(float %square)"),
			want: "2 0 0 0 0 0 0 0",
		},
		"helpers write nothing": {vertices: upperLeft, pixel: pixelShader("VALUE", countPixel+showValue), buffer: "Count", want: "1"},
		"helpers are in no wave": {
			pixel: pixelShader("VALUE", discardFirstColumn+"%out = call float @llvm.dx.wave.reduce.sum(float 1.0)"), want: "0 6 6 6 0 6 6 6",
		},
		"a discarded pixel helps": {
			pixel: pixelShader("VALUE", discardFirstColumn+"%square = fmul float %v, %v\n%out = call float @llvm.dx.ddx.fine(float %square)"),
			want:  "0 2 6 6 0 2 6 6",
		},
		"a discarded pixel writes nothing": {pixel: pixelShader("VALUE", discardFirstColumn+countPixel+showValue), buffer: "Count", want: "6"},
		"a discarded pixel has no depth":   {pixel: pixelShader("VALUE", discardFirstColumn+showValue), buffer: "Depths", want: "1 0.5 0.5 0.5 1 0.5 0.5 0.5"},
		// The coordinate grows by half a texel in the first quad, and by one and a half in the second.
		"the level of detail": {
			pixel: pixelShader("VALUE", "%square = fmul float %v, %v\n%u = fmul float %square, 0.125"+sampleAt("0")+"%out = fadd float %texel, 0.0"),
			want:  "1 1 2 2 1 1 2 2",
		},
		"a picture as the texture": {
			pixel:    pixelShader("VALUE", "%u = fmul float %v, 0.25"+sampleAt("0")+"%out = fadd float %texel, 0.0"),
			textures: []playground.Texture{{Buffer: "Mips", Width: 2, Height: 1, Pixels: []byte{51, 0, 0, 0, 255, 0, 0, 0}}},
			buffer:   "Mips", want: "0.2 1 0.6",
		},
		"a sunk sample is lifted": {
			pixel: pixelShader("VALUE", inFirstColumn("%u = fmul float %v, 0.25"+sampleAt("0"), "%texel")), want: "1 9 9 9 1 9 9 9",
		},
		"a sunk derivative is lifted": {
			pixel: pixelShader("VALUE", inFirstColumn("%u = fmul float %v, 3.0\n%slope = call float @llvm.dx.ddx.coarse(float %u)", "%slope")),
			want:  "3 9 9 9 3 9 9 9",
		},
	} {
		result := c.run()
		if got := valuesOf(result, cmp.Or(c.buffer, "Target")); got != c.want || len(result.Diagnostics) > 0 {
			t.Errorf("%s: got %s, want %s\n%v", name, got, c.want, result.Diagnostics)
		}
	}
}

func TestDrawMessages(t *testing.T) {
	for _, c := range []drawCase{
		{pixel: pixelShader("COLOR", showValue), want: "pixel.ll:4:1: error: the shaders do not link: the pixel shader reads COLOR0, but the vertex shader's outputs are [SV_Position0, VALUE0]"},
		{pixel: graphicsShader("pixel", "VALUE", "SV_Target", "\n%v = INPUT\nOUTPUT(%v)"), want: "reads VALUE0 from register 0.x, but the vertex shader writes it to register 1.x"},
		{pixel: graphicsShader("pixel", "SV_Position,VALUE", "SV_Target", "\n%p = INPUT4\n%v = INPUT4\nOUTPUT4(%v)"), want: "reads VALUE0 with 4 components, but the vertex shader writes 1"},
		{pixel: graphicsShader("pixel", "SV_Position,VALUE", "SV_Target", "\n%p = INPUT4\n%v = INPUTI\nOUTPUT4(%p)"), want: "reads VALUE0 as u32, but the vertex shader writes it as f32"},
		{vertex: graphicsShader("vertex", "NORMAL", "SV_Position,VALUE", "\n%p = INPUT4\nOUTPUT4(%p)\nOUTPUT(1.0)"), want: "vertex.ll:3:1: error: the vertex shader reads NORMAL0, but"},
		{vertex: graphicsShader("vertex", "POSITION", "PLACE", "\n%p = INPUT4\nOUTPUT4(%p)"), want: "no float4 SV_Position among its outputs [PLACE0]"},
		{vertex: pixelShader("VALUE", showValue), want: "given the stages pixel and pixel"},
		{bindings: "Topology: PatchList,", want: "p.yaml:2:89: error: a PatchList needs hull and domain shaders"},
		{bindings: "IndexBuffer: Vertices,", want: "must be UInt16 or UInt32, not Float32"},
		{parameters: "VertexCount: 100000, InstanceCount: 3", want: "300000 vertices, more than the limit"},
		{textures: []playground.Texture{{Buffer: "Target", Width: 1, Height: 1, Pixels: make([]byte, 4)}}, want: "into Target: the draw clears it"},
		{
			pixel: pixelShader("VALUE", "br label %loop\nloop:"+countPixel+"%again = fcmp ogt float %x, 3.0\nbr i1 %again, label %loop, label %end\nend:\n"+showValue),
			want:  "pixel (3, 0) of primitive 0 is still running",
		},
		{
			pixel: pixelShader("VALUE", inFirstColumn("%u = fmul float %v, 0.25\n%index = fptoui float %x to i32"+sampleAt("%index"), "%texel")),
			want:  "warning: this derivative is undefined where the branch above it splits a quad",
		},
	} {
		if got := c.run().Diagnostics.String(); !strings.Contains(got, c.want) {
			t.Errorf("want %q, got:\n%s", c.want, got)
		}
	}
}

func TestTraceOfAPixel(t *testing.T) {
	layers := flat(0.5, 1) + flat(0.25, 2) + flat(0.75, 3)
	for name, c := range map[string]drawCase{
		"the writer is the nearest": {vertices: layers, writer: &playground.Cell{Buffer: "Target", Element: 6}, want: "[2 1 1] 2.5 2.0 false 2.0 2.0"},
		"a hidden pixel":            {vertices: layers, trace: &playground.Thread{3, 1, 2}, want: "[3 1 2] 3.5 3.0 false 3.0 3.0"},
		"the last lane to discard": {
			vertices: upperLeft, pixel: pixelShader("VALUE", discardFirstColumn+showValue), trace: &playground.Thread{}, want: "[0 0 0] 0.5 0.5 true true",
		},
	} {
		if c.pixel.Files == nil {
			c.pixel = pixelShader("VALUE", "%less = fcmp olt float %x, 0.0\n%out = select i1 %less, float 0.0, float %v")
		}
		result := c.run()
		if result.Trace == nil {
			t.Fatalf("%s: there is no trace\n%v", name, result.Diagnostics)
		}
		got := fmt.Sprint(result.Trace.Thread)
		for _, step := range result.Trace.Steps {
			got += " " + step.Value
		}
		if strings.TrimSpace(got) != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

// TestSuggestedDraws runs containers with no pipeline, as the page does.
func TestSuggestedDraws(t *testing.T) {
	compiled := func(request playground.Request) playground.Request {
		return playground.Request{Files: []playground.File{{Name: "shader.dxbc", Data: playground.Compile(request).Container}}}
	}
	const side = 256
	pixel := compiled(pixelShader("VALUE", showValue))
	for name, test := range map[string]struct {
		request        playground.RunRequest
		corner, middle string
	}{
		"a rectangle": {playground.RunRequest{Request: pixel}, "0.001953125", "0.5019531"},
		"a triangle":  {playground.RunRequest{Request: compiled(passThrough("VALUE")), Pixel: pixel}, "0", "0.5026042"},
	} {
		result := playground.RunContainer(test.request)
		if len(result.Diagnostics) > 0 || fmt.Sprint(result.Targets) != "[Target]" || result.Buffers[0].Width != side {
			t.Fatalf("%s: the targets are %v\n%v%s", name, result.Targets, result.Diagnostics, result.Pipeline)
		}
		if values := result.Buffers[0].Parts[0].Values; values[0] != test.corner || values[side*side/2+side/2] != test.middle {
			t.Errorf("%s: the corner is %s and the middle %s", name, values[0], values[side*side/2+side/2])
		}
	}
}

// BenchmarkDraw times the rasterizer and the stages around a pixel shader that does next to nothing.
func BenchmarkDraw(b *testing.B) {
	container := playground.Compile(graphicsShader("pixel", "COLOR", "SV_Target", "\n%color = INPUT4\nOUTPUT4(%color)")).Container
	request := playground.RunRequest{Request: playground.Request{Files: []playground.File{{Data: container}}}}
	for b.Loop() {
		if result := playground.RunContainer(request); !result.Finished {
			b.Fatal(result.Diagnostics)
		}
	}
}
