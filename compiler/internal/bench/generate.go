package main

import (
	"fmt"
	"strconv"
	"strings"
)

// A shape is a way for a shader to be large. Its body and its module-level text are repeated, with
// # for the number of the repeat, #+ for the next, and #% for that number modulo 4. The body takes
// %sum# to %sum#+, from block %step# to block %step#+.
type shape struct {
	name         string
	instructions int // in one repeat
	body, module string
}

var shapes = []shape{
	{"vectors", 20, `
  %at# = xor i32 %id, #
  %from# = call ptr @llvm.dx.resource.getpointer(BUFFER %data, i32 %at#)
  %in# = load VECTOR, ptr %from#
  %lane# = extractelement VECTOR %in#, i32 #%
  %low# = fcmp fast olt float %lane#, #.0
  br i1 %low#, label %shade#, label %join#
shade#:
  %lit# = call fast VECTOR @llvm.sqrt.v4f32(VECTOR %in#)
  %dark# = fneg fast VECTOR %lit#
  %turned# = shufflevector VECTOR %dark#, VECTOR %in#, <4 x i32> <i32 3, i32 0, i32 5, i32 2>
  %scaled# = fmul fast VECTOR %turned#, splat (float #.25)
  %facing# = call fast float @llvm.dx.fdot.v4f32(VECTOR %scaled#, VECTOR %sum#)
  %mixed# = insertelement VECTOR %scaled#, float %facing#, i32 #%
  %moved# = fsub fast VECTOR %mixed#, %in#
  %clamped# = call fast VECTOR @llvm.dx.saturate.v4f32(VECTOR %moved#)
  br label %join#
join#:
  %out# = phi VECTOR [ %in#, %step# ], [ %clamped#, %shade# ]
  %sum#+ = fadd fast VECTOR %sum#, %out#
  %to# = call ptr @llvm.dx.resource.getpointer(BUFFER %data, i32 %at#)
  store VECTOR %sum#+, ptr %to#`, ""},
	{"functions", 5, `
  %sum#+ = call VECTOR @helper#(VECTOR %sum#)`, `
define internal VECTOR @helper#(VECTOR %v) {
  %scaled = fmul fast VECTOR %v, splat (float #.5)
  %moved = fadd fast VECTOR %scaled, %v
  ret VECTOR %moved
}`},
	{"globals", 5, `
  %at# = getelementptr [2 x float], ptr @table#, i32 0, i32 %id
  %entry# = load float, ptr %at#
  %with# = insertelement VECTOR %sum#, float %entry#, i32 #%
  %sum#+ = fadd fast VECTOR %with#, %sum#`, `
@table# = internal constant [2 x float] [float #.0, float 1.0]`},
	{"resources", 5, `
  %buffer# = call BUFFER @llvm.dx.resource.handlefrombinding(i32 1, i32 #, i32 1, i32 0, ptr null)
  %from# = call ptr @llvm.dx.resource.getpointer(BUFFER %buffer#, i32 %id)
  %in# = load VECTOR, ptr %from#
  %sum#+ = fadd fast VECTOR %sum#, %in#`, ""},
	{"metadata", 2, `
  %sum#+ = fadd fast VECTOR %sum#, splat (float #.0), !note !#`, `
!# = !{!"note #", i32 #}`},
	{"phis", 5, `
  %skip# = icmp ult i32 %id, #
  br i1 %skip#, label %join#, label %add#
add#:
  br label %join#
join#:
  %sum#+ = phi VECTOR [ %sum#, %step# ], [ splat (float #.0), %add# ]`, ""},
}

const opening = `target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="32,1,1" {
  %data = call BUFFER @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %result = call ptr @llvm.dx.resource.getpointer(BUFFER %data, i32 %id)
  %sum0 = load VECTOR, ptr %result
  br label %step0
`

const closing = `step#:
  store VECTOR %sum#, ptr %result
  ret void
}
`

// generate writes a compute shader of about that many instructions.
func (s shape) generate(instructions int) string {
	var text strings.Builder
	repeat := func(template string, i int) {
		numbers := strings.NewReplacer("#+", strconv.Itoa(i+1), "#%", strconv.Itoa(i%4), "#", strconv.Itoa(i))
		text.WriteString(numbers.Replace(template))
	}
	count := instructions / s.instructions
	text.WriteString(opening)
	for i := range count {
		repeat(fmt.Sprintf("step#:%s\n  br label %%step#+\n", s.body), i)
	}
	repeat(closing, count)
	for i := range count {
		repeat(s.module, i)
	}
	const vector = "<4 x float>"
	return strings.NewReplacer("VECTOR", vector, "BUFFER", `target("dx.RawBuffer", `+vector+`, 1, 0)`).Replace(text.String()) + "\n"
}
