package signature_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
)

func TestGuessGivesNoContainerUntilAccepted(t *testing.T) {
	for _, name := range []string{"defaults", "named", "ids-only"} {
		t.Run(name, func(t *testing.T) {
			want := compiletest.Accepted(t, shaders[name].compile())
			request := shaders[name].request()
			request.Signing = playground.SignAlways
			result := playground.Compile(request)
			if result.Container != nil || result.Bitcode != nil || result.Valid || result.Proposal == nil || !strings.Contains(result.Text, "@dx.op.") {
				t.Fatalf("want DXIL text and a proposal only, got %+v", result)
			}
			if result.Diagnostics.Failed() || !strings.Contains(result.Diagnostics.String(), result.Proposal.Flags()) {
				t.Errorf("want a warning with the proposal, got\n%v", result.Diagnostics)
			}
			request.Inputs, request.Outputs = result.Proposal.Inputs, result.Proposal.Outputs
			if pasted := playground.Compile(request); pasted.Proposal != nil || !bytes.Equal(pasted.Container, want) {
				t.Errorf("the pasted proposal gives another container\n%v", pasted.Diagnostics)
			}
		})
	}
}

func TestPrintedGuessStaysAGuess(t *testing.T) {
	for _, pass := range playground.Passes() {
		first := shaders["defaults"].request()
		first.StopAfter = pass.Name
		files := []playground.File{{Name: "cut.ll", Data: []byte(playground.Compile(first).Text)}}
		again := playground.Compile(playground.Request{Files: files})
		if again.Container != nil || again.Proposal == nil || len(again.Diagnostics) != 1 {
			t.Fatalf("after %s: want one warning, a proposal and no container, got\n%v", pass.Name, again.Diagnostics)
		}
		accepted := playground.Compile(playground.Request{Files: files, GuessSemantics: true})
		pasted := playground.Compile(playground.Request{Files: files, Inputs: again.Proposal.Inputs, Outputs: again.Proposal.Outputs})
		if !accepted.Valid || len(pasted.Diagnostics) > 0 || !bytes.Equal(accepted.Container, pasted.Container) {
			t.Errorf("after %s: accepting gives\n%v\nand pasting gives\n%v", pass.Name, accepted.Diagnostics, pasted.Diagnostics)
		}
	}
}

func TestPrintedGuessCannotBeRenamed(t *testing.T) {
	files := []playground.File{{Name: "cut.ll", Data: []byte(playground.Compile(shaders["defaults"].request()).Text)}}
	result := playground.Compile(playground.Request{Files: files, Inputs: []string{"POSITION"}, GuessSemantics: true})
	compiletest.Refused(t, result, "TEXCOORD0", "give them with the original IR")
}

func TestGuessesForAPairMatch(t *testing.T) {
	vertex := shader{stage: "vertex", metadata: byClang, code: `
		call void @out(<2 x float> zeroinitializer)
		call void @out(<4 x float> zeroinitializer)
		call void @out(i32 1)
		call void @out([2 x float] zeroinitializer)
		call void @out(<4 x float> zeroinitializer)`}
	pixel := shader{stage: "pixel", metadata: byClang, code: `
		%TEXCOORD3 = call <2 x float> @in()
		%SV_Position0 = call <4 x float> @in()
		%MATERIAL0 = call i32 @in()
		%WEIGHT0 = call [2 x float] @in()
		%COLOR0 = call <4 x float> @in()
		call void @out(<4 x float> %COLOR0)`}
	unnamed := pixel
	unnamed.code = strings.NewReplacer("TEXCOORD3", "0", "SV_Position0", "1", "MATERIAL0", "2", "WEIGHT0", "3", "COLOR0", "4").Replace(pixel.code)

	elements := func(s shader, signature string) (list []playground.ElementSummary) {
		request := s.request()
		request.GuessSemantics, request.Explain = true, true
		for _, e := range playground.Compile(request).Summary.Signatures {
			if e.Signature == signature {
				e.Signature = ""
				list = append(list, e)
			}
		}
		return list
	}
	outputs := elements(vertex, "output")
	for _, s := range []shader{pixel, unnamed} {
		if inputs := elements(s, "input"); len(inputs) != 5 || !reflect.DeepEqual(inputs, outputs) {
			t.Errorf("the vertex shader writes\n%v\nand the pixel shader reads\n%v", outputs, inputs)
		}
	}
}

func TestOnlyClangsCallNamesAreSemantics(t *testing.T) {
	for _, c := range []struct {
		name, metadata string
		isGuess        bool
	}{
		{"NORMAL1", byClang, false},
		{"NORMAL1", "", true},
		{"i1", byClang, true},
		{"NORMAL01", byClang, true}, // NORMAL0, made unique
		{"NORMAL", byClang, true},
	} {
		s := shader{stage: "vertex", metadata: c.metadata, code: "\n%" + c.name + " = call float @in()"}
		if result := playground.Compile(s.request()); (result.Container == nil) != c.isGuess || (result.Proposal != nil) != c.isGuess {
			t.Errorf("%%%s with %q: the proposal is %v\n%v", c.name, c.metadata, result.Proposal, result.Diagnostics)
		}
	}
}
