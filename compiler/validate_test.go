package compiler_test

import (
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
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

func dividingBy(divisor string) playground.File {
	return playground.File{Name: "divide.ll", Data: []byte(strings.Replace(dividingDXIL, "7, 1", "7, "+divisor, 1))}
}

func TestSigningFollowsTheVerdict(t *testing.T) {
	for _, c := range []struct {
		divisor string
		signing playground.Signing
		want    container.DigestKind
	}{
		{"1", playground.SignIfValid, container.Signed},
		{"0", playground.SignIfValid, container.Unsigned},
		{"0", playground.SignAlways, container.Signed},
		{"0", playground.SignBypass, container.Bypass},
		{"1", playground.SignNever, container.Unsigned},
	} {
		result := playground.Compile(playground.Request{Files: []playground.File{dividingBy(c.divisor)}, Signing: c.signing})
		if got := container.CheckDigest(result.Container); got != c.want || result.Valid != (c.divisor == "1") || result.Diagnostics.Failed() {
			t.Errorf("dividing by %s and signing %q: digest %v, valid %v\n%v", c.divisor, c.signing, got, result.Valid, result.Diagnostics)
		}
	}
}

func TestValidatePointsAtTheLine(t *testing.T) {
	if findings := playground.Validate(dividingBy("1")); len(findings) > 0 {
		t.Errorf("false alarm:\n%v", findings)
	}
	result := playground.Compile(playground.Request{Files: []playground.File{dividingBy("0")}})
	for _, file := range []playground.File{dividingBy("0"), {Name: "a.dxbc", Data: result.Container}, {Name: "a.bc", Data: result.Bitcode}} {
		text := string(file.Data)
		if playground.IsBinary(file.Data) {
			text, _ = playground.Disassemble(file)
		}
		line := 1 + strings.Count(text[:strings.Index(text, "udiv")], "\n")
		found := playground.Validate(file)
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
		if got := playground.Validate(playground.File{Name: "in", Data: []byte(data)}); !got.Failed() || !strings.Contains(got.String(), want) {
			t.Errorf("%q: got %v, want %s", data, got, want)
		}
	}
}
