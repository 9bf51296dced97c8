package ir_test

import (
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/ir"
)

const diamond = "br i1 %b, label %l, label %r\nl: %left = add i32 %i, 1\nbr label %j\nr: br label %j\nj: "

func TestVerifyErrors(t *testing.T) {
	const scope = "\n!9 = !DISubprogram()"
	for _, test := range [][2]string{
		{inMain("‸%x = add float %f, %f"), "'add' needs integers"},
		{inMain("‸%x = fcmp oeq i32 %i, %i"), "'fcmp' needs floats"},
		{inMain("‸%x = trunc i32 %i to i64"), "cannot convert 'i32' to 'i64'"},
		{inMain("‸%x = bitcast <2 x float> %v to i32"), "cannot convert"},
		{inMain("‸%x = bitcast ptr %p to ptr addrspace(3)"), "cannot convert"},
		{inMain("‸%x = select i32 %i, i32 1, i32 2"), "the condition of 'select' must be 'i1'"},
		{inMain("‸%x = select i1 %b, i32 1, float %f"), "the second choice"},
		{inMain("‸%x = select fast i1 %b, i32 1, i32 2"), "fast-math flags do not apply"},
		{inMain("‸%x = insertelement <2 x float> %v, i32 1, i32 0"), "the element"},
		{inMain("‸%x = insertvalue {i32} undef, float %f, 0"), "the member"},
		{inMain("‸%x = shufflevector <2 x float> %v, <2 x float> %v, <1 x i32> <i32 4>"), "lanes below 4"},
		{inMain("‸%x = load i32, i32 %i"), "needs a pointer"},
		{"%T = type opaque\n" + inMain("‸%x = alloca [2 x %T]"), "has a size"},
		{inMain("‸%x = load atomic i32, ptr %p release, align 4"), "memory ordering"},
		{inMain("‸%x = atomicrmw add ptr %p, float %f seq_cst"), "cannot work on 'float'"},
		{inMain("‸fence monotonic"), "a fence must be"},
		{inMain("‸ret i32 0"), "'@main' returns 'void'"},
		{inMain("‸br i32 %i, label %a, label %a\na:"), "the condition of 'br'"},
		{inMain("‸switch i32 %i, label %a [ i32 1, label %a i32 1, label %a ]\na:"), "the case 1 twice"},
		{inMain("a: ‸br label %a\nc:"), "entry block"},
		{inMain("‸%x = add i32 %y, 1\n%y = add i32 %i, 1"), "'%y' is used here, but its definition does not dominate"},
		{inMain("‸%x = add i32 %x, 1"), "its own result"},
		{inMain(diamond + "‸%x = add i32 %left, 1"), "does not dominate"},
		{inMain(diamond + "‸%x = phi i32 [ 0, %l ], [ %left, %r ]"), "does not dominate"},
		{inMain(diamond + "‸%x = phi i32 [ 0, %l ]"), "an entry for each edge from '%r'"},
		{inMain(diamond + "‸%x = phi i32 [ 0, %l ], [ 0, %l ]"), "more entries for '%l'"},
		{inMain(diamond + "‸%x = phi i32 [ 0, %l ], [ 0, %j ]"), "'%j', which does not branch here"},
		{inMain(diamond + "%y = add i32 1, 1\n‸%x = phi i32 [ 0, %l ], [ 0, %r ]"), "must come before"},
		{inMain("e: br i1 %b, label %j, label %j\nj: ‸%x = phi i32 [ 0, %e ], [ 1, %e ]"), "different values"},
		{inMain("‸call void @g(i32 0)") + "declare void @g(float)", "calls '@g' as 'void (i32)', but it is 'void (float)'"},
		{inMain("‸call void (i32, ...) %p()"), "has 0 arguments"},
		{inMain("‸call void (i32) %p(float %f)"), "argument 1"},
		{inMain("‸%x = call float @llvm.fabs.f32(i32 %i)"), "'llvm.fabs' cannot have the type 'float (i32)'"},
		{inMain("‸#dbg_value(i32 %i, !{}, !DIExpression(), !DILocation(scope: !9))") + scope, "must be a !DILocalVariable"},
		{inMain("‸#dbg_value(i32 %i, !{})"), "needs 4 metadata operands"},
		{inMain("‸fence seq_cst, !dbg !{}"), "must be a !DILocation"},
		{inMain("fence seq_cst, !dbg !0") + "‸!0 = !DILocation(scope: !9, inlinedAt: !0)" + scope, "leads back"},
		{"define void @f(i32* %p) {\n‸%x = load float, i32* %p\nret void\n}", "a pointer to 'float', not 'i32*'"},
		{"define void @f(i32* %p) {\n‸%x = getelementptr i8, i32* %p, i32 1\nret void\n}", "a pointer to 'i8'"},
		{"declare internal void ‸@f()", "cannot have 'internal' linkage"},
		{"declare void ‸@f(metadata)", "cannot take a 'metadata'"},
		{"define void ‸@llvm.mine() {\nret void\n}", "cannot have a body"},
		{"‸@g = appending global i32 0", "only an array"},
		{"‸@a = alias i32, ptr @b\n@b = alias i32, ptr @a", "leads to itself"},
		{"@g = global i32 ‸trunc (i8 1 to i32)", "cannot convert"},
		{"!llvm.module.flags = !{!0}\n‸!0 = !{i32 1}", "a module flag is"},
	} {
		wantFault(t, test[0], test[1], func(text string) error { return ir.Verify(parseText(t, text)) })
	}
}

func TestVerifyAllowsAnyOrderInUnreachableCode(t *testing.T) {
	reprint(t, "", inMain("ret void\ndead: %x = add i32 %x, %y\n%y = add i32 %x, 1"))
}

func TestVerifyAllowsAPhiOfItself(t *testing.T) {
	reprint(t, "", inMain("e: br label %h\nh: %x = phi i32 [ 0, %e ], [ %x, %l ]\nbr label %l\nl: br i1 %b, label %h, label %out\nout:"))
}

// These are the faults of a pass, which no text can have.
func TestVerifyFindsBrokenLinks(t *testing.T) {
	for message, breakIt := range map[string]func(m *ir.Module, first *ir.Value){
		"which is not in this function":       func(_ *ir.Module, first *ir.Value) { first.Erase() },
		"is not set":                          func(_ *ir.Module, first *ir.Value) { first.SetOperand(1, nil) },
		"is used by an instruction ('add')":   func(_ *ir.Module, first *ir.Value) { first.Next().Clone() },
		"must end in a terminator":            func(_ *ir.Module, first *ir.Value) { first.Block.Last().Erase() },
		"which is not in the function":        func(_ *ir.Module, first *ir.Value) { first.Block.Next().Erase() },
		"but its operands give":               func(m *ir.Module, first *ir.Value) { first.Type = m.I8 },
		"belongs to another module":           func(_ *ir.Module, first *ir.Value) { first.SetOperand(1, ir.NewModule("").Int32(1)) },
		"typed and opaque pointers cannot be": func(m *ir.Module, _ *ir.Value) { m.TypedPointers = true },
		"was removed from the module": func(m *ir.Module, first *ir.Value) {
			b := ir.Before(first)
			b.Load(m.I32, &m.NewGlobal("g", m.I32, 0).Value)
			m.RemoveGlobals(func(g *ir.Global) bool { return g.Name == "g" })
		},
	} {
		m := parseText(t, threeAdds)
		breakIt(m, m.Function("f").Entry().First())
		if err := ir.Verify(m); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
}
