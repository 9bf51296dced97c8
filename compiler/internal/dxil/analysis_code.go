package dxil

import "github.com/dxplay/dxplay/compiler/ir"

// This file works out the shader flags, shader model and stages that instructions need.

// typeFlags gives, by Type.ID, the flags that a value of the type sets. The entry of a function
// type covers its result and parameters, so that a call's arguments need no visit.
func typeFlags(m *ir.Module) []Flags {
	flags := make([]Flags, len(m.Types))
	flags[m.F64.ID], flags[m.I64.ID] = Doubles, Int64Ops
	flags[m.F16.ID], flags[m.I16.ID] = LowPrecisionPresent, LowPrecisionPresent
	for _, t := range m.Types {
		switch {
		case t.IsPointer() && t.AddrSpace == GroupSharedSpace:
			flags[t.ID] = RequiresGroup
		case t.Kind == ir.KindFunction:
			flags[t.ID] = flags[t.Elem.ID]
			for _, param := range t.Fields {
				flags[t.ID] |= flags[param.ID]
			}
		}
	}
	return flags
}

// ofCode adds the needs of f's own instructions. A call that is no operation adds nothing, not even by its types.
func (a *analyzer) ofCode(f *ir.Function) {
	for v := range f.Instructions() {
		if v.Op == ir.OpCall && !IsOpFunction(v.Callee()) {
			continue
		}
		flags := a.ofTypes(v)
		if v.Op == ir.OpCall {
			flags = a.ofCall(v, flags)
		}
		a.setBy(v, flags|wideFlags(v.Op, flags))
	}
}

// ofTypes gives the flags that the types of an instruction's result and operands set.
func (a *analyzer) ofTypes(v *ir.Value) Flags {
	switch {
	case v.Op == ir.OpCall:
		return a.typeFlags[v.Elem.ID]
	case v.Op == ir.OpExtractElement, v.Op == ir.OpInsertElement, v.Op == ir.OpDebugRecord:
		return 0
	case v.Op == ir.OpPhi, v.Op == ir.OpExtractValue, v.Op.IsBinary():
		return a.typeFlags[v.Type.ID]
	}
	flags := a.typeFlags[v.Type.ID]
	for i := range v.NumOperands() {
		flags |= a.typeFlags[v.Operand(i).Type.ID]
	}
	return flags
}

// wideFlags gives what an instruction needs beyond the 64-bit types that it works on.
func wideFlags(op ir.Op, ofTypes Flags) Flags {
	switch {
	case ofTypes&Doubles != 0 && (op == ir.OpFDiv || ir.OpFPToUI <= op && op <= ir.OpSIToFP):
		return DoubleExtensions
	case ofTypes&Int64Ops != 0 && (op == ir.OpAtomicRMW || op == ir.OpCmpXchg):
		return AtomicInt64OnGroupShared
	}
	return 0
}

// setBy sets flags, with the instruction v as the reason.
func (a *analyzer) setBy(v *ir.Value, flags Flags) {
	if flags&a.allowed&^a.needs.Flags == 0 {
		return
	}
	a.set(flags, v.Pos, func() string {
		if op, ok := OpcodeOf(v); ok {
			return "the operation " + op.String()
		}
		return "the instruction " + v.Op.String()
	})
}

// ofCall adds the flags of a dx.op call to those of its types, and notes the model and stages that it needs.
func (a *analyzer) ofCall(call *ir.Value, flags Flags) Flags {
	op, ok := WellFormedOp(call)
	if !ok {
		return flags
	}
	model, stages := a.p.OpNeeds(call, op)
	a.needs.Model = a.needs.Model.raisedTo(model)
	a.needs.Stages &= stages
	return flags | FlagIf(op.Is(Wave), WaveOps) | a.opFlags(call, op, flags)
}

