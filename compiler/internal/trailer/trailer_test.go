package trailer_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
	"github.com/dxplay/dxplay/container"
)

const scale = "testdata/scale.ll"

func compileEdited(t *testing.T, replacements ...string) playground.Result {
	t.Helper()
	return playground.Compile(playground.Request{Files: compiletest.Edited(t, scale, replacements...)})
}

func compile[T string | []byte](input T) playground.Result {
	return playground.Compile(playground.Request{Files: []playground.File{{Name: "input", Data: []byte(input)}}})
}

func disassemble(t *testing.T, data []byte) string {
	t.Helper()
	text, diagnostics := playground.Disassemble(playground.File{Data: data})
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	return text
}

func partsOf(t *testing.T, data []byte) *container.Container {
	t.Helper()
	file, err := container.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func names(t *testing.T, data []byte) string {
	var list []string
	for _, part := range partsOf(t, data).Parts {
		list = append(list, part.Name)
	}
	return strings.Join(list, " ")
}

func dataOf(t *testing.T, data []byte, name string) []byte {
	part, _ := partsOf(t, data).Part(name)
	return part.Data
}

// withPart replaces a container's part, or adds it.
func withPart(t *testing.T, data []byte, name string, contents []byte) []byte {
	parts := slices.DeleteFunc(partsOf(t, data).Parts, func(part container.Part) bool { return part.Name == name })
	return container.Write(append(parts, container.Part{Name: name, Data: contents}), container.Signed)
}

func trailerOf(text string) string {
	_, trailer, _ := strings.Cut(text, "\n; dxplay:")
	return trailer
}

func contains(t *testing.T, text string, pieces ...string) {
	t.Helper()
	for _, piece := range pieces {
		if !strings.Contains(text, piece) {
			t.Errorf("no %q in:\n%s", piece, text)
		}
	}
}

// roundTrips checks that a container, its disassembly and the compile's own text all give the container again.
func roundTrips(t *testing.T, result playground.Result) {
	t.Helper()
	for form, input := range map[string]string{
		"container": string(result.Container), "disassembly": disassemble(t, result.Container), "text": result.Text,
	} {
		again := compile(input)
		if len(again.Diagnostics) > 0 || !bytes.Equal(again.Container, result.Container) {
			t.Errorf("the %s gives another container:\n%v", form, again.Diagnostics)
		}
		if findings := playground.Validate(playground.File{Data: []byte(input)}); len(findings) > 0 {
			t.Errorf("the %s is not valid:\n%v", form, findings)
		}
	}
}

func TestStoredTrailerGivesEveryPart(t *testing.T) {
	result := compileEdited(t)
	data := compiletest.Accepted(t, result)
	if got, want := names(t, data), "SFI0 ISG1 OSG1 PSV0 RTS0 STAT ILDN HASH DXIL PRIV"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := string(dataOf(t, data, "PRIV")); got != "build 7,  level" {
		t.Errorf("PRIV is %q", got)
	}
	if got, want := trailerOf(disassemble(t, data)), trailerOf(string(compiletest.Edited(t, scale)[0].Data)); got != want {
		t.Errorf("got the trailer\n%s\nwant\n%s", got, want)
	}
	roundTrips(t, result)
}

func TestSavedFormsLoseNothing(t *testing.T) {
	want := compileEdited(t).Container
	text := disassemble(t, want)
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for form, saved := range map[string]string{
		"CRLF": crlf, "UTF-16": wide, "fence": "```llvm\n" + text + "```\n", "no last line end": strings.TrimSpace(text),
		"tabs": strings.ReplaceAll(text, "  ", "\t"), "non-breaking spaces": strings.ReplaceAll(text, " ", "\u00a0"),
		"indented": strings.ReplaceAll(text, "\n", " \n\n  "), "spaces in a marker": strings.ReplaceAll(text, "; dxplay:", ";dxplay :  "),
		"comments": "; dxplay: my notes on a trailer\n" + text + "; the end\n",
	} {
		if got := compile(saved); !bytes.Equal(got.Container, want) {
			t.Errorf("%s gives another container:\n%v", form, got.Diagnostics)
		}
	}
}

func TestIRBetweenPassesLosesNothing(t *testing.T) {
	result := playground.Compile(playground.Request{Files: compiletest.Edited(t, scale), Snapshots: true})
	texts := []string{result.Input}
	for _, pass := range result.Passes {
		if pass.Changed {
			texts = append(texts, pass.Text)
		}
	}
	linked, _ := playground.Link(playground.Request{Files: compiletest.Edited(t, scale)})
	for _, text := range append(texts, linked) {
		if got := compile(text).Container; got == nil || trailerOf(disassemble(t, got)) != trailerOf(result.Text) {
			t.Errorf("something is lost from:\n%s", text)
		}
	}
}

func TestRootSignatureCanBeEdited(t *testing.T) {
	result := compileEdited(t, "CBV(b0),", "RootConstants(b0, num32BitConstants=2),", "RootSignature 1.1", "RootSignature 1.0")
	var root container.RootSignature
	part, _ := partsOf(t, compiletest.Accepted(t, result)).Part("RTS0")
	if err := part.Decode(&root); err != nil || root.Version != 1 || root.Parameters[0].Constants != 2 {
		t.Errorf("got %+v, %v", root, err)
	}
	files := compiletest.Edited(t, scale, "numDescriptors=4", "numDescriptors=1")
	if playground.Compile(playground.Request{Files: files}).Valid {
		t.Error("a root signature that misses a binding is signed")
	}
	contains(t, playground.Validate(files[0]).String(), "ROOTSIGNATUREINCOMPATIBLE")
	contains(t, compileEdited(t, "CBV(b0),", "CBV(b0), CBV(b0),").Diagnostics.String(), "both bind b0", "; RootSignature 1.1 {")
}

func TestAnotherLayoutStandsUntilTheTextIsEdited(t *testing.T) {
	data := compileEdited(t).Container
	padded := append(slices.Clone(dataOf(t, data, "RTS0")), 0, 0, 0, 0)
	text := disassemble(t, withPart(t, data, "RTS0", padded))
	if got := dataOf(t, compile(text).Container, "RTS0"); !bytes.Equal(got, padded) {
		t.Errorf("got %x, want %x", got, padded)
	}
	contains(t, compile(strings.Replace(text, "numDescriptors=4", "numDescriptors=5", 1)).Text, "numDescriptors=5")
}

func TestPartsOfAnyContentsAreKept(t *testing.T) {
	every := make([]byte, 256)
	for i := range every {
		every[i] = byte(i)
	}
	for _, part := range []container.Part{
		{Name: "PRIV", Data: every}, {Name: "PRIV"}, {Name: "PRIV", Data: []byte("}\n; dxplay: end of trailer\n\"größe\\")},
		{Name: "X\x00\"\xff", Data: every}, {Name: "RTS0", Data: every}, {Name: "ILDN", Data: []byte{1, 0, 1, 0, 'a', 0, 0, 0}},
	} {
		text := disassemble(t, withPart(t, compileEdited(t).Container, part.Name, part.Data))
		result := compile(text)
		if got, ok := partsOf(t, result.Container).Part(part.Name); !ok || !bytes.Equal(got.Data, part.Data) {
			t.Errorf("%q became %q:\n%s", part.Name, got.Data, trailerOf(text))
		}
		// Microsoft's validator refuses a part that it does not know.
		valid := part.Name == "PRIV" || part.Name == "ILDN"
		if result.Valid != valid || playground.Validate(playground.File{Data: []byte(text)}).Failed() == valid {
			t.Errorf("%q: valid is %v:\n%v", part.Name, result.Valid, result.Diagnostics)
		}
	}
}

func TestLibraryKeepsSubobjectsAndVersion(t *testing.T) {
	const trailer = ` trailer 1, the rest of the container, which llc reads back
; StateObjectConfig "config" flags=4
; GlobalRootSignature "global" 1.1 {
;   UAV(u5, space=2)
; }
; LocalRootSignature "local" 1.0 {
;   RootFlags(LOCAL_ROOT_SIGNATURE)
; }
; SubobjectToExportsAssociation "link" subobject="local" export="rays" export="sky"
; SubobjectToExportsAssociation "default" subobject="global"
; RaytracingShaderConfig "limits" maxPayloadSize=8 maxAttributeSize=16
; RaytracingPipelineConfig "depth" maxRecursionDepth=2
; RaytracingPipelineConfig1 "skipping" maxRecursionDepth=3 flags=256
; HitGroup "group" type=1 intersection="box" anyHit="any" closestHit="closest"
; CompilerVersion major=1 minor=8 flags=0 commits=42 text="abc123" text="studio"
; dxplay: end of trailer
`
	module := string(compiletest.Edited(t, "../parts/testdata/library.ll", "!dx.subobjects = !{!30, !31, !32}", "")[0].Data)
	result := compile(module + "; dxplay:" + trailer)
	text := disassemble(t, compiletest.Accepted(t, result))
	if trailerOf(text) != trailer {
		t.Errorf("got\n%s", trailerOf(text))
	}
	contains(t, text, `HitGroupType = ProceduralPrimitive, Anyhit = "any", Closesthit = "closest", Intersection = "box"`)
	roundTrips(t, result)
	dxcText, _, _ := strings.Cut(text, "; dxplay:")
	contains(t, compile(dxcText).Diagnostics.String(), "lists subobjects only in comments")
}

func TestDamageIsAnErrorAtItsLine(t *testing.T) {
	const first, last = "; dxplay: trailer 1, the rest of the container, which llc reads back\n", "; dxplay: end of trailer\n"
	for _, c := range []struct{ old, new, line, message string }{
		{first, "", "end of trailer", "first line is missing"},
		{last, "", "trailer 1", "cut short"},
		{last, last + first + last, "trailer 1", "second trailer"},
		{"trailer 1,", "trailer 2,", "trailer 2", "only trailer 1"},
		{"; DebugName", "!9 = !{}\n; DebugName", "!9", "must start with ';'"},
		{"; DebugName", "; DebugNane", "DebugNane", "expected RootSignature"},
		{`"scale.pdb"`, `"scale.pdb`, "scale.pdb", "double quotes"},
		{"RootSignature 1.1", "RootSignature 1.3", "1.3", "1.0, 1.1 or 1.2"},
		{"UAV(u0,", "UAV(t0,", "UAV(t0", "such as u0"},
		{"=4))\n; }", "=4))", "Reflection {", "expected ','"},
		{"; DebugName", "; RootSignature 1.0 {\n; }\n; DebugName", "1.0", "second root signature"},
		{"!dx.version", "!dx.rootSignature = !{!{[1 x i8] c\"a\"}}\n!dx.version", "RootSignature 1.1", "differs from the module's"},
		{"!dx.entryPoints = !{!7}", "", "RootSignature 1.1", "belongs to DXIL"},
		{`!6 = !{i32 6, !"bias"`, `!9 = !{i32 6, !"bias"`, "!4 = !{i32 8", "!6"},
		{"!4 = !{i32 8, !5, !6}", "!4 = !{i32 8, !5}", "!4 = !{i32 8", "each of its 2 fields"},
		{`!"Log", !"UAV", `, `!"Log", `, `"Log"`, "name, class and struct"},
		{"build 7", "build 17", "15 bytes", "hold 16"},
		{`"build 7, \x20level"`, "0g", "0g", "hex digits"},
		{"level\"\n; }", `level"`, "15 bytes", "closes this brace"},
		{`"PRIV"`, `"PRIVATE"`, "PRIVATE", "four bytes"},
		{"; DebugName", "; HitGroup \"h\" type=0\n; DebugName", "HitGroup", "expected 'intersection'"},
		{"; DebugName", "; StateObjectConfig \"c\" flags=1\n; DebugName", "StateObjectConfig", "need a library"},
	} {
		t.Run(c.message, func(t *testing.T) {
			compiletest.Refused(t, compileEdited(t, c.old, c.new), c.line, c.message)
			if !playground.Validate(compiletest.Edited(t, scale, c.old, c.new)[0]).Failed() {
				t.Error("validate accepts it")
			}
		})
	}
}

func TestCutTrailerIsNeverPassed(t *testing.T) {
	text := strings.TrimSpace(string(compiletest.Edited(t, scale)[0].Data))
	for end := strings.Index(text, "trailer 1,") + len("trailer"); end < len(text); end++ {
		if !compile(text[:end]).Diagnostics.Failed() {
			t.Fatalf("no error for a text that ends %q", text[end-20:end])
		}
	}
}

func FuzzTrailer(f *testing.F) {
	module, trailer, _ := strings.Cut(string(compiletest.Edited(f, scale)[0].Data), "; dxplay:")
	f.Add(trailer)
	f.Fuzz(func(t *testing.T, trailer string) {
		if said := compile(fmt.Sprint(module, "; dxplay:", trailer)).Diagnostics.String(); strings.Contains(said, "internal error") {
			t.Error(said)
		}
	})
}
