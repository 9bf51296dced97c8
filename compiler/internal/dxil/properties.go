package dxil

import (
	"cmp"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file describes the properties of entry points and of their elements once, for both Load and Store. A list of properties is a node
// of tags, each followed by its value:
//
//	!{i32 4, !1}                  ; tagNumThreads
//	!1 = !{i32 8, i32 8, i32 1}
//
// A field, below, says where one operand's value is kept: a pointer to a variable, a group, or an ioList.

// A property ties a tag to its field. Load takes any property, and Store writes those that are wanted.
type property struct {
	tag    uint32
	field  any
	wanted bool
}

// A group is a node with an operand for each field. what names it in messages.
type group struct {
	what   string
	fields []any
}

// An ioList is a node's inputs or its outputs, each of which is a list of properties.
type ioList struct {
	what  string
	items *[]NodeIO
}

func groupOf(what string, fields ...any) group { return group{what, fields} }

func triple(what string, xyz *[3]uint32) group { return groupOf(what, &xyz[0], &xyz[1], &xyz[2]) }

func (id *NodeID) group() group { return groupOf("a node's name and index", &id.Name, &id.Index) }

// properties lists what depends on the stage, in DXC's order. Store also leaves out what stagesWithTag does not
// allow for the stage.
func (e *Entry) properties(model ShaderModel) []property {
	g, tess, mesh, n, wave := &e.Geometry, &e.Tessellation, &e.Mesh, &e.Node, &e.WaveSize
	threads := triple("the thread counts", &e.NumThreads)
	hasWaveSize := wave.Min != 0 && (e.Stage == Compute || e.Stage == Node)
	isRange := model.AtLeast(6, 8) || wave.Max != 0
	return []property{
		{tagNumThreads, threads, e.Stage == Compute},
		{tagGeometry, groupOf("a geometry shader's state", &g.InputPrimitive, &g.MaxVertices, &g.StreamMask, &g.OutputTopology, &g.Instances), true},
		{tagDomain, groupOf("a domain shader's state", &tess.Domain, &tess.InputControlPoints), true},
		{tagHull, groupOf("a hull shader's state", &tess.PatchFunction, &tess.InputControlPoints, &tess.OutputControlPoints,
			&tess.Domain, &tess.Partitioning, &tess.OutputPrimitive, &tess.MaxFactor), true},
		{tagPayloadSize, &e.PayloadSize, true},
		{tagAttributeSize, &e.AttributeSize, true},
		{tagMesh, groupOf("a mesh shader's state", threads, &mesh.MaxVertices, &mesh.MaxPrimitives, &mesh.OutputTopology, &e.PayloadSize), true},
		{tagAmplification, groupOf("an amplification shader's state", threads, &e.PayloadSize), true},
		{tagLaunch, &n.Launch, true},
		{tagWaveSizeRange, groupOf("the range of wave sizes", &wave.Min, &wave.Max, &wave.Preferred), hasWaveSize && isRange},
		{tagWaveSize, groupOf("the wave size", &wave.Min), hasWaveSize && !isRange},
		{tagProgramEntry, &n.IsProgramEntry, n.IsProgramEntry},
		{tagNodeID, n.ID.group(), n.ID.Name != ""},
		{tagLocalRootTableIndex, &n.LocalRootTableIndex, true},
		{tagSharesInputOf, n.SharesInputOf.group(), n.SharesInputOf.Name != ""},
		{tagDispatchGrid, triple("the dispatch grid", &n.DispatchGrid), n.DispatchGrid != [3]uint32{}},
		{tagMaxDispatchGrid, triple("the largest dispatch grid", &n.MaxDispatchGrid), n.MaxDispatchGrid != [3]uint32{}},
		{tagMaxRecursionDepth, &n.MaxRecursionDepth, n.MaxRecursionDepth != 0},
		{tagNodeInputs, ioList{"a node's inputs", &n.Inputs}, true},
		{tagNodeOutputs, ioList{"a node's outputs", &n.Outputs}, true},
		{tagNumThreads, threads, e.Stage == Node},
	}
}

// properties lists those of a node's input or output, in DXC's order.
func (io *NodeIO) properties() []property {
	return []property{
		{1, &io.Flags, true},
		{2, &io.Record, true},
		{3, &io.MaxRecords, io.MaxRecords != 0 || io.Flags&NodeOutput != 0},
		{5, &io.ArraySize, io.ArraySize != 0},
		{4, &io.MaxRecordsSharedWith, io.MaxRecordsSharedWith >= 0},
		{6, &io.AllowSparse, io.AllowSparse},
		{0, io.Target.group(), io.Target.Name != ""},
	}
}

func (r *NodeRecord) properties() []property {
	return []property{
		{0, &r.Size, r.Size != 0},
		{1, groupOf("a record's SV_DispatchGrid", &r.GridOffset, &r.GridType, &r.GridComponents), r.GridComponents != 0},
		{2, &r.Alignment, r.Alignment != 0},
	}
}

// properties lists an element's. Validators before 1.5 do not know the usage mask.
func (e *Element) properties(rules Version) []property {
	return []property{
		{0, &e.Stream, e.Stream != 0},
		{1, nil, false}, // the element's symbol, which nothing needs
		{2, &e.DynamicMask, e.DynamicMask != 0},
		{3, &e.UsageMask, e.UsageMask != 0 && rules.AtLeast(1, 5)},
	}
}

// loadProperties reads a list of tags and values, and notes the tags that are not among the properties.
func (p *Program) loadProperties(t tuple, properties []property) {
	for tag, i := range t.tagged() {
		if !p.loadProperty(t, i, tag, properties) {
			p.unknownTag(t, tag)
		}
	}
}

// loadProperty reads operand i into the property that has the tag. It reports false if none has.
func (p *Program) loadProperty(t tuple, i int, tag uint32, properties []property) bool {
	for _, known := range properties {
		if known.tag == tag {
			p.loadFields(t, i, known.field)
			return true
		}
	}
	return false
}

// loadFields fills fields from consecutive operands, starting at i.
func (p *Program) loadFields(t tuple, i int, fields ...any) {
	for _, field := range fields {
		switch field := field.(type) {
		case *uint32:
			*field = t.u32(i)
		case *int32:
			*field = int32(t.u32(i))
		case *int:
			*field = int(t.small(i))
		case *uint8:
			*field = t.small(i)
		case *bool:
			*field = t.bool(i)
		case *string:
			*field = t.string(i)
		case *[]string:
			exports := t.child(i, "a list of exports", anyLength)
			for n := range exports.len() {
				*field = append(*field, exports.string(n))
			}
		case *float32:
			constant := t.constant(i, ir.OpFloat, "a float")
			if constant.Type != p.Module.F32 {
				t.expected(i, "a float")
			}
			*field = float32(constant.Float())
		case **ir.Function:
			*field = t.function(i)
		case group:
			p.loadFields(t.child(i, field.what, len(field.fields)), 0, field.fields...)
		case *NodeRecord:
			*field = NodeRecord{}
			p.loadProperties(t.child(i, "a node's record type", anyLength), field.properties())
		case ioList:
			*field.items = nil
			for item := range t.child(i, field.what, anyLength).children("a node's input or output", anyLength) {
				io := NodeIO{MaxRecordsSharedWith: -1}
				p.loadProperties(item, io.properties())
				*field.items = append(*field.items, io)
			}
		}
		i++
	}
}

// properties gives the list of those that are wanted and not null.
func (w writer) properties(properties []property) *ir.Metadata {
	var operands []*ir.Metadata
	for _, p := range properties {
		if !p.wanted {
			continue
		}
		if value := w.field(p.field); value != nil {
			operands = append(operands, w.u32(p.tag), value)
		}
	}
	return w.unlessAllNull(operands...)
}

// field is the inverse of loadFields, for one field. It also takes a finished node, and a root signature.
func (w writer) field(field any) *ir.Metadata {
	switch field := field.(type) {
	case *ir.Metadata:
		return field
	case *[]byte:
		return rootSignatureNode(w.Module, *field)
	case *uint32:
		return w.u32(*field)
	case *int32:
		return w.u32(uint32(*field))
	case *int:
		return w.u32(uint32(*field))
	case *uint8:
		return w.u32(uint32(*field))
	case *bool:
		return w.bool(*field)
	case *string:
		return w.Module.StringMetadata(*field)
	case *[]string:
		return cmp.Or(listOf(w, *field, w.Module.StringMetadata), w.Module.Tuple())
	case *float32:
		return w.Module.ValueMetadata(w.Module.Float(w.Module.F32, float64(*field)))
	case **ir.Function:
		return w.function(*field)
	case group:
		return listOf(w, field.fields, w.field)
	case *NodeRecord:
		return w.properties(field.properties())
	case ioList:
		return listOf(w, *field.items, func(io NodeIO) *ir.Metadata { return w.properties(io.properties()) })
	}
	panic("dxil: a property has a field of an unknown type")
}
