// Package progen generates random programs in LLVM IR that have no undefined behaviour. Each comes
// as a compute shader and as a host program with the same logic, so that lli can judge the compiler.
package progen

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// The shader's buffers. Words, at u0, holds the inputs and then the outputs, which start as zero.
// Records, at u1, starts as zero and is memory for the logic, which reports it in the outputs.
const (
	Inputs     = 16
	Words      = 64
	Records    = 2
	RecordSize = 48
)

// A Program is logic that reads and writes the buffers, and its input.
type Program struct {
	Input [Inputs]uint32
	logic string
	model int // the shader model's minor number

	byteAddressed bool // Records is a byte address buffer, not a structured one
}

// Generate returns the program of a seed. Each seed uses its own few kinds of statement and its
// own size, so that many programs are small enough to read.
func Generate(seed uint64) Program {
	g := &generator{random: rand.New(rand.NewPCG(seed, 1))}
	g.chooseFeatures()
	for range g.upTo(3) {
		g.global()
	}
	for range g.upTo(2) {
		g.helper()
	}
	g.main()
	p := Program{logic: g.module.String(), model: pick(g, 0, 2, 5, 6, 6, 8), byteAddressed: g.chance(3)}
	for i := range p.Input {
		p.Input[i] = uint32(g.interestingBits(32).Uint64())
	}
	return p
}

// report mixes a value into an output word.
const report = `
define internal void @report(i32 %i, i32 %x) {
  %p = call ptr @word(i32 %i)
  %old = load i32, ptr %p
  %scaled = mul i32 %old, 31
  %new = add i32 %scaled, %x
  store i32 %new, ptr %p
  ret void
}
`

// Shader returns the program as a compute shader with one thread.
func (p Program) Shader() string {
	type binding struct {
		name, element string
		scale         int
	}
	records := binding{"record", "%record", 1}
	if p.byteAddressed {
		records = binding{"record", "i8", RecordSize}
	}
	var text strings.Builder
	text.WriteString(`target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
`)
	fmt.Fprintf(&text, "target triple = \"dxilv1.%[1]d-unknown-shadermodel6.%[1]d-compute\"\n\n", p.model)
	fmt.Fprintf(&text, "%%record = type %s\n", recordType())
	for register, b := range [...]binding{{"word", "i32", 1}, records} {
		fmt.Fprintf(&text, `
@%[1]s.name = private constant [2 x i8] c"%.1[1]s\00"

define internal ptr @%[1]s(i32 %%i) alwaysinline {
  %%h = call %[2]s @llvm.dx.resource.handlefrombinding(i32 0, i32 %[3]d, i32 1, i32 0, ptr @%[1]s.name)
  %%at = mul i32 %%i, %[4]d
  %%p = call ptr @llvm.dx.resource.getpointer(%[2]s %%h, i32 %%at)
  ret ptr %%p
}
`, b.name, `target("dx.RawBuffer", `+b.element+", 1, 0)", register, b.scale)
	}
	text.WriteString(report + p.logic + `
define internal i32 @input(i32 %i) {
  %p = call ptr @word(i32 %i)
  %x = load i32, ptr %p
  ret i32 %x
}

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  call void @logic()
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
`)
	return text.String()
}

// Host returns the program for lli. It prints the words in decimal, one on each line.
// Its inputs are constants, so that the optimizer can work out most results by itself.
func (p Program) Host() string {
	words := make([]string, Words)
	for i := range words {
		words[i] = "i32 0"
		if i < Inputs {
			words[i] = fmt.Sprint("i32 ", int32(p.Input[i]))
		}
	}
	return fmt.Sprintf(`@words = internal global [%[1]d x i32] [%[2]s]
@inputs = internal constant [%[1]d x i32] [%[2]s]
@records = internal global [%[3]d x %[4]s] zeroinitializer, align 16
@format = constant [4 x i8] c"%%u\0A\00"

declare i32 @printf(ptr, ...)

define internal i32 @input(i32 %%i) {
  %%p = getelementptr i32, ptr @inputs, i32 %%i
  %%x = load i32, ptr %%p
  ret i32 %%x
}

define ptr @word(i32 %%i) {
  %%p = getelementptr i32, ptr @words, i32 %%i
  ret ptr %%p
}

define ptr @record(i32 %%i) {
  %%p = getelementptr %[4]s, ptr @records, i32 %%i
  ret ptr %%p
}

define i32 @main() {
entry:
  call void @logic()
  br label %%print
print:
  %%i = phi i32 [ 0, %%entry ], [ %%next, %%print ]
  %%p = call ptr @word(i32 %%i)
  %%x = load i32, ptr %%p
  call i32 (ptr, ...) @printf(ptr @format, i32 %%x)
  %%next = add i32 %%i, 1
  %%more = icmp ult i32 %%next, %[1]d
  br i1 %%more, label %%print, label %%done
done:
  ret i32 0
}
`, Words, strings.Join(words, ", "), Records, recordType()) + report + p.logic
}
