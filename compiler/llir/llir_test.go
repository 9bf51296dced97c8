package llir_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/llir"
)

func i32(n int64) constant.Constant   { return constant.NewInt(types.I32, n) }
func f32(x float64) constant.Constant { return constant.NewFloat(types.Float, x) }

// A body builds the value that each of four threads stores in its element of the buffer at u0.
type body func(m *ir.Module, b *ir.Block, id value.Value) value.Value

func (build body) module() *ir.Module {
	m := llir.NewModule()
	f := m.NewFunc("main", types.Void)
	llir.MarkCompute(f, 2, 2, 1)
	b := f.NewBlock("")
	out, id := llir.Handle(b, llir.StructuredBuffer(types.I32, llir.Writable), llir.Binding{}), llir.GroupIndex(b)
	b.NewStore(build(m, b, id), llir.Element(b, out, id))
	b.NewRet(nil)
	return m
}

// A shader may read one more resource, named In, at register 1 of space 2.
type shader struct {
	name         string
	kind, buffer string
	build        body
	want         string
}

var in = llir.Binding{Register: 1, Space: 2}

var shaders = []shader{
	{"ids", "", "", func(_ *ir.Module, b *ir.Block, _ value.Value) value.Value {
		return b.NewAdd(b.NewMul(llir.GroupThreadID(b, 1), i32(10)), b.NewAdd(llir.ThreadID(b, 0), llir.GroupID(b, 2)))
	}, "0 1 10 11"},
	{"a struct packs as in HLSL", "StructuredBuffer", "Format: Int32, Stride: 16, Data: [0, 1, 2, 3, 4, 5, 6, 7]", func(m *ir.Module, b *ir.Block, id value.Value) value.Value {
		pair := m.NewTypeDef("Pair", types.NewStruct(types.I32, types.NewVector(3, types.I32)))
		element := llir.Element(b, llir.Handle(b, llir.StructuredBuffer(pair, llir.ReadOnly), in), b.NewLShr(id, i32(1)))
		return b.NewExtractElement(b.NewExtractValue(b.NewLoad(pair, element), 1), b.NewAnd(id, i32(1)))
	}, "1 2 5 6"},
	{"bytes", "ByteAddressBuffer", "Format: Int32, Data: [9, 8, 7, 6]", func(_ *ir.Module, b *ir.Block, id value.Value) value.Value {
		return b.NewLoad(types.I32, llir.Bytes(b, types.I32, llir.Handle(b, llir.ByteAddressBuffer(llir.ReadOnly), in), b.NewMul(id, i32(4))))
	}, "9 8 7 6"},
	{"atomics on a typed buffer", "RWBuffer", "Format: Int32, Data: [-1, -2, -3, -4]", func(_ *ir.Module, b *ir.Block, id value.Value) value.Value {
		element := llir.Element(b, llir.Handle(b, llir.TypedBuffer(types.I32, llir.Writable|llir.Signed), in), id)
		b.NewAtomicRMW(enum.AtomicOpAdd, element, i32(2), enum.AtomicOrderingMonotonic)
		return b.NewLoad(types.I32, element)
	}, "1 0 -1 -2"},
	{"an array of constants", "ConstantBuffer", "Format: Int32, Data: [0, 0, 5, 6, 7, 8]", func(_ *ir.Module, b *ir.Block, id value.Value) value.Value {
		array := types.NewArray(4, types.I32)
		member := llir.Member(b, llir.Handle(b, llir.ConstantBuffer(types.NewStruct(types.I64, array)), in), 1)
		return b.NewLoad(types.I32, b.NewGetElementPtr(array, member, i32(0), id))
	}, "5 6 7 8"},
	{"an array of buffers", "Buffer", "Format: Int32, ArraySize: 2, Data: [[3], [4]]", func(_ *ir.Module, b *ir.Block, id value.Value) value.Value {
		at := llir.Binding{Register: 1, Space: 2, Count: 2, Index: b.NewAnd(id, i32(1)), NonUniform: true}
		return b.NewLoad(types.I32, llir.Element(b, llir.Handle(b, llir.TypedBuffer(types.I32, llir.Signed), at), i32(0)))
	}, "3 4 3 4"},
	{"a texel plus a sample", "Texture2D", "Format: Float32, OutputProps: {Width: 2, Height: 2, Depth: 1}, Data: [10, 20, 30, 40]", func(_ *ir.Module, b *ir.Block, _ value.Value) value.Value {
		texture := llir.Handle(b, llir.Texture(llir.Texture2D, types.Float, llir.ReadOnly), in)
		at := b.NewInsertElement(constant.NewVector(types.NewVector(2, types.I32), i32(0), i32(1)), llir.ThreadID(b, 0), i32(0))
		middle := constant.NewVector(types.NewVector(2, types.Float), f32(0.5), f32(0.5))
		sample := llir.SampleLevel(b, texture, llir.Handle(b, llir.Sampler(), llir.Binding{}), middle, f32(0))
		return b.NewFPToSI(b.NewFAdd(b.NewLoad(types.Float, llir.Element(b, texture, at)), sample), types.I32)
	}, "55 65 55 65"},
	{"group shared memory and a wave", "", "", func(m *ir.Module, b *ir.Block, id value.Value) value.Value {
		array := types.NewArray(4, types.I32)
		shared := llir.NewGroupShared(m, "shared", array)
		b.NewStore(llir.Call(b, "llvm.dx.wave.prefix.sum", types.I32, id), b.NewGetElementPtr(array, shared, i32(0), id))
		llir.GroupSync(b)
		return b.NewLoad(types.I32, b.NewGetElementPtr(array, shared, i32(0), b.NewSub(i32(3), id)))
	}, "3 1 0 0"},
	{"a handle as a parameter", "Buffer", "Format: Int32, Data: [4, 3, 2, 1]", func(m *ir.Module, b *ir.Block, id value.Value) value.Value {
		buffer := llir.TypedBuffer(types.I32, llir.Signed)
		read := m.NewFunc("read", types.I32, ir.NewParam("", buffer), ir.NewParam("", types.I32))
		inner := read.NewBlock("")
		inner.NewRet(inner.NewLoad(types.I32, llir.Element(inner, read.Params[0], read.Params[1])))
		return b.NewCall(read, llir.Handle(b, buffer, in), id)
	}, "4 3 2 1"},
}

