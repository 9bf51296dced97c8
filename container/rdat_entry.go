package container

import "slices"

// This file has RDAT's records for the graphics and compute shaders of a library. Each stage has a table of its own.

// An Entry describes a library's graphics or compute entry point, as [PSV] does a
// lone shader. Here an Element always has its Name, and its ComponentType is DXIL's.
type Entry struct {
	StageInfo
	Inputs, Outputs, PatchOrPrimitive []Element
	NumThreads                        []uint32
	GroupSharedBytes                  uint32
}

// entryStages is the stage of each table from firstEntryTable on.
var entryStages = [...]uint32{vertex, pixel, hull, domain, geometry, compute, mesh, amplification}

const componentTypes enum = `Invalid I1 I16 U16 I32 U32 I64 U64 F16 F32 F64 SNormF16 UNormF16 SNormF32
	UNormF32 SNormF64 UNormF64 PackedS8x32 PackedU8x32`

func entryTable(stage uint32) (sectionType, bool) {
	i := slices.Index(entryStages[:], stage)
	return firstEntryTable + sectionType(i), i >= 0
}

func entryWalk(stage uint32) func(*Entry, *rdat) {
	return func(e *Entry, r *rdat) {
		e.walkSignatures(r, stage)
		e.walkProperties(r, stage)
		r.align()
	}
}

func (e *Entry) walkSignatures(r *rdat, stage uint32) {
	if stage == compute || stage == amplification {
		return
	}
	if stage != mesh {
		references(r, "Inputs", elementTable, &e.Inputs, (*Element).walkInLibrary)
	}
	references(r, "Outputs", elementTable, &e.Outputs, (*Element).walkInLibrary)
	if stage == hull || stage == domain || stage == mesh {
		references(r, "Patch constants or primitives", elementTable, &e.PatchOrPrimitive, (*Element).walkInLibrary)
	}
	// There is room for dependency masks, which DXC leaves empty.
	for range [...]int{vertex: 1, geometry: 2, hull: 4, domain: 3, mesh: 2}[stage] {
		r.bytes("Dependency masks", new([]byte))
	}
}

func (e *Entry) walkProperties(r *rdat, stage uint32) {
	c := r.codec
	if stage == compute || stage == mesh || stage == amplification {
		r.indices("Threads", &e.NumThreads, keepEmpty)
		number(c, "Groupshared bytes", &e.GroupSharedBytes)
	}
	switch stage {
	case hull:
		asByte(c, "Input control points", &e.InputControlPoints, nil)
		asByte(c, "Output control points", &e.OutputControlPoints, nil)
		asByte(c, "Tessellator domain", &e.TessellatorDomain, domains)
		asByte(c, "Tessellator output primitive", &e.TessellatorOutputPrimitive, tessellatorOutput)
	case domain:
		asByte(c, "Input control points", &e.InputControlPoints, nil)
		asByte(c, "Tessellator domain", &e.TessellatorDomain, domains)
	case geometry:
		asByte(c, "Input primitive", &e.InputPrimitive, inputPrimitives)
		asByte(c, "Output topology", &e.OutputTopology, topologies)
		asByte(c, "Maximum vertex count", &e.MaxVertexCount, nil)
		asByte(c, "Output stream mask", &e.OutputStreamMask, hex)
	case mesh:
		e.walkMeshLimits(c)
		formatted(c, "Output topology", &e.MeshOutputTopology, meshTopologies)
	case amplification:
		number(c, "Payload bytes", &e.PayloadBytes)
	}
}

// asByte visits a byte that is held in a wider field.
func asByte[T unsigned](c *codec, name string, v *T, as formatter) {
	store(c, v, T(derived(c, name, uint8(*v), as)))
}

// walkInLibrary visits an element as RDAT stores it, which is not as PSV0 does.
func (e *Element) walkInLibrary(r *rdat) {
	const unallocated = 0xff
	c := r.codec
	r.string("Name", &e.Name)
	r.indices("Semantic indices", &e.Indices, keepEmpty)
	formatted(c, "Semantic kind", &e.Kind, semanticKinds)
	formatted(c, "Component type", &e.ComponentType, componentTypes)
	formatted(c, "Interpolation", &e.Interpolation, interpolations)
	row, column, lastColumn := e.StartRow, e.StartColumn, e.Columns-1
	if !e.Allocated {
		row, column = unallocated, unallocated
	}
	formatted(c, "Start row", &row, enum("0xff=none"))
	packed(c, "Columns", bitField{"count less one", &lastColumn, 2}, bitField{"start", &column, 2}, bitField{"stream", &e.Stream, 2})
	packed(c, "Masks", bitField{"usage", &e.UsageMask, 4}, bitField{"dynamic", &e.DynamicMask, 4})
	c.align()
	store(c, &e.Columns, lastColumn+1)
	if !c.writing && row != unallocated {
		e.Allocated, e.StartRow, e.StartColumn = true, row, column
	}
	r.title = e.Name
}
