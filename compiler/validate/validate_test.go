package validate

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/parts"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func glob(t testing.TB, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return paths
}

func shaderText(t testing.TB, name string) string {
	return read(t, "testdata/prelude.ll") + "; more declarations\n" + read(t, "testdata/valid/"+name+".ll")
}

// assemble parses a shader, drops the operations that it does not call, and fills in its flags.
func assemble(t testing.TB, text string) *ir.Module {
	t.Helper()
	parse := func(text string) *ir.Module {
		m, err := ir.Parse("test.ll", text)
		if err != nil {
			t.Fatal(err)
		}
		m.RemoveGlobals(func(g *ir.Global) bool { return dxil.IsOpFunction(g.Function()) && !g.HasUses() })
		return m
	}
	m := parse(text)
	p, err := dxil.Load(m)
	if err != nil {
		return m
	}
	return parse(strings.Replace(text, "i32 0, i64 0", fmt.Sprint("i32 0, i64 ", uint64(p.Analyze().Flags)), 1))
}

// partsOf builds a module's parts. Where its metadata cannot be read, those of like stand in.
func partsOf(t testing.TB, m, like *ir.Module) []container.Part {
	t.Helper()
	code, err := bitcode.Write(m)
	if err != nil {
		t.Fatal(err)
	}
	p, err := dxil.Load(m)
	if err != nil {
		p, err = dxil.Load(like)
		if err != nil {
			t.Fatal(err)
		}
	}
	return parts.All(p, parts.Code{Bitcode: code})
}

func ruleNames(findings []Finding) []string {
	names := map[string]bool{}
	for _, f := range findings {
		names[string(f.Rule)] = true
	}
	return slices.Sorted(maps.Keys(names))
}

// expect checks that a container breaks exactly these rules, and that Microsoft's validator has the same verdict.
func expect(t *testing.T, data []byte, rules ...string) {
	t.Helper()
	if _, findings := Container(data); !slices.Equal(ruleNames(findings), slices.Sorted(slices.Values(rules))) {
		t.Errorf("the container breaks %v, want %v: %v", ruleNames(findings), rules, findings)
	}
	t.Run("dxv", func(t *testing.T) {
		valid, said := testenv.DXV(t, data)
		t.Log("dxv: ", said)
		if valid != (len(rules) == 0) {
			t.Errorf("dxv's verdict differs: %s", said)
		}
	})
}

func TestValidShaders(t *testing.T) {
	for _, path := range glob(t, "testdata/valid/*.ll") {
		name := strings.TrimSuffix(filepath.Base(path), ".ll")
		t.Run(name, func(t *testing.T) {
			m := assemble(t, shaderText(t, name))
			expect(t, container.Write(partsOf(t, m, m), container.Signed))
		})
	}
}

// A brokenCase is a paragraph of testdata/broken; testdata/README.md gives its form.
type brokenCase struct {
	rules        []string
	shader       string
	replacements [][2]string
	onLine       string
}

func brokenCases(t testing.TB) []brokenCase {
	var cases []brokenCase
	for _, path := range glob(t, "testdata/broken/*.txt") {
		for paragraph := range strings.SplitSeq(strings.TrimSpace(read(t, path)), "\n\n") {
			lines := strings.Split(paragraph, "\n")
			rules, shader, _ := strings.Cut(lines[0], " in ")
			c := brokenCase{rules: strings.Fields(rules), shader: shader}
			for i, line := range lines[1:] {
				switch text, last := line[2:], len(c.replacements)-1; {
				case line[0] == '-':
					c.replacements = append(c.replacements, [2]string{text, ""})
				case line[0] == '+' && lines[i][0] == '-':
					c.replacements[last][1] = text
				case line[0] == '+':
					c.replacements[last][1] += "\n" + text
				case line[0] == '>':
					c.replacements = append(c.replacements, [2]string{"; more code", text + "\n; more code"})
				case line[0] == '&':
					c.replacements = append(c.replacements, [2]string{"; more declarations", text + "\n; more declarations"})
				default:
					c.onLine = text
				}
			}
			cases = append(cases, c)
		}
	}
	return cases
}

func (c brokenCase) apply(t testing.TB, text string) string {
	for _, r := range c.replacements {
		if n := strings.Count(text, r[0]); n != 1 {
			t.Fatalf("%q occurs %d times in %s", r[0], n, c.shader)
		}
		text = strings.Replace(text, r[0], r[1], 1)
	}
	return text
}

func TestBrokenShaders(t *testing.T) {
	for _, c := range brokenCases(t) {
		t.Run(c.rules[0], func(t *testing.T) {
			t.Parallel()
			original := shaderText(t, c.shader)
			m := assemble(t, c.apply(t, original))
			findings := Unverified(m)
			first := slices.IndexFunc(findings, func(f Finding) bool { return string(f.Rule) == c.rules[0] })
			if first < 0 {
				t.Fatalf("found %v", findings)
			}
			switch at := m.Locate(findings[first].Pos); {
			case c.onLine == "nowhere" && at.Line == 0:
			case at.Line == 0, !strings.Contains(at.LineText, c.onLine), c.onLine == "" && strings.Contains(original, "\n"+at.LineText+"\n"):
				t.Errorf("%q is reported on the wrong line: %s", findings[first].Message, at.LineText)
			}
			expect(t, container.Write(partsOf(t, m, assemble(t, original)), container.Signed), c.rules...)
		})
	}
}

