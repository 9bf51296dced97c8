package compiler_test

import (
	"fmt"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
)

// withDebugInfo gives @test a subprogram, the location !5, and a variable !10{i} for each i below n.
func withDebugInfo(n int, text string) string {
	return strings.Replace(text, "@test() {", "@test() !dbg !3 {", 1) + `
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "a.hlsl", directory: "")
!3 = distinct !DISubprogram(name: "test", scope: !2, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 1, scope: !3)
` + repeated(n, `!10{i} = !DILocalVariable(name: "v{i}", scope: !3, type: !4)`)
}

// A growingShape is the body of a case that has n of something, and whose output could easily be quadratic in n.
// The buffer starts as 3, 5, 4, -1, and %x is its first word. LAST stands for n, and {i} counts up to it.
type growingShape struct {
	name string
	body func(n int) string
	out  func(n int) string
}

var growingShapes = []growingShape{
	{"each case of a switch in a loop stores a variable", func(n int) string {
		return "%pc = alloca i32\n%vLAST = alloca i32\nstore i32 0, ptr %pc\nstore i32 0, ptr %vLAST\n" +
			"%flag = alloca i1\n%pair = alloca <2 x i32>\n%target = alloca ptr\n" +
			"store i1 false, ptr %flag\nstore <2 x i32> <i32 1, i32 2>, ptr %pair\nstore ptr %p, ptr %target\n" +
			repeated(n, "%v{i} = alloca i32\nstore i32 {i}, ptr %v{i}") + `br label %loop
loop:
  %at = load i32, ptr %pc
  %next = add i32 %at, 1
  store i32 %next, ptr %pc
  %op = call i32 @get(i32 %at)
  switch i32 %op, label %end [ i32 -1, label %rare
` + repeated(n, "i32 {i}, label %case{i}") + "]\n" +
			repeated(n, "case{i}:\n%old{i} = load i32, ptr %v{i+1}\n%new{i} = mul i32 %old{i}, 10\nstore i32 %new{i}, ptr %v{i}\nbr label %loop") + `rare:
  store i1 true, ptr %flag
  store <2 x i32> <i32 7, i32 8>, ptr %pair
  %second = call ptr @word(i32 1)
  store ptr %second, ptr %target
  call void @put(i32 4, i32 -2)
  br label %loop
end:
  %isSet = load i1, ptr %flag
  %lanes = load <2 x i32>, ptr %pair
  %lane = extractelement <2 x i32> %lanes, i1 %isSet
  %to = load ptr, ptr %target
  store i32 %lane, ptr %to
  %result = load i32, ptr %v4
  store i32 %result, ptr %p`
	}, func(int) string { return "600 8 4 -1 -2" }},

	{"each of nested branches stores a variable", func(n int) string {
		return repeated(n, "%v{i} = alloca i32\nstore i32 0, ptr %v{i}") + "br label %in0\n" +
			repeated(n, "in{i}:\nstore i32 %x, ptr %v{i}\n%deeper{i} = icmp ugt i32 %x, {i}\nbr i1 %deeper{i}, label %in{i+1}, label %out{i}") +
			"inLAST:\nbr label %outLAST\n" + repeated(n, "out{i+1}:\nbr label %out{i}") + "out0:\n%sum0 = add i32 0, 0\n" +
			repeated(n, "%value{i} = load i32, ptr %v{i}\n%sum{i+1} = add i32 %sum{i}, %value{i}") + "store i32 %sumLAST, ptr %p"
	}, func(int) string { return "12 5 4 -1" }},

	{"nested loops whose counters have debug records", func(n int) string {
		return repeated(n, "%v{i} = alloca i32\n#dbg_declare(ptr %v{i}, !10{i}, !DIExpression(), !5)") + "br label %start0\n" +
			repeated(n, "start{i}:\nstore i32 0, ptr %v{i}\nbr label %head{i}\nhead{i}:\nbr label %start{i+1}") + "startLAST:\nbr label %tailLAST\n" +
			repeated(n, `tail{i+1}:
  %old{i} = load i32, ptr %v{i}
  %new{i} = add i32 %old{i}, 3
  store i32 %new{i}, ptr %v{i}
  %word{i} = load i32, ptr %p
  %sum{i} = add i32 %word{i}, %new{i}
  store i32 %sum{i}, ptr %p
  %again{i} = icmp ult i32 %new{i}, %x
  br i1 %again{i}, label %head{i}, label %tail{i}`) + "tail0:"
	}, func(n int) string { return fmt.Sprint(3+3*n, " 5 4 -1") }},

	{"a cycle that can be entered at each block", func(n int) string {
		return "switch i32 %x, label %end [\n" + repeated(n, "i32 {i}, label %b{i}") + "]\n" +
			"step0:\n%sum0 = phi i32 [ %sumLAST, %bLAST ]\nbr label %b0\n" +
			repeated(n, `b{i}:
  %in{i} = phi i32 [ 100, %entry ], [ %sum{i}, %step{i} ]
  %count{i} = phi i32 [ 1, %entry ], [ 2, %step{i} ]
  %sum{i+1} = add i32 %in{i}, %count{i}
  store i32 %sum{i+1}, ptr %p
  %more{i} = icmp ult i32 %sum{i+1}, 106
  br i1 %more{i}, label %step{i+1}, label %end
step{i+1}:
  br label %b{i+1}`) + "bLAST:\nbr label %step0\nend:"
	}, func(int) string { return "107 5 4 -1" }},
}

