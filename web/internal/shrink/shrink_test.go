//go:build !js

package shrink

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/web/internal/gotool"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func run(t *testing.T, program []byte) string {
	engine := wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfigInterpreter())
	defer engine.Close(t.Context())
	wasi_snapshot_preview1.MustInstantiate(t.Context(), engine)
	var out strings.Builder
	if _, err := engine.InstantiateWithConfig(t.Context(), program, wazero.NewModuleConfig().WithStdout(&out).WithStderr(&out)); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	return out.String()
}

func gzipSize(data []byte) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	must(w.Write(data))
	must(0, w.Close())
	return packed.Len()
}

func TestAGoProgramComputesTheSameAndCompressesBetter(t *testing.T) {
	file := filepath.Join(t.TempDir(), "program")
	must(gotool.Run("", []string{"GOOS=wasip1", "GOARCH=wasm"}, "build", "-ldflags=-s -w", "-o", file, "./testdata/program"))
	before := must(os.ReadFile(file))
	after := must(Program(before, "example.com/module"))

	// Every frame has its name, and those of the program have a line.
	keepsAllLines := version.Lang(runtime.Version()) != checkedRelease
	want := fmt.Sprintf("111\n125250\n5\n-1\n1\n4\n9\nmain.frames true\nslices.IndexFunc[...] %t\nmain.main true\n", keepsAllLines)
	if got := run(t, after); got != want {
		t.Errorf("the program printed\n%swant\n%s", got, want)
	}
	if before, after := gzipSize(before), gzipSize(after); !keepsAllLines && after > before*85/100 {
		t.Errorf("with gzip, %d bytes became %d; has Go's output changed its shape?", before, after)
	}
}

const (
	dispatch = "\x03\x40" + "\x02\x40\x02\x40\x02\x40" + "\x20\x00" + "\x0e\x02\x00\x01\x02" + "\x0b" // a loop, three blocks and the table
	jumpTo0  = "\x41\x00\x21\x00\x0c\x02"
	jumpTo2  = "\x41\x02\x21\x00\x0c\x02"
	rest     = "\x0b\x0b\x0b\x00\x0b"
)

func TestJumps(t *testing.T) {
	for name, c := range map[string]struct{ code, want string }{
		"forward":     {jumpTo2, "\x0c\x01"},
		"conditional": {"\x41\x01\x04\x40" + "\x41\x02\x21\x00\x0c\x03" + "\x0b", "\x41\x01\x0d\x01"},
		"backward":    {code: jumpTo0},

		"the place is read elsewhere":        {code: "\x20\x00\x1a" + jumpTo2},
		"a branch leaves the place as it is": {code: "\x41\x01\x0d\x02" + jumpTo2},
		"an unknown instruction":             {code: "\xfd\x0f" + jumpTo2},
	} {
		section := func(code string) []byte { return appendSized([]byte{1}, []byte("\x00"+dispatch+code+rest)) }
		if got, want := rewriteCode(section(c.code)), section(cmp.Or(c.want, c.code)); !bytes.Equal(got, want) {
			t.Errorf("%s: got\n% x, want\n% x", name, got, want)
		}
	}
}