// opFlags gives the flags that are particular to an operation.
func (a *analyzer) opFlags(call *ir.Value, op Opcode, ofTypes Flags) Flags {
	switch op {
	case OpCheckAccessFullyMapped:
		return TiledResources
	case OpMsad:
		return MSAD
	case OpFma:
		return FlagIf(ofTypes&Doubles != 0, DoubleExtensions)
	case OpInnerCoverage:
		return InnerCoverage
	case OpViewID:
		return ViewID
	case OpAllocateRayQuery, OpAllocateRayQuery2, OpGeometryIndex:
		return RaytracingTier11
	case OpAttributeAtVertex:
		return Barycentrics
	case OpStartVertexLocation, OpStartInstanceLocation:
		return ExtendedCommandInfo
	case OpDerivCoarseX, OpDerivCoarseY, OpDerivFineX, OpDerivFineY, OpCalculateLOD:
		return UsesDerivatives
	case OpWriteSamplerFeedback, OpWriteSamplerFeedbackBias, OpWriteSamplerFeedbackLevel, OpWriteSamplerFeedbackGrad:
		return SamplerFeedback
	case OpGetGroupWaveIndex, OpGetGroupWaveCount:
		return RequiresGroup
	case OpBarrier, OpBarrierByMemoryType, OpBarrierByMemoryHandle, OpBarrierByNodeRecordHandle:
		return FlagIf(decodeBarrier(call, op).needsGroup, RequiresGroup)
	case OpSampleCmpLevel, OpTextureGatherRaw:
		return AdvancedTextureOps
	case OpTextureStoreSample:
		return AdvancedTextureOps | WriteableMSAATextures
	case OpSampleLevel, OpSampleCmpLevelZero:
		return offsetFlags(call, sampleOffsets)
	case OpSample, OpSampleBias, OpSampleGrad, OpSampleCmp, OpSampleCmpBias, OpSampleCmpGrad:
		return a.sampleFlags(call, op)
	case OpTextureLoad:
		return offsetFlags(call, loadOffsets) | a.loadFlags(call.Operand(1))
	case OpBufferLoad:
		return a.loadFlags(call.Operand(1))
	case OpAtomicBinOp, OpAtomicCompareExchange:
		if ofTypes&Int64Ops != 0 {
			return a.wideAtomicFlags(call.Operand(1))
		}
	case OpCreateHandleFromHeap:
		if call.Operand(2).IsZero() {
			return ResourceDescriptorHeapIndexing
		}
		return SamplerDescriptorHeapIndexing
	case OpCreateHandle, OpCreateHandleForLib, OpAnnotateHandle:
		if p := a.properties(call); p.Class == UAV && a.rules.AtLeast(1, 8) {
			return uavFlags(p.Kind)
		}
	}
	return 0
}

// FlagIf gives flag if it is to be set, and otherwise 0.
func FlagIf[T ~uint16 | ~uint32 | ~uint64](set bool, flag T) T {
	if set {
		return flag
	}
	return 0
}

// Where the three texel offsets start among a call's arguments.
const (
	loadOffsets   = 6
	sampleOffsets = 7
)

// offsetFlags checks the three texel offsets from argument first on. Offsets that vary at run time are an optional
// feature.
func offsetFlags(call *ir.Value, first int) Flags {
	constant := call.Operand(first).IsConstant() && call.Operand(first+1).IsConstant() && call.Operand(first+2).IsConstant()
	return FlagIf(!constant, AdvancedTextureOps)
}

func (a *analyzer) sampleFlags(call *ir.Value, op Opcode) Flags {
	// The validator lets a function's last sample alone decide this flag.
	a.needs.Flags &^= SampleCmpGradientOrBias
	clamp := call.Operand(call.NumArgs() - 1)
	clamped := !clamp.IsUndefined() && (clamp.Op != ir.OpFloat || clamp.Float() != 0)
	return offsetFlags(call, sampleOffsets) |
		FlagIf(clamped && a.rules.AtLeast(1, 8), TiledResources) |
		FlagIf(op == OpSampleCmpBias || op == OpSampleCmpGrad, SampleCmpGradientOrBias) |
		FlagIf(op.Is(Derivative), UsesDerivatives)
}

// properties resolves a handle as far as the validator does, which does not see into a library's resource arrays.
func (a *analyzer) properties(handle *ir.Value) Properties {
	h := a.p.Resolve(handle)
	if !h.Annotated && (h.SourceOp == OpCreateHandleFromBinding || h.inLibraryArray()) {
		return Properties{}
	}
	return h.Properties
}

func (h *Handle) inLibraryArray() bool { return h.SourceOp == OpCreateHandleForLib && h.Index != nil }

// loadFlags checks a load from a typed UAV, for which formats of more than one component are an optional feature.
func (a *analyzer) loadFlags(handle *ir.Value) Flags {
	if a.needs.Flags&UAVLoadAdditionalFormats != 0 {
		return 0
	}
	p := a.properties(handle)
	return FlagIf(p.Class == UAV && (p.Kind.IsTyped() && p.Components > 1 || !a.rules.AtLeast(1, 1)), UAVLoadAdditionalFormats)
}

