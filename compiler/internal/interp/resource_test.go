package interp

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
)

// channels makes thread i give component i of a load's result.
func channels(resultType, call string) string {
	body, scalar := "%v = call "+resultType+" "+call+"\n%r0 = add i32 0, 0\n", map[string]string{"%Ints": "i32", "%Floats": "float"}[resultType]
	for i := range 4 {
		body += fmt.Sprintf("%%c%[1]d = extractvalue %[2]s %%v, %[1]d\n%%b%[1]d = bitcast %[3]s %%c%[1]d to i32\n%%is%[1]d = icmp eq i32 %%id, %[1]d\n"+
			"%%r%[4]d = select i1 %%is%[1]d, i32 %%b%[1]d, i32 %%r%[1]d\n", i, resultType, scalar, i+1)
	}
	return body + "%r = add i32 %r4, 0"
}

func TestBufferLoads(t *testing.T) {
	words := &Resource{Data: bytesOf[uint32](1, 2, 3, 4), Format: TexelFormat{Unsigned, 4, 2}}
	shorts := &Resource{Data: bytesOf[uint16](0xFFFF), Format: TexelFormat{Signed, 2, 1}}
	for _, test := range []struct {
		kind     dxil.ResourceKind
		resource *Resource
		call     string
		want     []uint32
	}{
		{dxil.RawBuffer, words, "@dx.op.bufferLoad.i32(i32 68, %H %res, i32 8, i32 undef)", []uint32{3, 4, 0, 0}},
		{dxil.RawBuffer, words, "@dx.op.rawBufferLoad.i32(i32 139, %H %res, i32 5, i32 undef, i8 3, i32 4)", []uint32{2, 3, junk32, junk32}},
		{dxil.StructuredBuffer, words, "@dx.op.rawBufferLoad.i32(i32 139, %H %res, i32 1, i32 4, i8 1, i32 4)", []uint32{4, junk32, junk32, junk32}},
		{dxil.StructuredBuffer, words, "@dx.op.bufferLoad.i32(i32 68, %H %res, i32 536870912, i32 0)", []uint32{0, 0, 0, 0}},
		{dxil.TypedBuffer, words, "@dx.op.bufferLoad.i32(i32 68, %H %res, i32 1, i32 undef)", []uint32{3, 4, 0, 1}},
		{dxil.TypedBuffer, words, "@dx.op.bufferLoad.i32(i32 68, %H %res, i32 2, i32 undef)", []uint32{0, 0, 0, 1}},
		{dxil.TypedBuffer, shorts, "@dx.op.bufferLoad.i32(i32 68, %H %res, i32 0, i32 undef)", []uint32{math.MaxUint32, 0, 0, 1}},
	} {
		shader{threads: [3]uint32{4}, kind: test.kind, resource: test.resource, body: channels("%Ints", test.call)}.expect(t, test.want...)
	}
}

func TestStoresAndAtomics(t *testing.T) {
	const values = "i32 70000, i32 6, i32 7, i32 8"
	for _, test := range []struct {
		kind dxil.ResourceKind
		body string
		old  uint32
		want []uint32
	}{
		{dxil.RawBuffer, "call void @dx.op.bufferStore.i32(i32 69, %H %res, i32 4, i32 undef, " + values + ", i8 15)\n%r = add i32 0, 0", 0, []uint32{1, 70000}},
		{dxil.StructuredBuffer, "call void @dx.op.bufferStore.i32(i32 69, %H %res, i32 1, i32 0, " + values + ", i8 3)\n%r = add i32 0, 0", 0, []uint32{1, 2}},
		{dxil.TypedBuffer, "call void @dx.op.bufferStore.i32(i32 69, %H %res, i32 1, i32 undef, " + values + ", i8 15)\n%r = add i32 0, 0", 0, []uint32{1, 0x6FFFF}},
		{dxil.Texture2D, "call void @dx.op.textureStore.i32(i32 67, %H %res, i32 0, i32 1, i32 undef, " + values + ", i8 15)\n%r = add i32 0, 0", 0, []uint32{1, 0x6FFFF}},
		{dxil.Texture2D, "call void @dx.op.textureStore.i32(i32 67, %H %res, i32 1, i32 0, i32 undef, " + values + ", i8 15)\n%r = add i32 0, 0", 0, []uint32{1, 2}},
		{dxil.RawBuffer, "%r = call i32 @dx.op.atomicBinOp.i32(i32 78, %H %res, i32 4, i32 4, i32 undef, i32 undef, i32 -1)", 2, []uint32{1, math.MaxUint32}},
		{dxil.RawBuffer, "%r = call i32 @dx.op.atomicBinOp.i32(i32 78, %H %res, i32 0, i32 8, i32 undef, i32 undef, i32 1)", junk32, []uint32{1, 2}},
		{dxil.StructuredBuffer, "%r = call i32 @dx.op.atomicCompareExchange.i32(i32 79, %H %res, i32 0, i32 4, i32 undef, i32 2, i32 9)", 2, []uint32{1, 9}},
	} {
		r := &Resource{Data: bytesOf[uint32](1, 2), Format: TexelFormat{Unsigned, 2, 2}, Extent: Extent{[3]int{1, 2, 1}, 1}}
		shader{kind: test.kind, resource: r, body: test.body}.expect(t, test.old)
		if got := wordsOf(r.Data); !slices.Equal(got, test.want) {
			t.Errorf("%s\nleft %#x, want %#x", test.body, got, test.want)
		}
	}
}

