package container

import (
	"fmt"
	"slices"
)

// This file has the PSV0 (pipeline state validation) part. Its sections are, in order: the runtime info, a struct
// that grew with each version; the bindings; a table of strings and one of semantic indices; the signature elements,
// which refer to those tables; and the dependency masks.

// A PSV is the PSV0 part, from which the runtime checks a pipeline without
// reading bitcode. A field that Version or Stage does not have is left out.
type PSV struct {
	// Version is 0 to 4; see [PSVVersion].
	Version int
	// Stage is DXIL's shader kind. Version 0 does not record it, so set it from
	// the [Program] before decoding.
	Stage uint8
	StageInfo
	MinWaveLanes, MaxWaveLanes uint32
	Bindings                   []Binding

	// From version 1. A signature has at most 255 elements.
	UsesViewID bool
	// PatchOrPrimitive is a hull shader's patch constant outputs, a domain
	// shader's patch constant inputs, or a mesh shader's primitive outputs.
	Inputs, Outputs, PatchOrPrimitive []Element
	// A signature's vectors are the registers that it takes; outputs have a count for each stream.
	InputVectors, PatchOrPrimitiveVectors uint8
	OutputVectors                         [4]uint8
	Dependencies

	NumThreads       [3]uint32 // from version 2
	EntryName        string    // from version 3
	GroupSharedBytes uint32    // from version 4

	// Decode counts the strings and semantic indices that nothing refers to, and the bytes
	// after the last table. Microsoft's validator refuses both. Encode ignores them.
	UnusedItems, TrailingBytes int
	// Irregular is set by Decode, and refused likewise, if a record or the string table
	// has a size that Encode would not give it, or an element sets a reserved bit.
	Irregular bool
}

// StageInfo is what only some stages have.
type StageInfo struct {
	OutputPositionPresent        bool // vertex, domain, geometry
	DepthOutput, SampleFrequency bool // pixel

	InputControlPoints, TessellatorDomain           uint32 // hull, domain
	OutputControlPoints, TessellatorOutputPrimitive uint32 // hull

	InputPrimitive, OutputTopology, OutputStreamMask uint32 // geometry
	MaxVertexCount                                   uint16 // geometry

	PayloadBytes                                     uint32 // mesh, amplification
	MeshGroupSharedBytes, MeshViewIDGroupSharedBytes uint32
	MaxOutputVertices, MaxOutputPrimitives           uint16 // mesh
	MeshOutputTopology                               uint8
}

// Dependencies tells which outputs depend on the view and on each input. A mask has
// a bit for each component of an output signature, rounded up to whole words, and a
// table has a mask for each input component. Arrays are indexed by stream. The
// vector counts decide the sizes, and Encode fills a short slice with zeros.
type Dependencies struct {
	ViewIDOutputs          [4][]uint32
	ViewIDPatchOrPrimitive []uint32
	InputToOutput          [4][]uint32
	InputToPatch           []uint32 // hull
	PatchToOutput          []uint32 // domain
}

// A Binding is a range of registers. DXC lists them as CBVs, samplers, SRVs, UAVs.
type Binding struct {
	// Type is 1 sampler, 2 CBV, 3 to 5 a typed, raw or structured SRV, 6 to 8 the
	// same of a UAV, and 9 a structured UAV with a counter.
	Type                          uint32
	Space, LowerBound, UpperBound uint32
	// Kind is DXIL's resource kind, and Flags is 1 if 64-bit atomics use the resource. Both are from version 2.
	Kind, Flags uint32
}

// An Element is one semantic of a signature.
type Element struct {
	// Name is empty for a system value.
	Name string
	// Indices has the semantic index of each row.
	Indices                        []uint32
	StartRow, Columns, StartColumn uint8
	Allocated                      bool
	// Kind is DXIL's semantic kind, and ComponentType a D3D_REGISTER_COMPONENT_TYPE.
	Kind, ComponentType, Interpolation uint8
	DynamicMask, Stream                uint8
	// UsageMask is recorded only in a library.
	UsageMask uint8
}

// PSVVersion returns the version of PSV0 that validator 1.minor wants.
func PSVVersion(minor int) int { return countUpTo(minor, 1, 6, 8, 10) }

// countUpTo returns how many of the ascending thresholds are at most n.
func countUpTo(n int, thresholds ...int) int {
	reached, _ := slices.BinarySearch(thresholds, n+1)
	return reached
}

// psvInfoSizes is the size of the runtime info in each version. The size is all that tells a reader the version.
var psvInfoSizes = [...]int{24, 36, 48, 52, 56}

