package ir_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/ir"
)

// inMain wraps instructions in a function that has a value of each common type.
func inMain(body string) string {
	return "define void @main(i32 %i, float %f, i1 %b, ptr %p, <2 x float> %v) {\n" + body + "\nret void\n}\n"
}

// wantFault checks that read refuses text, at the place marked with ‸ and with that message.
func wantFault(t *testing.T, marked, message string, read func(text string) error) {
	t.Helper()
	before, after, _ := strings.Cut(marked, "‸")
	var fault *ir.Error
	if err := read(before + after); !errors.As(err, &fault) {
		t.Errorf("%.200q: got %v, want an error with %q", marked, err, message)
		return
	}
	line, column := 1+strings.Count(before, "\n"), 1+len([]rune(before[strings.LastIndexByte(before, '\n')+1:]))
	misplaced := before != marked && (fault.Location.Line != line || fault.Location.Column != column)
	if misplaced || !strings.Contains(fault.Message, message) {
		t.Errorf("%.200q:\n got %.300v\nwant %d:%d: %s", marked, fault, line, column, message)
	}
}

func TestParseErrors(t *testing.T) {
	for _, test := range [][2]string{
		{inMain("%x = ‸fadds float %f, %f"), "unknown instruction 'fadds'"},
		{inMain("%x = add i32 %i ‸%i"), "expected ',', found '%i'"},
		{inMain("%x = add i32 %i, ‸%y"), "'%y' is never defined"},
		{inMain("%x = add i32 %i, ‸%f"), "used here as 'i32', but line 1 defines it as 'float'"},
		{inMain("%x = add i32 %i, ‸%y\n%y = fneg float %f"), "line 3 defines it as 'float'"},
		{inMain("%x = add i32 %y, 1\n%z = fneg float ‸%y"), "but as 'i32' on line 2"},
		{inMain("‸%i = add i32 1, 1"), "'%i' is already defined on line 1"},
		{inMain("%x = fadd ‸nsw float %f, %f"), "'nsw' does not apply to 'fadd'"},
		{inMain("%x = icmp ‸oeq i32 %i, %i"), "an integer comparison"},
		{inMain("‸%x = store i32 0, ptr %p"), "no result to name"},
		{inMain("%x = load i32* ‸%p"), "needs a type and a comma"},
		{inMain("%x = load i32, ptr %p, align ‸3"), "not a power of two"},
		{inMain("%x = ‸extractvalue {i32} undef, 1"), "has no member 1"},
		{inMain("%x = ‸extractelement i32 %i, i32 0"), "must be a vector"},
		{inMain("%x = ‸getelementptr {i32}, ptr %p, i32 0, i32 %i"), "must be an i32 constant"},
		{inMain("%x = ‸getelementptr i32, ptr %p, i32 0, i32 0"), "too many indices"},
		{inMain("br label ‸%gone\nnext:"), "'%gone' is never defined"},
		{inMain("br label %a\na: br label %a\n‸a:"), "already defined on line 3"},
		{inMain("br label ‸%a\nc: %a = add i32 1, 1"), "used here as 'label'"},
		{inMain("%x = add i32 ‸%a, 1\nbr label %c\na:"), "names the block"},
		{inMain("%x = add i32 1, 1\n‸next:"), "must end in a terminator"},
		{inMain("call void ‸@missing()"), "'@missing' is never defined or declared"},
		{inMain("store i32 0, ptr %p, !dbg ‸!4"), "'!4' is never defined"},
		{inMain("‸invoke void @f() to label %a unwind label %b"), "exception handling ('invoke') is not supported"},
		{inMain(`call void ‸asm "nop", ""()`), "inline assembly is not supported"},
		{inMain("%x = alloca <‸vscale x 4 x i32>"), "scalable vector is not supported"},
		{inMain("%x = alloca ‸bfloat"), "'bfloat' is not supported"},
		{"define void @f() {\nret void\n‸define void @g() {", "no closing '}'"},
		{"define void @f() {\n%x = add i32 1,‸\n\n", "is it cut short?"},
		{"‸%x = add i32 1, 1", "must be inside a function"},
		{"@g = global i8 ‸256", "256 does not fit in 'i8'"},
		{"@g = global i8 ‸-129", "does not fit"},
		{"@g = global float ‸1", "write 1.0"},
		{"@g = global i32 ‸1.0", "not a value of type 'i32'"},
		{"@g = global float ‸0x3F800000", "f0x"},
		{"@g = global half ‸1e9", "too large for 'half'"},
		{"@g = global float +snan(‸0x0)", "payload"},
		{"@g = global [2 x i8] ‸c\"abc\"", "has type '[3 x i8]'"},
		{"@g = global [2 x i8] ‸[i8 1]", "has 1 elements"},
		{"@g = global [1 x i8] [‸i32 1]", "'i8' is expected"},
		{"‸@g = global i32\n@h = global i32 0", "needs an initial value"},
		{"@g = global i32 0\n‸@g = global i32 0", "already defined on line 1"},
		{"@g = global ‸%T undef", "'%T' is never defined"},
		{"‸%T = type { [1 x %T] }", "contains itself"},
		{"@g = global i32 0, comdat(‸$c)", "never defined"},
		{"target datalayout = ‸\"E\"", "data layout"},
		{"source_filename = ‸\"open\n\"", "no closing"},
		{"!0 = !{}\n‸!0 = !{}", "already defined"},
		{`!0 = !DIFile(‸"a b": 1)`, "expected a type"},
		{"!0 = !DIExpression(‸!0)", "a DWARF operation"},

		{"@g = external global ‸i65537", "limit of 65536 bits"},
		{"@g = external global <‸4097 x i8>", "limit of 4096"},
		{"@g = external global [‸99999999999999999999 x i8]", "over the limit"},
		{"@g = external global " + strings.Repeat("[1 x ", 1000), "nested deeper"},
		{"@g = external global i8" + strings.Repeat("*", 1000), "nested deeper"},
		{"@g = global " + strings.Repeat("i8 add (", 1000), "nested deeper"},
		{"!0 = " + strings.Repeat("!{", 1000), "nested deeper"},

		{"‸\x1b[32mdeclare void @f()", "color code"},
		{inMain("%x = add i32 %i, 1 ‸plus one"), "expected the end of the instruction, found 'plus'"},
		{"target triple = ‸“dxil”", "curly quote"},
		{"target triple = \"dxil‸”", "curly quote"},
		{"@g = global i32 ‸–1", "typographic dash"},
		{inMain("%‸é = add i32 1, 1"), "needs quotes"},
		{"‸Try this:\n```llvm\ndeclare void @f()\n```", "outside the Markdown code fence"},
		{"‸d\x00e\x00f\x00", "UTF-16"},
		{"RWBuffer<float> Out;\n[numthreads(1, 1, 1)]\nvoid main() {}", "dxplay llc shader.hlsl"},
		{"// A pixel shader\nfloat4 main() : SV_Target { return 0; }", "looks like HLSL"},
		{"OpCapability Shader\n", "SPIR-V"},
	} {
		wantFault(t, test[0], test[1], func(text string) error {
			_, err := ir.Parse("test.ll", text)
			return err
		})
	}
}

