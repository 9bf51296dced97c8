package interp

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
)

// awkward are bit patterns at the edges of both floats and integers.
var awkward = []uint32{
	0, 1, 31, 33, 0x007FFFFF, 0x00800000, 0x00800001, 0x80000000, 0x80000001, 0x80800000, f32(1), f32(-1.5), f32(0.1),
	f32(-0x1p-61), f32(0x1p-64), f32(math.MaxFloat32), 0x7F800000, 0xFF800000, 0x7F800001, 0x7FFFFFFF, 0xFFC00000, 0xFFFFFFFF,
}

// kernelBodies lists code that computes %r from the integers %i and %j, or from the same bits as the floats %x and %y.
func kernelBodies() []string {
	const fromFloat, fromBool = "\n%r = bitcast float %f to i32", "\n%r = zext i1 %c to i32"
	bodies := []string{
		"%c = icmp ult i32 %i, %j\n%r = select i1 %c, i32 %i, i32 7",
		"%a = trunc i32 %i to i16\n%b = trunc i32 %j to i16\n%s = sub i16 %a, %b\n%c = icmp slt i16 %s, %b" + fromBool,
		"%f = fmul float 0x36A0000000000000, %x" + fromFloat,
		"%p = fmul float %x, %y\n%f = fdiv float %p, %y" + fromFloat,
		"%f = call float @dx.op.binary.f32(i32 35, float %x, float %y)" + fromFloat,
		"%f = call float @dx.op.binary.f32(i32 36, float %x, float %y)" + fromFloat,
		"%f = call float @dx.op.tertiary.f32(i32 46, float %x, float %y, float %x)" + fromFloat,
		"%f = call float @dx.op.dot2.f32(i32 54, float %x, float %y, float %y, float %y)" + fromFloat,
		"%f = call float @dx.op.dot3.f32(i32 55, float %x, float %y, float 1.0, float %y, float 0.5, float %x)" + fromFloat,
	}
	for format, names := range map[string]string{
		"%%r = %s i32 %%i, %%j":                                                    "add sub mul and or xor shl lshr",
		"%%f = %s float %%x, %%y" + escape(fromFloat):                              "fadd fsub fmul fdiv",
		"%%c = icmp %s i32 %%i, %%j" + escape(fromBool):                            "eq ne ugt uge ult ule sgt sge slt sle",
		"%%c = fcmp %s float %%x, %%y" + escape(fromBool):                          "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true",
		"%%f = call float @dx.op.unary.f32(i32 %s, float %%x)" + escape(fromFloat): "6 7 22 24 25 27",
	} {
		for name := range strings.FieldsSeq(names) {
			bodies = append(bodies, fmt.Sprintf(format, name))
		}
	}
	return bodies
}

func escape(text string) string { return strings.ReplaceAll(text, "%", "%%") }

func TestKernelsGiveTheBitsOfTheGeneralWay(t *testing.T) {
	const load = `%pair = call %Ints @dx.op.bufferLoad.i32(i32 68, %H %res, i32 %id, i32 0)
%i = extractvalue %Ints %pair, 0
%j = extractvalue %Ints %pair, 1
%x = bitcast i32 %i to float
%y = bitcast i32 %j to float
`
	var pairs []uint32
	for _, a := range awkward {
		for _, b := range awkward {
			pairs = append(pairs, a, b)
		}
	}
	for _, body := range kernelBodies() {
		s := shader{
			body: load + body, threads: [3]uint32{uint32(len(pairs) / 2)},
			kind: dxil.StructuredBuffer, resource: &Resource{Data: bytesOf(pairs...)},
		}
		got, _, _, err := s.run(t)
		s.withoutKernels = true
		want, _, _, _ := s.run(t)
		if err != nil {
			t.Fatalf("%s: %v", body, err)
		}
		for i := range want {
			if got[i] != want[i] {
				t.Fatalf("%s\non %#x gives %#x, want %#x", body, pairs[2*i:2*i+2], got[i], want[i])
			}
		}
	}
}

// Kernels also run on lanes that have left a loop. What those take out of it must stay as it was.
func TestIdleLanesKeepTheirValues(t *testing.T) {
	const body = `%mixed = mul i32 %id, 37
%turns = urem i32 %mixed, 11
br label %loop
loop:
  %n = phi i32 [ 0, %entry ], [ %next, %latch ]
  %a = phi i32 [ 1, %entry ], [ %b, %latch ]
  %b = phi i32 [ 2, %entry ], [ %a, %latch ]
  %tens = mul i32 %n, 10
  %r = add i32 %tens, %a
  %leave = icmp eq i32 %n, %turns
  br i1 %leave, label %done, label %latch
latch:
  %next = add i32 %n, 1
  br label %loop
done:`
	var want []uint32
	for id := range uint32(250) {
		turns := id * 37 % 11
		want = append(want, 10*turns+1+turns%2)
	}
	for _, size := range []int{4, 32, 64, 128} {
		shader{body: body, threads: [3]uint32{250}, Dispatch: Dispatch{WaveSize: size}}.expect(t, want...)
	}
}
