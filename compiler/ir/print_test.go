package ir_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/ir"
)

func parseText(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := ir.Parse("", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// modern.ll is spelled as llvm-dis 22 spells it, and legacy.ll as DXC does.
func TestSamplesPrintAsTheyWereRead(t *testing.T) {
	for _, name := range []string{"modern.ll", "legacy.ll"} {
		text := readFile(t, filepath.Join("testdata", name))
		sameLines(t, name, strings.Split(reprint(t, "", text), "\n"), strings.Split(text, "\n"))
	}
}

func TestLLVMAcceptsWhatIsPrinted(t *testing.T) {
	assemble(t, "modern.ll", reprint(t, "", readFile(t, filepath.Join("testdata", "modern.ll"))))
}

const threeAdds = `define i32 @f(i32 %x) {
  %x1 = add i32 %x, 1
  %b = add i32 %x1, 2
  %c = add i32 %b, 3
  switch i32 %c, label %end [
    i32 0, label %end
  ]
end:
  ret i32 %c
}
`

func TestPrintMakesNamesUnique(t *testing.T) {
	m := parseText(t, threeAdds)
	f := m.Function("f")
	first := f.Entry().First()
	first.Name, first.Next().Name, first.Next().Next().Name, f.LastBlock().Label().Name = "x", "x1", "x", "x"
	printed := m.String()
	for _, want := range []string{"%x2 = add i32 %x, 1", "%x1 = add i32 %x2, 2", "%x3 = add i32 %x1, 3", "\nx4:"} {
		if !strings.Contains(printed, want) {
			t.Errorf("no %q in:\n%s", want, printed)
		}
	}
}

func TestPrintHooks(t *testing.T) {
	m := parseText(t, threeAdds)
	var mapping []string
	printed := string(ir.Print(m, ir.PrintOptions{
		Header: []byte("; one\n; two\n"),
		Comment: func(text []byte, v *ir.Value) []byte {
			if v.Name == "b" {
				return append(text, "the second"...)
			}
			return text
		},
		OnInstruction: func(line int, v *ir.Value) { mapping = append(mapping, fmt.Sprint(m.Locate(v.Pos).Line, ">", line)) },
	}))
	if want := []string{"2>5", "3>6", "4>7", "5>8", "9>13"}; !slices.Equal(mapping, want) {
		t.Errorf("lines map as %v, want %v", mapping, want)
	}
	lines := strings.Split(printed, "\n")
	want := []string{"; one", "  %x1 = add i32 %x, 1", "  %b = add i32 %x1, 2  ; the second", "  ret i32 %c"}
	if got := []string{lines[0], lines[4], lines[5], lines[12]}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPrintShowsABrokenModule(t *testing.T) {
	m := parseText(t, threeAdds)
	first := m.Function("f").Entry().First()
	first.Next().SetOperand(1, nil)
	first.Erase()
	if printed := m.String(); !strings.Contains(printed, "%b = add i32 %<badref>, <null operand>") {
		t.Error(printed)
	}
}

// longShader has twelve instructions for each step.
func longShader(steps int) string {
	const step = `
bN:
  %iN = add i32 %id, N
  %pN = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0) %buffer, i32 %iN)
  %lN = load <4 x float>, ptr %pN, align 16
  %eN = extractelement <4 x float> %lN, i32 1
  %cN = fcmp fast ogt float %eN, 2.5
  br i1 %cN, label %tN, label %jN
tN:
  %mN = fmul fast <4 x float> %lN, splat (float 1.5)
  %uN = call fast <4 x float> @llvm.sin.v4f32(<4 x float> %mN)
  br label %jN
jN:
  %hN = phi <4 x float> [ %uN, %tN ], [ %lN, %bN ]
  store <4 x float> %hN, ptr %pN, align 16
  br label %b`
	var text strings.Builder
	text.WriteString(`define void @main(i32 %id, target("dx.RawBuffer", <4 x float>, 1, 0) %buffer) {`)
	for n := range steps {
		fmt.Fprint(&text, strings.ReplaceAll(step, "N", fmt.Sprint(n)), n+1)
	}
	fmt.Fprintf(&text, "\nb%d:\n  ret void\n}\n", steps)
	return text.String()
}

func BenchmarkText(b *testing.B) {
	text := longShader(100_000 / 12)
	m := parseText(b, text)
	run := func(name string, work func()) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				work()
			}
		})
	}
	run("Parse", func() { parseText(b, text) })
	run("Print", func() { ir.Print(m, ir.PrintOptions{}) })
	run("Verify", func() {
		if err := ir.Verify(m); err != nil {
			b.Fatal(err)
		}
	})
}
