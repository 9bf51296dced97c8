package unit

import (
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// SoundClang is the first Clang that lays out matrices and vectors as HLSL does, and has convergence tokens.
const SoundClang = 23

// ClangVersion returns the major version of the oldest Clang that !llvm.ident names, or 0.
func ClangVersion(m *ir.Module) int {
	oldest := 0
	for _, node := range m.Named("llvm.ident") {
		ident, _ := node.At(0).AsString()
		_, number, _ := strings.Cut(ident, "clang version ")
		var major int
		_, err := fmt.Sscanf(number, "%d", &major)
		if err == nil && (oldest == 0 || major < oldest) {
			oldest = major
		}
	}
	return oldest
}

// IsOldClang reports whether a Clang before SoundClang wrote some of the module.
func IsOldClang(m *ir.Module) bool {
	version := ClangVersion(m)
	return version > 0 && version < SoundClang
}
