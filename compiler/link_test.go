package compiler_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
)

func linkSample(t *testing.T, name string) playground.File {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "link", name))
	if err != nil {
		t.Fatal(err)
	}
	return playground.File{Name: name, Data: data}
}

func archiveOf(members ...playground.File) playground.File {
	data := []byte("!<arch>\n")
	for _, member := range members {
		data = fmt.Appendf(data, "%-48s%-10d`\n%s%s", member.Name+"/", len(member.Data), member.Data, "\n"[:len(member.Data)%2])
	}
	return playground.File{Name: "lib.a", Data: data}
}

// oldBitcode assembles a sample as LLVM 3.7 would.
func oldBitcode(t *testing.T, name string) playground.File {
	t.Helper()
	m, err := ir.Parse(name, `target triple = "dxil-ms-dx"`+"\n"+string(linkSample(t, name).Data))
	if err != nil {
		t.Fatal(err)
	}
	m.Triple = ""
	data, err := bitcode.Write(m)
	if err != nil {
		t.Fatal(err)
	}
	return playground.File{Name: strings.Replace(name, ".ll", ".bc", 1), Data: data}
}

func checkLinkedShader(t *testing.T, library playground.File) {
	t.Helper()
	for _, lean := range []bool{false, true} {
		request := playground.Request{Files: []playground.File{linkSample(t, "shader.ll"), library}, OnlyNeeded: lean, Internalize: lean}
		result := playground.Compile(request)
		if !result.Valid || len(result.Diagnostics) > 0 {
			t.Fatalf("not valid:\n%s", result.Diagnostics)
		}
		testenv.DXVAccepts(t, result.Container)
		run := playground.Run(playground.RunRequest{Request: request, Pipeline: linkSample(t, "pipeline.yaml")})
		if len(run.Checks) != 1 || !run.Checks[0].Passed {
			t.Errorf("runs wrong:\n%s", run.Diagnostics)
		}
	}
}

func TestShaderLinkedAgainstAnArchive(t *testing.T) {
	checkLinkedShader(t, archiveOf(oldBitcode(t, "prime.ll"), oldBitcode(t, "square.ll")))
}

func TestShaderLinkedAgainstLLVMArchives(t *testing.T) {
	dir := t.TempDir()
	run := func(input []byte, args ...string) {
		command := exec.Command(testenv.Tool(t, args[0]), args[1:]...)
		command.Dir, command.Stdin = dir, strings.NewReader(string(input))
		if said, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v: %s", args, err, said)
		}
	}
	run(linkSample(t, "prime.ll").Data, "llvm-as-22", "-o", "prime.bc")
	run(linkSample(t, "square.ll").Data, "llvm-as-22", "-o", "square.bc")
	for _, form := range []string{"gnu", "bsd", "darwin", "coff"} {
		run(nil, "llvm-ar-22", "rc", "--format="+form, form, "prime.bc", "square.bc")
		data, err := os.ReadFile(filepath.Join(dir, form))
		if err != nil {
			t.Fatal(err)
		}
		checkLinkedShader(t, playground.File{Name: form, Data: data})
	}
}

func TestLinkMessages(t *testing.T) {
	shader, square := linkSample(t, "shader.ll"), linkSample(t, "square.ll")
	mistyped := playground.File{Name: "other.ll", Data: []byte("define void @square_plus_prime() {\nret void\n}")}
	for _, test := range []struct {
		libraries []playground.File
		want      []string
	}{
		{[]playground.File{square, archiveOf(oldBitcode(t, "square.ll"))}, []string{"is defined in both square.ll and lib.a(square.bc)", "square.ll:1:12: note:"}},
		{[]playground.File{archiveOf(square)}, []string{"lib.a(square.ll): error: this member of the archive is not bitcode"}},
		{[]playground.File{{Name: "cut.a", Data: []byte("!<arch>\nx")}}, []string{"cut.a: error: archive member at offset 8"}},
		{[]playground.File{{Name: "bad.ll", Data: []byte("\ndeclare")}}, []string{"bad.ll:2:8: error: expected a type"}},
		{[]playground.File{mistyped}, []string{"shader.ll:10:3: error: this calls '@square_plus_prime' as 'i32 (i32)'", "other.ll:1:13: note:"}},
	} {
		said := playground.Compile(playground.Request{Files: append([]playground.File{shader}, test.libraries...)}).Diagnostics.String()
		for _, want := range test.want {
			if !strings.Contains(said, want) {
				t.Errorf("no %q in:\n%s", want, said)
			}
		}
	}
}

func TestEmptyInputIsRefused(t *testing.T) {
	said := playground.Compile(playground.Request{Files: []playground.File{{Name: "a.ll"}}}).Diagnostics.String()
	if want := "a.ll: error: the input is empty\n"; said != want {
		t.Errorf("got %q, want %q", said, want)
	}
}

func TestAnArchiveDisassemblesAsOneModule(t *testing.T) {
	text, diagnostics := playground.Disassemble(archiveOf(oldBitcode(t, "prime.ll"), oldBitcode(t, "square.ll")))
	if len(diagnostics) > 0 || strings.Count(text, "define ") != 3 || strings.Contains(text, "declare") {
		t.Errorf("%s%s", diagnostics, text)
	}
}
