package compiler_test

import (
	"fmt"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
)

// repeated writes text n times, with the count in place of {i}, and its neighbours in place of {i+1} and {i-1}.
func repeated(n int, text string) string {
	var out strings.Builder
	for i := range n {
		out.WriteString(strings.NewReplacer("{i}", strconv.Itoa(i), "{i+1}", strconv.Itoa(i+1), "{i-1}", strconv.Itoa(max(i-1, 0))).Replace(text) + "\n")
	}
	return out.String()
}

// compileBody compiles code that has a buffer's word %p, its value %x and a condition %c.
func compileBody(definitions, body string) playground.Result {
	const start = "\ndefine void @test() {\nentry:\n%p = call ptr @word(i32 0)\n%x = load i32, ptr %p\n%c = icmp eq i32 %x, 7\n"
	request := shaderCase{"limit.ll", definitions + start + body + "\nret void\n}\n"}.request("6.6")
	request.VerifyEach, request.OmitText = false, true
	return playground.Compile(request)
}

func readAtRunTime(variable string) string {
	return "\n%q = getelementptr i32, ptr " + variable + ", i32 %x\n%r = load i32, ptr %q\nstore i32 %r, ptr %p\n"
}

func TestLimitsAreNamed(t *testing.T) {
	const table = "internal constant { i32, [4194303 x i32] } { i32 1, [4194303 x i32] zeroinitializer }\n"
	for _, c := range []struct{ name, definitions, body, line, message string }{
		{"array", "", "%a = alloca [1000000000 x i32]" + readAtRunTime("%a"), "alloca", "the limit is 16777216"},
		{"vector", "", "%v = load <100000 x i32>, ptr %p", "load", "limit of 4096"},
		{"integer", "", "%v = load i4096, ptr %p\n%w = mul i4096 %v, %v\nstore i4096 %w, ptr %p", "i4096", "limit of 2048 bits"},
		{"memset", "", "call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 1000000000000, i1 false)", "memset", "limit of 16777216"},
		{"empty elements", "", "store [1000000000000 x {}] zeroinitializer, ptr %p", "store", "limit of 32768 scalars"},
		{
			"doubling struct", "%t0 = type {}\n" + repeated(60, "%t{i+1} = type { %t{i}, %t{i} }"),
			"%a = alloca %t60", "type", "limit of 131072 fields",
		},
		{"deep struct", "%t0 = type {}\n" + repeated(300, "%t{i+1} = type { %t{i} }"), "", "type", "limit of 256 levels"},
		{
			"initial values", "@a = internal constant [2 x i32] [i32 1, i32 2]\n@b = " + table, "%s = select i1 %c, ptr @a, ptr @b" + readAtRunTime("%s"),
			"@b", "limit of 1048576 bytes",
		},
		{
			"inlining",
			"define void @f0() {\nret void\n}\n" + repeated(40, "define void @f{i+1}() {\ncall void @f{i}()\ncall void @f{i}()\nret void\n}"),
			"call void @f40()", "define", "limit of 1000000 instructions",
		},
		{
			"irreducible loops", "",
			"br i1 %c, label %b0, label %b2999\n" + repeated(3000, "b{i}:\nstore i32 {i}, ptr %p\nbr i1 %c, label %b{i+1}, label %b{i-1}") + "b3000:",
			"@main", "limit of 2097152 visits",
		},
	} {
		t.Run(c.name, func(t *testing.T) { compiletest.Refused(t, compileBody(c.definitions, c.body), c.line, c.message) })
	}
}

// longChains returns bodies in which each of n links leads to the next.
func longChains(n int) map[string]string {
	last := strconv.Itoa(n)
	return map[string]string{
		"addresses": "%v0 = alloca [64 x i32]\n" + repeated(n, "%v{i+1} = getelementptr i32, ptr %v{i}, i32 %x\nstore i32 1, ptr %v{i+1}") + readAtRunTime("%v0"),
		"selects": "%v0 = alloca [4 x i32]\n%b = alloca [4 x i32]\n" +
			repeated(n, "%v{i+1} = select i1 %c, ptr %v{i}, ptr %b\nstore i32 1, ptr %v{i+1}") + readAtRunTime("%v0"),
		"phis": "%a = alloca [4 x i32]\n%v" + last + " = alloca [4 x i32]\nbr label %loop\nloop:\n" +
			repeated(n, "%v{i} = phi ptr [ %a, %entry ], [ %v{i+1}, %loop ]") + "store i32 1, ptr %v0\nbr i1 %c, label %loop, label %end\nend:" + readAtRunTime("%a"),
		"nested loops": "br label %in0\n" + repeated(n, "in{i}:\nstore i32 {i}, ptr %p\nbr label %in{i+1}") + "in" + last + ":\nbr label %out" + last + "\n" +
			repeated(n, "out{i+1}:\nbr i1 %c, label %in{i}, label %out{i}") + "out0:",
		"switch": "switch i32 %x, label %end [\n" + repeated(n, "i32 {i}, label %b{i}") + "]\n" + repeated(n, "b{i}:\nstore i32 {i}, ptr %p\nbr label %end") + "end:",
	}
}

// A browser's stack is small, and Go cannot recover from an overflow.
func TestLongChainsNeedNoDeepStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(256 << 10))
	for name, body := range longChains(5000) {
		if result := compileBody("", body); !result.Valid {
			t.Errorf("%s: %v", name, result.Diagnostics)
		}
	}
}

func BenchmarkLongChains(b *testing.B) {
	for _, n := range []int{3000, 30000} {
		for name, body := range longChains(n) {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					compileBody("", body)
				}
			})
		}
	}
}

func TestWarningsAreCapped(t *testing.T) {
	body := "%a = alloca [4 x i32]\n%outside = getelementptr i32, ptr %a, i32 99\n" + repeated(500, "store i32 {i}, ptr %outside") + readAtRunTime("%a")
	if got := compileBody("", body).Diagnostics; len(got) != 101 || !strings.Contains(got[100].Message, "limit of 100") {
		t.Errorf("got %d warnings, want 100 and one that names the limit", len(got))
	}
}
