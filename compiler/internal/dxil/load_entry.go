package dxil

import (
	"cmp"
	"iter"
	"math"

	"github.com/dxplay/dxplay/compiler/ir"
)

// loadEntries reads !dx.entryPoints. Its first record holds the module's resources and flags,
// and in a library nothing else.
func (p *Program) loadEntries() {
	list := named(p.Module, entryPointsName)
	if !p.IsLibrary() || list.len() == 0 {
		list = p.single(entryPointsName)
	}
	first := true
	for t := range list.children("an entry point", 5) {
		e, header := p.loadEntry(t)
		if first {
			p.Flags, p.AutoBindingSpace = header.flags, header.autoBindingSpace
			if t.md.At(3) != nil {
				p.loadResources(t.child(3, "the lists of resources", len(p.Resources)))
			}
		}
		if !first || !p.IsLibrary() {
			p.Entries = append(p.Entries, e)
		}
		first = false
	}
}

// moduleProperties are those of an entry point's record that count only in the first.
type moduleProperties struct {
	flags            Flags
	autoBindingSpace *uint32
}

// loadEntry reads one record: the function, its name, its signatures, the resources, and a list of tagged
// properties.
func (p *Program) loadEntry(t tuple) (*Entry, moduleProperties) {
	e := &Entry{Function: t.function(0), Name: t.string(1), Stage: p.Model.Stage, Pos: t.pos}
	e.Node.LocalRootTableIndex = -1
	var header moduleProperties
	properties := t.child(4, "an entry point's properties", anyLength)
	for tag, i := range properties.tagged() {
		switch tag {
		case tagFlags:
			header.flags = Flags(properties.integer(i).Bits)
			e.EarlyDepthStencil = header.flags&ForceEarlyDepthStencil != 0
		case tagAutoBindingSpace:
			header.autoBindingSpace = new(properties.child(i, "the automatic binding space", 1).u32(0))
		case tagStage:
			if properties.u32(i) >= uint32(NoStage) || !p.IsLibrary() {
				properties.expected(i, "a shader kind, in a library")
			}
			e.Stage = Stage(properties.u32(i))
		default:
			if !p.loadProperty(properties, tag, i, e) && !p.loadNodeProperty(properties, tag, i, &e.Node) {
				p.unknownTag(properties, tag)
			}
		}
	}
	p.noteMisplacedTags(properties, e)
	if t.md.At(2) != nil {
		signatures := t.child(2, "an entry point's signatures", 3)
		e.Inputs, e.Outputs = p.loadSignature(signatures, e.Stage, In), p.loadSignature(signatures, e.Stage, Out)
		e.PatchConstants = p.loadSignature(signatures, e.Stage, Patch)
	}
	return e, header
}

// tagStages lists the properties that only some stages have, apart from those of nodes.
var tagStages = map[uint32]StageSet{
	tagGeometry:      1 << Geometry,
	tagDomain:        1 << Domain,
	tagHull:          1 << Hull,
	tagMesh:          1 << Mesh,
	tagAmplification: 1 << Amplification,
	tagPayloadSize:   1<<AnyHit | 1<<ClosestHit | 1<<Miss | 1<<Callable,
	tagAttributeSize: 1<<AnyHit | 1<<ClosestHit,
}

// stagesWithTag gives the stages whose entry points may have a property.
func stagesWithTag(tag uint32) StageSet {
	if tagLaunch <= tag && tag <= tagMaxDispatchGrid {
		return 1 << Node
	}
	return cmp.Or(tagStages[tag], AllStages)
}

// noteMisplacedTags records as unknown the properties that belong to another stage, or that come twice. DXC would
// read such metadata as something else than we do: it keeps the properties of all stages in one union, and joins a
// node's repeated lists.
func (p *Program) noteMisplacedTags(t tuple, e *Entry) {
	note := func(format string, args ...any) { p.Unknown = append(p.Unknown, ir.Errorf(t.pos, format, args...)) }
	seen := map[uint32]bool{}
	for tag := range t.tagged() {
		switch {
		case e.Stage == Library:
		case !stagesWithTag(tag).Has(e.Stage):
			note("tag %d is not a property of a %v shader", tag, e.Stage)
		case seen[tag] && stagesWithTag(tag) != AllStages:
			note("tag %d comes twice in %s", tag, t.what)
		}
		seen[tag] = true
	}
	if e.EarlyDepthStencil && e.Stage != Pixel && e.Stage != Library {
		note("only a pixel shader can have the flag %v", ForceEarlyDepthStencil)
	}
}

