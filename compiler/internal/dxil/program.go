// Package dxil holds what DXIL adds to LLVM IR. DXIL is an LLVM 3.7 module with two conventions on top.
//
// Whatever a GPU does beyond LLVM's own instructions is a call of a dx.op function, whose first argument is an
// [Opcode]. optable.go lists the operations, op.go reads that table, and declare.go makes their declarations.
//
//	%id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
//
// Whatever describes the shader (its stage, resources, signatures and thread counts) is metadata named dx.*. A
// [Program] is that metadata as Go structs. load*.go read it and store*.go write it, and both follow the tables
// of properties.go and subobject.go.
//
// The other files work out what follows from the code: the shader flags (analysis*.go), the resource behind a handle
// (handle.go), the signature components in use (access.go), and which outputs depend on which inputs (influence.go).
package dxil

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// Program is a module together with what its dx.* metadata says. Load reads one and Store writes one.
type Program struct {
	Module    *ir.Module
	Model     ShaderModel
	Version   Version // of DXIL
	Validator Version // 1.0 where the module names none; 0.0 marks a module that is not to be validated
	Flags     Flags   // as declared; Analyze gives what they should be
	// ResMayAlias is the option that keeps the ResMayNotAlias flag off.
	ResMayAlias bool

	// Resources holds the ranges of each class, in order of ID.
	Resources [4][]*Resource
	// Entries holds the one shader of the module or, in a library, any number.
	Entries []*Entry

	// AutoBindingSpace is where a library's unbound resources go, or nil.
	AutoBindingSpace *uint32
	// ViewIDState is !dx.viewIdState: which outputs depend on which inputs and on SV_ViewID.
	ViewIDState []uint32

	// RootSignature (serialized) and Subobjects belong to the container, not to the final bitcode.
	// Load reads them from the metadata where a module has them; Store does not touch them.
	RootSignature []byte
	Subobjects    []container.Subobject
	// RootSignaturePos is where the input states the root signature, if it does.
	RootSignaturePos ir.Pos

	// Unknown lists tags in the metadata that Load passed over, or that are out of place. The validator refuses them.
	Unknown []*ir.Error

	index *resourceIndex
}

// Entry is a shader: a function with a stage, signatures and properties.
type Entry struct {
	Function *ir.Function
	Name     string
	Stage    Stage
	Pos      ir.Pos

	Inputs, Outputs Signature
	// PatchConstants are a hull shader's outputs, a domain shader's inputs, or a mesh shader's per-primitive outputs.
	PatchConstants Signature

	NumThreads        [3]uint32 // compute, mesh, amplification, node
	WaveSize          WaveSize  // compute, node
	GroupSharedLimit  *uint32   // from model 6.10
	EarlyDepthStencil bool      // pixel
	PayloadSize       uint32    // ray tracing, mesh, amplification
	AttributeSize     uint32    // any hit, closest hit
	RootSignature     []byte    // of a shader in a library

	Geometry     GeometryState
	Tessellation TessellationState
	Mesh         MeshState
	Node         NodeState
}

// WaveSize is the lane count that a shader needs. Min is 0 for any, and Max is 0 for exactly Min.
type WaveSize struct{ Min, Max, Preferred uint32 }

// GeometryState is particular to geometry shaders.
type GeometryState struct {
	InputPrimitive, MaxVertices, StreamMask, OutputTopology, Instances uint32
}

// Tessellator domains.
const (
	DomainIsoline = 1
	DomainTri     = 2
	DomainQuad    = 3
)

// TessellationState is particular to hull shaders. Domain shaders have Domain and InputControlPoints.
type TessellationState struct {
	PatchFunction                           *ir.Function
	InputControlPoints, OutputControlPoints uint32
	Domain, Partitioning, OutputPrimitive   uint32
	MaxFactor                               float32
}

// MeshState is particular to mesh shaders.
type MeshState struct{ MaxVertices, MaxPrimitives, OutputTopology uint32 }

// Ways to launch a node.
const (
	LaunchBroadcasting = 1
	LaunchCoalescing   = 2
	LaunchThread       = 3
)

// NodeState is particular to the nodes of a work graph.
type NodeState struct {
	Launch                        uint32
	IsProgramEntry                bool
	ID, SharesInputOf             NodeID
	LocalRootTableIndex           int32 // -1 for none
	DispatchGrid, MaxDispatchGrid [3]uint32
	MaxRecursionDepth             uint32
	Inputs, Outputs               []NodeIO
}

// NodeID names a node of a work graph.
type NodeID struct {
	Name  string
	Index uint32
}

// Bits of NodeIO.Flags.
const (
	NodeInput  = 1
	NodeOutput = 2
)

// NodeIO is an input or an output of a node.
type NodeIO struct {
	Flags                uint32
	Record               NodeRecord
	MaxRecords           uint32
	MaxRecordsSharedWith int32 // -1 for none
	ArraySize            uint32
	AllowSparse          bool
	Target               NodeID
}

// NodeRecord is the type of a node's records. The Grid fields locate its SV_DispatchGrid, if it has one.
type NodeRecord struct {
	Size, Alignment                      uint32
	GridOffset, GridType, GridComponents uint32
}

// IsLibrary reports whether the module is a library.
func (p *Program) IsLibrary() bool { return p.Model.Stage == Library }

// Main gives the shader of a module that is not a library, and nil for a library.
func (p *Program) Main() *Entry {
	if p.IsLibrary() || len(p.Entries) == 0 {
		return nil
	}
	return p.Entries[0]
}

// AddResource appends r to its class and gives it the next ID.
func (p *Program) AddResource(r *Resource) {
	r.ID = uint32(len(p.Resources[r.Class]))
	p.Resources[r.Class] = append(p.Resources[r.Class], r)
	p.index = nil
}

// Bindings lists the resources in the order of containers: CBVs, samplers, SRVs, UAVs.
func (p *Program) Bindings() []*Resource {
	return slices.Concat(p.Resources[CBV], p.Resources[Sampler], p.Resources[SRV], p.Resources[UAV])
}

// Rules gives the validator version whose rules and layouts apply: Validator, or the latest in place of 0.0. Each
// version wants exactly the flags and parts that the DXC of its day wrote, so much depends on this.
func (p *Program) Rules() Version {
	if p.Validator.Major == 0 {
		return Version{1, LatestMinor}
	}
	return p.Validator
}

// EntriesByFunction indexes the entries.
func (p *Program) EntriesByFunction() map[*ir.Function]*Entry {
	entries := make(map[*ir.Function]*Entry, len(p.Entries))
	for _, e := range p.Entries {
		entries[e.Function] = e
	}
	return entries
}

// GroupSharedBytes adds up the module's groupshared variables.
func (p *Program) GroupSharedBytes() uint32 {
	size := 0
	for _, g := range p.Module.Globals {
		if g.Type.AddrSpace == GroupSharedSpace {
			size += g.Elem.Size()
		}
	}
	return uint32(size)
}

// FillBlanks gives a program that is no shader the stage and entry that a container must state.
func (p *Program) FillBlanks() {
	if p.Model.Stage == NoStage {
		p.Model.Stage = Library
	}
	if !p.IsLibrary() && len(p.Entries) == 0 {
		p.Entries = []*Entry{{Stage: p.Model.Stage}}
	}
}
