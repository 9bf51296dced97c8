package container

import (
	"maps"
	"slices"
)

// This file has the RDAT (runtime data) part and its three main tables. rdat_sections.go has the framing around the
// tables, and rdat_refs.go the references between them.

// RuntimeData is the RDAT part: what the runtime needs to know about a library.
// Encode shares and orders strings, lists and records as DXC does.
type RuntimeData struct {
	// Validator is the minor number of the validator version 1.x: subobjects need
	// 1.4, and wave sizes, function flags and nodes 1.8. Decode sets it to the
	// lowest that gives the same layout.
	Validator int
	// Resources is in DXC's order: CBVs, samplers, SRVs, UAVs.
	Resources []Resource
	// Imports names the functions that are used but not defined, in the module's
	// order. It only decides the order of the string table.
	Imports []string
	// Functions has each defined function, in the module's order.
	Functions  []Function
	Subobjects []Subobject
}

// A Resource is one of a library's resources.
type Resource struct {
	// Class is 0 SRV, 1 UAV, 2 CBV or 3 sampler, and Kind is DXIL's resource kind.
	Class, Kind, ID               uint32
	Space, LowerBound, UpperBound uint32
	Name                          string
	// Flags, from bit 0: globally coherent, counter, rasterizer ordered, dynamic
	// indexing, 64-bit atomics, reorder coherent.
	Flags uint32
}

// A Function is one of a library's definitions.
type Function struct {
	Name, UnmangledName string
	// Resources holds indices into the library's Resources.
	Resources []uint32
	// Dependencies is the library's Imports that the function uses.
	Dependencies []string
	// Stage is DXIL's shader kind: 6, library, if the function is not an entry point.
	Stage                        uint32
	PayloadBytes, AttributeBytes uint32
	// Features has the bits of [Features], and 40 if derivatives are used, 41 if a thread group is needed.
	Features uint64
	// Stages has a bit for each shader kind that may call the function.
	Stages uint32
	// MinTarget is stage<<16 | major<<4 | minor of the lowest shader model that will do.
	MinTarget uint32

	// The rest is from validator 1.8. The lane counts are 0 if there is no wave size.
	MinWaveLanes, MaxWaveLanes uint8
	// Flags, from bit 0: program entry node, output position, depth output, sample frequency, view ID.
	Flags uint16
	// Node is set for a node shader.
	Node *Node
	// Entry describes a graphics or compute entry point. DXC writes it only for
	// unreleased shader models and for validator version 0.0.
	Entry *Entry
}

// The kinds of subobject.
const (
	StateObjectConfig             = 0
	GlobalRootSignature           = 1
	LocalRootSignature            = 2
	SubobjectToExportsAssociation = 8
	RaytracingShaderConfig        = 9
	RaytracingPipelineConfig      = 10
	HitGroup                      = 11
	RaytracingPipelineConfig1     = 12
)

// SubobjectKind gives HLSL's name for a kind of subobject, or else its number.
func SubobjectKind(kind uint32) (name string, known bool) {
	_, known = subobjectKinds.name(uint64(kind))
	return subobjectKinds.show(uint64(kind)), known
}

// A Subobject is a piece of ray tracing state. Its Kind decides which fields count.
type Subobject struct {
	Kind uint32
	Name string

	Flags                              uint32   // 0, 12
	RootSignature                      []byte   // 1, 2: as in an RTS0 part
	Subobject                          string   // 8
	Exports                            []string // 8
	MaxPayloadBytes, MaxAttributeBytes uint32   // 9
	MaxRecursionDepth                  uint32   // 10, 12
	HitGroupType                       uint32   // 11
	AnyHit, ClosestHit, Intersection   string   // 11
}

const (
	resourceClasses enum  = "SRV UAV CBV Sampler"
	resourceFlags   flags = "GloballyCoherent Counter RasterizerOrdered DynamicIndexing Atomics64 ReorderCoherent"
	functionFlags   flags = "NodeProgramEntry OutputPositionPresent DepthOutput SampleFrequency UsesViewID"
	subobjectKinds  enum  = `StateObjectConfig GlobalRootSignature LocalRootSignature
		8=SubobjectToExportsAssociation RaytracingShaderConfig RaytracingPipelineConfig HitGroup
		RaytracingPipelineConfig1`
	stateObjectFlags flags = `AllowLocalDependenciesOnExternalDefinitions
		AllowExternalDependenciesOnLocalDefinitions AllowStateObjectAdditions`
	pipelineFlags flags = "8=SkipTriangles SkipProceduralPrimitives AllowOpacityMicromaps"
)

const (
	oldFunctionSize = 44
	subobjectSize   = 24
)

