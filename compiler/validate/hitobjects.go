package validate

import "github.com/dxplay/dxplay/compiler/internal/dxil"

// This file checks the operations on ray queries and hit objects.

func (o operation) rayQueryFlags() {
	const forceTwoStates, allowMicromaps = 0x400, 1
	rayFlags, hasRayFlags := o.constant(1)
	queryFlags, hasQueryFlags := o.constant(2)
	switch {
	case !hasRayFlags || !hasQueryFlags:
		o.reject("DECL.ALLOCATERAYQUERY2FLAGSARECONST", "the flags of %v must be constants", o.op)
	case rayFlags&forceTwoStates != 0 && queryFlags&allowMicromaps == 0:
		o.reject("DECL.ALLOWOPACITYMICROMAPSEXPECTEDGIVENFORCEOMM2STATE",
			"%v forces opacity micromaps to two states (%#x), but its query flags do not allow micromaps (1)", o.op, forceTwoStates)
	}
}

// rayOperation checks the operations on hit objects, and the few on ray queries that have rules. It passes over all others.
func (o operation) rayOperation() {
	if operands := o.op.Operands(); len(operands) > 0 && operands[0].Type == "HitObject" && o.op != dxil.OpHitObjectAttributes && !o.has(1) {
		o.reject("INSTR.UNDEFHITOBJECT", "%v takes a hit object that was never set", o.op)
	}
	switch o.op {
	case dxil.OpAllocateRayQuery2:
		o.rayQueryFlags()
	case dxil.OpMaybeReorderThread:
		o.coherenceHint()
	case dxil.OpHitObjectTraceRay:
		if p := o.resourceAt(1); p.Kind != dxil.AccelerationStructure {
			o.wrongKind("INSTR.RESOURCEKINDFORTRACERAY", p)
		}
		o.defined(2, o.call.NumArgs())
	case dxil.OpHitObjectFromRayQuery, dxil.OpHitObjectFromRayQueryWithAttrs, dxil.OpRayQueryCandidateClusterID, dxil.OpRayQueryCommittedClusterID,
		dxil.OpRayQueryCandidateTriangleObjectPosition, dxil.OpRayQueryCommittedTriangleObjectPosition:
		o.defined(1, o.call.NumArgs())
	case dxil.OpHitObjectMakeMiss:
		o.defined(1, 3)
	case dxil.OpHitObjectInvoke, dxil.OpHitObjectSetShaderTableIndex:
		o.defined(2, 3)
	case dxil.OpHitObjectLoadLocalRootTableConstant:
		o.defined(2, 3)
		if offset, ok := o.constant(2); ok && offset%4 != 0 {
			o.reject("INSTR.PARAMMULTIPLE", "the offset of %v is %d, not a multiple of 4", o.op, offset)
		}
	case dxil.OpHitObjectWorldRayOrigin, dxil.OpHitObjectWorldRayDirection, dxil.OpHitObjectObjectRayOrigin, dxil.OpHitObjectObjectRayDirection:
		o.constantBelow(2, 3)
	case dxil.OpHitObjectObjectToWorld3x4, dxil.OpHitObjectWorldToObject3x4:
		o.constantBelow(2, 3)
		o.constantBelow(3, 4)
	}
}

// defined reports each undef among the arguments from first up to end.
func (o operation) defined(first, end int) {
	for i := first; i < end; i++ {
		if !o.has(i) {
			o.reject(noReadingUninitialized, "the %s of %v was never set", o.argName(i), o.op)
		}
	}
}

func (o operation) constantBelow(i int, limit uint64) {
	if value, ok := o.needConstant(i); ok && value >= limit {
		o.reject(operandRange, "the %s of %v is %d, but must be from 0 to %d", o.argName(i), o.op, value, limit-1)
	}
}

func (o operation) coherenceHint() {
	const hintArg, bitsArg = 2, 3
	bits, isConstant := o.constant(bitsArg)
	switch {
	case !o.has(bitsArg):
		o.reject(undefCoherenceHint, "the number of hint bits of %v was never set", o.op)
	case isConstant && bits > 0 && !o.has(hintArg):
		o.reject(undefCoherenceHint, "%v reads %d bits of a hint that was never set", o.op, bits)
	}
}
