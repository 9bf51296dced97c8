package disasm

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/container"
)

// dxc runs the compiler that stands beside the validator.
func dxc(t *testing.T, args ...string) ([]byte, error) {
	return exec.Command(testenv.DXCTool(t, "dxc"), args...).CombinedOutput()
}

// rewritten gives a container whose modules have been through our reader and writer.
func rewritten(t *testing.T, data []byte) []byte {
	file, _ := container.Read(data)
	for i, part := range file.Parts {
		if program := new(container.Program); strings.Contains("DXIL ILDB STAT", part.Name) && part.Decode(program) == nil {
			m, err := bitcode.Read(program.Bitcode)
			if err == nil {
				program.Bitcode, err = bitcode.Write(m)
			}
			if err != nil {
				t.Fatal(err)
			}
			file.Parts[i].Data = container.Encode(program)
		}
	}
	return container.Write(file.Parts, container.Unsigned)
}

// agreesWithDXC checks that we print a container as DXC does, and that DXC prints our bitcode for it the same.
func agreesWithDXC(t *testing.T, name, path string) {
	data := readFile(t, path)
	got, err := Text(data)
	if err != nil {
		t.Errorf("%s: %v", name, err)
		return
	}
	want, _ := dxc(t, "-dumpbin", path)
	sameText(t, name, got, want)
	if err := os.WriteFile(path, rewritten(t, data), 0o600); err != nil {
		t.Fatal(err)
	}
	got, _ = dxc(t, "-dumpbin", path)
	sameText(t, name+", rewritten", got, want)
}

func TestDXCAgreesInBothDirections(t *testing.T) {
	path := filepath.Join(t.TempDir(), "scene.dxbc")
	for _, options := range []string{"-T cs_6_0", "-T cs_6_6 -Zi -Qembed_debug", "-T cs_6_2 -Od -Zi -Qembed_debug", "-T lib_6_9 -Zi -Qembed_debug"} {
		if said, err := dxc(t, append(strings.Fields(options), "-Fo", path, filepath.Join("testdata", "scene.hlsl"))...); err != nil {
			t.Fatalf("%s: %s", options, said)
		}
		agreesWithDXC(t, options, path)
	}
}