func (d *RuntimeData) walk(c *codec) {
	r := &rdat{codec: c, rdatTables: &rdatTables{longFunctions: d.Validator >= 8, imports: map[uint32]bool{}}}
	if c.writing {
		d.fillTables(r)
		r.writeSections()
		return
	}
	r.readSections()
	if c.describing {
		return
	}
	rows(r, resourceTable, &d.Resources, (*Resource).walk)
	rows(r, functionTable, &d.Functions, (*Function).walk)
	rows(r, subobjectTable, &d.Subobjects, (*Subobject).walk)
	for _, offset := range slices.Sorted(maps.Keys(r.imports)) {
		d.Imports = append(d.Imports, r.strings.at(c, 0, offset))
	}
	switch {
	case r.longFunctions:
		d.Validator = 8
	case len(d.Subobjects) > 0:
		d.Validator = 4
	default:
		d.Validator = 3
	}
}

// fillTables adds every record to its table. The order of these steps decides the order of the string table, which
// the validator compares byte for byte.
func (d *RuntimeData) fillTables(r *rdat) {
	r.intern("")
	rows(r, resourceTable, &d.Resources, (*Resource).walk)
	for _, name := range d.Imports {
		r.intern(name)
	}
	rows(r, functionTable, &d.Functions, (*Function).walk)
	if d.Validator >= 4 {
		rows(r, subobjectTable, &d.Subobjects, (*Subobject).walk)
	}
}

func (res *Resource) walk(r *rdat) {
	c := r.codec
	formatted(c, "Class", &res.Class, resourceClasses)
	formatted(c, "Kind", &res.Kind, resourceKinds)
	number(c, "ID", &res.ID)
	number(c, "Space", &res.Space)
	number(c, "Lower bound", &res.LowerBound)
	formatted(c, "Upper bound", &res.UpperBound, bounds)
	r.string("Name", &res.Name)
	formatted(c, "Flags", &res.Flags, resourceFlags)
	r.title = res.Name
}

func (f *Function) walk(r *rdat) {
	c := r.codec
	r.string("Name", &f.Name)
	r.string("Unmangled name", &f.UnmangledName)
	r.indices("Resources", &f.Resources, nullIfEmpty)
	for _, offset := range r.stringList("Dependencies", &f.Dependencies, nullIfEmpty) {
		r.imports[offset] = true
	}
	formatted(c, "Stage", &f.Stage, stages)
	number(c, "Payload bytes", &f.PayloadBytes)
	number(c, "Attribute bytes", &f.AttributeBytes)
	formatted(c, "Features", &f.Features, features+" 40=UsesDerivatives RequiresGroup")
	formatted(c, "Stages", &f.Stages, flags(stages))
	formatted(c, "Minimum target", &f.MinTarget, formatterFunc(func(n uint64) string {
		return stages.show(n>>16) + " " + showModel(n)
	}))
	r.title = f.UnmangledName
	if !r.longFunctions {
		return
	}
	number(c, "Minimum wave lanes", &f.MinWaveLanes)
	number(c, "Maximum wave lanes", &f.MaxWaveLanes)
	formatted(c, "Flags", &f.Flags, functionFlags)
	if table, ok := entryTable(f.Stage); ok {
		optional(r, "Entry", table, &f.Entry, entryWalk(f.Stage))
	} else if f.Stage == node {
		optional(r, "Node", nodeTable, &f.Node, (*Node).walk)
	} else {
		derived(c, "Entry", nullRef, nullable)
	}
}

func (s *Subobject) walk(r *rdat) {
	c, start := r.codec, r.pos
	formatted(c, "Kind", &s.Kind, subobjectKinds)
	r.string("Name", &s.Name)
	switch s.Kind {
	case StateObjectConfig:
		formatted(c, "Flags", &s.Flags, stateObjectFlags)
	case GlobalRootSignature, LocalRootSignature:
		r.bytes("Root signature", &s.RootSignature)
	case SubobjectToExportsAssociation:
		r.string("Subobject", &s.Subobject)
		r.stringList("Exports", &s.Exports, keepEmpty)
	case RaytracingShaderConfig:
		number(c, "Maximum payload bytes", &s.MaxPayloadBytes)
		number(c, "Maximum attribute bytes", &s.MaxAttributeBytes)
	case RaytracingPipelineConfig, RaytracingPipelineConfig1:
		number(c, "Maximum recursion depth", &s.MaxRecursionDepth)
		if s.Kind == RaytracingPipelineConfig1 {
			formatted(c, "Flags", &s.Flags, pipelineFlags)
		}
	case HitGroup:
		formatted(c, "Type", &s.HitGroupType, enum("Triangle ProceduralPrimitive"))
		r.string("Any hit", &s.AnyHit)
		r.string("Closest hit", &s.ClosestHit)
		r.string("Intersection", &s.Intersection)
	}
	c.padTo(start + subobjectSize)
	r.title = s.Name
}
