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

// checkCall checks any call. One of an operation gets each further check only if it passes the one before.
func (c *checker) checkCall(call *ir.Value) {
	f := call.Callee()
	if f == nil || f.Elem != call.Elem {
		c.report(instrAllowed, call.Pos, "a call must name its function, with that function's own type")
		return
	}
	c.attributes(call)
	if !isOperation(f) || !f.IsDeclaration() {
		return
	}
	opcode := call.Operand(0)
	if opcode.Op != ir.OpInt {
		c.report(opConst, call.Pos, "the first argument of %s, its opcode, must be a constant", symbol(&f.Global))
		return
	}
	o := operation{c, call, dxil.Opcode(opcode.Bits)}
	if o.implements(f) && o.isAvailable() && o.handleArguments() {
		o.arguments()
	}
}

// implements reports whether f has the name and the type of one of an operation's overloads.
func (o operation) implements(f *ir.Function) bool {
	if o.accepted[callee{f, o.op}] {
		return true
	}
	if !o.op.Known() {
		// The table leaves out the matrix operations of the preview model, whose types are not settled.
		if o.Model.AtLeast(6, dxil.LatestMinor) && strings.HasPrefix(f.Name, "dx.op.linAlg") {
			o.reject(unchecked, "dxplay does not check %s, a matrix operation of the preview shader model", symbol(&f.Global))
		} else {
			o.reject("INSTR.ILLEGALDXILOPCODE", "DXIL has no operation with %v", o.op)
		}
		return false
	}
	t := o.op.Overload(f.Elem)
	switch {
	case t == nil && o.op.Overloaded():
		o.reject(callOverload, "%v does not have the type %v", o.op, f.Elem)
	case !o.op.Accepts(t):
		o.reject("INSTR.OLOAD", "%v has no overload for %v", o.op, t)
	case o.op.FunctionType(o.Module, t) != f.Elem:
		o.reject(callOverload, "%v has the type %v, not %v", o.op, o.op.FunctionType(o.Module, t), f.Elem)
	case o.op == dxil.OpCBufferLoadLegacy && t.Bits == 16 && (t.Size() == 2) != o.native16:
		o.reject(callOverload, "the result of %v for %v depends on native 16-bit types, about which the data layout and the shader flags disagree", o.op, t)
	case o.op.FunctionName(t) != f.Name:
		o.reject(illegalOpFunction, "the function of %v is named @%s, not %s", o.op, o.op.FunctionName(t), symbol(&f.Global))
	default:
		o.accepted[callee{f, o.op}] = true
		return true
	}
	return false
}

// isAvailable reports whether the stage and the shader model have the operation.
func (o operation) isAvailable() bool {
	switch {
	case !o.op.Stages().Has(o.stage):
		o.reject(smOpcode, "%v cannot be used in %s shader, only in: %v", o.op, o.stage.WithArticle(), o.op.Stages())
	case o.Model.Before(o.op.MinModel()):
		o.reject(smOpcode, "%v needs shader model %v, and this is %v", o.op, o.op.MinModel(), o.Model.Version)
	default:
		return true
	}
	return false
}

// arguments checks those of a call that has the right types.
func (o operation) arguments() {
	if o.op.Is(dxil.Derivative) && !o.Model.AtLeast(6, 6) && dxil.GroupStages.Has(o.Model.Stage) {
		o.reject(opcodeInInvalidFunction, "%v takes derivatives, which %s shader has from model 6.6", o.op, o.Model.Stage.WithArticle())
	}
	switch o.op {
	case dxil.OpLog:
		o.finite("INSTR.NOINDEFINITELOG")
	case dxil.OpAsin:
		o.finite("INSTR.NOINDEFINITEASIN")
	case dxil.OpAcos:
		o.finite("INSTR.NOINDEFINITEACOS")
	case dxil.OpDerivCoarseX, dxil.OpDerivCoarseY, dxil.OpDerivFineX, dxil.OpDerivFineY:
		o.finite("INSTR.NOINDEFINITEDSXY")
	case dxil.OpIsNaN, dxil.OpIsInf, dxil.OpIsFinite, dxil.OpIsNormal:
		if o.arg(1).Type.Scalar() == o.Module.F16 && !o.Model.AtLeast(6, 9) {
			o.reject("SM.ISSPECIALFLOAT", "%v of half needs shader model 6.9, and this is %v", o.op, o.Model.Version)
		}
	case dxil.OpBarrier:
		o.barrier()
	case dxil.OpBarrierByMemoryType, dxil.OpBarrierByMemoryHandle, dxil.OpBarrierByNodeRecordHandle:
		o.scopedBarrier()
	case dxil.OpAllocateRayQuery:
		if !o.arg(1).IsConstant() {
			o.reject("DECL.ALLOCATERAYQUERYFLAGSARECONST", "the flags of %v must be a constant", o.op)
		}
	case dxil.OpThreadId, dxil.OpGroupId, dxil.OpThreadIdInGroup, dxil.OpFlattenedThreadIdInGroup:
		o.threadID()
	case dxil.OpOutputComplete:
		o.completions = append(o.completions, o.call)
	case dxil.OpSetMeshOutputCounts:
		o.once("INSTR.MULTIPLESETMESHOUTPUTCOUNTS", &o.mesh.counts)
	case dxil.OpGetMeshPayload:
		o.once("INSTR.MULTIPLEGETMESHPAYLOAD", &o.mesh.payload)
	case dxil.OpDispatchMesh:
		o.once(notOnceDispatchMesh, &o.mesh.dispatch)
	case dxil.OpEmitIndices:
		o.mesh.outputs = append(o.mesh.outputs, o.call)
	case dxil.OpStoreVertexOutput, dxil.OpStorePrimitiveOutput:
		o.mesh.outputs = append(o.mesh.outputs, o.call)
		o.stageIO()
	case dxil.OpLoadInput, dxil.OpStoreOutput, dxil.OpLoadOutputControlPoint, dxil.OpStorePatchConstant, dxil.OpOutputControlPointID,
		dxil.OpDomainLocation, dxil.OpCoverage, dxil.OpInnerCoverage, dxil.OpViewID, dxil.OpEvalCentroid, dxil.OpEvalSampleIndex,
		dxil.OpEvalSnapped, dxil.OpAttributeAtVertex, dxil.OpEmitStream, dxil.OpCutStream, dxil.OpEmitThenCutStream:
		o.stageIO()
	default:
		o.resourceOperation()
	}
}