func TestCounters(t *testing.T) {
	r := &Resource{Counter: new(uint32)}
	shader{threads: [3]uint32{3}, resource: r, body: "%r = call i32 @dx.op.bufferUpdateCounter(i32 70, %H %res, i8 1)"}.expect(t, 0, 1, 2)
	shader{threads: [3]uint32{2}, resource: r, body: "%r = call i32 @dx.op.bufferUpdateCounter(i32 70, %H %res, i8 -1)"}.expect(t, 2, 1)
}

// texture2x2 has the texels 10, 20 over 30, 40, and 100 as its second level.
func texture2x2() *Resource {
	return &Resource{Data: bytesOf[float32](10, 20, 30, 40, 100), Format: TexelFormat{Float, 4, 1}, Extent: Extent{[3]int{2, 2, 1}, 2}}
}

func sampleLevel(u, v, w, level float64) string {
	return fmt.Sprintf("%%v = call %%Floats @dx.op.sampleLevel.f32(i32 62, %%H %%res, %%H %%sampler, float %f, float %f, float %f, float undef, "+
		"i32 undef, i32 undef, i32 undef, float %f)\n%%x = extractvalue %%Floats %%v, 0\n%%r = bitcast float %%x to i32", u, v, w, level)
}

func TestSampling(t *testing.T) {
	addressed := func(mode AddressMode) Sampler {
		return Sampler{Address: [3]AddressMode{mode, Clamp}, BorderColor: [4]float64{7}}
	}
	for _, test := range []struct {
		Sampler
		u, v, level float64
		want        float32
	}{
		{Sampler{}, 0.75, 0.25, 0, 20},
		{Sampler{LinearMag: true}, 0.5, 0.5, 0, 25},
		{Sampler{LinearMag: true}, 0.375, 0.25, 0, 12.5},
		{Sampler{LinearMag: true, Reduction: Maximum}, 0.5, 0.25, 0, 20},
		{Sampler{LinearMag: true, MaxLOD: 9}, 0.375, 0.25, 0.25, 10},
		{Sampler{MaxLOD: 9}, 0.25, 0.25, 5, 100},
		{Sampler{MaxLOD: 9, Bias: 1}, 0.25, 0.25, 0, 100},
		{Sampler{MaxLOD: 9, LinearMip: true}, 0.25, 0.25, 0.5, 55},
		{addressed(Clamp), 1.25, 0.25, 0, 20},
		{addressed(Wrap), -0.25, 0.25, 0, 20},
		{addressed(Mirror), 1.75, 0.25, 0, 10},
		{addressed(MirrorOnce), -0.75, 0.25, 0, 20},
		{addressed(Border), 1.25, 0.25, 0, 7},
	} {
		shader{kind: dxil.Texture2D, resource: texture2x2(), sampler: test.Sampler, body: sampleLevel(test.u, test.v, 0, test.level)}.expect(t, f32(test.want))
	}
}

func TestSamplingSlices(t *testing.T) {
	r := &Resource{Data: bytesOf[float32](1, 2, 3, 4, 5, 6), Format: TexelFormat{Float, 4, 1}, Extent: Extent{[3]int{1, 1, 6}, 1}}
	linear := Sampler{LinearMag: true}
	shader{kind: dxil.Texture2DArray, resource: r, sampler: linear, body: sampleLevel(0.5, 0.5, 2.5, 0)}.expect(t, f32(3))
	shader{kind: dxil.Texture3D, resource: r, sampler: linear, body: sampleLevel(0.5, 0.5, 0.5, 0)}.expect(t, f32(3.5))
	shader{kind: dxil.TextureCube, resource: r, body: sampleLevel(0.25, -1, 0.5, 0)}.expect(t, f32(4))
	shader{kind: dxil.TextureCube, resource: r, sampler: linear, body: sampleLevel(1, 0, 1, 0)}.expect(t, f32(3)) // between +x and +z
}