const (
	stageInfoSize  = 16
	elementSize    = 16
	oldBindingSize = 16
	newBindingSize = 24
)

// psvWalk is the state of one walk over the part: the counts and tables that one section gives and a later one
// needs.
type psvWalk struct {
	*codec
	*PSV
	elementCounts [3]uint8
	entryName     uint32
	entryNamePos  int
	names         *stringPool
	indices       []uint32
	elementRefs   [][2]uint32 // the name's and indices' offsets of each element read, or still to write
}

func (p *PSV) walk(c *codec) {
	w := &psvWalk{codec: c, PSV: p}
	if c.writing {
		w.layOutTables()
	}
	size := c.count("Runtime info size", psvInfoSizes[min(max(p.Version, 0), len(psvInfoSizes)-1)])
	store(c, &p.Version, countUpTo(size, psvInfoSizes[1:]...))
	c.note(func() string { return fmt.Sprint("version ", p.Version) })
	// The stage comes after the fields that depend on it.
	if at := c.pos + psvInfoSizes[0]; !c.writing && p.Version > 0 && at < len(c.data) {
		p.Stage = c.data[at]
	}
	c.record("Runtime info", size, w.runtimeInfo)
	w.bindings()
	if p.Version > 0 {
		w.tables()
		w.elements()
		w.dependencies()
	}
	if !c.writing && c.err == nil {
		p.UnusedItems, p.TrailingBytes = w.countUnused(), len(c.data)-c.pos
	}
}

// expect marks the part as Irregular if what was read is not laid out as Encode would write it.
func (w *psvWalk) expect(regular bool) {
	if !regular && !w.writing {
		w.Irregular = true
	}
}

// isPackedAs reports whether the rest of an element's record holds its fields and no other bits.
func (e *Element) isPackedAs(data []byte) bool {
	c := &codec{writing: true}
	e.walkPacking(c)
	c.padTo(len(data))
	return slices.Equal(c.data, data)
}

// countUnused counts the strings and semantic indices that no element refers to. Padding does not count.
func (w *psvWalk) countUnused() int {
	if w.names == nil {
		return 0
	}
	usedNames, usedIndices := map[uint32]bool{w.entryName: w.Version >= 3}, map[uint32]bool{}
	for i, e := range slices.Concat(w.Inputs, w.Outputs, w.PatchOrPrimitive) {
		usedNames[w.elementRefs[i][0]] = true
		for row := range e.Indices {
			usedIndices[w.elementRefs[i][1]+uint32(row)] = true
		}
	}
	unused := len(w.indices) - len(usedIndices)
	for i, offset := range w.names.offsets {
		isFiller := w.names.strings[i] == "" && (offset == 0 || offset > w.names.size-4)
		if !isFiller && !usedNames[uint32(offset)] {
			unused++
		}
	}
	return unused
}

func (w *psvWalk) signatures() [3]*[]Element {
	return [3]*[]Element{&w.Inputs, &w.Outputs, &w.PatchOrPrimitive}
}

var signatureNames = [3]string{"Input", "Output", "Patch constant or primitive"}

// layOutTables builds the two tables before anything is written, since the runtime info refers to them. As in DXC,
// equal names are stored twice, but equal runs of indices once.
func (w *psvWalk) layOutTables() {
	w.names = poolOf([]string{""})
	for i, elements := range w.signatures() {
		w.elementCounts[i] = uint8(len(*elements))
		for _, e := range *elements {
			var name uint32
			if e.Name != "" {
				name = w.names.add(e.Name)
			}
			w.elementRefs = append(w.elementRefs, [2]uint32{name, w.shareIndices(e.Indices)})
		}
	}
	if w.Version >= 3 && w.EntryName != "" {
		w.entryName = w.names.add(w.EntryName)
	}
}

// shareIndices returns where a run of semantic indices starts in the table, and adds it if it is not there.
func (w *psvWalk) shareIndices(run []uint32) uint32 {
	for at := 0; at+len(run) <= len(w.indices); at++ {
		if slices.Equal(w.indices[at:at+len(run)], run) {
			return uint32(at)
		}
	}
	w.indices = append(w.indices, run...)
	return uint32(len(w.indices) - len(run))
}