// resourceOperation goes on from arguments, with the operations on handles, buffers and textures.
func (o operation) resourceOperation() {
	switch o.op {
	case dxil.OpCreateHandle:
		o.createHandle()
	case dxil.OpCreateHandleFromBinding:
		o.createHandleFromBinding()
	case dxil.OpCreateHandleFromHeap:
		o.needConstant(2)
	case dxil.OpCreateHandleForLib:
		if !o.IsLibrary() {
			o.reject(opcodeInInvalidFunction, "%v is for libraries only", o.op)
		}
	case dxil.OpAnnotateHandle:
		if p, _ := dxil.Annotated(o.call); p.Kind == dxil.InvalidKind {
			o.reject(opConstRange, "the properties of %v must be a constant that gives a kind of resource", o.op)
		}
	case dxil.OpBufferLoad, dxil.OpBufferStore, dxil.OpRawBufferLoad, dxil.OpRawBufferStore, dxil.OpRawBufferVectorLoad, dxil.OpRawBufferVectorStore:
		o.bufferAccess()
	case dxil.OpCBufferLoad:
		o.cbufferLoad(1)
	case dxil.OpCBufferLoadLegacy:
		o.cbufferLoad(16)
	case dxil.OpBufferUpdateCounter:
		o.updateCounter()
	case dxil.OpAtomicBinOp, dxil.OpAtomicCompareExchange:
		o.resourceAtomic()
	case dxil.OpCheckAccessFullyMapped:
		o.accessStatus()
	case dxil.OpTextureLoad:
		o.textureLoad()
	case dxil.OpTextureStore:
		o.textureStore()
	case dxil.OpGetDimensions:
		o.getDimensions()
	case dxil.OpSample, dxil.OpSampleBias, dxil.OpSampleLevel, dxil.OpSampleGrad:
		o.sample(false)
	case dxil.OpSampleCmp, dxil.OpSampleCmpBias, dxil.OpSampleCmpLevel, dxil.OpSampleCmpLevelZero, dxil.OpSampleCmpGrad:
		o.sample(true)
	case dxil.OpTextureGather, dxil.OpTextureGatherCmp:
		o.gather()
	case dxil.OpCalculateLOD:
		o.calculateLOD()
	default:
		o.rayOperation()
	}
}

func (o operation) finite(rule Rule) {
	if x := o.arg(1); x.Op == ir.OpFloat && math.IsInf(x.Float(), 0) {
		o.reject(rule, "%v cannot take the constant %g", o.op, x.Float())
	}
}

// threadID checks that a node's launch type gives it the ID that it reads.
func (o operation) threadID() {
	if o.stage != dxil.Node {
		return
	}
	s := o.shadersOf[o.call.Block.Func][0]
	isInGroup := o.op == dxil.OpThreadIdInGroup || o.op == dxil.OpFlattenedThreadIdInGroup
	if launch := s.Node.Launch; launch != dxil.LaunchBroadcasting && (launch != dxil.LaunchCoalescing || !isInGroup) {
		o.reject("INSTR.SVCONFLICTINGLAUNCHMODE", "the launch type of the node %q gives it no %v", s.Name, o.op)
	}
}
