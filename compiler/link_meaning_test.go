package compiler_test

import (
	"regexp"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

// clangFile is a file in Clang's form, whose static variable is set by a constructor that counts its runs in word WORD.
const clangFile = `
@static = internal global i32 0
@buffer = internal global HANDLE poison
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_GLOBAL__sub_I_file, ptr null }]
define internal void @_GLOBAL__sub_I_file() alwaysinline {
  CONSTRUCT
  ret void
}
`

const construct = `%h = call HANDLE @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store HANDLE %h, ptr @buffer
  %p = call ptr @llvm.dx.resource.getpointer(HANDLE %h, i32 WORD)
  %runs = load i32, ptr %p
  %more = add i32 %runs, 1
  store i32 %more, ptr %p
  store i32 9, ptr @static`

const handleType = `target("dx.RawBuffer", i32, 1, 0)`

func fileWithConstructor(name, word, code string) playground.File {
	text := strings.ReplaceAll(clangFile+code, "CONSTRUCT", construct)
	return playground.File{Name: name, Data: []byte(strings.NewReplacer("HANDLE", handleType, "WORD", word).Replace(text))}
}

// bothWays gives the files as they are, and as the text that linking them prints.
func bothWays(t *testing.T, files ...playground.File) [][]playground.File {
	t.Helper()
	text, diagnostics := playground.Link(playground.Request{Files: files})
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	return [][]playground.File{files, {{Name: "linked.ll", Data: []byte(text)}}}
}

func TestEachLinkedConstructorRunsOnce(t *testing.T) {
	shader := fileWithConstructor("shader.ll", "0", `
declare void @report()
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  CONSTRUCT
  call void @report()
  ret void
}`)
	library := fileWithConstructor("library.ll", "1", `
define void @report() {
  %h = load HANDLE, ptr @buffer
  %p = call ptr @llvm.dx.resource.getpointer(HANDLE %h, i32 2)
  %value = load i32, ptr @static
  store i32 %value, ptr %p
  ret void
}`)
	for _, files := range append(bothWays(t, shader, library), bothWays(t, library, shader)...) {
		shaderCase{text: "; OUT: 1 1 9"}.check(t, playground.Request{Files: files, VerifyEach: true})
	}
}

func TestExportsCannotHaveDestructors(t *testing.T) {
	c := shaderCase{text: `target triple = "dxil-pc-shadermodel6.6-library"
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @f, ptr null }] ; ERROR: no linker would run it
define void @f() {
  ret void
}`}
	c.check(t, c.request(""))
}

// implicitlyBound is a shader that writes to resources with no registers, numbered from 0. Its numbers pass through a local, as at -O0.
func implicitlyBound(entry string, names ...string) playground.File {
	text := `target triple = "dxil-pc-shadermodel6.6-library"` + "\n"
	body := "%order = alloca i32\n"
	for i, name := range names {
		words := strings.NewReplacer("NAME", name, "ORDER", string(rune('0'+i)), "HANDLE", handleType)
		text += words.Replace("@NAME = private constant [1 x i8] c\"NAME\"\n")
		body += words.Replace(`store i32 ORDER, ptr %order
%nNAME = load i32, ptr %order
%hNAME = call HANDLE @llvm.dx.resource.handlefromimplicitbinding(i32 %nNAME, i32 0, i32 1, i32 0, ptr @NAME)
%pNAME = call ptr @llvm.dx.resource.getpointer(HANDLE %hNAME, i32 0)
store i32 1, ptr %pNAME
`)
	}
	text += "define void @" + entry + `() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {` + "\n" + body + "ret void\n}"
	return playground.File{Name: entry + ".ll", Data: []byte(text)}
}

func TestLinkedImplicitBindingsFollowEachOther(t *testing.T) {
	record := regexp.MustCompile(`!"([A-Z])", i32 0, i32 (\d+), i32 1,`)
	for _, files := range bothWays(t, implicitlyBound("first", "A", "B", "S"), implicitlyBound("second", "C", "S", "D")) {
		result := playground.Compile(playground.Request{Files: files, VerifyEach: true})
		got := ""
		for _, match := range record.FindAllStringSubmatch(result.Text, -1) {
			got += match[1] + match[2] + " "
		}
		if want := "A0 B1 S2 C3 D4 "; got != want || !result.Valid {
			t.Errorf("the registers are %q, want %q\n%v", got, want, result.Diagnostics)
		}
	}
}

// withGlobals reads @scale from a $Globals of two floats. The members say which of the two it is.
func withGlobals(function, members, code string) playground.File {
	text := `
@cb = internal global target("dx.CBuffer", <{ float, float }>) poison
@name = private constant [8 x i8] c"$Globals"
@scale = external addrspace(2) global float
define float @` + function + `() {
  %h = call target("dx.CBuffer", <{ float, float }>) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  store target("dx.CBuffer", <{ float, float }>) %h, ptr @cb
  %value = load float, ptr addrspace(2) @scale
  ret float %value
}
!hlsl.cbs = !{!0}
!0 = !{ptr @cb, ` + members + "}\n" + code
	return playground.File{Name: function + ".ll", Data: []byte(strings.ReplaceAll(text, "HANDLE", handleType))}
}

func TestLinkedConstantBuffersKeepTheirMembers(t *testing.T) {
	shader := withGlobals("first", "ptr addrspace(2) @scale, null", `
declare float @second()
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %h = call HANDLE @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(HANDLE %h, i32 0)
  %x = call float @first()
  %y = call float @second()
  %sum = fadd float %x, %y
  store float %sum, ptr %p
  ret void
}`)
	pipeline := playground.File{Data: []byte(`Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Out, Format: Float32, Stride: 4, Data: [0]}
  - {Name: Want, Format: Float32, Stride: 4, Data: [21]}
  - {Name: First, Format: Float32, Data: [1, 2, 0, 0]}
  - {Name: Second, Format: Float32, Data: [10, 20, 0, 0]}
Results: [{Result: Sum, Rule: BufferExact, Actual: Out, Expected: Want}]
DescriptorSets:
  - Resources:
      - {Name: Out, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: First, Kind: ConstantBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Second, Kind: ConstantBuffer, DirectXBinding: {Register: 1, Space: 0}}
`)}
	for _, files := range bothWays(t, shader, withGlobals("second", "null, ptr addrspace(2) @scale", "")) {
		run := playground.Run(playground.RunRequest{Request: playground.Request{Files: files}, Pipeline: pipeline})
		if len(run.Checks) != 1 || !run.Checks[0].Passed {
			t.Errorf("runs wrong:\n%s", run.Diagnostics)
		}
	}
}

func TestLinkRefusesALayoutThatMovesData(t *testing.T) {
	_, said := playground.Link(playground.Request{Files: []playground.File{
		{Name: "new.ll", Data: []byte(`target datalayout = "e-ve"`)},
		{Name: "old.ll", Data: []byte(`target datalayout = "e" @corners = global [2 x <3 x float>] zeroinitializer`)},
	}})
	if want := "old.ll: error: the data layout of new.ll would move the contents of [2 x <3 x float>]"; !strings.Contains(said.String(), want) {
		t.Errorf("no %q in:\n%s", want, said)
	}
}