func (s growingShape) shaderCase(n int) shaderCase {
	text := "; IN: 3 5 4 -1\n; OUT: " + s.out(n) + "\ndefine void @test() {\nentry:\n%p = call ptr @word(i32 0)\n%x = load i32, ptr %p\n" +
		strings.ReplaceAll(s.body(n), "LAST", fmt.Sprint(n)) + "\nret void\n}\n"
	if strings.Contains(text, "#dbg_") {
		text = withDebugInfo(n, text)
	}
	return shaderCase{"growth.ll", text}
}

func TestOutputGrowsWithItsInput(t *testing.T) {
	for _, shape := range growingShapes {
		t.Run(shape.name, func(t *testing.T) {
			t.Parallel()
			var sizes []int
			for _, n := range []int{100, 1000} {
				c := shape.shaderCase(n)
				request := c.request("6.6")
				request.VerifyEach = false
				c.check(t, request)
				sizes = append(sizes, len(compiletest.Accepted(t, playground.Compile(request))))
			}
			if sizes[1] > 13*sizes[0] {
				t.Errorf("ten times the input takes the container from %d to %d bytes", sizes[0], sizes[1])
			}
		})
	}
}

func BenchmarkGrowingShapes(b *testing.B) {
	for _, shape := range growingShapes {
		for _, n := range []int{1000, 10000} {
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				request := shape.shaderCase(n).request("6.6")
				request.VerifyEach, request.OmitText = false, true
				for b.Loop() {
					playground.Compile(request)
				}
			})
		}
	}
}

// Each store of the chain needs a copy for each buffer that its handle may be, and for no other.
func TestChainOfHandleSelects(t *testing.T) {
	const n = 20
	text := "define void @main() \"hlsl.shader\"=\"compute\" \"hlsl.numthreads\"=\"1,1,1\" {\n%x = call i32 @llvm.dx.thread.id(i32 0)\n" +
		repeated(n+1, "%h{i} = call HANDLE @llvm.dx.resource.handlefrombinding(i32 0, i32 {i}, i32 1, i32 0, ptr null)") +
		"%s0 = select i1 true, HANDLE %h0, HANDLE %h0\n" + repeated(n, `%c{i} = icmp eq i32 %x, {i}
  %s{i+1} = select i1 %c{i}, HANDLE %h{i+1}, HANDLE %s{i}
  %p{i} = call ptr @llvm.dx.resource.getpointer(HANDLE %s{i+1}, i32 {i})
  store i32 %x, ptr %p{i}`) + "ret void\n}"
	result := playground.Compile(shaderCase{"chain.ll", strings.ReplaceAll(text, "HANDLE", `target("dx.RawBuffer", i32, 1, 0)`)}.request("6.6"))
	compiletest.Accepted(t, result)
	if got, want := strings.Count(result.Text, "call void @dx.op.rawBufferStore"), n*(n+3)/2; got != want {
		t.Errorf("got %d stores, want %d", got, want)
	}
}

func TestChainOfLongCopies(t *testing.T) {
	c := shaderCase{"copies.ll", "; IN: 3\n; OUT: 3 42\ndefine void @test() {\n%x = call i32 @get(i32 0)\n" +
		repeated(601, "%v{i} = alloca [1000 x i32]") + "%third = getelementptr i32, ptr %v0, i32 3\nstore i32 42, ptr %third\n" +
		repeated(600, "call void @llvm.memcpy.p0.p0.i32(ptr %v{i+1}, ptr %v{i}, i32 4000, i1 false)") +
		"%at = getelementptr i32, ptr %v600, i32 %x\n%r = load i32, ptr %at\ncall void @put(i32 1, i32 %r)\nret void\n}"}
	request := c.request("6.6")
	compiletest.Accepted(t, playground.Compile(request))
	c.checkRun(t, request)
}

func TestLongestVectorComesApart(t *testing.T) {
	body := "%v0 = load <4096 x i32>, ptr %p\n%v1 = mul <4096 x i32> %v0, %v0\nstore <4096 x i32> %v1, ptr %p"
	compiletest.Accepted(t, compileBody("", body))
}

func TestLinkCountsAllItsInputs(t *testing.T) {
	// Each of the two is more than half of the limit.
	large := playground.File{Name: "large.ll", Data: []byte(repeated(30000, "declare void @f{i}()"))}
	result := playground.Compile(playground.Request{Files: []playground.File{large, large}})
	if got := result.Diagnostics.String(); !strings.Contains(got, "the modules to link take more than the limit of 96 MiB") {
		t.Errorf("got %q", got)
	}
}
