// Package intrinsic knows every intrinsic that dxplay accepts, from one table: it checks their
// declarations, expands those that DXIL lacks, and lowers the rest to DXIL operations.
package intrinsic

import (
	"sync"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A row describes one intrinsic.
type row struct {
	name  string // without "llvm." and type suffixes
	shape shape
	treatment
}

// A treatment says what becomes of a call. One with no function is handled by an earlier pass.
type treatment struct {
	becomes string // for the manual

	// drop returns what stands for a hint's result.
	drop func(call *ir.Value) *ir.Value
	// expand works before the scalarizer, on vectors too. It returns nil to leave the call for lower.
	expand func(e *expander) *ir.Value
	// lower returns the call's scalar result, or nil if it has none or has replaced the uses itself.
	lower func(l *lowerer) *ir.Value
}

// DXIL's numbers for the modes of wave and quad operations and of barriers.
const (
	waveSum, waveProduct, waveMin, waveMax = 0, 1, 2, 3
	waveAnd, waveOr, waveXor               = 0, 1, 2
	signed, unsigned                       = 0, 1
	acrossX, acrossY, acrossDiagonal       = 0, 1, 2
	groupSync, deviceFence, groupFence     = 1, 2, 8
)

func hintRows() []row {
	nothing := treatment{becomes: "nothing", drop: func(call *ir.Value) *ir.Value { return call.Module().Zero(call.Type) }}
	operand := treatment{becomes: "its operand", drop: func(call *ir.Value) *ir.Value { return call.Operand(0) }}
	rows := []row{
		{"expect", "TTT", operand},
		{"expect.with.probability", "TTT*", operand},
		{"ssa.copy", "TT", operand},
		{"arithmetic.fence", "FF", operand},
		{"launder.invariant.group", "TT", operand},
		{"strip.invariant.group", "TT", operand},
		{"threadlocal.address", "TT", operand},
		{"trap", "v", treatment{becomes: "nothing; unoptimized IR has it where a function could end without a return", drop: nothing.drop}},
		{"is.constant", "b*", treatment{becomes: "false", drop: nothing.drop}},
	}
	for _, name := range []string{
		"assume", "lifetime.start", "lifetime.end", "invariant.start", "invariant.end", "sideeffect", "donothing", "prefetch", "fake.use",
		"stacksave", "stackrestore", "experimental.noalias.scope.decl",
		"experimental.convergence.entry", "experimental.convergence.anchor", "experimental.convergence.loop",
	} {
		rows = append(rows, row{name, anyShape, nothing})
	}
	return rows
}

func mathRows() []row {
	return []row{
		{"fabs", "FF", direct(dxil.OpFAbs)},
		{"sin", "FF", direct(dxil.OpSin)},
		{"cos", "FF", direct(dxil.OpCos)},
		{"tan", "FF", direct(dxil.OpTan)},
		{"asin", "FF", direct(dxil.OpAsin)},
		{"acos", "FF", direct(dxil.OpAcos)},
		{"atan", "FF", direct(dxil.OpAtan)},
		{"sinh", "FF", direct(dxil.OpHsin)},
		{"cosh", "FF", direct(dxil.OpHcos)},
		{"tanh", "FF", direct(dxil.OpHtan)},
		{"exp2", "FF", direct(dxil.OpExp)},
		{"log2", "FF", direct(dxil.OpLog)},
		{"sqrt", "FF", direct(dxil.OpSqrt)},
		{"floor", "FF", direct(dxil.OpRoundNi)},
		{"ceil", "FF", direct(dxil.OpRoundPi)},
		{"trunc", "FF", direct(dxil.OpRoundZ)},
		{"roundeven", "FF", direct(dxil.OpRoundNe)},
		{"rint", "FF", direct(dxil.OpRoundNe)},
		{"nearbyint", "FF", direct(dxil.OpRoundNe)},
		{"maxnum", "FFF", direct(dxil.OpFMax)},
		{"minnum", "FFF", direct(dxil.OpFMin)},
		{"maximumnum", "FFF", direct(dxil.OpFMax)},
		{"minimumnum", "FFF", direct(dxil.OpFMin)},
		{"fmuladd", "FFFF", direct(dxil.OpFMad)},
		{"fma", "FFFF", treatment{becomes: "Fma for double; else FMad, which a GPU need not fuse", lower: lowerFma}},
		{"smax", "III", direct(dxil.OpIMax)},
		{"smin", "III", direct(dxil.OpIMin)},
		{"umax", "III", direct(dxil.OpUMax)},
		{"umin", "III", direct(dxil.OpUMin)},
		{"ctpop", "II", direct(dxil.OpCountbits)},
		{"bitreverse", "II", direct(dxil.OpBfrev)},
		{"exp", "FF", expanded("Exp", exponential(log2OfE))},
		{"exp10", "FF", expanded("Exp", exponential(log2Of10))},
		{"log", "FF", expanded("Log", logarithm(log2OfE))},
		{"log10", "FF", expanded("Log", logarithm(log2Of10))},
		{"pow", "FFF", expanded("multiplications for a constant whole exponent; else Exp and Log, as in HLSL", (*expander).pow)},
		{"powi", "FFn", expanded("multiplications", (*expander).powi)},
		{"ldexp", "FFn", expanded("multiplications", (*expander).ldexp)},
		{"atan2", "FFF", expanded("Atan", (*expander).atan2)},
		{"sincos", "2F", expanded("Sin and Cos", (*expander).sincos)},
		{"modf", "2F", expanded("Round_z", (*expander).modf)},
		{"round", "FF", expanded("Round_z", (*expander).round)},
		{"lround", "JF", expanded("rounding and fptosi", roundToInteger((*expander).round))},
		{"llround", "JF", expanded("rounding and fptosi", roundToInteger((*expander).round))},
		{"lrint", "JF", expanded("rounding and fptosi", roundToInteger((*expander).roundEven))},
		{"llrint", "JF", expanded("rounding and fptosi", roundToInteger((*expander).roundEven))},
		{"frexp", "xF", expanded("bit operations", (*expander).frexp)},
		{"copysign", "FFF", expanded("bit operations", (*expander).copysign)},
		{"maximum", "FFF", expanded("comparisons", extremum(ir.OGT))},
		{"minimum", "FFF", expanded("comparisons", extremum(ir.OLT))},
		{"canonicalize", "FF", expanded("a multiplication by 1", (*expander).canonicalize)},
		{"matrix.transpose", "NNii", expanded("a shuffle", (*expander).transpose)},
		{"matrix.multiply", "Nnniii", expanded("dot products", (*expander).multiply)},
	}
}

func shaderRows() []row {
	return []row{
		{"dx.thread.id", "ii", direct(dxil.OpThreadId)},
		{"dx.group.id", "ii", direct(dxil.OpGroupId)},
		{"dx.thread.id.in.group", "ii", direct(dxil.OpThreadIdInGroup)},
		{"dx.flattened.thread.id.in.group", "i", direct(dxil.OpFlattenedThreadIdInGroup)},
		{"dx.load.input", anyShape, treatment{becomes: "LoadInput for each component, or a system value's operation"}},
		{"dx.store.output", anyShape, treatment{becomes: "StoreOutput for each component"}},
		{"dx.discard", "vb", direct(dxil.OpDiscard)},
		{"dx.coverage", "i", direct(dxil.OpCoverage)},
		{"dx.inner.coverage", "i", direct(dxil.OpInnerCoverage)},
		{"dx.sample.index", "i", direct(dxil.OpSampleIndex)},
		{"dx.view.id", "i", direct(dxil.OpViewID)},
		{"dx.start.vertex.location", "i", direct(dxil.OpStartVertexLocation)},
		{"dx.start.instance.location", "i", direct(dxil.OpStartInstanceLocation)},
		{"dx.saturate", "FF", direct(dxil.OpSaturate)},
		{"dx.frac", "FF", direct(dxil.OpFrc)},
		{"dx.rsqrt", "FF", direct(dxil.OpRsqrt)},
		{"dx.isinf", "BF", special(dxil.OpIsInf)},
		{"dx.isnan", "BF", special(dxil.OpIsNaN)},
		{"dx.imad", "IIII", direct(dxil.OpIMad)},
		{"dx.umad", "IIII", direct(dxil.OpUMad)},
		{"dx.imul", "2II", direct(dxil.OpIMul)},
		{"dx.umul", "2II", direct(dxil.OpUMul)},
		{"dx.firstbitlow", "WI", direct(dxil.OpFirstbitLo)},
		{"dx.firstbituhigh", "WI", direct(dxil.OpFirstbitHi)},
		{"dx.firstbitshigh", "WI", direct(dxil.OpFirstbitSHi)},
		{"dx.asdouble", "FWW", direct(dxil.OpMakeDouble)},
		{"dx.splitdouble", "wF", direct(dxil.OpSplitDouble)},
		{"dx.legacyf16tof32", "FW", direct(dxil.OpLegacyF16ToF32)},
		{"dx.legacyf32tof16", "WF", direct(dxil.OpLegacyF32ToF16)},
		{"dx.dot2", "eFF FFFFF", dotOperation(dxil.OpDot2)},
		{"dx.dot3", "eFF FFFFFFF", dotOperation(dxil.OpDot3)},
		{"dx.dot4", "eFF FFFFFFFFF", dotOperation(dxil.OpDot4)},
		{"dx.dot2add", "ffFFFF", direct(dxil.OpDot2AddHalf)},
		{"dx.dot4add.i8packed", "iiii", direct(dxil.OpDot4AddI8Packed)},
		{"dx.dot4add.u8packed", "iiii", direct(dxil.OpDot4AddU8Packed)},
		{"dx.fdot", "eFF", expanded("Dot2, Dot3, Dot4 or FMad", dotWith("llvm.fmuladd"))},
		{"dx.sdot", "eII", expanded("IMad", dotWith("llvm.dx.imad"))},
		{"dx.udot", "eII", expanded("UMad", dotWith("llvm.dx.umad"))},
		{"dx.all", "bN", expanded("comparisons", reduceTruth(ir.OpAnd))},
		{"dx.any", "bN", expanded("comparisons", reduceTruth(ir.OpOr))},
		{"dx.nclamp", "FFFF", expanded("FMax and FMin", clamp("llvm.maxnum", "llvm.minnum"))},
		{"dx.sclamp", "IIII", expanded("IMax and IMin", clamp("llvm.smax", "llvm.smin"))},
		{"dx.uclamp", "IIII", expanded("UMax and UMin", clamp("llvm.umax", "llvm.umin"))},
		{"dx.cross", "FFF", expanded("arithmetic", (*expander).cross)},
		{"dx.degrees", "FF", expanded("a multiplication", scale(degreesPerRadian))},
		{"dx.radians", "FF", expanded("a multiplication", scale(1/degreesPerRadian))},
		{"dx.lerp", "FFFF", expanded("arithmetic", (*expander).lerp)},
		{"dx.length", "eF", expanded("a dot product and Sqrt", (*expander).length)},
		{"dx.normalize", "FF", expanded("a dot product and Rsqrt", (*expander).normalize)},
		{"dx.sign", "WN", expanded("comparisons", (*expander).sign)},
		{"dx.step", "FFF", expanded("a comparison", (*expander).step)},
	}
}

func groupRows() []row {
	return []row{
		{"dx.group.memory.barrier", "v", direct(dxil.OpBarrier, groupFence)},
		{"dx.group.memory.barrier.with.group.sync", "v", direct(dxil.OpBarrier, groupFence|groupSync)},
		{"dx.device.memory.barrier", "v", direct(dxil.OpBarrier, deviceFence)},
		{"dx.device.memory.barrier.with.group.sync", "v", direct(dxil.OpBarrier, deviceFence|groupSync)},
		{"dx.all.memory.barrier", "v", direct(dxil.OpBarrier, deviceFence|groupFence)},
		{"dx.all.memory.barrier.with.group.sync", "v", direct(dxil.OpBarrier, deviceFence|groupFence|groupSync)},
		{"dx.ddx.coarse", "FF", direct(dxil.OpDerivCoarseX)},
		{"dx.ddy.coarse", "FF", direct(dxil.OpDerivCoarseY)},
		{"dx.ddx.fine", "FF", direct(dxil.OpDerivFineX)},
		{"dx.ddy.fine", "FF", direct(dxil.OpDerivFineY)},
		{"dx.break.condition", "b", lowered("true, read from DXC's `@dx.break.cond`; only `dxil-convergence` calls it", lowerBreakCondition)},
		{"dx.wave.is.first.lane", "b", direct(dxil.OpWaveIsFirstLane)},
		{"dx.wave.getlaneindex", "i", direct(dxil.OpWaveGetLaneIndex)},
		{"dx.wave.get.lane.count", "i", direct(dxil.OpWaveGetLaneCount)},
		{"dx.wave.any", "bb", direct(dxil.OpWaveAnyTrue)},
		{"dx.wave.all", "bb", direct(dxil.OpWaveAllTrue)},
		{"dx.wave.all.equal", "BN", direct(dxil.OpWaveActiveAllEqual)},
		{"dx.wave.ballot", "4b", direct(dxil.OpWaveActiveBallot)},
		{"dx.wave.active.countbits", "ib", direct(dxil.OpWaveAllBitCount)},
		{"dx.wave.prefix.bit.count", "ib", direct(dxil.OpWavePrefixBitCount)},
		{"dx.wave.readlane", "NNi", direct(dxil.OpWaveReadLaneAt)},
		{"dx.wave.readlane.first", "NN", direct(dxil.OpWaveReadLaneFirst)},
		{"dx.wave.reduce.sum", "NN", direct(dxil.OpWaveActiveOp, waveSum, signed)},
		{"dx.wave.reduce.usum", "II", direct(dxil.OpWaveActiveOp, waveSum, unsigned)},
		{"dx.wave.product", "NN", direct(dxil.OpWaveActiveOp, waveProduct, signed)},
		{"dx.wave.uproduct", "II", direct(dxil.OpWaveActiveOp, waveProduct, unsigned)},
		{"dx.wave.reduce.min", "NN", direct(dxil.OpWaveActiveOp, waveMin, signed)},
		{"dx.wave.reduce.umin", "II", direct(dxil.OpWaveActiveOp, waveMin, unsigned)},
		{"dx.wave.reduce.max", "NN", direct(dxil.OpWaveActiveOp, waveMax, signed)},
		{"dx.wave.reduce.umax", "II", direct(dxil.OpWaveActiveOp, waveMax, unsigned)},
		{"dx.wave.reduce.and", "II", direct(dxil.OpWaveActiveBit, waveAnd)},
		{"dx.wave.reduce.or", "II", direct(dxil.OpWaveActiveBit, waveOr)},
		{"dx.wave.reduce.xor", "II", direct(dxil.OpWaveActiveBit, waveXor)},
		{"dx.wave.prefix.sum", "NN", direct(dxil.OpWavePrefixOp, waveSum, signed)},
		{"dx.wave.prefix.usum", "II", direct(dxil.OpWavePrefixOp, waveSum, unsigned)},
		{"dx.wave.prefix.product", "NN", direct(dxil.OpWavePrefixOp, waveProduct, signed)},
		{"dx.wave.prefix.uproduct", "II", direct(dxil.OpWavePrefixOp, waveProduct, unsigned)},
		{"dx.quad.read.across.x", "NN", direct(dxil.OpQuadOp, acrossX)},
		{"dx.quad.read.across.y", "NN", direct(dxil.OpQuadOp, acrossY)},
		{"dx.quad.read.across.diagonal", "NN", direct(dxil.OpQuadOp, acrossDiagonal)},
	}
}

func memoryRows() []row {
	const bindingShapes = "hiiiip hiiiibp hiiiib"
	transfer, pointer := treatment{becomes: "loads and stores"}, treatment{becomes: "the accesses through it"}
	return []row{
		{"memcpy", "vppIb vppIib", transfer},
		{"memcpy.inline", "vppIb", transfer},
		{"memmove", "vppIb vppIib", transfer},
		{"memset", "vpcIb vpcIib", transfer},
		{"memset.inline", "vpcIb", transfer},
		{"dx.interlocked.add", "IpI", treatment{becomes: "atomicrmw"}},
		{"dx.interlocked.or", "IpI", treatment{becomes: "atomicrmw"}},
		{"dx.resource.handlefrombinding", bindingShapes, lowered("CreateHandle, or CreateHandleFromBinding and AnnotateHandle", lowerHandle)},
		{"dx.resource.handlefromimplicitbinding", bindingShapes, treatment{becomes: "the same, with the first free register"}},
		{"dx.resource.handlefromheap", "hi", lowered("CreateHandleFromHeap and AnnotateHandle", lowerHandle)},
		{"dx.resource.nonuniformindex", "ii", lowered("the handle's non-uniform flag", func(l *lowerer) *ir.Value { return l.arg(0) })},
		{"dx.resource.getpointer", "phj", pointer},
		{"dx.resource.getbasepointer", "ph", pointer},
		{"dx.resource.load.rawbuffer", "ahii", lowered("RawBufferLoad or BufferLoad", lowerRawLoad)},
		{"dx.resource.store.rawbuffer", "vhiin", lowered("RawBufferStore or BufferStore", lowerRawStore)},
		{"dx.resource.load.typedbuffer", "shi nhi", lowered("BufferLoad", lowerTypedLoad)},
		{"dx.resource.store.typedbuffer", "vhin", lowered("BufferStore", lowerTypedStore)},
		{"dx.resource.load.cbufferrow.2", "rhi", lowered("CBufferLoadLegacy", lowerRowLoad)},
		{"dx.resource.load.cbufferrow.4", "rhi", lowered("CBufferLoadLegacy", lowerRowLoad)},
		{"dx.resource.load.cbufferrow.8", "rhi", lowered("CBufferLoadLegacy", lowerRowLoad)},
		{"dx.resource.updatecounter", "ihc", lowered("BufferUpdateCounter", lowerCounter)},
		{"dx.resource.atomic.binop", "IhiiiiI IhiiiI", lowered("AtomicBinOp", lowerAtomic)},
		{"dx.resource.atomic.compare.exchange", "IhiiiII IhiiII", lowered("AtomicCompareExchange", lowerExchange)},
		{"dx.resource.getdimensions.x", "ih", dimensions(0)},
		{"dx.resource.getdimensions.xy", "jh", dimensions(0, 1)},
		{"dx.resource.getdimensions.levels.xy", "jhi", dimensions(0, 1, 3)},
		{"dx.resource.load.level", "nhjij", lowered("TextureLoad", lowerTextureLoad)},
		{"dx.resource.load.ms", "nhjij", lowered("TextureLoad", lowerTextureLoad)},
		{"dx.resource.store.texture", "vhjn", lowered("TextureStore", lowerTextureStore)},
		{"dx.resource.sample", "nhhgj", sampling(dxil.OpSample)},
		{"dx.resource.sample.clamp", "nhhgjf", sampling(dxil.OpSample)},
		{"dx.resource.samplebias", "nhhgfj", sampling(dxil.OpSampleBias)},
		{"dx.resource.samplebias.clamp", "nhhgfjf", sampling(dxil.OpSampleBias)},
		{"dx.resource.samplegrad", "nhhgggj", sampling(dxil.OpSampleGrad)},
		{"dx.resource.samplegrad.clamp", "nhhgggjf", sampling(dxil.OpSampleGrad)},
		{"dx.resource.samplelevel", "nhhgfj", sampling(dxil.OpSampleLevel)},
		{"dx.resource.samplecmp", "nhhgfj", sampling(dxil.OpSampleCmp)},
		{"dx.resource.samplecmp.clamp", "nhhgfjf", sampling(dxil.OpSampleCmp)},
		{"dx.resource.samplecmplevelzero", "nhhgfj", sampling(dxil.OpSampleCmpLevelZero)},
		{"dx.resource.gather", "nhhgij", lowered("TextureGather", lowerGather)},
		{"dx.resource.gather.cmp", "nhhgfij", lowered("TextureGatherCmp", lowerGather)},
		{"dx.resource.calculate.lod", "fhhg", levelOfDetail(true)},
		{"dx.resource.calculate.lod.unclamped", "fhhg", levelOfDetail(false)},
	}
}

func expanded(becomes string, expand func(*expander) *ir.Value) treatment {
	return treatment{becomes: becomes, expand: expand}
}

func lowered(becomes string, lower func(*lowerer) *ir.Value) treatment {
	return treatment{becomes: becomes, lower: lower}
}

var rowsByName = sync.OnceValue(func() map[string]*row {
	byName := map[string]*row{}
	for _, rows := range [][]row{hintRows(), mathRows(), shaderRows(), groupRows(), memoryRows()} {
		for i := range rows {
			byName["llvm."+rows[i].name] = &rows[i]
		}
	}
	return byName
})

// rowOf returns nil for a function that is not in the table.
func rowOf(f *ir.Function) *row { return rowsByName()[f.IntrinsicName()] }

// Supported maps the name of each intrinsic in the table to what it becomes.
func Supported() map[string]string {
	supported := map[string]string{}
	for name, r := range rowsByName() {
		supported[name] = r.becomes
	}
	return supported
}
