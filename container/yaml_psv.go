package container

import "fmt"

// This file prints the PSV0 part as obj2yaml does.

func (y *yamlWriter) psv(p *PSV) {
	// obj2yaml takes any later version for 3.
	y.value("Version", min(p.Version, 3))
	y.value("ShaderStage", p.Stage)
	y.stageInfo(p)
	y.value("MinimumWaveLaneCount", p.MinWaveLanes)
	y.value("MaximumWaveLaneCount", p.MaxWaveLanes)
	if p.Version >= 1 {
		y.signatureInfo(p)
	}
	if p.Version >= 2 {
		for i, key := range [...]string{"NumThreadsX", "NumThreadsY", "NumThreadsZ"} {
			y.value(key, p.NumThreads[i])
		}
	}
	if p.Version >= 3 {
		y.text("EntryName", p.EntryName)
	}
	y.bindings(p)
	if p.Version >= 1 {
		yamlList(y, "SigInputElements", p.Inputs, y.element)
		yamlList(y, "SigOutputElements", p.Outputs, y.element)
		yamlList(y, "SigPatchOrPrimElements", p.PatchOrPrimitive, y.element)
		y.dependencies(p)
	}
}

func (y *yamlWriter) stageInfo(p *PSV) {
	position := func() { y.value("OutputPositionPresent", bit(p.OutputPositionPresent)) }
	switch p.Stage {
	case pixel:
		y.value("DepthOutput", bit(p.DepthOutput))
		y.value("SampleFrequency", bit(p.SampleFrequency))
	case vertex:
		position()
	case geometry:
		y.value("InputPrimitive", p.InputPrimitive)
		y.value("OutputTopology", p.OutputTopology)
		y.value("OutputStreamMask", p.OutputStreamMask)
		position()
	case hull:
		y.value("InputControlPointCount", p.InputControlPoints)
		y.value("OutputControlPointCount", p.OutputControlPoints)
		y.value("TessellatorDomain", p.TessellatorDomain)
		y.value("TessellatorOutputPrimitive", p.TessellatorOutputPrimitive)
	case domain:
		y.value("InputControlPointCount", p.InputControlPoints)
		position()
		y.value("TessellatorDomain", p.TessellatorDomain)
	case mesh:
		y.value("GroupSharedBytesUsed", p.MeshGroupSharedBytes)
		y.value("GroupSharedBytesDependentOnViewID", p.MeshViewIDGroupSharedBytes)
		y.value("PayloadSizeInBytes", p.PayloadBytes)
		y.value("MaxOutputVertices", p.MaxOutputVertices)
		y.value("MaxOutputPrimitives", p.MaxOutputPrimitives)
	case amplification:
		y.value("PayloadSizeInBytes", p.PayloadBytes)
	}
}

func (y *yamlWriter) signatureInfo(p *PSV) {
	y.value("UsesViewID", bit(p.UsesViewID))
	switch p.Stage {
	case geometry:
		y.value("MaxVertexCount", p.MaxVertexCount)
	case hull, domain:
		y.value("SigPatchConstOrPrimVectors", p.PatchOrPrimitiveVectors)
	case mesh:
		y.value("SigPrimVectors", p.PatchOrPrimitiveVectors)
		y.value("MeshOutputTopology", p.MeshOutputTopology)
	}
	y.value("SigInputVectors", p.InputVectors)
	yamlNumbers(y, "SigOutputVectors", p.OutputVectors[:], 10)
}

func (y *yamlWriter) bindings(p *PSV) {
	if len(p.Bindings) > 0 {
		y.value("ResourceStride", p.bindingSize())
	} else {
		y.value("ResourceStride", newBindingSize)
	}
	yamlList(y, "Resources", p.Bindings, func(_ int, b *Binding) {
		y.named("Type", bindingTypes, b.Type)
		y.value("Space", b.Space)
		y.value("LowerBound", b.LowerBound)
		y.value("UpperBound", b.UpperBound)
		if p.Version >= 2 {
			y.named("Kind", resourceKinds, b.Kind)
			y.mapping("Flags", func() { y.flagsAll(bindingFlags, uint64(b.Flags)) })
		}
	})
}

func (y *yamlWriter) element(_ int, e *Element) {
	y.text("Name", e.Name)
	yamlNumbers(y, "Indices", e.Indices, 10)
	y.value("StartRow", e.StartRow)
	y.value("Cols", e.Columns)
	y.value("StartCol", e.StartColumn)
	y.value("Allocated", e.Allocated)
	y.named("Kind", semanticKinds, uint32(e.Kind))
	y.named("ComponentType", signatureTypes, uint32(e.ComponentType))
	y.named("Interpolation", interpolations, uint32(e.Interpolation))
	y.value("DynamicMask", fmt.Sprintf("0x%X", e.DynamicMask))
	y.value("Stream", e.Stream)
}

func (y *yamlWriter) dependencies(p *PSV) {
	stream := func(_ int, words *[]uint32) { yamlNumbers(y, "", *words, 16) }
	if p.UsesViewID {
		yamlList(y, "OutputVectorMasks", p.ViewIDOutputs[:], stream)
		if p.Stage == hull {
			yamlNumbers(y, "PatchOrPrimMasks", p.ViewIDPatchOrPrimitive, 16)
		}
	}
	yamlList(y, "InputOutputMap", p.InputToOutput[:], stream)
	switch p.Stage {
	case hull:
		yamlNumbers(y, "InputPatchMap", p.InputToPatch, 16)
	case domain:
		yamlNumbers(y, "PatchOutputMap", p.PatchToOutput, 16)
	}
}
