package container

import "fmt"

// This file has RDAT's records for the nodes of a work graph.

// A Node is what a work graph needs to know about a node shader.
type Node struct {
	// Launch is 1 broadcasting, 2 coalescing or 3 thread.
	Launch, GroupSharedBytes uint32
	// Attributes is in DXC's order: ID, NumThreads, LocalRootArgumentsTableIndex,
	// ShareInputOf, DispatchGrid, MaxRecursionDepth, MaxDispatchGrid.
	Attributes      []NodeAttribute
	Inputs, Outputs []NodeIO
}

// A NodeIO is a node's input or one of its outputs.
type NodeIO struct {
	// Flags is DXIL's node I/O flags and kind.
	Flags uint32
	// Attributes is in DXC's order: OutputID, OutputArraySize, MaxRecords or
	// MaxRecordsSharedWith, AllowSparseNodes, RecordSize, RecordDispatchGrid, RecordAlignment.
	Attributes []NodeAttribute
}

// A NodeAttribute is one property of a [Node] or of a [NodeIO].
type NodeAttribute struct {
	Kind uint32
	// Value is the number, or the index that goes with Name in a node's ID.
	Value uint32
	Name  string
	// Size is X, Y and Z of threads or of a grid.
	Size []uint32
}

// The kinds of a Node's attributes.
const (
	NodeID                           = iota + 1 // Name and Value
	NodeNumThreads                              // Size
	NodeShareInputOf                            // Name and Value
	NodeDispatchGrid                            // Size
	NodeMaxRecursionDepth                       // Value
	NodeLocalRootArgumentsTableIndex            // Value
	NodeMaxDispatchGrid                         // Size
)

// The kinds of a NodeIO's attributes. Each has a Value.
const (
	IOOutputID = iota + 1 // and a Name
	IOMaxRecords
	IOMaxRecordsSharedWith
	IORecordSize
	IORecordDispatchGrid // byte offset | components<<16 | DXIL's component type<<18
	IOOutputArraySize
	IOAllowSparseNodes
	IORecordAlignment
)

const (
	launches       enum = "Invalid Broadcasting Coalescing Thread Mesh"
	nodeAttributes enum = `None ID NumThreads ShareInputOf DispatchGrid MaxRecursionDepth
		LocalRootArgumentsTableIndex MaxDispatchGrid`
	ioAttributes enum = `None OutputID MaxRecords MaxRecordsSharedWith RecordSize RecordDispatchGrid
		OutputArraySize AllowSparseNodes RecordAlignment`
	ioFlags       flags = "Input Output ReadWrite EmptyRecord NodeArray 8=TrackRWInputSharing GloballyCoherent"
	granularities enum  = "1=ThreadRecord GroupRecord DispatchRecord"
)

func (n *Node) walk(r *rdat) {
	formatted(r.codec, "Launch", &n.Launch, launches)
	number(r.codec, "Groupshared bytes", &n.GroupSharedBytes)
	references(r, "Attributes", nodeAttributeTable, &n.Attributes, (*NodeAttribute).walkOfNode)
	if r.writing {
		// DXC fills the tables with the inputs first, though their field comes second.
		references(r.on(&codec{writing: true}), "", nodeIOTable, &n.Inputs, (*NodeIO).walk)
	}
	references(r, "Outputs", nodeIOTable, &n.Outputs, (*NodeIO).walk)
	references(r, "Inputs", nodeIOTable, &n.Inputs, (*NodeIO).walk)
}

func (io *NodeIO) walk(r *rdat) {
	formatted(r.codec, "Flags", &io.Flags, ioFlags)
	if granularity, ok := granularities.name(uint64(io.Flags >> 5 & 3)); ok {
		r.note(func() string { return granularity })
	}
	references(r, "Attributes", ioAttributeTable, &io.Attributes, (*NodeAttribute).walkOfIO)
}

func (a *NodeAttribute) walkOfNode(r *rdat) {
	formatted(r.codec, "Kind", &a.Kind, nodeAttributes)
	switch a.Kind {
	case NodeID, NodeShareInputOf:
		reference(r, "Node ID", nodeIDTable, a, (*NodeAttribute).walkID)
	case NodeNumThreads, NodeDispatchGrid, NodeMaxDispatchGrid:
		r.indices("Size", &a.Size, keepEmpty)
	default:
		number(r.codec, "Value", &a.Value)
	}
}

func (a *NodeAttribute) walkOfIO(r *rdat) {
	formatted(r.codec, "Kind", &a.Kind, ioAttributes)
	switch a.Kind {
	case IOOutputID:
		reference(r, "Node ID", nodeIDTable, a, (*NodeAttribute).walkID)
	case IORecordDispatchGrid:
		formatted(r.codec, "Value", &a.Value, formatterFunc(func(n uint64) string {
			return fmt.Sprintf("%d of %s at byte %d", n>>16&3, componentTypes.show(n>>18), n&0xffff)
		}))
	default:
		number(r.codec, "Value", &a.Value)
	}
}

func (a *NodeAttribute) walkID(r *rdat) {
	r.string("Name", &a.Name)
	number(r.codec, "Index", &a.Value)
	r.title = a.Name
}
