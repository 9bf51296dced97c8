package unit

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// llvm22Layout differs from LLVM 23's only in the padding around some vectors.
const llvm22Layout = dxil.NativeLayout + "-v48:16:16-v96:32:32-v192:64:64"

// setDefaultLayout lays a module out as LLVM 23 does. LLVM 22's tools cannot read that layout string,
// so the module gets LLVM 22's wherever the two agree on all of its types.
func setDefaultLayout(m *ir.Module) error {
	if err := m.SetDataLayout(dxil.ClangLayout); err != nil {
		return err
	}
	wanted := sizesAndOffsets(m)
	if err := m.SetDataLayout(llvm22Layout); err != nil || slices.Equal(sizesAndOffsets(m), wanted) {
		return err
	}
	return m.SetDataLayout(dxil.ClangLayout)
}

func sizesAndOffsets(m *ir.Module) []int {
	var numbers []int
	for _, t := range m.Types {
		numbers = append(numbers, t.Size())
		if t.Kind == ir.KindStruct {
			for i := range t.Fields {
				numbers = append(numbers, t.Offset(i))
			}
		}
	}
	return numbers
}
