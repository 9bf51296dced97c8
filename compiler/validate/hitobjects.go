package validate

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks the operations on ray queries and hit objects.

func (c *checker) rayQueryFlags(call *ir.Value) {
	const op, forceTwoStates, allowMicromaps = dxil.OpAllocateRayQuery2, 0x400, 1
	rayFlags, hasRayFlags := constant(call, 1)
	queryFlags, hasQueryFlags := constant(call, 2)
	switch {
	case !hasRayFlags || !hasQueryFlags:
		c.report(rayQuery2FlagsAreConst, call.Pos, "the flags of %v must be constants", op)
	case rayFlags&forceTwoStates != 0 && queryFlags&allowMicromaps == 0:
		c.report(micromapsExpected, call.Pos, "%v forces opacity micromaps to two states (%#x), but its query flags do not allow micromaps (1)", op, forceTwoStates)
	}
}

// rayOperation checks the operations on hit objects, and the few on ray queries that have rules. It passes over all others.
func (c *checker) rayOperation(call *ir.Value, op dxil.Opcode) {
	if operands := op.Operands(); len(operands) > 0 && operands[0].Type == "HitObject" && op != dxil.OpHitObjectAttributes && call.Operand(1).IsUndefined() {
		c.report(undefHitObject, call.Pos, "%v takes a hit object that was never set", op)
	}
	switch op {
	case dxil.OpAllocateRayQuery2:
		c.rayQueryFlags(call)
	case dxil.OpMaybeReorderThread:
		c.coherenceHint(call)
	case dxil.OpHitObjectTraceRay:
		if p := c.resourceAt(call, 1); p.Kind != dxil.AccelerationStructure {
			c.wrongKind(kindForTraceRay, call, op, p)
		}
		c.defined(call, op, 2, call.NumArgs())
	case dxil.OpHitObjectFromRayQuery, dxil.OpHitObjectFromRayQueryWithAttrs, dxil.OpRayQueryCandidateClusterID, dxil.OpRayQueryCommittedClusterID,
		dxil.OpRayQueryCandidateTriangleObjectPosition, dxil.OpRayQueryCommittedTriangleObjectPosition:
		c.defined(call, op, 1, call.NumArgs())
	case dxil.OpHitObjectMakeMiss:
		c.defined(call, op, 1, 3)
	case dxil.OpHitObjectInvoke, dxil.OpHitObjectSetShaderTableIndex:
		c.defined(call, op, 2, 3)
	case dxil.OpHitObjectLoadLocalRootTableConstant:
		c.defined(call, op, 2, 3)
		if offset, ok := constant(call, 2); ok && offset%4 != 0 {
			c.report(paramMultiple, call.Pos, "the offset of %v is %d, not a multiple of 4", op, offset)
		}
	case dxil.OpHitObjectWorldRayOrigin, dxil.OpHitObjectWorldRayDirection, dxil.OpHitObjectObjectRayOrigin, dxil.OpHitObjectObjectRayDirection:
		c.constantBelow(call, op, 2, 3)
	case dxil.OpHitObjectObjectToWorld3x4, dxil.OpHitObjectWorldToObject3x4:
		c.constantBelow(call, op, 2, 3)
		c.constantBelow(call, op, 3, 4)
	}
}

// defined reports each undef among the arguments from first up to end.
func (c *checker) defined(call *ir.Value, op dxil.Opcode, first, end int) {
	for i := first; i < end; i++ {
		if call.Operand(i).IsUndefined() {
			c.report(noReadingUninitialized, call.Pos, "the %s of %v was never set", op.Operands()[i-1].Name, op)
		}
	}
}

func (c *checker) constantBelow(call *ir.Value, op dxil.Opcode, i int, limit uint64) {
	if value, ok := c.needConstant(call, op, i); ok && value >= limit {
		c.report(operandRange, call.Pos, "the %s of %v is %d, but must be from 0 to %d", op.Operands()[i-1].Name, op, value, limit-1)
	}
}

func (c *checker) coherenceHint(call *ir.Value) {
	const op, hintArg, bitsArg = dxil.OpMaybeReorderThread, 2, 3
	bits, isConstant := constant(call, bitsArg)
	switch {
	case call.Operand(bitsArg).IsUndefined():
		c.report(undefCoherenceHint, call.Pos, "the number of hint bits of %v was never set", op)
	case isConstant && bits > 0 && call.Operand(hintArg).IsUndefined():
		c.report(undefCoherenceHint, call.Pos, "%v reads %d bits of a hint that was never set", op, bits)
	}
}
