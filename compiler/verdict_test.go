package compiler_test

import (
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/container"
)

const storingShader = `target triple = "dxil-pc-shadermodel6.6-compute"
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %slot = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 0)
  store i32 7, ptr %slot
  ret void
}
`

// storingContainer returns a valid container, and its parts, which share its memory.
func storingContainer(t *testing.T) ([]byte, *container.Container) {
	t.Helper()
	result := playground.Compile(playground.Request{Files: []playground.File{{Name: "store.ll", Data: []byte(storingShader)}}})
	file, err := container.Read(result.Container)
	if err != nil || !result.Valid || result.Opened != nil {
		t.Fatalf("%v, opened %v\n%v", err, result.Opened, result.Diagnostics)
	}
	return result.Container, file
}

func rebuild(t *testing.T, data []byte) (playground.Result, playground.Verdict) {
	t.Helper()
	result := playground.Compile(playground.Request{Files: []playground.File{{Name: "in.dxbc", Data: data}}, Explain: true})
	if len(result.Opened) != 1 || result.Opened[0].File != "in.dxbc" || result.Opened[0].Size != len(data) {
		t.Fatalf("the verdicts are %+v", result.Opened)
	}
	return result, result.Opened[0]
}

func TestOpenedContainerKeepsItsOwnDigest(t *testing.T) {
	for _, kind := range []container.DigestKind{container.Signed, container.Unsigned, container.Bypass} {
		data, _ := storingContainer(t)
		container.Sign(data, kind)
		result, opened := rebuild(t, data)
		if !opened.Valid || opened.Digest != kind.String() || opened.Summary.Digest != kind.String() || len(result.Diagnostics) > 0 {
			t.Errorf("%v: %+v\n%v", kind, opened, result.Diagnostics)
		}
	}
}

func TestDamageToAPartIsPointedAt(t *testing.T) {
	for name, within := range map[string]int{"SFI0": 1, "PSV0": 40} {
		data, file := storingContainer(t)
		part, _ := file.Part(name)
		part.Data[within] ^= 2
		result, opened := rebuild(t, data)
		var marked []container.ByteRange
		for _, finding := range opened.Findings {
			marked = append(marked, finding.Bytes...)
		}
		want := []container.ByteRange{{Offset: part.Offset + within, Size: 1}, {Offset: 4, Size: 16}}
		if opened.Valid || opened.Digest != "wrong" || !slices.Equal(marked, want) || opened.Summary.Bindings[0].Register != "u3" {
			t.Errorf("%s: want damage at %v, got %+v", name, want, opened)
		}
		if said := result.Diagnostics.String(); !result.Valid || !strings.Contains(said, "warning: in the input container, part "+name) {
			t.Errorf("%s: the rebuilt container is valid: %v\n%s", name, result.Valid, said)
		}
	}
}

func TestSummaryOutlivesAnUnreadablePart(t *testing.T) {
	data, file := storingContainer(t)
	part, _ := file.Part("ISG1")
	part.Data[0] = 99
	if _, opened := rebuild(t, data); opened.Valid || opened.Summary == nil || opened.Findings[0].Bytes[0].Offset != part.Offset {
		t.Errorf("the verdict is %+v", opened)
	}
}

func TestContainerThatDoesNotCompileHasAVerdict(t *testing.T) {
	data, _ := storingContainer(t)
	result, opened := rebuild(t, data[:len(data)-40])
	if opened.Valid || opened.Summary != nil || len(opened.Findings) != 1 || opened.Findings[0].Bytes == nil {
		t.Fatalf("the verdict is %+v", opened)
	}
	if cut := opened.Findings[0].Bytes[0]; string(data[cut.Offset:][:4]) != "DXIL" || cut.Offset+cut.Size != opened.Size {
		t.Errorf("the bytes %v are not what is left of the DXIL part", cut)
	}
	if len(result.Diagnostics) != 1 || !result.Diagnostics.Failed() {
		t.Errorf("want one error, got\n%v", result.Diagnostics)
	}
}

func TestRootSignatureMustBindTheShaderToBeSigned(t *testing.T) {
	const rootUAV = 4
	for register, want := range map[uint32]container.DigestKind{3: container.Signed, 2: container.Unsigned} {
		_, file := storingContainer(t)
		root := &container.RootSignature{Version: 2, Parameters: []container.RootParameter{{Type: rootUAV, Register: register}}}
		result, opened := rebuild(t, container.Write(append(file.Parts, container.Part{Name: "RTS0", Data: container.Encode(root)}), container.Signed))
		valid := want == container.Signed
		if got := container.CheckDigest(result.Container); got != want || result.Valid != valid || opened.Valid != valid {
			t.Errorf("u%d: digest %v, valid %v, opened %+v\n%v", register, got, result.Valid, opened, result.Diagnostics)
		}
	}
}
