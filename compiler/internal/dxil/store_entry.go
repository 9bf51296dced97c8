package dxil

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file is the inverse of load_entry.go. It writes tags in DXC's order.

// entries gives the records of !dx.entryPoints. A library's first record stands for the module,
// and its shaders follow in the order of their functions' names.
func (w writer) entries(resources *ir.Metadata) []*ir.Metadata {
	if e := w.Main(); e != nil {
		return []*ir.Metadata{w.entry(e, resources, moduleProperties{w.Flags, w.AutoBindingSpace})}
	}
	records := []*ir.Metadata{w.entry(&Entry{Stage: Library}, resources, moduleProperties{w.Flags, w.AutoBindingSpace})}
	for _, e := range slices.SortedStableFunc(slices.Values(w.Entries), func(a, b *Entry) int { return strings.Compare(a.Name, b.Name) }) {
		// DXC gives every shader of a library this unused tag.
		records = append(records, w.entry(e, nil, moduleProperties{autoBindingSpace: new(uint32)}))
	}
	return records
}

func (w writer) entry(e *Entry, resources *ir.Metadata, header moduleProperties) *ir.Metadata {
	tags := tagList{writer: w}
	flags := header.flags | flagIf(e.EarlyDepthStencil && e.Stage == Pixel, ForceEarlyDepthStencil)
	tags.addIf(flags != 0, tagFlags, w.integer(w.Module.I64, int64(flags)))
	tags.addIf(w.IsLibrary() && e.Stage != Library, tagStage, w.u32(uint32(e.Stage)))
	tags.addStageState(e)
	if e.GroupSharedLimit != nil {
		tags.add(tagGroupSharedLimit, w.u32(*e.GroupSharedLimit))
	}
	if header.autoBindingSpace != nil && w.Model.AtLeast(6, 3) {
		tags.add(tagAutoBindingSpace, w.numbers(*header.autoBindingSpace))
	}
	if len(e.RootSignature) > 0 {
		tags.add(tagRootSignature, rootSignatureNode(w.Module, e.RootSignature))
	}
	signatures := w.unlessAllNull(listOf(w, e.Inputs, w.element), listOf(w, e.Outputs, w.element), listOf(w, e.PatchConstants, w.element))
	return w.Module.Tuple(w.function(e.Function), w.Module.StringMetadata(e.Name), signatures, resources, tags.node())
}

func (l *tagList) addStageState(e *Entry) {
	m, tess := l.Module, &e.Tessellation
	switch e.Stage {
	case Compute:
		l.add(tagNumThreads, l.numbers(e.NumThreads[:]...))
		l.addWaveSize(e.WaveSize)
	case Geometry:
		g := &e.Geometry
		l.add(tagGeometry, l.numbers(g.InputPrimitive, g.MaxVertices, g.StreamMask, g.OutputTopology, g.Instances))
	case Domain:
		l.add(tagDomain, l.numbers(tess.Domain, tess.InputControlPoints))
	case Hull:
		l.add(tagHull, m.Tuple(l.function(tess.PatchFunction), l.u32(tess.InputControlPoints), l.u32(tess.OutputControlPoints),
			l.u32(tess.Domain), l.u32(tess.Partitioning), l.u32(tess.OutputPrimitive), m.ValueMetadata(m.Float(m.F32, float64(tess.MaxFactor)))))
	case AnyHit, ClosestHit, Miss, Callable:
		l.add(tagPayloadSize, l.u32(e.PayloadSize))
		l.addIf(e.Stage == AnyHit || e.Stage == ClosestHit, tagAttributeSize, l.u32(e.AttributeSize))
	case Mesh:
		l.add(tagMesh, m.Tuple(l.numbers(e.NumThreads[:]...),
			l.u32(e.Mesh.MaxVertices), l.u32(e.Mesh.MaxPrimitives), l.u32(e.Mesh.OutputTopology), l.u32(e.PayloadSize)))
	case Amplification:
		l.add(tagAmplification, m.Tuple(l.numbers(e.NumThreads[:]...), l.u32(e.PayloadSize)))
	case Node:
		l.addNodeState(e)
	}
}

