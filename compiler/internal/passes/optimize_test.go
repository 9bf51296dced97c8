package passes

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/passes/passtest"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// named returns the pass of a name as a function of a module.
func named(name string) func(*ir.Module) {
	i := slices.IndexFunc(table, func(p Pass) bool { return p.Name == name })
	return func(m *ir.Module) { table[i].Run(&unit.Unit{Module: m}) }
}

func TestFiles(t *testing.T) {
	passes := map[string]func(*ir.Module){}
	for _, p := range table {
		passes[p.Name] = named(p.Name)
	}
	passtest.Files(t, passes)
}

// repeat writes a piece of IR n times, with each @@ as its number and each ## as the next.
func repeat(n int, piece string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.NewReplacer("@@", fmt.Sprint(i), "##", fmt.Sprint(i+1)).Replace(piece))
	}
	return text.String()
}

func TestInlineRefusesExplosionBeforeCopying(t *testing.T) {
	m := passtest.Parse(t, repeat(80, "define void @f@@() {\n call void @f##()\n call void @f##()\n ret void\n}\n")+
		"define void @f80() {\n ret void\n}")
	before := m.String()
	err := ir.Catch(func() { named("inline")(m) })
	if err == nil || !strings.Contains(err.Error(), "@f0 would add more than the limit") || m.String() != before {
		t.Errorf("got %v, and the module changed: %t", err, m.String() != before)
	}
}

// nestedLoops writes n loops, one inside the other, that each keep a counter in an alloca.
func nestedLoops(n int) string {
	return "define void @main(i32 %limit, ptr %p) {\n" + repeat(n, " %i@@ = alloca i32\n") + " br label %enter0\nleave0:\n ret void\n" +
		repeat(n, "enter@@:\n store i32 0, ptr %i@@\n br label %test@@\n"+
			"test@@:\n %x@@ = load i32, ptr %i@@\n %c@@ = icmp ult i32 %x@@, %limit\n br i1 %c@@, label %enter##, label %leave@@\n"+
			"leave##:\n %y@@ = add i32 %x@@, 1\n store i32 %y@@, ptr %i@@\n store i32 %y@@, ptr %p\n br label %test@@\n") +
		fmt.Sprintf("enter%d:\n br label %%leave%[1]d\n}", n)
}

// Each counter needs a phi in its own loop, and none in those around it.
func TestSROAMakesOnePhiForEachNestedLoop(t *testing.T) {
	const depth = 50
	m := passtest.Parse(t, nestedLoops(depth))
	before := m.Functions[0].NumValueIDs()
	passtest.Run(t, m, named("sroa"))
	if made := m.Functions[0].NumValueIDs() - before; made != depth {
		t.Errorf("%d loops got %d new instructions", depth, made)
	}
}

// shapes are programs that grow with n, each in a way that tempts a pass to be quadratic.
var shapes = []struct {
	name string
	text func(n int) string
}{
	{"deep calls", func(n int) string {
		return "define i32 @main(i32 %x) {\n %y = call i32 @f0(i32 %x)\n ret i32 %y\n}\n" +
			repeat(n, "define internal i32 @f@@(i32 %x) {\n %y = call i32 @f##(i32 %x)\n %z = mul i32 %y, %x\n ret i32 %z\n}\n") +
			fmt.Sprintf("declare i32 @f%d(i32)", n)
	}},
	{"many calls", func(n int) string {
		return "define internal void @f(i1 %c, ptr %p) {\n br i1 %c, label %a, label %b\na:\n store i1 %c, ptr %p\n br label %b\nb:\n ret void\n}\n" +
			"define void @main(i1 %c, ptr %p) {\n" + repeat(n, " call void @f(i1 %c, ptr %p)\n") + " ret void\n}"
	}},
	{"variables", func(n int) string {
		return "define void @main(i1 %c, ptr %p) {\n" + repeat(n, " %v@@ = alloca {i32, i32}\n") + " br label %b0\n" +
			repeat(n, "b@@:\n store i32 1, ptr %v@@\n br i1 %c, label %t@@, label %j@@\nt@@:\n store i32 2, ptr %v@@\n br label %j@@\n"+
				"j@@:\n %x@@ = load i32, ptr %v@@\n store i32 %x@@, ptr %p\n br label %b##\n") + fmt.Sprintf("b%d:\n ret void\n}", n)
	}},
	{"nested loops", nestedLoops},
	{"decided branches", func(n int) string {
		return "define void @main() {\n %c0 = icmp eq i32 0, 0\n br label %b0\n" +
			repeat(n, "b@@:\n br i1 %c@@, label %t@@, label %j@@\nt@@:\n br label %j@@\nj@@:\n %c## = phi i1 [true, %t@@], [false, %b@@]\n br label %b##\n") +
			fmt.Sprintf("b%d:\n ret void\n}", n)
	}},
	{"irreducible cycles", func(n int) string {
		return "define void @main(i1 %c) {\n br label %b0\n" +
			repeat(n, "b@@:\n br i1 %c, label %l@@, label %r@@\nl@@:\n br label %r@@\nr@@:\n br i1 %c, label %l@@, label %b##\n") +
			fmt.Sprintf("b%d:\n ret void\n}", n)
	}},
	{"statics", func(n int) string {
		return repeat(n, "@g@@ = internal global i32 0\n") + "define void @main(i32 %x) \"hlsl.shader\"=\"compute\" {\n" +
			repeat(n, " store i32 %x, ptr @g@@\n") + " ret void\n}"
	}},
}

var allPasses = []func(*ir.Module){
	named("inline"), named("globalopt"), named("sroa"), named("instsimplify"), named("loop-unroll"),
	named("dxil-legalize"), named("fix-irreducible"), named("simplifycfg"), named("dce"), named("globaldce"),
}

func TestPassesFinishTheirWork(t *testing.T) {
	for _, shape := range shapes {
		m := passtest.Parse(t, shape.text(20))
		passtest.Run(t, m, allPasses...)
		once := m.String()
		passtest.Run(t, m, allPasses...)
		if m.String() != once || strings.Contains(once, "alloca") || strings.Count(once, "define") != 1 {
			t.Errorf("%s: work is left after one run:\n%s", shape.name, once)
		}
	}
}

func FuzzPasses(f *testing.F) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "*.ll"))
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := ir.Parse("fuzz.ll", text); err == nil && ir.Verify(m) == nil {
			_ = ir.Catch(func() { passtest.Run(t, m, allPasses...) })
		}
	})
}

func BenchmarkShapes(b *testing.B) {
	for _, shape := range shapes {
		for _, n := range []int{2_000, 20_000} {
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				text := shape.text(n)
				for b.Loop() {
					b.StopTimer()
					m := passtest.Parse(b, text)
					b.StartTimer()
					for _, pass := range allPasses {
						pass(m)
					}
				}
			})
		}
	}
}
