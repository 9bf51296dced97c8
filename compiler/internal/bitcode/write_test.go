package bitcode

import (
	"errors"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// typedModule parses text as a module with typed pointers, whatever else it has.
func typedModule(t testing.TB, text string) *ir.Module {
	return parse(t, "in.ll", []byte("@typed = global i32* null\n"+text))
}

func TestWhatLLVM37LacksIsNamedWithItsLine(t *testing.T) {
	function := func(body string) string { return "define void @f(float %x, float* %p) {\n" + body + "\nret void\n}" }
	for _, c := range []struct {
		text, want string
		line       int
	}{
		{function("%y = fneg float %x"), "the instruction fneg", 3},
		{function("%y = freeze float %x"), "the instruction freeze", 3},
		{function("%y = atomicrmw fadd float* %p, float %x seq_cst"), "atomicrmw fadd on float", 3},
		{function(`call void @f(float %x, float* %p) [ "tag"() ]`), `the operand bundle "tag"`, 3},
		{function("call void @f(float noundef %x, float* %p)"), "the attribute noundef", 3},
		{function("%y = alloca i32, addrspace(5)"), "an alloca in address space 5", 3},
		{function("#dbg_value(float %x, !{}, !DIExpression(), !{})"), "#dbg_value", 3},
		{"declare void @g() willreturn", "the attribute willreturn", 2},
		{"@g = global i32 0, !note !{}", "!note on @g", 2},
		{"!n = !{!0}\n!0 = distinct !DIAssignID()", "!DIAssignID", 3},
		{"!n = !{!0}\n!0 = !DIFile(filename: \"a\", directory: \"\", checksumkind: CSK_MD5)", "the field checksumkind of !DIFile", 3},
		{"!n = !{!0}\n!0 = !DIExpression(DW_OP_stack_value)", "DW_OP_stack_value in !DIExpression", 3},
		{"!n = !{!0}\n!0 = !DISubrange(count: !{})", "a node as the count of !DISubrange", 3},
	} {
		m := typedModule(t, c.text)
		_, err := Write(m)
		if fault, ok := errors.AsType[*ir.Error](err); !ok || !strings.Contains(fault.Message, c.want) || m.Locate(fault.Pos).Line != c.line {
			t.Errorf("%s\ngot %#v, want %q on line %d", c.text, err, c.want, c.line)
		}
	}
	if _, err := Write(parse(t, "in.ll", []byte("declare void @g(ptr)"))); err == nil || !strings.Contains(err.Error(), "the type ptr") {
		t.Errorf("an opaque pointer: got %v", err)
	}
}

func TestAnErasedOperandIsNeverWritten(t *testing.T) {
	m := typedModule(t, "define i32 @f(i32 %x) {\n%y = add i32 %x, 1\nret i32 %y\n}")
	m.Function("f").Entry().First().Erase()
	if _, err := Write(m); err == nil || !strings.Contains(err.Error(), "erased") {
		t.Errorf("got %v", err)
	}
}

func TestNewerPromisesAreDroppedAndNeverWidened(t *testing.T) {
	function := func(body string) *ir.Module {
		return typedModule(t, "define void @f(float %x, i32 %i, i32* %p) {\n"+body+"\nret void\n}")
	}
	for from, to := range map[string]string{
		"fadd reassoc contract afn float %x, %x":                           "fadd float %x, %x",
		"fmul reassoc nnan ninf nsz arcp afn float %x, %x":                 "fmul nnan ninf nsz arcp float %x, %x",
		"or disjoint i32 %i, poison":                                       "or i32 %i, undef",
		"icmp samesign ult i32 %i, 1":                                      "icmp ult i32 %i, 1",
		"trunc nuw i32 %i to i8":                                           "trunc i32 %i to i8",
		"getelementptr nuw i32, i32* %p, i32 1":                            "getelementptr i32, i32* %p, i32 1",
		`atomicrmw add i32* %p, i32 1 syncscope("agent") seq_cst, align 4`: "atomicrmw add i32* %p, i32 1 seq_cst",
	} {
		readsAs(t, from, write(t, function("%y = "+from)), function("%y = "+to))
	}
}

func TestLLVMReadsWhatWeWrite(t *testing.T) {
	// Today's LLVM refuses a few constant expressions of 3.7.
	text := string(readFile(t, "testdata", "old.ll"))
	m := parse(t, "old.ll", []byte(text))
	m.RemoveGlobals(func(g *ir.Global) bool { return g.Name == "choice" })
	data := write(t, m)
	runTool(t, "llvm-bcanalyzer-22", data)
	printed := string(runTool(t, "llvm-dis-22", data))
	for _, want := range []string{
		"@wide = constant i128 -18446744073709551617",
		`@text = private unnamed_addr constant [6 x i8] c"a\FF\22 z\00", section "words"`,
		"[i64 -9223372036854775808, i64 9223372036854775807]",
		"%sum = add nuw nsw i32 %a, -2147483648",
		"%6 = fdiv nnan arcp float %5, %0",
		"%5 = cmpxchg weak ptr %1, i32 %4, i32 0 acq_rel monotonic",
		"%i = phi i32 [ %n, %entry ], [ %doubled, %uses ], [ %late, %defines ]",
		"call void (i32, ...) @variadic(i32 %late, i32 %late)",
	} {
		if !strings.Contains(printed, want) {
			t.Errorf("llvm-dis lacks %q:\n%s", want, printed)
		}
	}
}

func TestValidatorAcceptsTheCorpusInOurBitcode(t *testing.T) {
	paths := testenv.Shared(t, "corpus/*/*/dxc.dxbc")
	for i := 0; i < len(paths); i += *every {
		file, _ := container.Read(readFile(t, paths[i]))
		for j, part := range file.Parts {
			if program := new(container.Program); part.Name == "DXIL" && part.Decode(program) == nil {
				m, _ := Read(program.Bitcode)
				program.Bitcode = write(t, m)
				file.Parts[j].Data = container.Encode(program)
			}
		}
		if valid, said := testenv.DXV(t, container.Write(file.Parts, container.Unsigned)); !valid {
			t.Errorf("%s: %s", paths[i], said)
		}
	}
}

// largeModule has 300,000 instructions: a call for every three that compute.
func largeModule() *ir.Module {
	m := ir.NewModule("")
	m.TypedPointers = true
	unary := m.NewFunction("dx.op.unary.f32", m.FunctionType(m.F32, []*ir.Type{m.I32, m.F32}, false))
	f := m.NewFunction("main", m.FunctionType(m.F32, []*ir.Type{m.F32}, false))
	b, x := ir.AtEnd(f.NewBlock("")), f.Params[0]
	b.FastMath = ir.Fast
	for i := range 75_000 {
		y := b.Binary(ir.OpFMul, x, m.Float(m.F32, float64(i%1000)))
		x = b.Call(unary, m.Int32(13), b.Binary(ir.OpFSub, b.Binary(ir.OpFAdd, x, y), y))
	}
	b.Ret(x)
	return m
}

func BenchmarkWrite(b *testing.B) {
	m := largeModule()
	for b.Loop() {
		write(b, m)
	}
}

func BenchmarkRead(b *testing.B) {
	data := write(b, largeModule())
	for b.Loop() {
		if _, err := Read(data); err != nil {
			b.Fatal(err)
		}
	}
}
