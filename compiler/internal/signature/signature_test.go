package signature_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// shader is a test's input. In its code, "@in()" and "@out(value)" stand for Clang 22's calls, and
// "@load(" and "@store(" for those of LLVM's main branch.
type shader struct {
	stage, code, metadata string
	inputs, outputs       string
}

var shorthand = regexp.MustCompile(`call (.+) @(in|out|load|store)\(`)

func (s shader) request() playground.Request {
	count := 0
	code := shorthand.ReplaceAllStringFunc(s.code, func(call string) string {
		parts := shorthand.FindStringSubmatch(call)
		count++
		return "call " + parts[1] + fmt.Sprintf(map[string]string{
			"in":    " @llvm.dx.load.input.i%d(i32 4, i32 0, i32 0, i8 0, i32 poison",
			"out":   " @llvm.dx.store.output.i%d(i32 4, i32 0, i32 0, i8 0, i32 poison, ",
			"load":  " @llvm.dx.load.input.i%d(",
			"store": " @llvm.dx.store.output.i%d(",
		}[parts[2]], count)
	})
	text := fmt.Sprintf("target triple = \"dxil-pc-shadermodel6.8-%s\"\ndefine void @main() #0 {entry:%s\nret void\n}\n"+
		"attributes #0 = { \"hlsl.shader\"=%[1]q }\n%[3]s", s.stage, code, s.metadata)
	request := playground.Request{Files: []playground.File{{Name: "test.ll", Data: []byte(text)}}}
	if s.inputs != "" {
		request.Inputs = strings.Split(s.inputs, ",")
	}
	if s.outputs != "" {
		request.Outputs = strings.Split(s.outputs, ",")
	}
	return request
}

func (s shader) compile() playground.Result {
	request := s.request()
	request.GuessSemantics = true
	return playground.Compile(request)
}

// summary gives a line for each diagnostic, for each element, and for each store whose value is a constant or an input.
func summary(t *testing.T, result playground.Result) string {
	var lines []string
	for _, d := range result.Diagnostics {
		lines = append(lines, fmt.Sprintf("%v at %d: %s", d.Severity, d.Line, d.Message))
	}
	if result.Proposal != nil {
		lines = append(lines, "guessed "+result.Proposal.Flags())
	}
	if result.Container == nil {
		return strings.Join(lines, "\n")
	}
	m, err := ir.Parse("result.ll", result.Text)
	if err != nil {
		t.Fatal(err)
	}
	p, err := dxil.Load(m)
	if err != nil {
		t.Fatal(err)
	}
	entry := p.Entries[0]
	for _, d := range []dxil.Direction{dxil.In, dxil.Out} {
		for _, e := range entry.Signature(d) {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("%v %s%v %vx%d at %d:%d used %x/%x %v",
				d, e.Name, e.Indices, e.Type, e.Cols, e.StartRow, e.StartCol, e.UsageMask, e.DynamicMask, e.Interpolation)))
		}
	}
	for v := range entry.Function.Instructions() {
		if op, _ := dxil.OpcodeOf(v); op == dxil.OpStoreOutput && spell(v.Operand(4)) != "" {
			lines = append(lines, spell(v)+" = "+spell(v.Operand(4)))
		}
	}
	return strings.Join(append(lines, fmt.Sprint("dependencies ", p.ViewIDState)), "\n")
}

func spell(v *ir.Value) string {
	op, isOp := dxil.OpcodeOf(v)
	switch {
	case v.Op == ir.OpInt:
		return fmt.Sprint(v.Int())
	case v.Op == ir.OpFloat:
		return fmt.Sprint(v.Float())
	case op == dxil.OpLoadInput, op == dxil.OpStoreOutput:
		return fmt.Sprintf("%s[%s].%c", spell(v.Operand(1)), spell(v.Operand(2)), "xyzw"[v.Operand(3).Bits])
	case isOp:
		return op.String()
	}
	return ""
}

const declared = `!dx.semantic.signatures = !{!{ptr @main, !{!1, !2}, !{!3, !4}}}
!1 = !{i32 0, !"SV_VertexID", i32 5, i32 1, !{i32 0}, i32 0, i32 1, i8 1, i32 -1, i8 -1, i8 0, i8 0, i32 0}
!2 = !{i32 1, !"UV", i32 9, i32 0, !{i32 2, i32 3}, i32 0, i32 2, i8 2, i32 -1, i8 -1, i8 0, i8 0, i32 0}
!3 = !{i32 0, !"sv_position", i32 9, i32 3, !{i32 0}, i32 0, i32 1, i8 4, i32 -1, i8 -1, i8 0, i8 0, i32 0}
!4 = !{i32 1, !"FOG", i32 9, i32 0, !{i32 0}, i32 3, i32 1, i8 1, i32 -1, i8 -1, i8 0, i8 0, i32 0}`

const byClang = `!llvm.ident = !{!{!"clang version 23.1.0"}}`

