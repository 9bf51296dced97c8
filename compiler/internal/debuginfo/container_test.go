package debuginfo_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/passes/passtest"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/container"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// compile returns the container and its parts by name.
func compile(t *testing.T, text string, strip bool) ([]byte, map[string][]byte) {
	t.Helper()
	result := playground.Compile(playground.Request{Files: []playground.File{{Name: "test.ll", Data: []byte(text)}}, StripDebug: strip, OmitText: true, GuessSemantics: true})
	read, err := container.Read(result.Container)
	if err != nil {
		t.Fatal(err, result.Diagnostics)
	}
	parts := map[string][]byte{}
	for _, part := range read.Parts {
		parts[part.Name] = part.Data
	}
	return result.Container, parts
}

// debugText compiles a shader, checks that its debug info changes no code, and returns the module in ILDB.
func debugText(t *testing.T, text string) string {
	t.Helper()
	_, parts := compile(t, text, false)
	m := passtest.Parse(t, text)
	debuginfo.Strip(m)
	if _, plain := compile(t, m.String(), false); !bytes.Equal(parts["DXIL"], plain["DXIL"]) {
		t.Error("debug info changes the DXIL part")
	}
	const programHeader = 24
	if len(parts["ILDB"]) < programHeader || parts["ILDN"] == nil {
		t.Fatal("ILDB or ILDN is missing")
	}
	m, err := bitcode.Read(parts["ILDB"][programHeader:])
	if err != nil {
		t.Fatal(err)
	}
	return m.String()
}

func TestDebugPart(t *testing.T) {
	path := filepath.Join("testdata", "shader", "unoptimized")
	text := read(t, path+".ll")
	lowered := debugText(t, text)
	testenv.Golden(t, path+".out", lowered)
	if again := debugText(t, lowered); strings.Count(again, "@llvm.dbg.") != strings.Count(lowered, "@llvm.dbg.") {
		t.Errorf("DXIL as input loses variables:\n%s", again)
	}
	for _, input := range []string{text, lowered} {
		if _, parts := compile(t, input, true); parts["ILDB"] != nil || parts["ILDN"] != nil {
			t.Error("StripDebug leaves a debug part")
		}
	}
	whole, _ := compile(t, text, false)
	testenv.DXVAccepts(t, whole)
}

func TestClangsDebugInfo(t *testing.T) {
	for _, path := range testenv.Shared(t, "corpus/clang/*/clang22-g.ll") {
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			t.Parallel()
			text := read(t, path)
			if lowered := debugText(t, text); strings.Contains(text, ", !dbg ") && !slices.ContainsFunc(strings.Split(lowered, "\n"), namesEntryPoint) {
				t.Error("no subprogram names the entry point")
			}
		})
	}
}

func namesEntryPoint(line string) bool {
	return strings.Contains(line, "!DISubprogram(") && strings.Contains(line, "function: void ()* @")
}