// loadProperty reads the value at operand i into e. It reports false for a tag that it does not know, or that the
// shader model lacks.
func (p *Program) loadProperty(t tuple, tag uint32, i int, e *Entry) bool {
	switch tess := &e.Tessellation; tag {
	case tagGeometry:
		g := &e.Geometry
		t.child(i, "a geometry shader's state", 5).read(0, &g.InputPrimitive, &g.MaxVertices, &g.StreamMask, &g.OutputTopology, &g.Instances)
	case tagDomain:
		t.child(i, "a domain shader's state", 2).read(0, &tess.Domain, &tess.InputControlPoints)
	case tagHull:
		state := t.child(i, "a hull shader's state", 7)
		state.read(1, &tess.InputControlPoints, &tess.OutputControlPoints, &tess.Domain, &tess.Partitioning, &tess.OutputPrimitive)
		factor := state.constant(6, ir.OpFloat, "a float")
		if factor.Type != p.Module.F32 {
			state.expected(6, "a float")
		}
		tess.PatchFunction, tess.MaxFactor = state.function(0), float32(factor.Float())
	case tagNumThreads:
		e.NumThreads = t.triple(i, "the thread counts")
	case tagPayloadSize:
		e.PayloadSize = t.u32(i)
	case tagAttributeSize:
		e.AttributeSize = t.u32(i)
	case tagMesh:
		state := t.child(i, "a mesh shader's state", 5)
		e.NumThreads = state.triple(0, "the thread counts")
		state.read(1, &e.Mesh.MaxVertices, &e.Mesh.MaxPrimitives, &e.Mesh.OutputTopology, &e.PayloadSize)
	case tagAmplification:
		state := t.child(i, "an amplification shader's state", 2)
		e.NumThreads, e.PayloadSize = state.triple(0, "the thread counts"), state.u32(1)
	case tagWaveSize:
		e.WaveSize.Min = t.child(i, "the wave size", 1).u32(0)
	case tagWaveSizeRange:
		t.child(i, "the range of wave sizes", 3).read(0, &e.WaveSize.Min, &e.WaveSize.Max, &e.WaveSize.Preferred)
		return p.Model.AtLeast(6, 8)
	case tagRootSignature:
		e.RootSignature = t.rootSignature(i)
	case tagGroupSharedLimit:
		e.GroupSharedLimit = new(t.u32(i))
		return p.Model.AtLeast(6, 10)
	default:
		return false
	}
	return true
}

func (p *Program) loadNodeProperty(t tuple, tag uint32, i int, n *NodeState) bool {
	switch tag {
	case tagLaunch:
		n.Launch = t.u32(i)
	case tagProgramEntry:
		n.IsProgramEntry = t.bool(i)
	case tagNodeID:
		n.ID = t.nodeID(i)
	case tagLocalRootTableIndex:
		n.LocalRootTableIndex = int32(t.u32(i))
	case tagSharesInputOf:
		n.SharesInputOf = t.nodeID(i)
	case tagDispatchGrid:
		n.DispatchGrid = t.triple(i, "the dispatch grid")
	case tagMaxDispatchGrid:
		n.MaxDispatchGrid = t.triple(i, "the largest dispatch grid")
	case tagMaxRecursionDepth:
		n.MaxRecursionDepth = t.u32(i)
	case tagNodeInputs:
		n.Inputs = p.loadNodeIO(t.child(i, "a node's inputs", anyLength))
	case tagNodeOutputs:
		n.Outputs = p.loadNodeIO(t.child(i, "a node's outputs", anyLength))
	default:
		return false
	}
	return true
}

func (t tuple) nodeID(i int) NodeID {
	id := t.child(i, "a node's name and index", 2)
	return NodeID{id.string(0), id.u32(1)}
}

