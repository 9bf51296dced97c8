package llvm37

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// DropNewerMetadata does the part of Downgrade that LLVM does in dxil-translate-metadata.
// It spares the module's flags, and Clang's and dxplay's own lists, which later passes read, and a value's !range.
func DropNewerMetadata(u *unit.Unit) {
	if u.IsDXIL {
		return
	}
	m := u.Module
	d := downgrader{Unit: u, loops: map[*ir.Metadata]*ir.Metadata{}}
	for f := range m.Definitions() {
		for v := range f.Instructions() {
			kept := d.allowedAttachments(v)
			if bounds := v.Attachment("range"); bounds != nil {
				kept = append(kept, ir.Attachment{Kind: "range", Node: bounds})
			}
			v.SetAttachments(kept)
		}
	}
	const flagList = "llvm.module.flags"
	m.NamedMetadata = slices.DeleteFunc(m.NamedMetadata, func(named *ir.NamedMetadata) bool {
		isRead := named.Name == flagList || strings.HasPrefix(named.Name, "dx") || strings.HasPrefix(named.Name, "hlsl.")
		return !isRead && !slices.Contains(knownMetadata, named.Name)
	})
	// A flag's first operand says how a linker merges it. LLVM 3.7 has six ways.
	const warnIfDifferent, lastOldBehavior = 2, 6
	flags := m.Named(flagList)
	for i, flag := range flags {
		if behavior, _ := flag.At(0).AsInt(); behavior > lastOldBehavior {
			flags[i] = m.Tuple(m.IntMetadata(warnIfDifferent), flag.At(1), flag.At(2))
		}
	}
}
