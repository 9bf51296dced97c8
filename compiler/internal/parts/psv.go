package parts

import (
	"cmp"
	"math"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/container"
)

// pipelineState gives the PSV0 part.
func pipelineState(p *dxil.Program) *container.PSV {
	e := p.Main()
	psv := &container.PSV{
		Version:                 container.PSVVersion(p.Rules().Minor),
		Stage:                   uint8(e.Stage),
		StageInfo:               stageInfo(e, p.GroupSharedBytes()),
		MaxWaveLanes:            math.MaxUint32,
		UsesViewID:              p.Flags&dxil.ViewID != 0,
		Inputs:                  elements(e.Inputs, p.Rules()),
		Outputs:                 elements(e.Outputs, p.Rules()),
		PatchOrPrimitive:        elements(e.PatchConstants, p.Rules()),
		InputVectors:            uint8(e.Inputs.Rows(0)),
		PatchOrPrimitiveVectors: uint8(e.PatchConstants.Rows(0)),
		Dependencies:            dependencies(p),
		EntryName:               e.Name,
	}
	for stream := range psv.OutputVectors {
		psv.OutputVectors[stream] = uint8(e.Outputs.Rows(stream))
	}
	if e.Stage == dxil.Compute && e.WaveSize.Min != 0 {
		psv.MinWaveLanes, psv.MaxWaveLanes = waveLanes(e.WaveSize)
	}
	if dxil.GroupStages.Has(e.Stage) {
		psv.NumThreads, psv.GroupSharedBytes = e.NumThreads, p.GroupSharedBytes()
	}
	for _, r := range p.Bindings() {
		psv.Bindings = append(psv.Bindings, container.Binding{
			Type: bindingType(r), Space: r.Space, LowerBound: r.LowerBound, UpperBound: r.UpperBound(),
			Kind: uint32(r.Kind), Flags: dxil.FlagIf[uint32](r.Atomic64, 1),
		})
	}
	return psv
}

// waveLanes gives the range of lane counts. A single size has no maximum in the metadata.
func waveLanes(size dxil.WaveSize) (least, most uint32) { return size.Min, cmp.Or(size.Max, size.Min) }

// stageInfo fills in every field that the entry has a value for; the stage decides which are written.
func stageInfo(e *dxil.Entry, groupShared uint32) container.StageInfo {
	return container.StageInfo{
		OutputPositionPresent:      e.Outputs.Find(dxil.SVPosition) != nil,
		DepthOutput:                e.Outputs.HasDepth(),
		SampleFrequency:            e.Inputs.PerSample(),
		InputControlPoints:         e.Tessellation.InputControlPoints,
		OutputControlPoints:        e.Tessellation.OutputControlPoints,
		TessellatorDomain:          e.Tessellation.Domain,
		TessellatorOutputPrimitive: e.Tessellation.OutputPrimitive,
		InputPrimitive:             e.Geometry.InputPrimitive,
		OutputTopology:             e.Geometry.OutputTopology,
		OutputStreamMask:           max(e.Geometry.StreamMask, 1),
		MaxVertexCount:             uint16(e.Geometry.MaxVertices),
		PayloadBytes:               e.PayloadSize,
		MeshGroupSharedBytes:       groupShared,
		MaxOutputVertices:          uint16(e.Mesh.MaxVertices),
		MaxOutputPrimitives:        uint16(e.Mesh.MaxPrimitives),
		MeshOutputTopology:         uint8(e.Mesh.OutputTopology),
	}
}

// bindingType gives the number of container.Binding.Type. SRVs and UAVs each have a run of three: typed, raw,
// structured.
func bindingType(r *dxil.Resource) uint32 {
	const sampler, cbv, typedSRV, typedUAV, structuredWithCounter = 1, 2, 3, 6, 9
	typed := uint32(typedSRV)
	if r.Class == dxil.UAV {
		typed = typedUAV
	}
	switch r.Kind {
	case dxil.SamplerState:
		return sampler
	case dxil.CBuffer:
		return cbv
	case dxil.RawBuffer, dxil.AccelerationStructure:
		return typed + 1
	case dxil.StructuredBuffer:
		if r.HasCounter {
			return structuredWithCounter
		}
		return typed + 2
	default:
		return typed
	}
}

func elements(signature dxil.Signature, validator dxil.Version) []container.Element {
	list := make([]container.Element, len(signature))
	for i, e := range signature {
		list[i] = container.Element{
			Indices:       e.Indices,
			Columns:       uint8(e.Cols),
			Kind:          uint8(e.Kind),
			ComponentType: registerType(e.Type, validator),
			Interpolation: uint8(e.Interpolation),
			DynamicMask:   e.DynamicMask,
			Stream:        uint8(e.Stream),
		}
		if e.Kind == dxil.Arbitrary {
			list[i].Name = e.Name
		}
		if e.Packed() {
			list[i].Allocated, list[i].StartRow, list[i].StartColumn = true, uint8(e.StartRow), uint8(e.StartCol)
		}
	}
	return list
}

// dependencies copies the tables of !dx.viewIdState. Where that does not fit the signatures they
// stay empty, and the validator reports it.
func dependencies(p *dxil.Program) container.Dependencies {
	tables, _ := p.Dependencies()
	var d container.Dependencies
	for _, t := range tables {
		switch {
		case t.From == dxil.Patch:
			d.PatchToOutput = t.ByInput
		case t.To == dxil.Patch:
			d.ViewIDPatchOrPrimitive, d.InputToPatch = t.ByView, t.ByInput
		default:
			d.ViewIDOutputs[t.Stream], d.InputToOutput[t.Stream] = t.ByView, t.ByInput
		}
	}
	return d
}
