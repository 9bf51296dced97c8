package interp

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

const preamble = `target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
%H = type { i8* }
%Ints = type { i32, i32, i32, i32, i32 }
%Floats = type { float, float, float, float, i32 }
%Four = type { i32, i32, i32, i32 }
%Two = type { i32, i32 }
define void @main() {
entry:
  %out = call %H @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %res = call %H @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  %sampler = call %H @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false)
  %id = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
`

const epilogue = `
  %at = mul i32 %id, 4
  call void @dx.op.bufferStore.i32(i32 69, %H %out, i32 %at, i32 undef, i32 %r, i32 undef, i32 undef, i32 undef, i8 1)
  ret void
}
`

// A shader is a body that computes the i32 %r, which each thread stores at its own index.
// It has one more resource, %res, and a %sampler.
type shader struct {
	body, globals string
	threads       [3]uint32
	waveSize      dxil.WaveSize
	kind          dxil.ResourceKind
	resource      *Resource
	sampler       Sampler
	Dispatch
}

func (s shader) text() string {
	text := preamble + s.body + epilogue + s.globals + "\n"
	declared := map[string]bool{}
	for _, call := range regexp.MustCompile(`call (\S+) (@dx\.op\.[\w.]+)\((.*)\)`).FindAllStringSubmatch(text, -1) {
		if !declared[call[2]] {
			declared[call[2]] = true
			types := regexp.MustCompile(`(\S+) [^,]+`).ReplaceAllString(strings.ReplaceAll(call[3], ", ", ",\n"), "$1")
			text += fmt.Sprintf("declare %s %s(%s)\n", call[1], call[2], types)
		}
	}
	return strings.ReplaceAll(text, "%H", "%dx.types.Handle")
}

func (s shader) run(t testing.TB) (results []uint32, stats Stats, line string, err error) {
	t.Helper()
	m, err := ir.Parse("test.ll", s.text())
	if err != nil {
		t.Fatal(err)
	}
	size := [3]uint32{max(1, s.threads[0]), max(1, s.threads[1]), 1}
	p := &dxil.Program{Module: m, Model: dxil.ShaderModel{Stage: dxil.Compute, Version: dxil.Version{Major: 6, Minor: 6}}}
	p.Entries = []*dxil.Entry{{Function: m.Functions[0], Stage: dxil.Compute, NumThreads: size, WaveSize: s.waveSize}}
	p.AddResource(&dxil.Resource{Properties: dxil.Properties{Class: dxil.UAV, Kind: dxil.RawBuffer}, Count: 1})
	p.AddResource(&dxil.Resource{Properties: dxil.Properties{Class: dxil.UAV, Kind: s.kind, Stride: 8}, Name: "Res", LowerBound: 1, Count: 1})
	p.AddResource(&dxil.Resource{Properties: dxil.Properties{Class: dxil.Sampler}, Count: 1})
	out := &Resource{Data: make([]byte, 4*size[0]*size[1])}
	s.Bindings = Bindings{{Class: dxil.UAV}: out, {Class: dxil.UAV, Index: 1}: s.resource, {Class: dxil.Sampler}: {Sampler: &s.sampler}}
	if s.Groups == [3]uint32{} {
		s.Groups = [3]uint32{1, 1, 1}
	}
	stats, err = Run(p, s.Dispatch)
	var located *ir.Error
	if errors.As(err, &located) {
		line = m.Locate(located.Pos).LineText
	}
	return wordsOf(out.Data), stats, line, err
}

func (s shader) expect(t *testing.T, want ...uint32) {
	t.Helper()
	got, _, _, err := s.run(t)
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("%s\ngave %#x and error %v, want %#x", s.body, got, err, want)
	}
}

func wordsOf(data []byte) (words []uint32) {
	for word := range slices.Chunk(data, 4) {
		words = append(words, binary.LittleEndian.Uint32(word))
	}
	return words
}

func bytesOf[T uint16 | uint32 | float32](values ...T) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, values)
	return data
}

var f32 = math.Float32bits

const junk32 = junk & math.MaxUint32