func (p *Program) loadNodeIO(list tuple) []NodeIO {
	var all []NodeIO
	for t := range list.children("a node's input or output", anyLength) {
		io := NodeIO{MaxRecordsSharedWith: -1}
		for tag, i := range t.tagged() {
			switch tag {
			case tagTarget:
				io.Target = t.nodeID(i)
			case tagIOFlags:
				io.Flags = t.u32(i)
			case tagRecord:
				io.Record = p.loadNodeRecord(t.child(i, "a node's record type", anyLength))
			case tagMaxRecords:
				io.MaxRecords = t.u32(i)
			case tagMaxRecordsSharedWith:
				io.MaxRecordsSharedWith = int32(t.u32(i))
			case tagArraySize:
				io.ArraySize = t.u32(i)
			case tagAllowSparse:
				io.AllowSparse = t.bool(i)
			default:
				p.unknownTag(t, tag)
			}
		}
		all = append(all, io)
	}
	return all
}

func (p *Program) loadNodeRecord(t tuple) (r NodeRecord) {
	for tag, i := range t.tagged() {
		switch tag {
		case tagRecordSize:
			r.Size = t.u32(i)
		case tagRecordGrid:
			t.child(i, "a record's SV_DispatchGrid", 3).read(0, &r.GridOffset, &r.GridType, &r.GridComponents)
		case tagRecordAlignment:
			r.Alignment = t.u32(i)
		default:
			p.unknownTag(t, tag)
		}
	}
	return r
}

// MaxElements is the most that a signature can have, since PSV0 counts them in a byte.
const MaxElements = 255

// elements yields the records, each of that length, of the signature in operand i.
func (t tuple) elements(i, length int) iter.Seq[tuple] {
	list := t.child(i, "a signature", anyLength)
	if list.len() > MaxElements {
		ir.Fail(list.pos, "a signature has %d elements, but at most %d fit a container", list.len(), MaxElements)
	}
	return list.children("a signature element", length)
}

func (p *Program) loadSignature(signatures tuple, stage Stage, d Direction) Signature {
	var signature Signature
	for t := range signatures.elements(int(d), 11) {
		e := loadElement(t)
		if e.Kind.Placement(stage, d) == AsArbitrary {
			e.Kind = Arbitrary
			if t.md.At(4).Len() == 0 {
				t.expected(4, "a semantic index for each row")
			}
		}
		p.loadElementProperties(t.child(10, "an element's properties", anyLength), e)
		signature = append(signature, e)
	}
	return signature
}

// loadElement reads the first ten operands, which LLVM's !dx.semantic.signatures has in the same order.
func loadElement(t tuple) *Element {
	e := &Element{
		ID: t.u32(0), Name: t.string(1), Type: ComponentType(t.small(2)), Kind: SemanticKind(t.small(3)),
		Interpolation: Interpolation(t.small(5)), Rows: int(t.small(6)), Cols: int(t.small(7)),
		StartRow: t.place(8, math.MaxUint32), StartCol: t.place(9, math.MaxUint8), Pos: t.pos,
	}
	indices := t.child(4, "the semantic indices", t.md.At(4).Len())
	for i := range indices.len() {
		e.Indices = append(e.Indices, indices.u32(i))
	}
	if len(e.Indices) == 0 && e.Kind != Arbitrary {
		e.Indices = []uint32{0}
	}
	if len(e.Indices) != e.Rows || e.Rows == 0 || e.Cols == 0 {
		ir.Fail(t.pos, "the element %q has %d rows, %d columns and %d semantic indices; it needs a row, a column, and an index for each row",
			e.Name, e.Rows, e.Cols, len(e.Indices))
	}
	return e
}

func (p *Program) loadElementProperties(t tuple, e *Element) {
	for tag, i := range t.tagged() {
		switch tag {
		case tagStream:
			e.Stream = int(t.small(i))
		case tagSymbol:
		case tagDynamicMask:
			e.DynamicMask = t.small(i)
		case tagUsageMask:
			e.UsageMask = t.small(i)
		default:
			p.unknownTag(t, tag)
		}
	}
}
