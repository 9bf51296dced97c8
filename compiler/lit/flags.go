package lit

import (
	"fmt"
	"slices"
)

// pdbFlags are the flags and the pass by which LLVM writes a PDB file, names it or fills it.
var pdbFlags = []string{"dx-pdb-path", "dx-Fd", "dx-pdb-in-private", "dx-Zs", "dx-Zss", "compress-srci", "dxil-pdb"}

// Unsupported returns an error if a flag or a pass of LLVM's, named without dashes, is for what dxplay does not do.
func Unsupported(name string) error {
	if slices.Contains(pdbFlags, name) {
		return fmt.Errorf("%s is not supported: dxplay writes no PDB file, and keeps debug info in the container's ILDB part", name)
	}
	return nil
}
