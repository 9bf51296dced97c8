package compiler_test

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/picture"
)

// TestCorpusDraws runs each draw from DXC's containers and from Clang's IR. All must pass the pipeline's checks,
// and match the picture from a GPU where there is one. DXC's container stands in for a shader that Clang refused.
func TestCorpusDraws(t *testing.T) {
	for _, pipeline := range testenv.Shared(t, "corpus/draws/*/pipeline.yaml") {
		folder := filepath.Dir(pipeline)
		shaders := filepath.Join(folder, "..", "..", "clang", filepath.Base(folder))
		for _, source := range []string{"dxc.dxbc", "clang23.ll", "clang23-O0.ll", "clang22.ll", "clang22-O0.ll"} {
			vertex, hasVertex := corpusShader(t, shaders+"-vs", source)
			pixel, hasPixel := corpusShader(t, shaders+"-ps", source)
			if !hasVertex && !hasPixel {
				continue
			}
			t.Run(filepath.Base(folder)+"/"+source, func(t *testing.T) {
				t.Parallel()
				result := playground.Run(playground.RunRequest{Request: vertex, Pixel: pixel, Pipeline: inputFile(t, pipeline)})
				if len(result.Diagnostics) > 0 {
					t.Fatal(result.Diagnostics)
				}
				if golden, err := os.ReadFile(filepath.Join(folder, "golden.png")); err == nil {
					compareWithGolden(t, result, golden)
				}
			})
		}
	}
}

// corpusShader returns a file of a shader's folder, with the HLSL's semantics as DXC's container records them.
// If there is no such file it returns that container.
func corpusShader(t *testing.T, folder, name string) (request playground.Request, found bool) {
	t.Helper()
	theirs := inputFile(t, filepath.Join(folder, "dxc.dxbc"))
	if _, err := os.Stat(filepath.Join(folder, name)); err != nil || name == "dxc.dxbc" {
		return playground.Request{Files: []playground.File{theirs}}, err == nil
	}
	shader, err := compiler.ReadShader(theirs.Name, theirs.Data)
	if err != nil {
		t.Fatal(err)
	}
	items := func(signature dxil.Signature) (list []string) {
		for _, e := range signature {
			scalar := map[dxil.ComponentType]string{dxil.F32: "float", dxil.I32: "int", dxil.U32: "uint"}[e.Type]
			list = append(list, fmt.Sprintf("%s%d %s%d", scalar, e.Cols, e.Name, e.Indices[0]))
		}
		return list
	}
	return playground.Request{
		Files: []playground.File{inputFile(t, filepath.Join(folder, name))}, Inputs: items(shader.Main().Inputs), Outputs: items(shader.Main().Outputs),
	}, true
}

// compareWithGolden lets one pixel in 500 be more than 3 levels off, since GPUs differ in their precision.
func compareWithGolden(t *testing.T, result playground.RunResult, file []byte) {
	t.Helper()
	golden, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	target := slices.IndexFunc(result.Buffers, func(b playground.RunBuffer) bool { return b.Name == result.Targets[0] })
	ours, err := picture.Image(result.Buffers[target], 0)
	if err != nil || ours.Rect != golden.Bounds() {
		t.Fatalf("the picture is not %v: %v", golden.Bounds(), err)
	}
	far := func(a, b uint8) bool { return max(a, b)-min(a, b) > 3 }
	wrong, all := 0, ours.Rect.Dx()*ours.Rect.Dy()
	for i := range all {
		x, y := i%ours.Rect.Dx(), i/ours.Rect.Dx()
		got, want := ours.NRGBAAt(x, y), color.NRGBAModel.Convert(golden.At(x, y)).(color.NRGBA)
		if far(got.R, want.R) || far(got.G, want.G) || far(got.B, want.B) {
			wrong++
		}
	}
	t.Logf("%d of %d pixels differ", wrong, all)
	if wrong > all/500 {
		t.Fail()
	}
}