func TestErrorsNameTheirCauseAndLine(t *testing.T) {
	const barrier = "call void @dx.op.barrier(i32 80, i32 9)"
	skipping := func(from int) string {
		return fmt.Sprintf("%%r = add i32 0, 0\n%%c = icmp ult i32 %%id, %d\nbr i1 %%c, label %%wait, label %%end\nwait:\n%s\nbr label %%end\nend:", from, barrier)
	}
	for _, test := range []struct {
		shader
		message, line string
	}{
		{shader{body: "%r = add i32 0, 0\nbr label %spin\nspin:\nbr i1 true, label %spin, label %end\nend:", Dispatch: Dispatch{Steps: 1000}},
			"budget of 1000 steps", "label %spin, label %end"},
		{shader{body: skipping(3), threads: [3]uint32{8}}, "reaches this barrier: thread (3, 0, 0)", barrier},
		{shader{body: skipping(32), threads: [3]uint32{96}}, "reaches this barrier: thread (32, 0, 0)", barrier},
		{shader{body: "%r = call i32 @dx.op.bufferUpdateCounter(i32 70, %H %res, i8 1)", kind: dxil.StructuredBuffer},
			"nothing at u1, space0 for the StructuredBuffer Res", "bufferUpdateCounter"},
		{shader{body: "%r = call i32 @dx.op.bufferUpdateCounter(i32 70, %H %res, i8 1)", resource: &Resource{}}, "HasCounter", "bufferUpdateCounter"},
		{shader{body: "%r = call i32 @dx.op.bufferUpdateCounter(i32 70, %H undef, i8 1)"}, "undefined handle", "bufferUpdateCounter"},
		{shader{body: "%r = call i32 @dx.op.allocateRayQuery(i32 178, i32 0)"}, "AllocateRayQuery", "allocateRayQuery"},
		{shader{body: "%r = call i32 @dx.op.binary.i32(i32 37, i32 0)"}, "not those of IMax", "binary"},
		{shader{body: "%r = call i32 @f()", globals: "define i32 @f() {\n%x = call i32 @f()\nret i32 %x\n}"}, "recursive", "@f"},
		{shader{body: "%p = alloca [999999999 x i32]\n%r = add i32 0, 0"}, "limit of 192 MiB", "alloca"},
		{shader{body: "%r = add i32 0, 0", Dispatch: Dispatch{Groups: [3]uint32{65535, 65535, 2}}}, "limit of 16777216", ""},
		{shader{body: "%r = add i32 0, 0", Dispatch: Dispatch{WaveSize: 24}}, "power of two", ""},
	} {
		_, _, line, err := test.run(t)
		if err == nil || !strings.Contains(err.Error(), test.message) || !strings.Contains(line, test.line) {
			t.Errorf("got %v at %q, want %q at %q", err, line, test.message, test.line)
		}
	}
}

func TestSlowInstructionsTakeMoreOfTheBudget(t *testing.T) {
	loop := func(opcode int) shader {
		return shader{Dispatch: Dispatch{Steps: 700}, body: fmt.Sprintf(`br label %%loop
loop:
  %%i = phi i32 [ 0, %%entry ], [ %%r, %%loop ]
  %%x = call float @dx.op.unary.f32(i32 %d, float 1.0)
  %%r = add i32 %%i, 1
  %%more = icmp ult i32 %%r, 100
  br i1 %%more, label %%loop, label %%done
done:`, opcode)}
	}
	if _, stats, _, err := loop(int(dxil.OpFAbs)).run(t); err != nil || stats.Steps != 508 {
		t.Errorf("100 iterations with FAbs take %d steps, and give %v", stats.Steps, err)
	}
	if _, _, _, err := loop(int(dxil.OpSin)).run(t); err == nil {
		t.Error("100 iterations with Sin fit the same budget")
	}
}

// BenchmarkLoop runs the inner loop of a fractal, and reports the time of one thread's instruction.
func BenchmarkLoop(b *testing.B) {
	s := shader{threads: [3]uint32{1024}, body: `
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %r, %loop ]
  %x = phi float [ 0.0, %entry ], [ %next, %loop ]
  %square = fmul float %x, %x
  %next = fadd float %square, -1.25
  %r = add i32 %i, 1
  %inside = fcmp olt float %square, 4.0
  %early = icmp ult i32 %r, 1000
  %more = and i1 %inside, %early
  br i1 %more, label %loop, label %done
done:`}
	var steps int64
	for b.Loop() {
		_, stats, _, _ := s.run(b)
		steps += stats.Steps
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(steps), "ns/step")
}
