package interp

import (
	"math"
	"strings"
	"testing"
)

// observed turns an instruction with a result of the given type into a body that gives its bits.
func observed(resultType, instruction string) string {
	return "%x = " + instruction + "\n" + map[string]string{
		"i1":     "%r = zext i1 %x to i32",
		"i16":    "%r = zext i16 %x to i32",
		"i32":    "%r = add i32 %x, 0",
		"i64":    "%high = lshr i64 %x, 32\n%r = trunc i64 %high to i32",
		"half":   "%bits = bitcast half %x to i16\n%r = zext i16 %bits to i32",
		"float":  "%r = bitcast float %x to i32",
		"double": "%bits = bitcast double %x to i64\n%r = trunc i64 %bits to i32",
		"%Two":   "%a = extractvalue %Two %x, 0\n%b = extractvalue %Two %x, 1\n%c = shl i32 %a, 8\n%r = xor i32 %c, %b",
		"%Four":  "%r = extractvalue %Four %x, 1",
	}[resultType]
}

func TestInstructions(t *testing.T) {
	for _, test := range []struct {
		resultType, instruction string
		want                    uint32
	}{
		{"i32", "shl i32 1, 33", 2},
		{"i16", "ashr i16 -32768, 17", 0xC000},
		{"i64", "shl i64 1, 97", 2},
		{"i32", "udiv i32 7, 0", math.MaxUint32},
		{"i32", "sdiv i32 -2147483648, -1", 0x80000000},
		{"i16", "srem i16 -7, 2", 0xFFFF},
		{"i1", "icmp slt i16 -1, 0", 1},
		{"i1", "icmp ult i16 -1, 0", 0},
		{"i32", "add i32 undef, 0", junk32},
		{"i32", "sext i1 true to i32", math.MaxUint32},
		{"i32", "fptosi float 1.0e10 to i32", math.MaxInt32},
		{"i32", "fptoui float -3.0 to i32", 0},
		{"i32", "fptosi float 0x7FF8000000000000 to i32", 0},
		{"float", "uitofp i64 9007199791611905 to float", f32(0x1.000002p53)}, // rounding twice gives 2^53
		{"float", "sitofp i32 -16777217 to float", f32(-16777216)},
		{"half", "fadd half 0xH6800, 0xH3C00", 0x6800}, // 2048 + 1 ties to even
		{"half", "fadd half 0xH6801, 0xH3C00", 0x6802},
		{"half", "fmul half 0xH0400, 0xH3800", 0x0200}, // halves keep denormals
		{"half", "fptrunc float 65520.0 to half", 0x7C00},
		{"float", "fmul float 0xB810000000000000, 0.5", 0x80000000}, // floats do not
		{"float", "fsub float 0x7FF0000000000000, 0x7FF0000000000000", 0x7FC00000},
		{"float", "frem float -5.5, 2.0", f32(-1.5)},
		{"i1", "fcmp une float 0x7FF8000000000000, 1.0", 1},
		{"i1", "fcmp oge float 0x7FF8000000000000, 1.0", 0},
		{"i1", "fcmp olt double -1.0, 1.0", 1},
		{"i32", "bitcast <2 x i16> <i16 1, i16 2> to i32", 0x20001},
		{"i32", "extractelement <2 x i32> <i32 1, i32 2>, i32 2", junk32},
	} {
		shader{body: observed(test.resultType, test.instruction)}.expect(t, test.want)
	}
}

