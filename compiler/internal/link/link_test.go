package link_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/link"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A job is a command line. Its files are named 0.ll, 1.ll and so on, overrides last.
type job struct {
	files                   []string
	overrides               int // how many of the files are
	onlyNeeded, internalize bool
}

// nextMember separates the members of a file that is an archive, and starts it.
const nextMember = "\n; member\n"

func parse(t *testing.T, name, text string) *ir.Module {
	t.Helper()
	m, err := ir.Parse(name, text)
	if err == nil {
		err = ir.Verify(m)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return m
}

func (j job) link(t *testing.T) (*ir.Module, []*ir.Error, error) {
	t.Helper()
	inputs := make([]link.Input, len(j.files))
	for i, text := range j.files {
		input := &inputs[i]
		input.Name = fmt.Sprint(i, ".ll")
		members := strings.Split(text, nextMember)[1:]
		if len(members) == 0 {
			input.Module = parse(t, input.Name, text)
		}
		for k, member := range members {
			input.Members = append(input.Members, parse(t, fmt.Sprintf("%d.a(%d)", i, k), member))
		}
	}
	n := len(inputs) - j.overrides
	return link.Link(inputs[:n], link.Options{OnlyNeeded: j.onlyNeeded, Internalize: j.internalize, Overrides: inputs[n:]})
}

func (j job) linkWithLLVM(t *testing.T) (*ir.Module, error) {
	t.Helper()
	dir := t.TempDir()
	run := func(stdin, tool string, args ...string) ([]byte, error) {
		command := exec.Command(testenv.Tool(t, tool), args...)
		command.Dir, command.Stdin = dir, strings.NewReader(stdin)
		return command.Output()
	}
	args := []string{"-S", fmt.Sprint("-only-needed=", j.onlyNeeded), fmt.Sprint("-internalize=", j.internalize)}
	for i, text := range j.files {
		name, members := fmt.Sprint(i, ".in"), strings.Split(text, nextMember)[1:]
		var err error
		if len(members) == 0 {
			err = os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)
		}
		for _, member := range members {
			_, assembling := run(member, "llvm-as-22", "-o", "member.bc")
			_, archiving := run("", "llvm-ar-22", "q", name, "member.bc")
			err = errors.Join(err, assembling, archiving)
		}
		if err != nil {
			t.Fatal(err)
		}
		if i >= len(j.files)-j.overrides {
			name = "-override=" + name
		}
		args = append(args, name)
	}
	text, err := run("", "llvm-link-22", args...)
	if err != nil {
		return nil, err
	}
	return parse(t, "llvm-link", string(text)), nil
}

// def defines a function that calls others. What it returns tells it from other definitions of the name.
func def(linkage, name string, mark int, callees ...string) string {
	text := fmt.Sprintf("define %s i32 @%s() {\n", linkage, name)
	for _, callee := range callees {
		text += "  call i32 @" + callee + "()\n"
	}
	return text + fmt.Sprintf("  ret i32 %d\n}\n", mark)
}

func decl(name string) string { return "declare i32 @" + name + "()\n" }

// symbols describes a module's globals: name, linkage unless it is external, and mark, or ? for a declaration.
// The suffix of a renamed one is left out, since LLVM counts differently.
func symbols(m *ir.Module) string {
	var list []string
	globals := slices.Clone(m.Globals)
	for _, f := range m.Functions {
		globals = append(globals, &f.Global)
	}
	for _, g := range globals {
		text := strings.TrimRight(g.Name, ".0123456789")
		if g.Linkage != ir.External {
			text += ":" + g.Linkage.String()
		}
		switch f := g.Function(); {
		case g.IsDeclaration():
			text += "?"
		case f != nil:
			text += fmt.Sprint("=", f.LastBlock().Last().Operand(0).Int())
		default:
			text += "=" + g.Elem.String()
		}
		list = append(list, text)
	}
	slices.Sort(list)
	return strings.Join(list, " ")
}

var (
	callsF  = def("", "main", 0, "f") + decl("f")
	library = def("", "f", 1, "g") + def("", "g", 1) + def("", "unused", 1)
	grouped = func(mark int) string {
		return "$f = comdat any\n@v = linkonce_odr global [" + fmt.Sprint(mark) + " x i8] undef, comdat($f)\n" +
			strings.Replace(def("linkonce_odr", "f", mark), "{", "comdat {", 1)
	}
)

