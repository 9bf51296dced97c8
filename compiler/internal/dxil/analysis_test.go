package dxil

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/ir"
)

// shader is a pixel shader for tests. Its inputs are A.xy and the two rows of B, and its output is SV_Target.xy.
const shader = `target datalayout = "` + NativeLayout + `"
%dx.types.Handle = type { i8* }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%Pairs = type { <2 x float> }
@shared = addrspace(3) global i64 undef
define void @main() {
entry:
CODE
  ret void
}
!dx.version = !{!0}
!dx.valver = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}
!0 = !{i32 1, i32 8}
!1 = !{!"ps", i32 6, i32 8}
!2 = !{void ()* @main, !"main", !{!{!3, !4}, !{!5}, null}, !{null, !{!6}, null, null}, null}
!3 = !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 2, i32 0, i8 0, null}
!4 = !{i32 1, !"B", i8 9, i8 0, !{i32 0, i32 1}, i8 2, i32 2, i8 1, i32 0, i8 2, null}
!5 = !{i32 0, !"SV_Target", i8 9, i8 16, !{i32 0}, i8 0, i32 1, i8 2, i32 0, i8 0, null}
!6 = !{i32 0, %Pairs* undef, !"Pairs", i32 0, i32 3, i32 1, i32 10, i1 false, i1 false, i1 false, !{i32 0, i32 9}}
`

var shorthand = regexp.MustCompile(`@([A-Z]\w+)(\.[if]\d+)?\(`)

// withCode puts code in the shader. "@Sample.f32(" stands for the operation's function and opcode.
func withCode(code string) string {
	m, declarations := ir.NewModule("types"), map[string]bool{}
	m.TypedPointers = true
	text := shader
	code = shorthand.ReplaceAllStringFunc(code, func(match string) string {
		name, suffix, _ := strings.Cut(strings.Trim(match, "@("), ".")
		overload := map[string]*ir.Type{"f32": m.F32, "f64": m.F64, "i32": m.I32, "i64": m.I64}[suffix]
		op := Opcode(0)
		for op.String() != name {
			op++
		}
		f := Declare(m, op, overload)
		if !declarations[f.Name] {
			declarations[f.Name] = true
			text += "declare " + strings.Replace(f.Elem.String(), " (", " @"+f.Name+"(", 1) + "\n"
		}
		return "@" + f.Name + "(i32 " + strconv.Itoa(int(op)) + map[bool]string{true: ", "}[len(op.Operands()) > 0]
	})
	return strings.Replace(text, "CODE", code, 1)
}

