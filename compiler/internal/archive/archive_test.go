package archive_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/archive"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
)

const (
	magic    = "!<arch>\n"
	longName = "a_name_too_long_for_the_header.bc"
)

func member(name, data string) string {
	return fmt.Sprintf("%-16s%-12d%-6d%-6d%-8d%-10d`\n%s%s", name, 0, 0, 0, 644, len(data), data, "\n"[:len(data)%2])
}

// Each has a symbol table, a short name and a long one.
var forms = map[string]string{
	"GNU":  magic + member("/", "\x00\x00\x00\x00") + member("//", longName+"/\n") + member("a.bc/", "odd") + member("/0", "even"),
	"BSD":  magic + member("#1/12", "__.SYMDEF\x00\x00\x00....") + member("a.bc", "odd") + member("#1/36", longName+"\x00\x00\x00even"),
	"COFF": magic + member("/", "") + member("/", "") + member("//", "x\x00"+longName+"\x00") + member("/<ECSYMBOLS>/", "") + member("a.bc/", "odd") + member("/2", "even"),
}

func TestForms(t *testing.T) {
	for form, data := range forms {
		members, err := archive.Read([]byte(data))
		if got, want := fmt.Sprintf("%s", members), "[{a.bc odd} {"+longName+" even}]"; err != nil || got != want {
			t.Errorf("%s: got %s (%v), want %s", form, got, err, want)
		}
	}
}

func TestDamage(t *testing.T) {
	whole := magic + member("a.bc/", "data")
	for data, want := range map[string]string{
		"!<thin>\n":                     "a thin archive",
		"text":                          "not an archive",
		whole[:20]:                      "offset 8: the file ends inside the header",
		whole[:len(whole)-1]:            "it has 4 bytes, but the file ends after 3",
		whole + strings.Repeat("?", 60): "offset 72: the header is damaged",
		strings.Replace(whole, "4   ", "-4  ", 2): "is not a number",
		magic + member("/99", ""):                 "not in the table of long names",
		magic + member("#1/99", "short"):          "longer than the member",
	} {
		if _, err := archive.Read([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

func TestWhatLLVMWrites(t *testing.T) {
	dir := t.TempDir()
	run := func(args ...string) {
		command := exec.Command(testenv.Tool(t, args[0]), args[1:]...)
		command.Dir, command.Stdin = dir, strings.NewReader("target triple = \"x86_64-pc-windows-msvc\"\n@g = global i32 0")
		if said, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v: %s", args, err, said)
		}
	}
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	run("llvm-as-22", "-o", "a.bc")
	run("llvm-as-22", "-o", longName)
	run("llvm-lib-22", "/out:lib", "a.bc", longName)
	for _, form := range []string{"gnu", "bsd", "darwin", "coff", "lib"} {
		if form != "lib" {
			run("llvm-ar-22", "rc", "--format="+form, form, "a.bc", longName)
		}
		members, err := archive.Read(read(form))
		if err != nil || len(members) != 2 {
			t.Fatalf("%s: got %d members (%v)", form, len(members), err)
		}
		for _, m := range members {
			if strings.TrimRight(string(m.Data), "\n") != string(read(m.Name)) {
				t.Errorf("%s: %s has other bytes", form, m.Name)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range forms {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		members, _ := archive.Read(data)
		size := 0
		for _, m := range members {
			size += len(m.Data)
		}
		if size > len(data) {
			t.Errorf("the members have %d bytes, of %d", size, len(data))
		}
	})
}