var symbolTests = []struct {
	name string
	job
	want string
}{
	{"everything", job{files: []string{callsF, library}}, "f=1 g=1 main=0 unused=1"},
	{"only needed", job{files: []string{callsF, library}, onlyNeeded: true}, "f=1 g=1 main=0"},
	{"only needed makes one pass", job{files: []string{callsF, def("", "g", 1), def("", "f", 2, "g") + decl("g")}, onlyNeeded: true}, "f=2 g? main=0"},
	{"only needed keeps a definition", job{files: []string{callsF + def("", "g", 0), library}, onlyNeeded: true}, "f=1 g=0 main=0"},
	{"internalize", job{files: []string{callsF, library}, internalize: true, onlyNeeded: true}, "f:internal=1 g:internal=1 main=0"},
	{"internalize hides from later files", job{files: []string{callsF, def("", "g", 1), def("", "f", 2, "g") + decl("g")}, internalize: true},
		"f:internal=2 g:internal=1 g? main=0"},
	{"internalize spares llvm.used", job{files: []string{callsF, library + "@llvm.used = appending global [1 x ptr] [ptr @g]"}, internalize: true},
		"f:internal=1 g=1 llvm.used:appending=[1 x ptr] main=0 unused:internal=1"},
	{"override", job{files: []string{callsF, library, def("", "f", 2) + def("", "extra", 2)}, overrides: 1, onlyNeeded: true}, "extra=2 f=2 g=1 main=0"},
	{"strong beats weak", job{files: []string{def("weak", "f", 0), def("", "f", 1), def("weak", "f", 2)}}, "f=1"},
	{"the first weak wins", job{files: []string{def("weak", "f", 0), def("weak_odr", "f", 1)}}, "f:weak=0"},
	{"weak beats linkonce", job{files: []string{callsF, def("linkonce", "f", 1), def("weak", "f", 2)}}, "f:weak=2 main=0"},
	{"unused optional symbols go", job{files: []string{def("linkonce_odr", "f", 0) + def("internal", "g", 0) + decl("h") + def("", "main", 0)}}, "main=0"},
	{"internal names do not clash", job{files: []string{def("internal", "f", 0) + def("", "main", 0, "f"), def("", "f", 1)}}, "f:internal=0 f=1 main=0"},
	{"the larger common wins", job{files: []string{"@v = common global i8 0", "@v = common global i32 0", "@v = common global i16 0"}}, "v:common=i32"},
	{"appending", job{files: []string{"@v = appending global [1 x i8] [i8 1]", "@v = appending global [2 x i8] zeroinitializer"}}, "v:appending=[3 x i8]"},
	{"alias", job{files: []string{callsF, def("internal", "g", 1) + "@f = alias i32 (), ptr @g"}}, "f=i32 () g:internal=1 main=0"},
	{"a comdat comes whole, once", job{files: []string{callsF, grouped(1), grouped(2)}}, "f:linkonce_odr=1 main=0 v:linkonce_odr=[1 x i8]"},
	{"an archive's order does not matter", job{files: []string{callsF, nextMember + def("", "g", 1) + nextMember + def("", "f", 2, "g") + decl("g") +
		nextMember + def("", "unused", 3)}, onlyNeeded: true}, "f=2 g=1 main=0"},
	{"an archive comes whole", job{files: []string{callsF, nextMember + library}}, "f=1 g=1 main=0 unused=1"},
	{"an archive loses unused linkonce", job{files: []string{callsF, nextMember + def("linkonce_odr", "f", 1)}}, "f? main=0"},
}

func TestSymbols(t *testing.T) {
	for _, test := range symbolTests {
		m, _, err := test.link(t)
		if err == nil {
			err = ir.Verify(m)
		}
		if got := symbols(m); err != nil || got != test.want {
			t.Errorf("%s: got %s (%v), want %s", test.name, got, err, test.want)
		}
	}
}

func TestLLVMKeepsTheSameSymbols(t *testing.T) {
	for _, test := range symbolTests {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			if m, err := test.linkWithLLVM(t); err != nil {
				t.Error(err)
			} else if got := symbols(m); got != test.want {
				t.Errorf("llvm-link gives %s, want %s", got, test.want)
			}
		})
	}
}

func randomJob(random *rand.Rand) job {
	names := []string{"a", "b", "c", "d"}
	linkages := []string{"", "", "", "-", "-", "-", "?", "internal", "private", "weak", "weak_odr", "linkonce", "linkonce_odr", "available_externally"}
	j := job{onlyNeeded: random.IntN(2) == 0, internalize: random.IntN(2) == 0, overrides: random.IntN(3) / 2}
	for mark := range 2 + random.IntN(2) + j.overrides {
		text := ""
		for _, name := range names {
			switch linkage := linkages[random.IntN(len(linkages))]; linkage {
			case "-":
				text += decl(name)
			case "?":
				text += "declare extern_weak i32 @" + name + "()\n"
			default:
				text += def(linkage, name, mark, names[random.IntN(len(names))], names[random.IntN(len(names))])
			}
		}
		j.files = append(j.files, text)
	}
	return j
}