func TestFloatsKeepTheirBits(t *testing.T) {
	for _, test := range []struct {
		text string
		bits uint64
	}{
		{"float 1.000000e+00", 0x3F800000}, {"float 0.1", 0x3DCCCCCD}, {"float -0.0", 0x80000000}, {"float 1e-45", 1},
		{"float 0x3FB99999A0000000", 0x3DCCCCCD}, {"float 0x7FF0000020000000", 0x7F800001}, {"float 0xFFF8000000000000", 0xFFC00000},
		{"float f0x7F800001", 0x7F800001}, {"float 0x1.8p3", 0x41400000}, {"float -0x1p+1", 0xC0000000}, {"float +1.5", 0x3FC00000},
		{"float +inf", 0x7F800000}, {"float -inf", 0xFF800000}, {"float +qnan", 0x7FC00000}, {"float -qnan", 0xFFC00000},
		{"float +nan(0x12)", 0x7FC00012}, {"float -snan(0x1)", 0xFF800001},
		{"half 0xH7C01", 0x7C01}, {"half f0x3C00", 0x3C00}, {"half 1.5", 0x3E00}, {"half 0x3FF0000000000000", 0x3C00},
		{"half 0x7FF8000000000000", 0x7E00}, {"half +snan(0x1)", 0x7C01}, {"half 6.550400e+04", 0x7BFF},
		{"double 0.1", 0x3FB999999999999A}, {"double 0x1", 1}, {"double f0x7FF0000000000001", 0x7FF0000000000001},
	} {
		m := parseText(t, "@g = global "+test.text)
		for _, m := range []*ir.Module{m, parseText(t, m.String())} {
			if got := m.Globals[0].Initializer().Bits; got != test.bits {
				t.Errorf("%s has the bits %#x, want %#x", test.text, got, test.bits)
			}
		}
	}
}

