package compiler_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

func TestBareBitcodeIsDisassembledAndDescribed(t *testing.T) {
	data, err := os.ReadFile(filepath.Join("internal", "bitcode", "testdata", "current.bc"))
	if err != nil {
		t.Fatal(err)
	}
	file := playground.File{Name: "current.bc", Data: data}
	if text, diagnostics := playground.Disassemble(file); len(diagnostics) > 0 || !strings.Contains(text, "define void @main(i32 %n)") {
		t.Errorf("got %v:\n%s", diagnostics, text)
	}
	root, diagnostics := playground.Describe(file)
	if len(diagnostics) > 0 || root.Size != len(data) || root.Children()[2].Name != "MODULE block" {
		t.Errorf("got %v: %+v", diagnostics, root)
	}
	file.Data = data[:len(data)/2]
	if text, diagnostics := playground.Disassemble(file); !diagnostics.Failed() || !strings.Contains(text, "target triple") {
		t.Errorf("half of the file gives %v:\n%s", diagnostics, text)
	}
}
