package parts

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/container"
)

// attributes collects the properties of a node, or of its input or output, that have a value.
type attributes []container.NodeAttribute

func (a *attributes) value(present bool, kind, value uint32) {
	if present {
		*a = append(*a, container.NodeAttribute{Kind: kind, Value: value})
	}
}

func (a *attributes) id(present bool, kind uint32, id dxil.NodeID) {
	if present {
		*a = append(*a, container.NodeAttribute{Kind: kind, Name: id.Name, Value: id.Index})
	}
}

func (a *attributes) size(kind uint32, size [3]uint32) {
	if size != [3]uint32{} {
		*a = append(*a, container.NodeAttribute{Kind: kind, Size: size[:]})
	}
}

// node gives a work graph node's record, with its attributes in DXC's order.
func node(e *dxil.Entry, groupShared uint32) *container.Node {
	n := &e.Node
	var a attributes
	a.id(n.ID.Name != "", container.NodeID, n.ID)
	a.size(container.NodeNumThreads, e.NumThreads)
	a.value(n.LocalRootTableIndex >= 0, container.NodeLocalRootArgumentsTableIndex, uint32(n.LocalRootTableIndex))
	a.id(n.SharesInputOf.Name != "", container.NodeShareInputOf, n.SharesInputOf)
	a.size(container.NodeDispatchGrid, n.DispatchGrid)
	a.value(n.MaxRecursionDepth != 0, container.NodeMaxRecursionDepth, n.MaxRecursionDepth)
	a.size(container.NodeMaxDispatchGrid, n.MaxDispatchGrid)
	return &container.Node{Launch: n.Launch, GroupSharedBytes: groupShared, Attributes: a, Inputs: nodeIO(n.Inputs), Outputs: nodeIO(n.Outputs)}
}

func nodeIO(list []dxil.NodeIO) []container.NodeIO {
	records := make([]container.NodeIO, len(list))
	for i, io := range list {
		var a attributes
		output, r := io.Flags&dxil.NodeOutput != 0, io.Record
		a.id(output, container.IOOutputID, io.Target)
		a.value(output, container.IOOutputArraySize, io.ArraySize)
		a.value(io.MaxRecords != 0, container.IOMaxRecords, io.MaxRecords)
		a.value(output && io.MaxRecords == 0 && io.MaxRecordsSharedWith >= 0, container.IOMaxRecordsSharedWith, uint32(io.MaxRecordsSharedWith))
		a.value(output && io.AllowSparse, container.IOAllowSparseNodes, 1)
		if r.Size != 0 {
			a.value(true, container.IORecordSize, r.Size)
			a.value(r.GridType != 0, container.IORecordDispatchGrid, r.GridOffset&0xFFFF|r.GridComponents&3<<16|r.GridType<<18)
			a.value(r.Alignment != 0, container.IORecordAlignment, r.Alignment)
		}
		records[i] = container.NodeIO{Flags: io.Flags, Attributes: a}
	}
	return records
}
