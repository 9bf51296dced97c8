package bitcode

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
)

func readFile(t testing.TB, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func parse(t testing.TB, name string, text []byte) *ir.Module {
	t.Helper()
	m, err := ir.Parse(name, string(text))
	if err != nil {
		t.Fatal(err)
	}
	m.Name = ""
	return m
}

func write(t testing.TB, m *ir.Module) []byte {
	t.Helper()
	data, err := Write(m)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// samples returns bitcode of both ages that has every record we know.
func samples(t testing.TB) [][]byte {
	return [][]byte{
		write(t, parse(t, "old.ll", readFile(t, "testdata", "old.ll"))),
		write(t, parse(t, "old_debug.ll", readFile(t, "testdata", "old_debug.ll"))),
		readFile(t, "testdata", "current.bc"),
	}
}

// readsAs checks that data holds the module want.
func readsAs(t *testing.T, name string, data []byte, want *ir.Module) {
	t.Helper()
	m, err := Read(data)
	if err != nil {
		t.Errorf("%s: %v", name, err)
		return
	}
	sameModule(t, name, m, want)
}

func sameModule(t *testing.T, name string, m, want *ir.Module) {
	t.Helper()
	wanted := strings.Split(want.String()+"(end)", "\n")
	for i, line := range strings.Split(m.String()+"(end)", "\n") {
		if line != wanted[i] {
			t.Errorf("%s:\n got %s\nwant %s", name, line, wanted[i])
			return
		}
	}
}

func runTool(t *testing.T, tool string, input []byte, args ...string) []byte {
	t.Helper()
	var said bytes.Buffer
	command := exec.Command(testenv.Tool(t, tool), args...)
	command.Stdin, command.Stderr = bytes.NewReader(input), &said
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v: %s", tool, err, &said)
	}
	return output
}

func TestWrittenModulesReadBackTheSame(t *testing.T) {
	for _, name := range []string{"old.ll", "old_debug.ll"} {
		m := parse(t, name, readFile(t, "testdata", name))
		data := write(t, m)
		readsAs(t, name, data, m)
		if !bytes.Equal(data, write(t, m)) {
			t.Errorf("%s is written differently the second time", name)
		}
	}
}

func TestTodaysBitcodeReadsAsItsText(t *testing.T) {
	readsAs(t, "current.bc", readFile(t, "testdata", "current.bc"), parse(t, "current.ll", readFile(t, "testdata", "current.ll")))
}