func TestTextureReads(t *testing.T) {
	const centre = "%H %res, %H %sampler, float 0.5, float 0.5, float undef, float undef, i32 0, i32 0"
	for call, want := range map[string][4]float32{
		"@dx.op.textureLoad.f32(i32 66, %H %res, i32 0, i32 0, i32 0, i32 undef, i32 1, i32 1, i32 undef)":         {40, 0, 0, 1},
		"@dx.op.textureLoad.f32(i32 66, %H %res, i32 1, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef)": {100, 0, 0, 1},
		"@dx.op.textureLoad.f32(i32 66, %H %res, i32 0, i32 2, i32 0, i32 undef, i32 undef, i32 undef, i32 undef)": {0, 0, 0, 1},
		"@dx.op.textureGather.f32(i32 73, " + centre + ", i32 0)":                                                  {30, 40, 20, 10},
		"@dx.op.textureGatherCmp.f32(i32 74, " + centre + ", i32 0, float 25.0)":                                   {1, 1, 0, 0},
		"@dx.op.sampleCmpLevelZero.f32(i32 65, " + centre + ", i32 undef, float 15.0)":                             {0.75, 0, 0, 0},
	} {
		s := shader{threads: [3]uint32{4}, kind: dxil.Texture2D, resource: texture2x2(), sampler: Sampler{LinearMag: true, Passes: less}, body: channels("%Floats", call)}
		s.expect(t, wordsOf(bytesOf(want[:]...))...)
	}
}

func TestTheLevelOfDetailComesFromTheQuad(t *testing.T) {
	s := shader{threads: [3]uint32{2, 2}, kind: dxil.Texture2D, resource: texture2x2(), body: "%u = uitofp i32 %id to float\n" +
		observed("float", "call float @dx.op.calculateLOD.f32(i32 81, %H %res, %H %sampler, float %u, float 0.0, float undef, i1 false)")}
	s.expect(t, f32(2), f32(2), f32(2), f32(2))
}

// The operands' names tell each operation where its level of detail comes from.
func TestEverySampleOperationFindsItsLevel(t *testing.T) {
	const (
		first    = "%H %res, %H %sampler, float 0.25, float 0.25, float undef, float undef, i32 0, i32 0, i32 undef"
		compared = first + ", float 50.0" // between the texel of level 0, which is 10, and that of level 1, which is 100
		steep    = ", float 0.0, float 0.0, float undef, float 0.0, float 1.0, float undef"
		flat     = ", float 0.5, float 0.0, float undef, float 0.0, float 0.5, float undef"
	)
	for call, want := range map[string]float32{
		"sample.f32(i32 60, " + first + ", float undef)":                     10,
		"sample.f32(i32 60, " + first + ", float 1.0)":                       100,
		"sampleBias.f32(i32 61, " + first + ", float 0.0, float 1.0)":        100,
		"sampleBias.f32(i32 61, " + first + ", float 1.0, float undef)":      10, // the quad has no gradient to add it to
		"sampleLevel.f32(i32 62, " + first + ", float 1.0)":                  100,
		"sampleGrad.f32(i32 63, " + first + steep + ", float undef)":         100,
		"sampleGrad.f32(i32 63, " + first + flat + ", float undef)":          10,
		"sampleCmp.f32(i32 64, " + compared + ", float undef)":               0,
		"sampleCmp.f32(i32 64, " + compared + ", float 1.0)":                 1,
		"sampleCmpLevelZero.f32(i32 65, " + compared + ")":                   0,
		"sampleCmpLevel.f32(i32 224, " + compared + ", float 1.0)":           1,
		"sampleCmpGrad.f32(i32 254, " + compared + steep + ", float undef)":  1,
		"sampleCmpGrad.f32(i32 254, " + compared + flat + ", float undef)":   0,
		"sampleCmpBias.f32(i32 255, " + compared + ", float 0.0, float 1.0)": 1,
	} {
		s := shader{
			threads: [3]uint32{2, 2}, kind: dxil.Texture2D, resource: texture2x2(), sampler: Sampler{MaxLOD: 9, Passes: less},
			body: "%v = call %Floats @dx.op." + call + "\n" + observed("float", "extractvalue %Floats %v, 0"),
		}
		s.expect(t, f32(want), f32(want), f32(want), f32(want))
	}
}