var shaders = map[string]shader{
	"defaults": {stage: "vertex", code: `
		%0 = call <2 x float> @in()
		%1 = call i32 @in()
		%2 = call i32 @in()
		call void @out(<2 x float> %0)
		call void @out(<4 x float> <float 1.0, float 2.0, float 3.0, float 4.0>)
		call void @out(i32 %2)
		call void @out([2 x float] [float 5.0, float 6.0])`},
	"value-names": {stage: "pixel", outputs: "SV_Target2,SV_Depth", metadata: byClang, code: `
		%COLOR1 = call <4 x float> @in()
		%GRID3 = call [2 x [2 x float]] @in()
		%cell = extractvalue [2 x [2 x float]] %GRID3, 1, 0
		call void @out([2 x <4 x float>] zeroinitializer)
		call void @out(float %cell)`},
	"named": {stage: "pixel", inputs: "float2 M,centroid noperspective N,int I,SV_IsFrontFace,", outputs: "int SV_Target", code: `
		%0 = call [4 x float] @in()
		%1 = call float @in()
		%2 = call i32 @in()
		%3 = call i1 @in()
		%4 = call half @in()
		%5 = extractvalue [4 x float] %0, 2
		%6 = fptosi float %5 to i32
		%7 = select i1 %3, i32 %2, i32 %6
		call void @out(i32 %7)`},
	"system-values": {stage: "pixel", inputs: "SV_ViewID,SV_SampleIndex,SV_Coverage,A", outputs: "SV_Target,SV_Coverage,SV_StencilRef,SV_Target1", code: `
		%0 = call i32 @in()
		%1 = call i32 @in()
		%2 = call i32 @in()
		%3 = call i32 @in()
		call void @out(i32 %0)
		call void @out(i32 %2)
		call void @out(i32 %1)
		call void @out(i32 %3)`},
	"clip": {stage: "vertex", inputs: "SV_StartVertexLocation", outputs: "A,SV_ClipDistance,SV_CullDistance,SV_ViewportArrayIndex,B,C", code: `
		%0 = call i32 @in()
		call void @out(float 1.0)
		call void @out(<3 x float> zeroinitializer)
		call void @out(float 2.0)
		call void @out(i32 %0)
		call void @out(i32 3)
		call void @out(float 4.0)`},
	"branches": {stage: "pixel", inputs: "A", outputs: "SV_Target0,SV_Target1", code: `
		%a = call i1 @in()
		br i1 %a, label %yes, label %no
		yes:
		call void @out(float 1.0)
		br label %end
		no:
		call void @out(float 2.0)
		br label %end
		end:
		call void @out(float 3.0)`},
	"declared": {stage: "vertex", metadata: declared, code: `
		%id = call i32 @load(i32 0, i32 0, i8 0, i32 poison)
		%v = call float @load(i32 1, i32 %id, i8 1, i32 poison)
		%uv = call <2 x float> @load(i32 1, i32 1, i8 0, i32 poison)
		call void @store(i32 0, i32 0, i8 0, <2 x float> zeroinitializer)
		call void @store(i32 0, i32 0, i8 2, <2 x float> %uv)
		call void @store(i32 1, i32 0, i8 0, float %v)`},
	"ids-only": {stage: "pixel", code: `
		%b = call <2 x float> @load(i32 1, i32 1, i8 1, i32 poison)
		call void @store(i32 0, i32 0, i8 0, <2 x float> %b)`},

	"error-uneven-paths": {stage: "pixel", inputs: "A", code: `
		%a = call i1 @in()
		br i1 %a, label %yes, label %end
		yes:
		call void @out(float 1.0)
		br label %end
		end:
		call void @out(float 2.0)`},
	"error-double":     {stage: "pixel", code: "\n%0 = call double @in()"},
	"error-stage":      {stage: "hull", code: "\n%0 = call float @in()"},
	"error-too-many":   {stage: "pixel", inputs: "A,B", code: "\n%0 = call float @in()"},
	"error-bad-name":   {stage: "pixel", inputs: "3D", code: "\n%0 = call float @in()"},
	"error-bad-word":   {stage: "pixel", inputs: "flat A", code: "\n%0 = call float @in()"},
	"error-wrong-type": {stage: "pixel", inputs: "int A", code: "\n%0 = call float @in()"},
	"error-misplaced":  {stage: "pixel", inputs: "SV_VertexID", code: "\n%0 = call i32 @in()"},
	"error-no-room":    {stage: "pixel", inputs: "A,B", code: "\n%0 = call [20 x <3 x float>] @in()\n%1 = call [20 x <2 x float>] @in()"},
	"error-outside":    {stage: "vertex", metadata: declared, code: "\n%0 = call <2 x float> @load(i32 1, i32 2, i8 0, i32 poison)"},
	"error-unknown-id": {stage: "vertex", metadata: declared, code: "\n%0 = call float @load(i32 7, i32 0, i8 0, i32 poison)"},
}

func TestSignatures(t *testing.T) {
	for name, s := range shaders {
		t.Run(name, func(t *testing.T) {
			result := s.compile()
			testenv.Golden(t, "testdata/"+name+".out", summary(t, result)+"\n")
			if strings.HasPrefix(name, "error") {
				return
			}
			if digest := container.CheckDigest(result.Container); digest != container.Signed {
				t.Errorf("the digest is %v", digest)
			}
			testenv.DXVAccepts(t, result.Container)
		})
	}
}

// The validator has its own order for rows of one name and register, which shows past 16 rows.
func TestLongSignaturesValidate(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		s := shader{stage: "vertex"}
		for range 17 + random.IntN(25) {
			value := []string{"float", "i32", "<2 x float>", "[2 x float]", "<3 x i32>", "half"}[random.IntN(6)]
			s.code += "\ncall void @out(" + value + " zeroinitializer)"
			s.outputs += fmt.Sprintf(",%c%d", 'A'+random.IntN(2), 2*strings.Count(s.outputs, ","))
		}
		s.outputs = s.outputs[1:]
		result := s.compile()
		if !result.Valid {
			t.Fatal(result.Diagnostics)
		}
		if !testenv.DXVAccepts(t, result.Container) {
			t.Log(s.code)
		}
	}
}
