package ir

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

const loopsText = `
define i32 @nested(i1 %c) {
entry:
  br label %outer
outer:
  %n = phi i32 [0, %entry], [1, %inner], [2, %latch]
  br i1 %c, label %inner, label %done
inner:
  br i1 %c, label %outer, label %body
body:
  br i1 %c, label %inner, label %latch
latch:
  br label %outer, !llvm.loop !0
done:
  ret i32 %n
}
define void @tangled(i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  br label %right
right:
  br label %left
}
!0 = distinct !{!0}
`

func mustParseFlow(t *testing.T, text string) *Module {
	t.Helper()
	m, err := Parse("test.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func blocksByName(f *Function) map[string]*Block {
	blocks := map[string]*Block{}
	for b := range f.Blocks() {
		blocks[b.Label().Name] = b
	}
	return blocks
}

func TestNaturalLoops(t *testing.T) {
	f := mustParseFlow(t, loopsText).Function("nested")
	b, loops := blocksByName(f), f.Loops()
	outer, inner := loops.HeadedBy(b["outer"]), loops.HeadedBy(b["inner"])
	if !slices.Equal(loops.Natural, []*Loop{outer, inner}) || len(loops.Irreducible) != 0 || f.EndlessLoop() != nil {
		t.Fatalf("got %+v", loops)
	}
	if !maps.Equal(inner.Blocks(), BlockSet{b["inner"]: true, b["body"]: true}) || len(outer.Blocks()) != 4 {
		t.Errorf("the loops have %d and %d blocks", len(inner.Blocks()), len(outer.Blocks()))
	}
	for name, want := range map[string]*Loop{"entry": nil, "outer": outer, "body": inner, "latch": outer, "done": nil} {
		if loops.Around(b[name]) != want {
			t.Errorf("%s is in the wrong loop", name)
		}
	}
}

func TestIrreducibleLoopWithNoExit(t *testing.T) {
	f := mustParseFlow(t, loopsText).Function("tangled")
	loops := f.Loops()
	if len(loops.Natural) != 0 || len(loops.Irreducible) != 1 || f.EndlessLoop() != loops.Irreducible[0].From.Last() {
		t.Errorf("got %+v", loops)
	}
}

func TestEdgeEditsRepairPhisAndAnalyses(t *testing.T) {
	m := mustParseFlow(t, loopsText)
	f := m.Function("nested")
	b, before := blocksByName(f), f.Loops()
	if f.Loops() != before {
		t.Error("the loops are not cached")
	}
	check := func(edit, want string) {
		t.Helper()
		if err := Verify(m); err != nil || !strings.Contains(m.String(), want) {
			t.Fatalf("after %s: %v\n%s", edit, err, m)
		}
	}
	latch := b["outer"].MergeEdges(before.HeadedBy(b["outer"]).BackEdges, "merge")
	check("merging", "phi i32 [ 1, %inner ], [ 2, %latch ]\n  br label %outer, !llvm.loop")
	if got := f.Loops().HeadedBy(b["outer"]).BackEdges; !slices.Equal(got, []*Value{latch.Last()}) {
		t.Errorf("%d back edges are left", len(got))
	}
	b["inner"].JumpTo(latch)
	f.RemoveUnreachableBlocks()
	check("cutting", "phi i32 [ 1, %inner ]\n")
	b["inner"].AbsorbSuccessor()
	check("absorbing", "%n = phi i32 [ 0, %entry ], [ 1, %inner ]\n")
}

func TestBottomUp(t *testing.T) {
	text := "declare void @outside()\n"
	for _, calls := range []string{"a b c b", "b c outside", "c", "x y", "y c z", "z y"} {
		names := strings.Fields(calls)
		text += "define void @" + names[0] + "() {\n"
		for _, callee := range names[1:] {
			text += "call void @" + callee + "()\n"
		}
		text += "ret void\n}\n"
	}
	m := mustParseFlow(t, text)
	a, b, c := m.Function("a"), m.Function("b"), m.Function("c")
	order, recursion := m.CallGraph().BottomUp([]*Function{a, b})
	if !slices.Equal(order, []*Function{c, b, a}) || recursion != nil {
		t.Errorf("got %d functions, and a cycle of %d calls", len(order), len(recursion))
	}
	_, recursion = m.CallGraph().BottomUp([]*Function{a, m.Function("x")})
	if len(recursion) != 2 || recursion[0].Callee().Name != "z" || recursion[1].Callee().Name != "y" {
		t.Errorf("got a cycle of %d calls, want y to z to y", len(recursion))
	}
}