// wideAtomicFlags gives the flags of a 64-bit atomic, and marks its resource. Where the validator cannot trace the
// handle to a resource, it assumes that it came from a heap.
func (a *analyzer) wideAtomicFlags(handle *ir.Value) Flags {
	flags := FlagIf(a.properties(handle).Kind.IsTyped(), AtomicInt64OnTypedResource)
	h := a.p.Resolve(handle)
	op, _ := WellFormedOp(handle)
	annotatesSource := op == OpAnnotateHandle && handle.Operand(1) == h.Source
	if !annotatesSource || h.Resource == nil || h.Resource.Class != UAV || h.SourceOp == OpCreateHandle || h.inLibraryArray() {
		return flags | AtomicInt64OnHeapResource
	}
	h.Resource.Atomic64 = true
	return flags
}

// OpNeeds gives the first shader model and the stages in which a call may stand, going by its
// arguments too. The opcode is what WellFormedOp gave.
func (p *Program) OpNeeds(call *ir.Value, op Opcode) (Version, StageSet) {
	model, stages, rules := op.MinModel(), op.Stages(), p.Rules()
	translated := p.IsLibrary() && op.Is(Translatable)
	if translated {
		model = Version{6, 0}
	}
	switch {
	case op.Is(Derivative) && op <= OpDerivFineY && !rules.AtLeast(1, 8):
		stages &^= 1<<Compute | 1<<Mesh | 1<<Amplification
	case !rules.AtLeast(1, 5):
		if op.Is(Wave) {
			stages = knownStages(rules)
		}
	case op.Is(Barrier):
		return decodeBarrier(call, op).needs(model, stages)
	case (op == OpAtomicBinOp || op == OpAtomicCompareExchange) && call.Type.Bits == 64,
		(op == OpAnnotateHandle || op == OpCreateHandleFromBinding) && rules == Version{1, 6}:
		model = Version{6, 6}
	}
	return model, stages
}

// BarrierNeeds reports whether a barrier works on a thread group, and whether on a node's records.
func BarrierNeeds(call *ir.Value, op Opcode) (group, node bool) {
	b := decodeBarrier(call, op)
	return b.needsGroup, b.needsNode
}

// barrier is what a barrier's constant arguments ask for.
type barrier struct {
	needsGroup, needsNode, needsReorder bool
	// modern says that the Barrier operation of model 6.0 could not express it.
	modern bool
}

func decodeBarrier(call *ir.Value, op Opcode) barrier {
	const (
		deviceFenceOnly                             = 2
		uavMemory, groupMemory, nodeMemory, all     = 1, 2, 12, 15
		groupSync, groupScope, deviceScope, reorder = 1, 2, 4, 8
	)
	constant := func(i int) uint64 { return call.Operand(i).Bits }
	if op == OpBarrier {
		return barrier{needsGroup: call.Operand(1).Op == ir.OpInt && constant(1) != deviceFenceOnly}
	}
	semantics := constant(2)
	b := barrier{
		needsGroup:   semantics&(groupSync|groupScope) != 0,
		needsNode:    op == OpBarrierByNodeRecordHandle,
		needsReorder: op != OpBarrierByNodeRecordHandle && semantics&reorder != 0,
	}
	if op != OpBarrierByMemoryType {
		return b
	}
	// "All memory" means whichever kinds the stage has.
	if memory := constant(1); memory != all {
		b.needsGroup = b.needsGroup || memory&groupMemory != 0
		b.needsNode = memory&nodeMemory != 0
		fences := memory&groupMemory != 0 || memory&uavMemory != 0 && semantics&(groupScope|deviceScope) != 0
		b.modern = memory > uavMemory|groupMemory || !fences && semantics&groupSync == 0
	}
	b.modern = b.modern || semantics >= reorder
	return b
}

func (b barrier) needs(model Version, stages StageSet) (Version, StageSet) {
	if b.modern {
		model = Version{6, 8}
	}
	switch {
	case b.needsReorder:
		return Version{6, 9}, stages & (1<<Library | 1<<RayGeneration)
	case b.needsNode:
		stages &= 1<<Library | 1<<Node
	case b.needsGroup:
		stages &= 1<<Library | GroupStages
	}
	return model, stages
}