func TestOperations(t *testing.T) {
	for call, want := range map[string]uint32{
		"float @dx.op.unary.f32(i32 7, float 0x7FF8000000000000)":                                  0,
		"float @dx.op.unary.f32(i32 21, float 3.0)":                                                f32(8),
		"float @dx.op.unary.f32(i32 22, float -1.25)":                                              f32(0.75),
		"float @dx.op.unary.f32(i32 22, float 0xBD00000000000000)":                                 f32(1) - 1,
		"float @dx.op.unary.f32(i32 26, float 2.5)":                                                f32(2),
		"float @dx.op.binary.f32(i32 36, float 0x7FF8000000000000, float 4.0)":                     f32(4),
		"double @dx.op.tertiary.f64(i32 47, double 0.1, double 0.1, double -0.01)":                 uint32(math.Float64bits(math.FMA(0.1, 0.1, -0.01))),
		"float @dx.op.dot2.f32(i32 54, float 1.0, float 2.0, float 3.0, float 4.0)":                f32(11),
		"i1 @dx.op.isSpecialFloat.f16(i32 11, half 0xH03FF)":                                       0,
		"i1 @dx.op.isSpecialFloat.f16(i32 9, half 0xHFC00)":                                        1,
		"i16 @dx.op.unary.i16(i32 30, i16 3)":                                                      0xC000,
		"i32 @dx.op.unaryBits.i32(i32 33, i32 268435456)":                                          3,
		"i32 @dx.op.unaryBits.i64(i32 34, i64 -3)":                                                 62,
		"i32 @dx.op.unaryBits.i16(i32 32, i16 0)":                                                  math.MaxUint32,
		"i32 @dx.op.binary.i32(i32 38, i32 -1, i32 1)":                                             math.MaxUint32,
		"i32 @dx.op.binary.i32(i32 40, i32 -1, i32 1)":                                             1,
		"%Two @dx.op.binaryWithTwoOuts.i32(i32 42, i32 -2147483648, i32 6)":                        0x300,
		"%Two @dx.op.binaryWithTwoOuts.i32(i32 43, i32 17, i32 5)":                                 0x302,
		"i32 @dx.op.tertiary.i32(i32 51, i32 4, i32 4, i32 224)":                                   0xFFFFFFFE,
		"i32 @dx.op.tertiary.i32(i32 52, i32 0, i32 4, i32 224)":                                   0,
		"i32 @dx.op.tertiary.i32(i32 50, i32 1280, i32 2313, i32 1)":                               5,
		"i32 @dx.op.quaternary.i32(i32 53, i32 4, i32 8, i32 255, i32 1)":                          0xF01,
		"i32 @dx.op.legacyF32ToF16(i32 130, float 2051.0)":                                         0x6801,
		"i32 @dx.op.legacyF32ToF16(i32 130, float 1.0e6)":                                          0x7BFF,
		"float @dx.op.legacyF16ToF32(i32 131, i32 114688)":                                         f32(-2),
		"i32 @dx.op.dot4AddPacked.i32(i32 163, i32 10, i32 767, i32 771)":                          13,
		"i32 @dx.op.pack4x8.i32(i32 220, i8 2, i32 300, i32 -300, i32 -1, i32 1)":                  0x01FF807F,
		"%Four @dx.op.unpack4x8.i32(i32 219, i8 1, i32 32768)":                                     0xFFFFFF80,
		"%Two @dx.op.splitDouble.f64(i32 102, double 0x0000000500000001)":                          0x105,
		"float @dx.op.dot2AddHalf.f32(i32 162, float 1.0, half 2.0, half 3.0, half 4.0, half 5.0)": f32(24),
	} {
		resultType, _, _ := strings.Cut(call, " ")
		shader{body: observed(resultType, "call "+call)}.expect(t, want)
	}
}

func TestEveryHalfSurvivesARoundTrip(t *testing.T) {
	for bits := range uint64(1 << 16) {
		if x := FloatValue(bits, 16); !math.IsNaN(x) && FloatBits(x, 16) != bits {
			t.Fatalf("%#x reads as %g, which rounds to %#x", bits, x, FloatBits(x, 16))
		}
	}
}

func TestEachThreadHasItsOwnVariables(t *testing.T) {
	shader{threads: [3]uint32{6}, Dispatch: Dispatch{WaveSize: 4, Groups: [3]uint32{2, 1, 1}},
		globals: "@g = internal global { i16, [2 x i32] } { i16 1, [2 x i32] [i32 10, i32 20] }",
		body: `
  %p = getelementptr { i16, [2 x i32] }, { i16, [2 x i32] }* @g, i32 0, i32 1, i32 1
  %old = load i32, i32* %p
  %new = add i32 %old, %id
  store i32 %new, i32* %p
  %r = load i32, i32* getelementptr ({ i16, [2 x i32] }, { i16, [2 x i32] }* @g, i32 0, i32 1, i32 1)`,
	}.expect(t, 20, 21, 22, 23, 24, 25)
}

func TestUnwrittenAndOutOfBoundsVariablesAreJunk(t *testing.T) {
	s := shader{threads: [3]uint32{3}, body: `
  %a = alloca [2 x i32]
  %first = getelementptr [2 x i32], [2 x i32]* %a, i32 0, i32 0
  store i32 7, i32* %first
  %p = getelementptr i32, i32* %first, i32 %id
  %r = load i32, i32* %p`}
	s.expect(t, 7, junk32, junk32)
	if _, stats, _, _ := s.run(t); len(stats.Warnings) != 1 || !strings.Contains(stats.Warnings[0].Error(), "thread (2, 0, 0)") {
		t.Errorf("warnings are %v, want one about thread 2", stats.Warnings)
	}
}

// DXC gives each bool of a vector a word, so a load of the whole and a GEP to one lane must agree on that.
func TestLanesOfAVectorLieAsDXCPutsThem(t *testing.T) {
	shader{threads: [3]uint32{3}, globals: `target triple = "dxil-ms-dx"`, body: `
  %a = alloca <3 x i1>
  store <3 x i1> <i1 true, i1 false, i1 true>, <3 x i1>* %a
  %p = getelementptr <3 x i1>, <3 x i1>* %a, i32 0, i32 %id
  %lane = load i1, i1* %p
  %r = zext i1 %lane to i32`}.expect(t, 1, 0, 1)
}
