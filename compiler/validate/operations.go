package validate

import (
	"math"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks that a dx.op call has its operation's name, type, stage and shader model, and then hands it to
// the checks of its arguments.

// A callee is a function, and an operation that it is called as.
type callee struct {
	function *ir.Function
	op       dxil.Opcode
}

func (c *checker) call(call *ir.Value) {
	f := call.Callee()
	if f == nil || f.Elem != call.Elem {
		c.report(instrAllowed, call.Pos, "a call must name its function, with that function's own type")
		return
	}
	c.attributes(call)
	if !isOperation(f) || !f.IsDeclaration() {
		return
	}
	opcode, ok := constant(call, 0)
	if !ok {
		c.report(opConst, call.Pos, "the first argument of %s, its opcode, must be a constant", symbol(&f.Global))
		return
	}
	op := dxil.Opcode(opcode)
	if !c.accepted[callee{f, op}] && !c.implements(call, f, op) {
		return
	}
	if c.isAvailable(call, op) && c.handleArguments(call, op) {
		c.operation(call, op)
	}
}

// implements reports whether f has the name and the type of one of an operation's overloads.
func (c *checker) implements(call *ir.Value, f *ir.Function, op dxil.Opcode) bool {
	if !op.Known() {
		// The table leaves out the matrix operations of the preview model, whose types are not settled.
		if c.Model.AtLeast(6, dxil.LatestMinor) && strings.HasPrefix(f.Name, "dx.op.linAlg") {
			c.report(unchecked, call.Pos, "dxplay does not check %s, a matrix operation of the preview shader model", symbol(&f.Global))
		} else {
			c.report(illegalOpCode, call.Pos, "DXIL has no operation with %v", op)
		}
		return false
	}
	t := op.Overload(f.Elem)
	switch {
	case t == nil && op.Overloaded():
		c.report(callOverload, call.Pos, "%v does not have the type %v", op, f.Elem)
	case !op.Accepts(t):
		c.report(overload, call.Pos, "%v has no overload for %v", op, t)
	case op.FunctionType(c.Module, t) != f.Elem:
		c.report(callOverload, call.Pos, "%v has the type %v, not %v", op, op.FunctionType(c.Module, t), f.Elem)
	case op == dxil.OpCBufferLoadLegacy && t.Bits == 16 && (t.Size() == 2) != c.native16:
		c.report(callOverload, call.Pos, "the result of %v for %v depends on native 16-bit types, about which the data layout and the shader flags disagree", op, t)
	case op.FunctionName(t) != f.Name:
		c.report(illegalOpFunction, call.Pos, "the function of %v is named @%s, not %s", op, op.FunctionName(t), symbol(&f.Global))
	default:
		c.accepted[callee{f, op}] = true
		return true
	}
	return false
}

func (c *checker) isAvailable(call *ir.Value, op dxil.Opcode) bool {
	switch {
	case !op.Stages().Has(c.stage):
		c.report(smOpcode, call.Pos, "%v cannot be used in a %v shader, only in: %v", op, c.stage, op.Stages())
	case c.Model.Before(op.MinModel()):
		c.report(smOpcode, call.Pos, "%v needs shader model %v, and this is %v", op, op.MinModel(), c.Model.Version)
	default:
		return true
	}
	return false
}

// operation checks the arguments of a call that has the right types.
func (c *checker) operation(call *ir.Value, op dxil.Opcode) {
	if op.Is(dxil.Derivative) && !c.Model.AtLeast(6, 6) && dxil.GroupStages.Has(c.Model.Stage) {
		c.report(opcodeInInvalidFunction, call.Pos, "%v takes derivatives, which a %v shader has from model 6.6", op, c.Model.Stage)
	}
	switch op {
	case dxil.OpLog:
		c.finite(noIndefiniteLog, call, op)
	case dxil.OpAsin:
		c.finite(noIndefiniteAsin, call, op)
	case dxil.OpAcos:
		c.finite(noIndefiniteAcos, call, op)
	case dxil.OpDerivCoarseX, dxil.OpDerivCoarseY, dxil.OpDerivFineX, dxil.OpDerivFineY:
		c.finite(noIndefiniteDsxy, call, op)
	case dxil.OpIsNaN, dxil.OpIsInf, dxil.OpIsFinite, dxil.OpIsNormal:
		if call.Operand(1).Type.Scalar() == c.Module.F16 && !c.Model.AtLeast(6, 9) {
			c.report(isSpecialFloat, call.Pos, "%v of half needs shader model 6.9, and this is %v", op, c.Model.Version)
		}
	case dxil.OpBarrier:
		c.barrier(call)
	case dxil.OpBarrierByMemoryType, dxil.OpBarrierByMemoryHandle, dxil.OpBarrierByNodeRecordHandle:
		c.scopedBarrier(call, op)
	case dxil.OpAllocateRayQuery:
		if !call.Operand(1).IsConstant() {
			c.report(rayQueryFlagsAreConst, call.Pos, "the flags of %v must be a constant", op)
		}
	case dxil.OpThreadId, dxil.OpGroupId, dxil.OpThreadIdInGroup, dxil.OpFlattenedThreadIdInGroup:
		c.threadID(call, op)
	case dxil.OpOutputComplete:
		c.completions = append(c.completions, call)
	case dxil.OpSetMeshOutputCounts:
		c.once(multipleMeshCounts, &c.mesh.counts, call, op)
	case dxil.OpGetMeshPayload:
		c.once(multipleGetMeshPayload, &c.mesh.payload, call, op)
	case dxil.OpDispatchMesh:
		c.once(notOnceDispatchMesh, &c.mesh.dispatch, call, op)
	case dxil.OpEmitIndices:
		c.mesh.outputs = append(c.mesh.outputs, call)
	case dxil.OpStoreVertexOutput, dxil.OpStorePrimitiveOutput:
		c.mesh.outputs = append(c.mesh.outputs, call)
		c.stageIO(call, op)
	case dxil.OpLoadInput, dxil.OpStoreOutput, dxil.OpLoadOutputControlPoint, dxil.OpStorePatchConstant, dxil.OpOutputControlPointID,
		dxil.OpDomainLocation, dxil.OpCoverage, dxil.OpInnerCoverage, dxil.OpViewID, dxil.OpEvalCentroid, dxil.OpEvalSampleIndex,
		dxil.OpEvalSnapped, dxil.OpAttributeAtVertex, dxil.OpEmitStream, dxil.OpCutStream, dxil.OpEmitThenCutStream:
		c.stageIO(call, op)
	default:
		c.resourceOperation(call, op)
	}
}

func (c *checker) resourceOperation(call *ir.Value, op dxil.Opcode) {
	switch op {
	case dxil.OpCreateHandle:
		c.createHandle(call)
	case dxil.OpCreateHandleFromBinding:
		c.createHandleFromBinding(call)
	case dxil.OpCreateHandleFromHeap:
		c.needConstant(call, op, 2)
	case dxil.OpCreateHandleForLib:
		if !c.IsLibrary() {
			c.report(opcodeInInvalidFunction, call.Pos, "%v is for libraries only", op)
		}
	case dxil.OpAnnotateHandle:
		if annotation(call).Kind == dxil.InvalidKind {
			c.report(opConstRange, call.Pos, "the properties of %v must be a constant that gives a kind of resource", op)
		}
	case dxil.OpBufferLoad, dxil.OpBufferStore, dxil.OpRawBufferLoad, dxil.OpRawBufferStore, dxil.OpRawBufferVectorLoad, dxil.OpRawBufferVectorStore:
		c.bufferAccess(call, op)
	case dxil.OpCBufferLoad:
		c.cbufferLoad(call, op, 1)
	case dxil.OpCBufferLoadLegacy:
		c.cbufferLoad(call, op, 16)
	case dxil.OpBufferUpdateCounter:
		c.updateCounter(call)
	case dxil.OpAtomicBinOp, dxil.OpAtomicCompareExchange:
		c.resourceAtomic(call, op)
	case dxil.OpCheckAccessFullyMapped:
		c.accessStatus(call)
	case dxil.OpTextureLoad:
		c.textureLoad(call)
	case dxil.OpTextureStore:
		c.textureStore(call)
	case dxil.OpGetDimensions:
		c.getDimensions(call)
	case dxil.OpSample, dxil.OpSampleBias, dxil.OpSampleLevel, dxil.OpSampleGrad:
		c.sample(call, op, false)
	case dxil.OpSampleCmp, dxil.OpSampleCmpBias, dxil.OpSampleCmpLevel, dxil.OpSampleCmpLevelZero, dxil.OpSampleCmpGrad:
		c.sample(call, op, true)
	case dxil.OpTextureGather, dxil.OpTextureGatherCmp:
		c.gather(call, op)
	case dxil.OpCalculateLOD:
		c.calculateLOD(call)
	default:
		c.rayOperation(call, op)
	}
}

func (c *checker) finite(rule Rule, call *ir.Value, op dxil.Opcode) {
	if x := call.Operand(1); x.Op == ir.OpFloat && math.IsInf(x.Float(), 0) {
		c.report(rule, call.Pos, "%v cannot take the constant %g", op, x.Float())
	}
}

func (c *checker) threadID(call *ir.Value, op dxil.Opcode) {
	if c.stage != dxil.Node {
		return
	}
	s := c.shadersOf[call.Block.Func][0]
	isInGroup := op == dxil.OpThreadIdInGroup || op == dxil.OpFlattenedThreadIdInGroup
	if launch := s.Node.Launch; launch != dxil.LaunchBroadcasting && (launch != dxil.LaunchCoalescing || !isInGroup) {
		c.report(conflictingLaunchMode, call.Pos, "the launch type of the node %q gives it no %v", s.Name, op)
	}
}
