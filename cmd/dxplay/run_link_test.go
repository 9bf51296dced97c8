package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/permalink"
)

// addLanes adds the wave's size to each of the first two elements of u0.
const addLanes = `target triple = "dxil-pc-shadermodel6.5-compute"
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %buffer = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %slot = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %buffer, i32 %id)
  %old = load i32, ptr %slot
  %lanes = call i32 @llvm.dx.wave.get.lane.count()
  %new = add i32 %old, %lanes
  store i32 %new, ptr %slot
  ret void
}`

const addLanesPipeline = `Shaders: [{ Stage: Compute, Entry: main }]
Buffers:
  - { Name: Sums, Format: Int32, Stride: 4, Data: [ 100, 200 ] }
DescriptorSets:
  - Resources:
    - { Name: Sums, Kind: RWStructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }
`

func linkTo(t *testing.T, state permalink.State, texts ...string) string {
	t.Helper()
	for i, text := range texts {
		state.Request.Files = append(state.Request.Files, playground.File{Name: "abc"[i:i+1] + ".ll", Data: []byte(text)})
	}
	state.Version = playground.Version
	fragment, err := permalink.Encode(state)
	if err != nil {
		t.Fatal(err)
	}
	return "#" + fragment
}

func expectOutput(t *testing.T, want string, args ...string) {
	t.Helper()
	if output, messages, _ := dxplay(t, args...); !strings.Contains(output+messages, want) {
		t.Errorf("want %q in:\n%s%s", want, output, messages)
	}
}

func TestRunTakesALinksData(t *testing.T) {
	other := filepath.Join(t.TempDir(), "other.yaml")
	if err := os.WriteFile(other, []byte(strings.Replace(addLanesPipeline, "100, 200", "7, 9", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, &image.NRGBA{Pix: []byte{9, 8, 7, 6}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}); err != nil {
		t.Fatal(err)
	}
	state := permalink.State{Pipeline: addLanesPipeline, WaveSize: 8}
	expectOutput(t, "[ 108, 208 ]", "run", linkTo(t, state, addLanes))
	expectOutput(t, "[ 104, 204 ]", "run", linkTo(t, state, addLanes), "-wave-size=4")

	// The page keeps a picture for a buffer that is gone, and passes over it.
	state.Textures = []playground.File{{Name: "Gone", Data: picture.Bytes()}}
	state.Settings = []offload.Setting{{Field: offload.DataField, Buffer: "Sums", Values: "1, 2"}}
	link := linkTo(t, state, addLanes)
	expectOutput(t, "[ 9, 10 ]", "run", link)
	expectOutput(t, "[ 15, 17 ]", "run", other, link)
	expectOutput(t, "Sums[0] is 9 in A and -7 in B", "diff", link, linkTo(t, state, strings.Replace(addLanes, "add", "sub", 1)))

	state.Settings = append(state.Settings, offload.Setting{Field: offload.FormatField, Buffer: "Sums", Values: "Hex32"})
	expectOutput(t, "[ 0x9, 0xA ]", "run", linkTo(t, state, addLanes))

	madeUp := permalink.State{Settings: []offload.Setting{{Field: offload.GroupsField, Values: "2"}, {Field: offload.DataField, Buffer: "u0", Values: "5"}}}
	expectOutput(t, "[ 37, 37, 37, 37, 5,", "run", linkTo(t, madeUp, addLanes))
	madeUp.Settings[1].Values = "five"
	expectOutput(t, "error: the data setting of u0: ", "run", linkTo(t, madeUp, addLanes))

	const copyTexel = `target triple = "dxil-pc-shadermodel6.5-compute"
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %texture = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %buffer = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %texel = call <4 x float> @llvm.dx.resource.load.level(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %texture, <2 x i32> zeroinitializer, i32 0, <2 x i32> zeroinitializer)
  %scaled = fmul <4 x float> %texel, splat (float 255.0)
  %slot = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <4 x float>, 1, 0) %buffer, i32 0)
  store <4 x float> %scaled, ptr %slot
  ret void
}`
	expectOutput(t, "[ 9, 8, 7, 6, 0,", "run", linkTo(t, permalink.State{Textures: []playground.File{{Name: "t0", Data: picture.Bytes()}}}, copyTexel))
}

func TestALinksDrawKeepsEachShadersSemantics(t *testing.T) {
	const vertex = `target triple = "dxil-pc-shadermodel6.0-vertex"
define void @main() "hlsl.shader"="vertex" {
  %place = call <4 x float> @llvm.dx.load.input.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison)
  call void @llvm.dx.store.output.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison, <4 x float> %place)
  call void @llvm.dx.store.output.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison, <4 x float> splat (float 0.25))
  ret void
}`
	const pixel = `target triple = "dxil-pc-shadermodel6.0-pixel"
define void @main() "hlsl.shader"="pixel" {
  %place = call <4 x float> @llvm.dx.load.input.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison)
  %tint = call <4 x float> @llvm.dx.load.input.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison)
  call void @llvm.dx.store.output.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison, <4 x float> %tint)
  ret void
}`
	state := permalink.State{
		Request:      playground.Request{Stage: "pixel", Inputs: []string{"SV_Position", "TINT"}, Outputs: []string{"SV_Target"}},
		SecondInputs: []string{"CORNER"}, SecondOutputs: []string{"SV_Position", "TINT"},
	}
	link := linkTo(t, state, pixel, vertex)
	expectOutput(t, "0.25, 0.25, 0.25, 0.25", "run", link)
	expectOutput(t, "the pixel shader reads OTHER0", "run", link, "-pixel-inputs=SV_Position,OTHER")
	expectOutput(t, "outputs are [SV_Position0, OTHER0]", "run", link, "-outputs=SV_Position,OTHER")

	// Other commands take the shader whose tab is open.
	expectOutput(t, "; SV_Target ", "llc", link, "-Fc", "-")
	state.File = "b.ll"
	expectOutput(t, "; CORNER ", "llc", linkTo(t, state, pixel, vertex), "-Fc", "-")
}