func (w *psvWalk) runtimeInfo() {
	c, start := w.codec, w.pos
	w.StageInfo.walk(c, w.Stage)
	c.padTo(start + stageInfoSize)
	number(c, "Minimum wave lanes", &w.MinWaveLanes)
	formatted(c, "Maximum wave lanes", &w.MaxWaveLanes, bounds)
	if w.Version >= 1 {
		w.signatureInfo()
	}
	if w.Version >= 2 {
		for i, axis := range [...]string{"Threads in X", "Threads in Y", "Threads in Z"} {
			number(c, axis, &w.NumThreads[i])
		}
	}
	if w.Version >= 3 {
		w.entryNamePos = c.pos
		number(c, "Entry name offset", &w.entryName)
	}
	if w.Version >= 4 {
		number(c, "Groupshared bytes", &w.GroupSharedBytes)
	}
}

// walk visits a union, of which the stage picks the member.
func (s *StageInfo) walk(c *codec, stage uint8) {
	const position = "Output position present"
	switch stage {
	case pixel:
		c.boolean("Depth output", &s.DepthOutput)
		c.boolean("Sample frequency", &s.SampleFrequency)
	case vertex:
		c.boolean(position, &s.OutputPositionPresent)
	case geometry:
		formatted(c, "Input primitive", &s.InputPrimitive, inputPrimitives)
		formatted(c, "Output topology", &s.OutputTopology, topologies)
		formatted(c, "Output stream mask", &s.OutputStreamMask, hex)
		c.boolean(position, &s.OutputPositionPresent)
	case hull:
		number(c, "Input control points", &s.InputControlPoints)
		number(c, "Output control points", &s.OutputControlPoints)
		formatted(c, "Tessellator domain", &s.TessellatorDomain, domains)
		formatted(c, "Tessellator output primitive", &s.TessellatorOutputPrimitive, tessellatorOutput)
	case domain:
		number(c, "Input control points", &s.InputControlPoints)
		c.boolean(position, &s.OutputPositionPresent)
		c.align()
		formatted(c, "Tessellator domain", &s.TessellatorDomain, domains)
	case mesh:
		number(c, "Groupshared bytes", &s.MeshGroupSharedBytes)
		s.walkMeshLimits(c)
	case amplification:
		number(c, "Payload bytes", &s.PayloadBytes)
	}
}

func (s *StageInfo) walkMeshLimits(c *codec) {
	number(c, "Groupshared bytes that depend on the view", &s.MeshViewIDGroupSharedBytes)
	number(c, "Payload bytes", &s.PayloadBytes)
	number(c, "Maximum output vertices", &s.MaxOutputVertices)
	number(c, "Maximum output primitives", &s.MaxOutputPrimitives)
}

func (w *psvWalk) signatureInfo() {
	c := w.codec
	formatted(c, "Stage", &w.Stage, stages)
	c.boolean("Uses view ID", &w.UsesViewID)
	switch w.Stage {
	case geometry:
		number(c, "Maximum vertex count", &w.MaxVertexCount)
	case hull, domain:
		number(c, "Patch constant vectors", &w.PatchOrPrimitiveVectors)
	case mesh:
		number(c, "Primitive vectors", &w.PatchOrPrimitiveVectors)
		formatted(c, "Output topology", &w.MeshOutputTopology, meshTopologies)
	}
	c.align()
	for i, name := range signatureNames {
		number(c, name+" elements", &w.elementCounts[i])
	}
	number(c, "Input vectors", &w.InputVectors)
	for stream := range w.OutputVectors {
		number(c, inStream("Output vectors", stream), &w.OutputVectors[stream])
	}
}

func inStream(name string, stream int) string { return name + ", stream " + string(rune('0'+stream)) }

func (p *PSV) bindingSize() int {
	if p.Version >= 2 {
		return newBindingSize
	}
	return oldBindingSize
}

func (w *psvWalk) bindings() {
	c := w.codec
	count, size := c.count("Binding count", len(w.Bindings)), w.bindingSize()
	if count > 0 {
		size = c.count("Binding size", size)
		w.expect(size == w.bindingSize())
	}
	list(c, &w.Bindings, count, oldBindingSize, func(_ int, b *Binding) {
		c.record("Binding", size, func() {
			formatted(c, "Type", &b.Type, bindingTypes)
			number(c, "Space", &b.Space)
			number(c, "Lower bound", &b.LowerBound)
			formatted(c, "Upper bound", &b.UpperBound, bounds)
			if size >= newBindingSize {
				formatted(c, "Kind", &b.Kind, resourceKinds)
				formatted(c, "Flags", &b.Flags, bindingFlags)
			}
		})
		c.note(func() string {
			return fmt.Sprintf("%s %d, space %d", bindingTypes.show(uint64(b.Type)), b.LowerBound, b.Space)
		})
	})
}

