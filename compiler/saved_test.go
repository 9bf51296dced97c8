package compiler_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
)

func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

func asUTF16(order unicode.Endianness, text string) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

// savedForms returns a text as editors, shells and chat programs hand it on.
func savedForms(text string) map[string]string {
	return map[string]string{
		"CRLF":                crlf(text),
		"byte order mark":     "\ufeff" + text,
		"PowerShell":          asUTF16(unicode.LittleEndian, crlf(text)),
		"UTF-16 big-endian":   asUTF16(unicode.BigEndian, text),
		"tabs":                strings.ReplaceAll(text, "  ", "\t"),
		"no last line end":    strings.TrimSpace(text),
		"Markdown fence":      "```text\n" + text + "```\n",
		"non-breaking spaces": strings.ReplaceAll(text, " ", "\u00a0"),
	}
}

func savedCase(t *testing.T) (request playground.Request, pipeline string) {
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join("testdata", "run", name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	return shaderCase{"buffers.ll", read("buffers.ll")}.request("6.6"), read("buffers.yaml")
}

func compileText(name, text string) playground.Result {
	return playground.Compile(playground.Request{Files: []playground.File{{Name: name, Data: []byte(text)}}})
}

func TestSavedFormsGiveTheSameContainer(t *testing.T) {
	request, _ := savedCase(t)
	for kind, text := range map[string]string{"IR": string(request.Files[0].Data), "disassembly": playground.Compile(request).Text} {
		want := compiletest.Accepted(t, compileText("clean.ll", text))
		for form, saved := range savedForms(text) {
			if got := compileText(`C:\Größe\影.ll`, saved); !bytes.Equal(got.Container, want) {
				t.Errorf("%s with %s gives another container:\n%v", kind, form, got.Diagnostics)
			}
		}
	}
}

func TestSavedPipelinesGiveTheSameBuffers(t *testing.T) {
	request, pipeline := savedCase(t)
	run := func(text string) playground.RunResult {
		return playground.Run(playground.RunRequest{Request: request, Pipeline: playground.File{Data: []byte(text)}})
	}
	want := run(pipeline)
	for form, saved := range savedForms("# Größe 影\n" + pipeline) {
		if got := run(saved); !got.Finished || !reflect.DeepEqual(got.Buffers, want.Buffers) {
			t.Errorf("a pipeline with %s gives other buffers:\n%v", form, got.Diagnostics)
		}
	}
}

func TestBinarySavedAsTextIsNamed(t *testing.T) {
	request, _ := savedCase(t)
	result := playground.Compile(request)
	for _, data := range [][]byte{result.Container, result.Bitcode} {
		lines, _ := charmap.CodePage437.NewDecoder().String(crlf(string(data) + "\n"))
		for shell, damaged := range map[string]string{
			"Windows PowerShell": asUTF16(unicode.LittleEndian, lines),
			"Out-File utf8":      "\ufeff" + lines,
			"PowerShell 7":       strings.ToValidUTF8(string(data), "\ufffd") + "\n",
		} {
			file := playground.File{Name: "shader.bin", Data: []byte(damaged)}
			_, disassembled := playground.Disassemble(file)
			for _, got := range []playground.Diagnostics{compileText(file.Name, damaged).Diagnostics, playground.Validate(file), disassembled} {
				if !got.Failed() || !strings.Contains(got.String(), "PowerShell's >") {
					t.Errorf("%q after %s gives: %v", data[:2], shell, got)
				}
			}
		}
	}
}