func TestEveryRuleHasACaseAndIsDocumented(t *testing.T) {
	tested := map[string]bool{}
	for _, c := range brokenCases(t) {
		tested[c.rules[0]] = true
	}
	for _, c := range containerCases {
		tested[string(c.rule)] = true
	}
	docs := read(t, "../../docs/validation.md")
	ruleName := regexp.MustCompile(`"([A-Z]+\.[A-Z0-9_]+)"`)
	spelled := map[string]bool{}
	for _, path := range glob(t, "*.go") {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		for _, match := range ruleName.FindAllStringSubmatch(read(t, path), -1) {
			rule := match[1]
			if spelled[rule] {
				t.Errorf("%s is spelled out twice: give it a constant in rules.go", rule)
			}
			spelled[rule] = true
			if !tested[rule] {
				t.Errorf("no case breaks %s", rule)
			}
			if !strings.Contains(docs, "\n| `"+rule+"` | ") {
				t.Errorf("docs/validation.md lacks a row for %s", rule)
			}
		}
	}
	if rows := strings.Count(docs, "\n| `"); rows != len(spelled) {
		t.Errorf("docs/validation.md lists %d rules, and the code has %d", rows, len(spelled))
	}
}

func TestFlagMismatchNamesEachFlagAndItsCause(t *testing.T) {
	c := brokenCase{replacements: [][2]string{{"i32 0, i64 0,", "i32 0, i64 20,"}, {"; more code", "%wide = zext i32 %id to i64"}}}
	var got []string
	for _, f := range Unverified(assemble(t, c.apply(t, shaderText(t, "compute")))) {
		got = append(got, f.Message)
	}
	want := []string{
		"the shader flag Doubles is declared, but nothing needs it",
		"the shader flag Int64Ops is not declared, but the instruction zext needs it",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCorpus(t *testing.T) {
	for _, path := range testenv.Shared(t, "corpus/*/*/*.dxbc") {
		wantValid := filepath.Base(path) == "dxc.dxbc" || strings.Contains(read(t, filepath.Join(filepath.Dir(path), "case.json")), `"llc21": "valid"`)
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if _, findings := Container(data); (len(findings) == 0) != wantValid {
			t.Errorf("%s: valid should be %v: %v", path, wantValid, findings)
		}
	}
}

// longShader repeats a mix of arithmetic, memory accesses and operations, ten instructions at a time.
func longShader(t testing.TB, repeats int) (*dxil.Program, *dxil.Analysis) {
	const mix = `%a# = fmul float %scale, %scale
%b# = call float @dx.op.unary.f32(i32 13, float %a#)
%c# = fadd float %b#, %a#
%d# = fptoui float %c# to i32
%e# = and i32 %d#, 3
%f# = getelementptr [4 x i32], [4 x i32]* %local, i32 0, i32 %e#
%g# = load i32, i32* %f#
%h# = icmp ult i32 %g#, %d#
%i# = select i1 %h#, i32 %g#, i32 %e#
call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %bytes, i32 %e#, i32 undef, i32 %i#, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
`
	var code strings.Builder
	for i := range repeats {
		code.WriteString(strings.ReplaceAll(mix, "#", fmt.Sprint(i)))
	}
	p, err := dxil.Load(assemble(t, strings.Replace(shaderText(t, "compute"), "; more code", code.String(), 1)))
	if err != nil {
		t.Fatal(err)
	}
	return p, p.Analyze()
}

func TestAllocationsDoNotGrowWithTheCode(t *testing.T) {
	allocations := func(repeats int) float64 {
		p, analysis := longShader(t, repeats)
		return testing.AllocsPerRun(5, func() {
			if findings := Module(p, analysis); len(findings) > 0 {
				t.Fatal(findings)
			}
		})
	}
	if few, many := allocations(10), allocations(1000); many > few+10 {
		t.Errorf("%v allocations for 100 instructions, but %v for 10,000", few, many)
	}
}

func BenchmarkModule300k(b *testing.B) {
	p, analysis := longShader(b, 30000)
	for b.Loop() {
		Module(p, analysis)
	}
}

func FuzzModule(f *testing.F) {
	for _, path := range glob(f, "testdata/valid/*.ll") {
		f.Add(assemble(f, shaderText(f, strings.TrimSuffix(filepath.Base(path), ".ll"))).String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := ir.Parse("fuzz.ll", text); err == nil {
			checkWorded(t, Unverified(m))
		}
	})
}

func checkWorded(t *testing.T, findings []Finding) {
	for _, f := range findings {
		if f.Rule == "" || f.Message == "" || strings.Contains(f.Message, "(PANIC=") {
			t.Errorf("badly worded: %q under %q", f.Message, f.Rule)
		}
	}
}