func (s shader) check(t *testing.T, result llir.Result) {
	t.Helper()
	var buffer, resource string
	if s.kind != "" {
		buffer = "{Name: In, " + s.buffer + "}"
		resource = "{Name: In, Kind: " + s.kind + ", DirectXBinding: {Register: 1, Space: 2}}"
	}
	pipeline := fmt.Appendf(nil, `Shaders: [{Stage: Compute, Entry: main}]
Buffers: [{Name: Out, Format: Int32, Stride: 4, Data: [0, 0, 0, 0]}, %s]
Samplers: [{Name: Linear, MinFilter: Linear, MagFilter: Linear, Address: Clamp}]
DescriptorSets:
  - Resources: [
      {Name: Out, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}},
      {Name: Linear, Kind: Sampler, DirectXBinding: {Register: 0, Space: 0}}, %s]
`, buffer, resource)
	files := []playground.File{{Data: compiletest.Accepted(t, result.Result)}}
	run := playground.Run(playground.RunRequest{Request: playground.Request{Files: files}, Pipeline: playground.File{Data: pipeline}})
	if !run.Finished {
		t.Fatal(run.Diagnostics)
	}
	if got := strings.Join(run.Buffers[0].Parts[0].Values, " "); got != s.want {
		t.Errorf("got %s, want %s", got, s.want)
	}
}

func TestShadersRunRightAndSoDoesTheirDXIL(t *testing.T) {
	for _, s := range shaders {
		for _, model := range []string{"6.0", "6.8"} {
			t.Run(s.name+"/"+model, func(t *testing.T) {
				result := llir.Compile(s.build.module(), playground.Request{ShaderModel: model, VerifyEach: true, OmitText: true})
				s.check(t, result)
				s.check(t, llir.Compile(result.DXIL, playground.Request{}))
			})
		}
	}
}

