package link

import "github.com/dxplay/dxplay/compiler/ir"

// A copier carries the parts of one module over to the destination. The IR copies the code, and asks the copier
// for types and metadata, which may merge with those that are there already.
type copier struct {
	*linker
	ir.Copier
	src      unit
	types    typeMap
	nodes    []nodeCopy     // by the source's ID
	unfilled []*ir.Metadata // distinct source nodes whose copies are still empty
}

func newCopier(l *linker, src unit) *copier {
	c := &copier{
		linker: l, src: src, nodes: make([]nodeCopy, src.NumMetadataIDs()),
		types: typeMap{dst: l.dst, mapped: make([]*ir.Type, len(src.Types)), promised: map[*ir.Type]bool{}},
	}
	c.Copier = ir.Copier{To: l.dst, Values: map[*ir.Value]*ir.Value{}, Type: c.typ, Node: c.metadata, Pos: src.place}
	return c
}
