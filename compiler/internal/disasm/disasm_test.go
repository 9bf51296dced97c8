package disasm

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/parts"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// assemble puts a module from testdata in a container.
func assemble(t testing.TB, name string) []byte {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	m, err := ir.Parse(name, string(readFile(t, filepath.Join("testdata", name+".ll"))))
	check(err)
	program, err := dxil.Load(m)
	check(err)
	code, err := bitcode.Write(m)
	check(err)
	return container.Write(parts.All(program, parts.Code{Bitcode: code}), container.Unsigned)
}

// withoutHash drops the one line that changes with any detail of the bitcode.
func withoutHash(text []byte) []byte {
	before, rest, _ := bytes.Cut(text, []byte("; shader hash: "))
	_, after, _ := bytes.Cut(rest, []byte("\n"))
	return append(before, after...)
}

func TestContainerText(t *testing.T) {
	text, err := Text(assemble(t, "pixel"))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := ir.Parse("text", string(text)); err != nil {
		t.Errorf("the text does not parse: %v", err)
	}
	text, _, _ = bytes.Cut(withoutHash(text), []byte("\ndeclare"))
	testenv.Golden(t, filepath.Join("testdata", "pixel.txt"), string(text))
}

func TestTruncatedContainerShowsWhatItHas(t *testing.T) {
	data := assemble(t, "pixel")
	for size := 4; size < len(data); size += 3 {
		if _, err := Text(data[:size]); err == nil || !strings.Contains(err.Error(), "offset") {
			t.Fatalf("%d of %d bytes: got %v", size, len(data), err)
		}
	}
	text, _ := Text(data[:len(data)-8])
	for _, want := range []string{"; Output signature:", "; cbuffer Scene", "; StoreOutput("} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func TestContainerWithNoProgramIsNamed(t *testing.T) {
	for part, want := range map[string]string{"SHEX": "shader model 4 or 5", "PRIV": "no DXIL part"} {
		_, err := Text(container.Write([]container.Part{{Name: part, Data: make([]byte, 8)}}, container.Unsigned))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", part, err)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add(assemble(f, "pixel"))
	f.Fuzz(func(t *testing.T, data []byte) {
		text, _ := Text(data)
		if bytes.ContainsAny(text, "\r\x00\x1b") {
			t.Errorf("a control character got through:\n%q", text)
		}
	})
}
