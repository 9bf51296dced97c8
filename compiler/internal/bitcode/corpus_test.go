package bitcode

import (
	"flag"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
)

var every = flag.Int("every", 13, "give every nth file of the corpus to LLVM's tools")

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
		sameModule(t, paths[i], withPlainIntrinsics(m), withPlainIntrinsics(parse(t, paths[i], text)))
	}
}

// withPlainIntrinsics drops the attributes that llvm-as replaces with its own.
func withPlainIntrinsics(m *ir.Module) *ir.Module {
	for _, f := range m.Functions {
		if f.IsIntrinsic() {
			f.SetAttrs(nil)
		}
	}
	return m
}