func TestFilesAreLibraries(t *testing.T) {
	s := shader{want: "0 3 6 9", build: func(m *ir.Module, b *ir.Block, id value.Value) value.Value {
		return b.NewCall(m.NewFunc("triple", types.I32, ir.NewParam("", types.I32)), id)
	}}
	library := playground.File{Data: []byte("define i32 @triple(i32 %x) {\n %y = mul i32 %x, 3\n ret i32 %y\n}")}
	s.check(t, llir.Compile(s.build.module(), playground.Request{Files: []playground.File{library}}))
}

func TestAPixelShaderSamplesEachKindOfTexture(t *testing.T) {
	m := llir.NewModule()
	f := m.NewFunc("main", types.Void)
	llir.MarkEntry(f, "pixel")
	b := f.NewBlock("")
	sampler, sum := llir.Handle(b, llir.Sampler(), llir.Binding{}), value.Value(f32(0))
	kinds := []llir.TextureKind{llir.Texture1D, llir.Texture1DArray, llir.Texture2DArray, llir.Texture3D, llir.TextureCube, llir.TextureCubeArray}
	for i, count := range []uint64{1, 2, 3, 3, 3, 4} {
		texture := llir.Handle(b, llir.Texture(kinds[i], types.Float, llir.ReadOnly), llir.Binding{Register: i})
		sum = b.NewFAdd(sum, llir.SampleLevel(b, texture, sampler, constant.NewZeroInitializer(types.NewVector(count, types.Float)), f32(1)))
	}
	shadow, compare := llir.Handle(b, llir.Texture(llir.Texture1D, types.Float, llir.ReadOnly), in), llir.Handle(b, llir.ComparisonSampler(), in)
	lit := llir.Call(b, "llvm.dx.resource.samplecmp", types.Float, shadow, compare, f32(0), sum, i32(0))
	b.NewStore(lit, llir.Element(b, llir.Handle(b, llir.TypedBuffer(types.Float, llir.Writable|llir.Ordered), in), i32(0)))
	b.NewRet(nil)
	result := llir.Compile(m, playground.Request{Explain: true})
	compiletest.Accepted(t, result.Result)
	if result.Summary.Stage != "pixel" || len(result.Summary.Bindings) != 10 || !strings.Contains(result.Text, "ROVTypedBuffer") {
		t.Errorf("the summary is %+v of\n%s", result.Summary, result.Text)
	}
}

func TestFaultsAreMessages(t *testing.T) {
	unfinished := llir.NewModule()
	unfinished.NewFunc("main", types.Void).NewBlock("")
	compiletest.Refused(t, llir.Compile(unfinished, playground.Request{}).Result, "", "missing terminator")

	result := llir.Compile(body(func(_ *ir.Module, b *ir.Block, id value.Value) value.Value {
		b.NewStore(id, llir.Element(b, llir.Handle(b, llir.TypedBuffer(types.I32, llir.ReadOnly), in), id))
		return id
	}).module(), playground.Request{})
	compiletest.Refused(t, result.Result, "store i32", "read-only")
	if result.DXIL != nil {
		t.Error("a failed compile has DXIL")
	}
}

func TestTheWrongKindOfHandlePanics(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, `a constant buffer, got target("dx.Sampler", 0)`) {
			t.Errorf("the panic is %s", cause)
		}
	}()
	b := ir.NewBlock("")
	llir.Member(b, llir.Handle(b, llir.Sampler(), in), 0)
}

func TestTheProgramsDoNotLinkLlir(t *testing.T) {
	for _, target := range [][]string{{"linux", "amd64", "../../cmd/dxplay"}, {"js", "wasm", "../../wasm/..."}} {
		list := exec.Command(testenv.Tool(t, "go"), "list", "-deps", target[2])
		list.Env = append(list.Environ(), "GOOS="+target[0], "GOARCH="+target[1])
		packages, err := list.Output()
		if err != nil || strings.Contains(string(packages), "github.com/llir/") {
			t.Errorf("%s: %v, or llir is among\n%s", target[2], err, packages)
		}
	}
}
