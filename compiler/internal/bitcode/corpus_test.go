package bitcode

import (
	"flag"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

var every = flag.Int("every", 13, "in the slow tests, take every nth file of the corpus")

func TestDXCCorpusReadsBackTheSame(t *testing.T) {
	for _, path := range testenv.Shared(t, "corpus/*/*/dxc.ll") {
		m := parse(t, path, readFile(t, path))
		readsAs(t, path, write(t, m), m)
	}
}

func TestClangCorpusReadsAsItsText(t *testing.T) {
	paths := testenv.Shared(t, "corpus/clang/*/clang22*.ll")
	for i := 0; i < len(paths); i += *every {
		text := readFile(t, paths[i])
		m, err := Read(runTool(t, "llvm-as-22", text))
		if err != nil {
			t.Fatalf("%s: %v", paths[i], err)
		}
		sameModule(t, paths[i], asAssembled(m), asAssembled(parse(t, paths[i], text)))
	}
}

// asAssembled drops what llvm-as does not keep: the attributes of intrinsics, and the flags of a phi that has a location.
func asAssembled(m *ir.Module) *ir.Module {
	for _, f := range m.Functions {
		if f.IsIntrinsic() {
			f.SetAttrs(nil)
		}
		for v := range f.Instructions() {
			if v.Op == ir.OpPhi && v.Location() != nil {
				v.Flags = 0
			}
		}
	}
	return m
}

func TestCorpusBitcodeIsAccountedFor(t *testing.T) {
	paths := testenv.Shared(t, "corpus/*/*/*.dxbc")
	for i := 0; i < len(paths); i += *every {
		_, err := container.Describe(readFile(t, paths[i]), func(data []byte, offset int) []container.Field {
			if strings.Contains(describe(t, data), "Unreadable bytes") {
				t.Errorf("%s has bytes that are not understood", paths[i])
			}
			return Describe(data, offset)
		})
		if err != nil {
			t.Errorf("%s: %v", paths[i], err)
		}
	}
}