func mustLoad(t testing.TB, text string) *Program {
	t.Helper()
	m, err := ir.Parse("test.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	p, err := Load(m)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const (
	byID     = "%h = call %dx.types.Handle @CreateHandle(i8 1, i32 0, i32 3, i1 false)\n"
	annotate = "%h = call %dx.types.Handle @AnnotateHandle(%dx.types.Handle %plain, %dx.types.ResourceProperties { i32 4106, i32 263 })\n"
	bound    = "%plain = call %dx.types.Handle @CreateHandleFromBinding(%dx.types.ResBind { i32 3, i32 3, i32 0, i8 1 }, i32 3, i1 false)\n" + annotate
	fromHeap = "%plain = call %dx.types.Handle @CreateHandleFromHeap(i32 9, i1 false, i1 false)\n" + annotate
	load     = "%v = call %dx.types.ResRet.f32 @BufferLoad.f32(%dx.types.Handle %h, i32 0, i32 undef)"
	add64    = "%v = call i64 @AtomicBinOp.i64(%dx.types.Handle %h, i32 0, i32 0, i32 undef, i32 undef, i64 1)"
)

func sample(offset, clamp string) string {
	return "%n = add i32 1, 2\n%v = call %dx.types.ResRet.f32 @Sample.f32(%dx.types.Handle undef, %dx.types.Handle undef, " +
		"float 0.0, float 0.0, float undef, float undef, i32 " + offset + ", i32 0, i32 undef, float " + clamp + ")"
}

func TestFlags(t *testing.T) {
	for _, c := range []struct {
		code      string
		validator int
		want      Flags
	}{
		{"", 8, 0},
		{"", 7, ResMayNotAlias},
		{"%v = fadd double 1.0, 2.0", 8, Doubles},
		{"%v = fptosi double 1.0 to i32", 8, Doubles | DoubleExtensions},
		{"%v = call double @Fma.f64(double 1.0, double 1.0, double 1.0)", 8, Doubles | DoubleExtensions},
		{"%v = icmp eq i16 1, 2", 8, LowPrecisionPresent},
		{"%v = atomicrmw add i64 addrspace(3)* @shared, i64 1 seq_cst", 8, Int64Ops | AtomicInt64OnGroupShared},
		{"%v = call i32 @WaveGetLaneCount()", 8, WaveOps},
		{"%v = call i32 @ViewID.i32()", 8, ViewID},
		{"%v = call float @AttributeAtVertex.f32(i32 0, i32 0, i8 0, i8 0)", 6, Barycentrics | ResMayNotAlias},
		{"%v = call float @AttributeAtVertex.f32(i32 0, i32 0, i8 0, i8 0)", 5, ResMayNotAlias},
		{byID + load, 8, ResMayNotAlias | UAVLoadAdditionalFormats},
		{bound + load, 8, ResMayNotAlias},
		{bound + add64, 8, ResMayNotAlias | Int64Ops | AtomicInt64OnTypedResource},
		{fromHeap + add64, 8, ResMayNotAlias | Int64Ops | AtomicInt64OnTypedResource | AtomicInt64OnHeapResource | ResourceDescriptorHeapIndexing},
		{sample("0", "undef"), 8, 0},
		{sample("%n", "0.0"), 8, AdvancedTextureOps},
		{sample("0", "2.0"), 8, TiledResources},
		{sample("0", "2.0"), 7, ResMayNotAlias},
	} {
		p := mustLoad(t, withCode(c.code))
		p.Validator.Minor = c.validator
		if got := p.Analyze().Flags; got != c.want {
			t.Errorf("validator 1.%d, %s:\n got %v\nwant %v", c.validator, c.code, got, c.want)
		}
	}
}

func TestReasons(t *testing.T) {
	p := mustLoad(t, withCode("%a = add i32 1, 2\n%b = zext i32 %a to i64\n%c = add i64 %b, 1\n%d = call i32 @ViewID.i32()"))
	p.Flags, p.Resources[UAV][0].Count = AllResourcesBound, Unbounded
	var got []string
	for _, r := range p.Analyze().Reasons() {
		got = append(got, fmt.Sprintf("%v, line %d: %s", r.Flag, p.Module.Locate(r.Pos).Line, r.Why))
	}
	const want = `AllResourcesBound, line 0: chosen when the shader was compiled
Max64UAVs, line 26: UAV "Pairs" (u3, space0) brings the count of UAVs over 8
Int64Ops, line 11: the instruction zext
ViewID, line 13: the operation ViewID`
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestFeatures(t *testing.T) {
	for flags, want := range map[Flags]uint64{
		LowPrecisionPresent: 0x10, LowPrecisionPresent | UseNativeLowPrecision: 0x40000, UseNativeLowPrecision: 0,
		Doubles | WaveOps | RawAndStructuredBuffers: 0x4001, ExtendedCommandInfo | 1<<63: 1 << 32,
	} {
		if got := flags.Features(); got != want {
			t.Errorf("%v: got %#x, want %#x", flags, got, want)
		}
	}
}

func TestResolve(t *testing.T) {
	for code, want := range map[string]string{
		byID:     "Pairs TypedBuffer f32 CreateHandle 3",
		bound:    "Pairs TypedBuffer u64 CreateHandleFromBinding 3",
		fromHeap: "none TypedBuffer u64 CreateHandleFromHeap 9",
	} {
		p := mustLoad(t, withCode(code))
		h, name := p.Resolve(p.Main().Function.Entry().Last().Prev()), "none"
		if h.Resource != nil {
			name = h.Resource.Name
		}
		if got := fmt.Sprint(name, " ", h.Kind, h.Component, h.SourceOp, h.Index.Bits); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestDependencies(t *testing.T) {
	const (
		inputs = "%x = call float @LoadInput.f32(i32 0, i32 0, i8 0, i32 undef)\n%y = call float @LoadInput.f32(i32 0, i32 0, i8 1, i32 undef)\n" +
			"%test = fcmp olt float %y, 0.0\n"
		store = "\ncall void @StoreOutput.f32(i32 0, i32 0, i8 1, float %out)"
	)
	// Each case gives the components that the output depends on: A is 0 and 1, and B is 2 and 6.
	for code, want := range map[string]string{
		"%out = fadd float %x, 1.0": "[0]",
		"%row = fptoui float %x to i32\n%out = call float @LoadInput.f32(i32 1, i32 %row, i8 0, i32 undef)":                        "[0 2 6]",
		"br i1 %test, label %a, label %b\na:\nbr label %b\nb:\n%out = phi float [%x, %a], [1.0, %entry]":                           "[0 1]",
		"br i1 %test, label %a, label %b\na:\nbr label %b\nb:\n%out = fadd float %x, 1.0":                                          "[0]",
		"br i1 %test, label %a, label %b\na:\nret void\nb:\n%out = fadd float 1.0, 1.0":                                            "[1]",
		"%p = alloca float\n%q = alloca float\nstore float %y, float* %p\nstore float %x, float* %q\n%out = load float, float* %p": "[1]",
		"br label %a\na:\n%out = phi float [0.0, %entry], [%next, %a]\n%next = phi float [0.0, %entry], [%x, %a]\n" +
			"br i1 undef, label %a, label %b\nb:": "[0]",
		"%view = call i32 @ViewID.i32()\n%out = uitofp i32 %view to float": "[] and the view",
	} {
		p := mustLoad(t, withCode(inputs+code+store))
		p.UpdateFlags()
		p.UpdateViewIDState()
		tables, ok := p.Dependencies()
		if !ok {
			t.Fatalf("cannot decode %v", p.ViewIDState)
		}
		var components []int
		for input, mask := range tables[0].ByInput {
			if mask == 2 {
				components = append(components, input)
			}
		}
		got := fmt.Sprint(components)
		if view := tables[0].ByView; view != nil && view[0] == 2 {
			got += " and the view"
		}
		if got != want {
			t.Errorf("%s\ngot %s, want %s", code, got, want)
		}
	}
}

func TestLoadErrors(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"!dx.shaderModel = !{!1}", "", "0: the module has no !dx.shaderModel, which DXIL requires"},
		{"!dx.valver = !{!0}", "!dx.valver = !{!0, !1}", "14: !dx.valver must have one operand, not 2"},
		{`!"ps", i32 6`, `!"ps", i32 5`, "18: unknown shader model ps_5_8"},
		{`!"A", i8 9`, `!"A", !"float"`, "20: operand 2 of a signature element must be an integer"},
		{"!{i32 0, i32 9}}", "!{i32 0}}", "23: a resource's properties must be pairs of a tag and a value"},
		{"i1 false, i1 false, i1 false", "i1 false", "23: the record of a UAV must have 11 operands, not 9"},
	} {
		m, err := ir.Parse("test.ll", strings.Replace(withCode(""), c.old, c.new, 1))
		if err != nil {
			t.Fatal(err)
		}
		var fault *ir.Error
		if _, err := Load(m); !errors.As(err, &fault) {
			t.Errorf("%s: got %v", c.want, err)
		} else if got := fmt.Sprint(m.Locate(fault.Pos).Line, ": ", fault.Message); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func largeProgram(b *testing.B) *Program {
	var code strings.Builder
	code.WriteString(bound + "%v0 = call float @LoadInput.f32(i32 0, i32 0, i8 0, i32 undef)\n")
	for i := 1; i <= 300_000; i++ {
		if i%4 == 0 {
			fmt.Fprintf(&code, "%%v%d = call float @Sin.f32(float %%v%d)\n", i, i-1)
		} else {
			fmt.Fprintf(&code, "%%v%d = fmul float %%v%d, 3.0\n", i, i-1)
		}
	}
	return mustLoad(b, withCode(code.String()))
}

func BenchmarkAnalyze(b *testing.B) {
	for p := largeProgram(b); b.Loop(); {
		p.Analyze()
	}
}

func BenchmarkUpdateViewIDState(b *testing.B) {
	for p := largeProgram(b); b.Loop(); {
		p.UpdateViewIDState()
	}
}