func TestRandomLinksAgreeWithLLVM(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		j := randomJob(random)
		theirs, theirErr := j.linkWithLLVM(t)
		ours, _, err := j.link(t)
		if (err != nil) != (theirErr != nil) {
			t.Errorf("%+v:\ngot %v, and from llvm-link %v", j, err, theirErr)
		} else if err == nil && (symbols(ours) != symbols(theirs) || ir.Verify(ours) != nil) {
			t.Errorf("%+v:\n got %s (%v)\nwant %s", j, symbols(ours), ir.Verify(ours), symbols(theirs))
		}
	}
}

func flagged(behavior int, value string) string {
	return fmt.Sprintf("!llvm.module.flags = !{!0}\n!0 = !{i32 %d, !\"key\", %s}\n", behavior, value)
}

func TestText(t *testing.T) {
	const valver = "!dx.valver = !{!{i32 1, i32 %d}}\n"
	for _, test := range []struct {
		files []string
		want  []string
	}{
		{[]string{"%S = type {i32}\n@a = global %S undef", "%S = type {i32}\n@b = global %S undef"}, []string{"@b = global %S undef"}},
		{[]string{"%S = type {i32}\n@a = global %S undef", "%S.7 = type {i32}\n@b = global %S.7 undef"}, []string{"@b = global %S undef"}},
		{[]string{"%S = type {i32}\n@a = global %S undef", "%S = type {i8}\n@b = global %S undef"}, []string{"%S.1 = type { i8 }", "@b = global %S.1 undef"}},
		{[]string{"%S = type opaque\n@a = global %S* null", "%S = type {%S*}\n@b = global %S undef"}, []string{"%S = type { %S* }", "@b = global %S undef"}},
		{[]string{"%A = type {i32}\ndeclare void @f(%A)\n@a = global ptr @f", "%B = type {i32}\ndefine void @f(%B %x) {\nret void\n}"}, []string{"define void @f(%A %x)"}},
		{[]string{"@v = external global i8\n@a = global i8* @v", "@v = global i32 0\n@b = global i32* @v"}, []string{"@a = global i8* bitcast (i32* @v to i8*)"}},
		{[]string{"@a = global i8* null", "@b = global ptr null"}, []string{"@a = global ptr null"}},
		{[]string{"@v = external global i8\n@a = global ptr @v", "@v = addrspace(3) global i8 0"}, []string{"ptr addrspacecast (ptr addrspace(3) @v to ptr)"}},
		{[]string{"@v = appending global [1 x i8] [i8 1]", `@v = appending global [2 x i8] c"ab"`}, []string{`c"\01ab"`}},
		{[]string{"@v = external hidden global i8\n@a = global ptr @v", "@v = unnamed_addr global i8 0"}, []string{"@v = hidden global i8 0"}},
		{[]string{
			"define half @f(half %x) {\n%y = call half @llvm.fabs(half %x)\nret half %y\n}",
			"define float @g(float %x) {\n%y = call float @llvm.fabs(float %x)\nret float %y\n}",
		}, []string{"call half @llvm.fabs(", "call float @llvm.fabs.f32("}},
		{[]string{`!n = !{!{!"a"}, !DIFile(filename: "f")}`, `!n = !{!{!"a"}, !DIFile(filename: "f"), !{!"b"}}`}, []string{"!n = !{!0, !1, !2}\n"}},
		{[]string{"!n = !{!0}\n!0 = !{!1}\n!1 = !{!0}", "!n = !{!0}\n!0 = distinct !{!0}"}, []string{"!0 = !{!1}\n!1 = !{!0}\n!2 = distinct !{!2}"}},
		{[]string{def("internal", "f", 0) + "!n = !{!{ptr @f, i32 1}}"}, []string{"!0 = !{null, i32 1}"}},
		{[]string{fmt.Sprintf(valver, 7), fmt.Sprintf(valver, 8), fmt.Sprintf(valver, 6)}, []string{"!dx.valver = !{!0}\n", "!0 = !{i32 1, i32 8}"}},
		{[]string{flagged(7, "i32 2"), flagged(7, "i32 5"), flagged(7, "i32 3")}, []string{`!{i32 7, !"key", i32 5}`}},
		{[]string{flagged(8, "i32 5"), flagged(8, "i32 2")}, []string{`!{i32 8, !"key", i32 2}`}},
		{[]string{flagged(1, "i32 5"), flagged(4, "i32 2")}, []string{`!{i32 4, !"key", i32 2}`}},
		{[]string{flagged(5, "!{i8 1}"), flagged(5, "!{i8 1}")}, []string{"!{i8 1, i8 1}"}},
		{[]string{flagged(6, "!{i8 1}"), flagged(6, "!{i8 1, i8 2}")}, []string{"!{i8 1, i8 2}"}},
		{[]string{`target triple = "dxil-pc-shadermodel6.0-library"`, `target triple = "dxil-pc-shadermodel6.6-library"`}, []string{"shadermodel6.0"}},
	} {
		m, warnings, err := job{files: test.files}.link(t)
		err = errors.Join(err, ir.Verify(m))
		if err != nil || len(warnings) > 0 {
			t.Errorf("%q: %v %v", test.files, err, warnings)
		}
		for _, want := range test.want {
			if got := m.String(); !strings.Contains(got, want) {
				t.Errorf("%q: no %q in:\n%s", test.files, want, got)
			}
		}
	}
}