func (w *psvWalk) tables() {
	c := w.codec
	if !c.writing {
		w.names = new(stringPool)
	}
	size := c.count("String table size", aligned(w.names.size))
	w.expect(size == aligned(size))
	c.stringTable("String table", &w.names.strings, size)
	c.align()
	w.names = poolOf(w.names.strings)
	if !c.writing && w.Version >= 3 {
		w.EntryName = w.names.at(c, w.entryNamePos, w.entryName)
	}
	c.words("Semantic indices", &w.indices, c.count("Semantic index count", len(w.indices)))
}

func (w *psvWalk) elements() {
	if w.elementCounts == [3]uint8{} {
		return
	}
	c := w.codec
	size := c.count("Element size", elementSize)
	w.expect(size == elementSize)
	for i, elements := range w.signatures() {
		list(c, elements, int(w.elementCounts[i]), elementSize, func(_ int, e *Element) {
			c.record(signatureNames[i]+" element", size, func() { w.element(e) })
			c.note(e.summary)
		})
	}
}

func (e *Element) summary() string {
	name := printable(e.Name)
	if name == "" {
		name = semanticKinds.show(uint64(e.Kind))
	}
	return name + " " + abridged(e.Indices, "%d")
}

func (w *psvWalk) element(e *Element) {
	c, start := w.codec, w.pos
	var refs [2]uint32
	if c.writing {
		refs, w.elementRefs = w.elementRefs[0], w.elementRefs[1:]
	}
	number(c, "Name offset", &refs[0])
	number(c, "First semantic index", &refs[1])
	rows := derived(c, "Rows", uint8(len(e.Indices)), nil)
	packingStart := c.pos
	e.walkPacking(c)
	c.padTo(start + elementSize)
	if c.writing {
		return
	}
	w.expect(c.err != nil || e.isPackedAs(c.data[packingStart:c.pos]))
	e.Name = w.names.semanticAt(c, start, refs[0])
	w.elementRefs = append(w.elementRefs, refs)
	if end := uint64(refs[1]) + uint64(rows); end <= uint64(len(w.indices)) {
		e.Indices = w.indices[refs[1]:end:end]
	} else {
		c.failAt(start+4, "semantic indices %d to %d are outside their table of %d", refs[1], end, len(w.indices))
	}
}

func (e *Element) walkPacking(c *codec) {
	number(c, "Start row", &e.StartRow)
	allocated := bit(e.Allocated)
	packed(c, "Columns", bitField{"count", &e.Columns, 4}, bitField{"start", &e.StartColumn, 2}, bitField{"allocated", &allocated, 1})
	store(c, &e.Allocated, allocated != 0)
	formatted(c, "Semantic kind", &e.Kind, semanticKinds)
	formatted(c, "Component type", &e.ComponentType, signatureTypes)
	formatted(c, "Interpolation", &e.Interpolation, interpolations)
	packed(c, "Indexing and stream", bitField{"dynamic mask", &e.DynamicMask, 4}, bitField{"stream", &e.Stream, 2})
}

// dependencies visits the masks and tables of [Dependencies]. The part does not state their sizes, which follow from
// the counts of vectors.
func (w *psvWalk) dependencies() {
	mask := func(vectors uint8) int { return (int(vectors) + 7) / 8 }
	table := func(from, to uint8) int { return 4 * int(from) * mask(to) }
	streams := w.OutputVectors[:1]
	if w.Stage == geometry {
		streams = w.OutputVectors[:]
	}
	if w.UsesViewID {
		for i, vectors := range streams {
			w.words(inStream("Outputs that depend on the view", i), &w.ViewIDOutputs[i], mask(vectors))
		}
		if w.Stage == hull || w.Stage == mesh {
			w.words("Patch or primitive outputs that depend on the view", &w.ViewIDPatchOrPrimitive, mask(w.PatchOrPrimitiveVectors))
		}
	}
	if w.Stage == mesh {
		return
	}
	for i, vectors := range streams {
		w.words(inStream("Outputs by input", i), &w.InputToOutput[i], table(w.InputVectors, vectors))
	}
	switch w.Stage {
	case hull:
		w.words("Patch constants by input", &w.InputToPatch, table(w.InputVectors, w.PatchOrPrimitiveVectors))
	case domain:
		w.words("Outputs by patch constant", &w.PatchToOutput, table(w.PatchOrPrimitiveVectors, streams[0]))
	}
}