func TestOtherSpellings(t *testing.T) {
	for _, test := range [][2]string{
		{"@g = global b16 255", "@g = global i16 255"},
		{"@g = global i8 255", "i8 -1"},
		{"@g = global i64 18446744073709551615", "i64 -1"},
		{"@g = global i72 u0xFF0000000000000001", "i72 -18446744073709551615"},
		{"@g = global i8 s0xF", "i8 -1"},
		{`target datalayout = "e-ve-i64:64"`, "e-ve-i64:64"},
		{"@g = global i32* null\n@h = global ptr null", "@g = global ptr null"},
		{"@h = global i32 0\n@g = global i32* @h", "@g = global i32* @h"},
		{"declare void @f() #7", "declare void @f()\n"},
		{"declare void @f() denormal_fpenv(float: preservesign)", `"denormal-fp-math-f32"="preserve-sign,preserve-sign"`},
		{"declare void @f() #0 attributes #0 = { denormal_fpenv(ieee|dynamic) newer(1) }", `{ newer(1) "denormal-fp-math"="ieee,dynamic" }`},
		{"declare void @f() memory( argmem:\tread ,inaccessiblemem:none )", "memory(argmem: read, inaccessiblemem: none)"},
		{"/* a comment */ declare cc 8 void @f()\n^0 = module: (path: \"a.o\", hash: (0, 0))", "declare fastcc void @f()"},
		{inMain("%7 = add i32 %i, 1\n%3 = add i32 %7, 1\nadd i32 %3, 1\nstore i32 %4, ptr %p"), "store i32 %3, ptr %p"},
		{inMain("br label %9\n; <label>:9 ; preds = %0\n%10 = add i32 %i, 1"), "br label %1\n"},
		{inMain("br label %1\n; <label>:9 is out of date"), "br label %1\n"},
		{inMain("%x = call float @llvm.fabs(float %f)\n%y = call <2 x float> @llvm.fabs(<2 x float> %v)"),
			"declare float @llvm.fabs(float)\n\ndeclare <2 x float> @llvm.fabs.v2f32(<2 x float>)"},
	} {
		if got := reprint(t, "", test[0]); !strings.Contains(got, test[1]) {
			t.Errorf("%s\nhas no %q in:\n%s", test[0], test[1], got)
		}
	}
}

func TestPastedTextReadsAsClean(t *testing.T) {
	for _, name := range []string{"modern.ll", "legacy.ll"} {
		clean := readFile(t, filepath.Join("testdata", name))
		for kind, text := range map[string]string{
			"CRLF":                strings.ReplaceAll(clean, "\n", "\r\n"),
			"CR":                  strings.ReplaceAll(clean, "\n", "\r"),
			"tabs":                strings.ReplaceAll(clean, "  ", "\t"),
			"non-breaking spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
			"byte order mark":     "\ufeff" + clean,
			"fence":               "```llvm\n" + clean + "```\n",
		} {
			if reprint(t, "", text) != clean {
				t.Errorf("%s with %s reads differently", name, kind)
			}
		}
	}
}

func TestPositions(t *testing.T) {
	m := parseText(t, "!n = !{!0}\n@g = global i32 0\ndefine void @f(i32 %x) {\nb:\n  %y = add i32 %x, 1\n\tret void\n}\n!0 = !{}")
	f := m.Function("f")
	var got []string
	for _, pos := range []ir.Pos{
		m.NamedMetadata[0].Pos, m.Globals[0].Pos, f.Pos, f.Params[0].Pos, f.Entry().Label().Pos, f.Entry().First().Pos, f.Entry().Last().Pos, m.Named("n")[0].Pos,
	} {
		got = append(got, fmt.Sprint(m.Locate(pos).Line, ":", m.Locate(pos).Column))
	}
	if got, want := strings.Join(got, " "), "1:1 2:1 3:13 3:20 4:1 5:3 6:2 8:1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCallsOfALaterFunctionKeepTheirOrder(t *testing.T) {
	m := parseText(t, inMain("%x = call i32 @later()\n%y = call i32 @later()")+"declare i32 @later()")
	if calls := m.Function("later").Calls(); len(calls) != 2 || calls[0].Name != "x" || calls[1].Name != "y" {
		t.Errorf("got %d calls, or in another order", len(calls))
	}
}

// FuzzParse checks that any text is refused with a place, or else prints to text that means the same.
func FuzzParse(f *testing.F) {
	for _, name := range []string{"modern.ll", "legacy.ll"} {
		for part := range strings.SplitSeq(readFile(f, filepath.Join("testdata", name)), "\n\n") {
			f.Add(part)
		}
		f.Add(readFile(f, filepath.Join("testdata", name)))
	}
	f.Add(threeAdds)
	f.Add(longShader(1))
	f.Fuzz(func(t *testing.T, text string) {
		m, err := ir.Parse("", text)
		if err != nil {
			if fault := new(ir.Error); !errors.As(err, &fault) || fault.Location.Line == 0 {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		if printed := m.String(); ir.Verify(m) == nil {
			// The text may no longer show that its pointers were typed, so it settles only the second time.
			if again := reprint(t, "", printed); reprint(t, "", again) != again {
				t.Fatalf("prints differently each time:\n%s", printed)
			}
		}
	})
}
