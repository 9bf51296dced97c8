package compiler_test

import (
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/container"
)

const dividingDXIL = `target triple = "dxil-ms-dx"
define void @main() {
  %ratio = udiv i32 7, 1
  ret void
}
!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}
!0 = !{i32 1, i32 0}
!1 = !{!"vs", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, null, null}
`

func dividingBy(divisor string) compiler.File {
	return compiler.File{Name: "divide.ll", Data: []byte(strings.Replace(dividingDXIL, "7, 1", "7, "+divisor, 1))}
}

func TestSigningFollowsTheVerdict(t *testing.T) {
	for _, c := range []struct {
		divisor string
		signing compiler.Signing
		want    container.DigestKind
	}{
		{"1", compiler.SignIfValid, container.Signed},
		{"0", compiler.SignIfValid, container.Unsigned},
		{"0", compiler.SignAlways, container.Signed},
		{"0", compiler.SignBypass, container.Bypass},
		{"1", compiler.SignNever, container.Unsigned},
	} {
		result := compiler.Compile(compiler.Request{Files: []compiler.File{dividingBy(c.divisor)}, Signing: c.signing})
		if got := container.CheckDigest(result.Container); got != c.want || result.Valid != (c.divisor == "1") || result.Diagnostics.Failed() {
			t.Errorf("dividing by %s and signing %q: digest %v, valid %v\n%v", c.divisor, c.signing, got, result.Valid, result.Diagnostics)
		}
	}
}

func TestValidatePointsAtTheLine(t *testing.T) {
	if findings := compiler.Validate(dividingBy("1")); len(findings) > 0 {
		t.Errorf("false alarm:\n%v", findings)
	}
	result := compiler.Compile(compiler.Request{Files: []compiler.File{dividingBy("0")}})
	for _, file := range []compiler.File{dividingBy("0"), {Name: "a.dxbc", Data: result.Container}, {Name: "a.bc", Data: result.Bitcode}} {
		text := string(file.Data)
		if compiler.IsBinary(file.Data) {
			text, _ = compiler.Disassemble(file)
		}
		line := 1 + strings.Count(text[:strings.Index(text, "udiv")], "\n")
		found := compiler.Validate(file)
		if len(found) != 1 || !found.Failed() || found[0].Rule != "INSTR.NOUDIVBYZERO" || found[0].File != file.Name || found[0].Line != line {
			t.Errorf("want INSTR.NOUDIVBYZERO at %s:%d, got\n%v", file.Name, line, found)
		}
	}
}

func TestValidateNamesWhatIsNotDXIL(t *testing.T) {
	for data, want := range map[string]string{
		"define void @main() { ret void }": "compile it first",
		"DXBC cut short":                   "CONTAINER.CONTENTINVALID",
		"nonsense":                         "in:1:1",
	} {
		if got := compiler.Validate(compiler.File{Name: "in", Data: []byte(data)}); !got.Failed() || !strings.Contains(got.String(), want) {
			t.Errorf("%q: got %v, want %s", data, got, want)
		}
	}
}
