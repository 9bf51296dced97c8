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
	byStage := e.properties(p.Model)
	for tag, i := range properties.tagged() {
		known := true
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
		case tagRootSignature:
			e.RootSignature = properties.rootSignature(i)
		case tagGroupSharedLimit:
			e.GroupSharedLimit = new(properties.u32(i))
		default:
			known = p.loadProperty(properties, i, tag, byStage)
		}
		if !known || tag == tagWaveSizeRange && !p.Model.AtLeast(6, 8) || tag == tagGroupSharedLimit && !p.Model.AtLeast(6, 10) {
			p.unknownTag(properties, tag)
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
			note("tag %d is not a property of %s shader", tag, e.Stage.WithArticle())
		case seen[tag] && stagesWithTag(tag) != AllStages:
			note("tag %d comes twice in %s", tag, t.what)
		}
		seen[tag] = true
	}
	if e.EarlyDepthStencil && e.Stage != Pixel && e.Stage != Library {
		note("only a pixel shader can have the flag %v", ForceEarlyDepthStencil)
	}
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
		p.loadProperties(t.child(10, "an element's properties", anyLength), e.properties(p.Rules()))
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