func TestMessages(t *testing.T) {
	for _, test := range []struct {
		files []string
		want  string
	}{
		{[]string{callsF, "\n" + def("", "f", 1), def("", "g", 2) + def("", "f", 2)}, "error 2.ll:4 '@f' is defined in both 1.ll and 2.ll, note 1.ll:2"},
		{[]string{def("", "f", 0), nextMember + "\n\n" + def("", "f", 1)}, "error 1.a(0):3 '@f' is defined in both 0.ll and 1.a(0), note 0.ll:1"},
		{[]string{"", nextMember + def("", "f", 1) + nextMember + def("", "f", 1)}, "error 1.a(1):1 '@f' is defined in both 1.a(0) and 1.a(1), note 1.a(0):1"},
		{[]string{flagged(1, "i32 1"), flagged(1, "i32 2")}, "error 1.ll:2 the module flag 'key' has different values in 0.ll and 1.ll, note 0.ll:2"},
		{[]string{flagged(1, "i32 1"), flagged(7, "i32 1")}, "error 1.ll:2 the module flag 'key' has different behaviors in 0.ll and 1.ll, note 0.ll:2"},
		{[]string{flagged(2, "i32 1"), flagged(2, "i32 2")}, "warning 1.ll:2 the module flag 'key' has different values in 0.ll and 1.ll, note 0.ll:2"},
		{[]string{flagged(3, `!{!"other", i32 1}`)}, "error 0.ll:2 the module flag 'other' does not have the value that 'key' requires"},
		{[]string{"@v = appending global [1 x i8] undef", "@v = appending global [1 x i32] undef"},
			"error 1.ll:1 the appending array '@v' differs in linkage, type or constness between 0.ll and 1.ll, note 0.ll:1"},
		{[]string{`target triple = "a"`, `target triple = "b"`}, `warning 1.ll:0 the target triple "b" differs from "a" in 0.ll, which is kept`},
		{[]string{`target datalayout = "e"`, `target datalayout = "e-ve"`}, `warning 1.ll:0 the data layout "e-ve" differs from "e" in 0.ll, which is kept`},
	} {
		m, warnings, err := job{files: test.files}.link(t)
		severity, fault := "error", new(ir.Error)
		if !errors.As(err, &fault) && len(warnings) == 1 {
			severity, fault = "warning", warnings[0]
		}
		place := func(pos ir.Pos) string { return fmt.Sprint(m.Locate(pos).File, ":", m.Locate(pos).Line) }
		got := severity + " " + place(fault.Pos) + " " + fault.Message
		for _, note := range fault.Notes {
			got += ", note " + place(note.Pos)
		}
		if got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
	}
}

// As an override a module is taken whole, so its copy must print as it does.
func TestCopyLosesNothing(t *testing.T) {
	for _, name := range []string{"modern.ll", "legacy.ll"} {
		data, err := os.ReadFile(filepath.Join("..", "..", "ir", "testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		original := parse(t, "0.ll", string(data))
		original.RemoveGlobals(func(g *ir.Global) bool { return g.IsDeclaration() && !g.HasUses() })
		m, _, err := job{files: []string{string(data)}, overrides: 1}.link(t)
		err = errors.Join(err, ir.Verify(m))
		if err != nil || m.String() != original.String() {
			t.Errorf("%s: %v\n%s", name, err, m)
		}
	}
}