func (l *tagList) addWaveSize(size WaveSize) {
	switch {
	case size.Min == 0:
	case l.Model.AtLeast(6, 8) || size.Max != 0:
		l.add(tagWaveSizeRange, l.numbers(size.Min, size.Max, size.Preferred))
	default:
		l.add(tagWaveSize, l.numbers(size.Min))
	}
}

func (l *tagList) addNodeState(e *Entry) {
	n := &e.Node
	l.add(tagLaunch, l.u32(n.Launch))
	l.addWaveSize(e.WaveSize)
	l.addIf(n.IsProgramEntry, tagProgramEntry, l.bool(true))
	l.add(tagNodeID, l.nodeID(n.ID))
	l.add(tagLocalRootTableIndex, l.u32(uint32(n.LocalRootTableIndex)))
	l.add(tagSharesInputOf, l.nodeID(n.SharesInputOf))
	l.addIf(n.DispatchGrid != [3]uint32{}, tagDispatchGrid, l.numbers(n.DispatchGrid[:]...))
	l.addIf(n.MaxDispatchGrid != [3]uint32{}, tagMaxDispatchGrid, l.numbers(n.MaxDispatchGrid[:]...))
	l.addNonZero(tagMaxRecursionDepth, n.MaxRecursionDepth)
	l.add(tagNodeInputs, listOf(l.writer, n.Inputs, l.nodeIO))
	l.add(tagNodeOutputs, listOf(l.writer, n.Outputs, l.nodeIO))
	l.add(tagNumThreads, l.numbers(e.NumThreads[:]...))
}

func (w writer) nodeID(id NodeID) *ir.Metadata {
	if id.Name == "" {
		return nil
	}
	return w.Module.Tuple(w.Module.StringMetadata(id.Name), w.u32(id.Index))
}

func (w writer) nodeIO(io NodeIO) *ir.Metadata {
	record, r := tagList{writer: w}, io.Record
	record.addNonZero(tagRecordSize, r.Size)
	record.addIf(r.GridComponents != 0, tagRecordGrid, w.numbers(r.GridOffset, r.GridType, r.GridComponents))
	record.addNonZero(tagRecordAlignment, r.Alignment)

	tags := tagList{writer: w}
	tags.add(tagIOFlags, w.u32(io.Flags))
	tags.add(tagRecord, record.node())
	tags.addIf(io.MaxRecords != 0 || io.Flags&NodeOutput != 0, tagMaxRecords, w.u32(io.MaxRecords))
	tags.addNonZero(tagArraySize, io.ArraySize)
	tags.addIf(io.MaxRecordsSharedWith >= 0, tagMaxRecordsSharedWith, w.u32(uint32(io.MaxRecordsSharedWith)))
	tags.addIf(io.AllowSparse, tagAllowSparse, w.bool(true))
	tags.add(tagTarget, w.nodeID(io.Target))
	return tags.node()
}

func (w writer) element(e *Element) *ir.Metadata {
	m, tags := w.Module, tagList{writer: w}
	tags.addNonZero(tagStream, uint32(e.Stream))
	tags.addNonZero(tagDynamicMask, uint32(e.DynamicMask))
	if w.Rules().AtLeast(1, 5) {
		tags.addNonZero(tagUsageMask, uint32(e.UsageMask))
	}
	return m.Tuple(append(w.elementFields(e, m.I8), tags.node())...)
}

// elementFields is the inverse of loadElement. Enumerators are i8 in DXIL, and i32 in LLVM's metadata.
func (w writer) elementFields(e *Element, enum *ir.Type) []*ir.Metadata {
	m := w.Module
	return []*ir.Metadata{
		w.u32(e.ID), m.StringMetadata(e.SemanticName()), w.integer(enum, int64(e.Type)), w.integer(enum, int64(e.Kind)), w.numbers(e.Indices...),
		w.integer(enum, int64(e.Interpolation)), m.IntMetadata(e.Rows), w.i8(e.Cols), m.IntMetadata(e.StartRow), w.i8(e.StartCol),
	}
}
