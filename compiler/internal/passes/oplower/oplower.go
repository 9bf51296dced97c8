// Package oplower is the pass dxil-op-lower. It replaces each intrinsic that is left with DXIL's operations.
//
//	%id = call i32 @llvm.dx.thread.id(i32 0)
//	%root = call fast float @llvm.sqrt.f32(float %x)
//
// becomes
//
//	%id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
//	%root = call float @dx.op.unary.f32(i32 24, float %x)
//
// DXIL adds no instruction to LLVM's. All that is particular to a GPU is a call of a dx.op function, whose first
// argument is an opcode; operations with the same prototype share one function. The intrinsic table names each
// intrinsic's operation. Most take the same operands, but those on resources depend on the shader model.
package oplower

import (
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/signature"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run lowers the calls, lists the resources that they use in !dx.resources, and refuses what DXIL has nothing for.
func Run(u *unit.Unit) {
	m := u.Module
	if signature.Pending(m) {
		// LLVM's pass of this name covers inputs and outputs too, so a pipeline may leave out dxil-signatures.
		signature.Lower(u)
	}
	checkStrayMembers(m)
	if !u.IsFragment() {
		// The operations suit this target alone, and the passes before this one must not see them.
		u.Program.StoreTarget()
	}
	l := &lowerer{
		unit:     u,
		isShader: len(u.Entries()) > 0 && !u.IsLibrary(),
		declared: map[operationKey]*operation{},
		handles:  resource.Collect(u),
		lowered:  map[*ir.Value]*ir.Value{},
		precise:  []ir.Attachment{{Kind: "dx.precise", Node: m.Tuple(m.IntMetadata(1))}},
	}
	for f := range m.Definitions() {
		l.function(f)
	}
	m.RemoveGlobals(func(g *ir.Global) bool {
		if g.Op != ir.OpGlobal {
			// A declaration's last call may have been folded away.
			return !g.HasUses() && (dxil.IsOpFunction(g.Function()) || g.IsDeclaration() && (l.isShader || u.IsLibrary()))
		}
		// The strings that held the resources' names are unused from here on.
		return transform.IsUnused(g) && g.Linkage.IsLocal()
	})
	unit.RemoveUnusedIntrinsics(m)
}

// A lowerer emits the replacement of one call at a time.
type lowerer struct {
	ir.Builder
	call *ir.Value
	row  *intrinsic.Row

	unit      *unit.Unit
	stage     dxil.Stage
	isShader  bool
	declared  map[operationKey]*operation
	precise   []ir.Attachment
	operands  []*ir.Value // room for those of one call
	breakFlag *ir.Global

	handles map[*ir.Value]resource.Handle
	lowered map[*ir.Value]*ir.Value // the DXIL handle for each of Clang's
	spent   []*ir.Value             // Clang's handles, which stay until their users have gone
}

func (l *lowerer) function(f *ir.Function) {
	l.stage = l.unit.StageOf(f)
	l.spent = nil
	var callee *ir.Function
	l.row = nil
	for v := range f.Instructions() {
		if v.Callee() != callee { // the scalarizer leaves runs of calls to one intrinsic
			callee = v.Callee()
			l.row = intrinsic.Of(callee)
		}
		if !l.canLower(v) {
			l.checkSupported(v)
			continue
		}
		l.Builder = ir.Before(v)
		l.call = v
		result := l.lower()
		if result == v || resource.IsHandle(v.Type) {
			continue
		}
		if result != nil && v.Type != l.M.Void {
			if result.Name == "" && result.IsInstruction() {
				result.Name = v.Name
			}
			v.ReplaceUses(result)
		}
		eraseWithOperands(v)
	}
	for _, handle := range l.spent {
		for use := range handle.Uses() {
			user := use.User()
			ir.Fail(user.Pos, "DXIL cannot store a resource handle or pass it on, as this %v does", user.Op)
		}
		handle.Erase()
	}
}

// canLower reports whether v calls an intrinsic that DXIL has operations for. The default pipeline expands
// an addition with carry before this pass, as it does the other arithmetic with overflow.
func (l *lowerer) canLower(v *ir.Value) bool {
	return l.row != nil && (l.row.Action == intrinsic.Lowered || l.row.Op == dxil.OpUAddc && v.Operand(0).Type == l.unit.Module.I32)
}

// lower emits the operations for the call. It returns the call's scalar result, or nil if there is none or the
// uses are replaced already.
func (l *lowerer) lower() *ir.Value {
	switch l.row.Name {
	case "dx.resource.nonuniformindex": // resource.Collect has passed it on to the handle
		return l.arg(0)
	case "dx.break.condition":
		return l.breakCondition()
	}
	switch l.row.Op {
	case dxil.OpFma:
		return l.fma()
	case dxil.OpIsInf, dxil.OpIsNaN, dxil.OpIsFinite:
		return l.classify()
	case dxil.OpCreateHandle, dxil.OpCreateHandleFromHeap:
		return l.handle()
	case dxil.OpBarrierByMemoryHandle:
		handle, _ := l.writableArg(isView)
		return l.op(l.row.Op, nil, handle, l.arg(1))
	case dxil.OpRawBufferLoad:
		return l.rawLoad()
	case dxil.OpRawBufferStore:
		return l.rawStore()
	case dxil.OpBufferLoad:
		return l.typedLoad()
	case dxil.OpBufferStore:
		return l.bufferStore()
	case dxil.OpCBufferLoadLegacy:
		return l.rowLoad()
	case dxil.OpBufferUpdateCounter:
		return l.counter()
	case dxil.OpAtomicBinOp:
		return l.atomic()
	case dxil.OpAtomicCompareExchange:
		return l.exchange()
	case dxil.OpGetDimensions:
		return l.dimensions()
	case dxil.OpTextureLoad:
		return l.textureLoad()
	case dxil.OpTextureStore:
		return l.textureStore()
	case dxil.OpSample, dxil.OpSampleBias, dxil.OpSampleGrad, dxil.OpSampleLevel, dxil.OpSampleCmp, dxil.OpSampleCmpLevelZero:
		return l.sample()
	case dxil.OpTextureGather, dxil.OpTextureGatherCmp:
		return l.gather()
	case dxil.OpCalculateLOD:
		return l.levelOfDetail()
	}
	return l.direct()
}

// eraseWithOperands also erases the chains that built a call's vector operands.
func eraseWithOperands(call *ir.Value) {
	for i := range call.NumOperands() {
		operand := call.Operand(i)
		for operand.Op == ir.OpInsertElement && operand.HasOneUse() && operand.IsInstruction() {
			call.SetOperand(i, operand.Operand(0))
			operand.Erase()
			operand = call.Operand(i)
		}
	}
	call.Erase()
}

// checkSupported refuses an instruction that stays as it is, if DXIL cannot hold it.
func (l *lowerer) checkSupported(v *ir.Value) {
	switch v.Op {
	case ir.OpFence, ir.OpPtrToInt, ir.OpIntToPtr, ir.OpPtrToAddr:
		ir.Fail(v.Pos, "DXIL has no %v instruction", v.Op)
	case ir.OpCall:
		callee := v.Callee()
		switch {
		case callee == nil:
			ir.Fail(v.Pos, "DXIL has no calls through pointers")
		case dxil.IsOpFunction(callee) || strings.HasPrefix(callee.Name, "llvm.dbg."):
		case l.row != nil:
			ir.Fail(v.Pos, "%s cannot be lowered: %s must come first", callee.IntrinsicName(), l.row.Pass())
		case callee.IsIntrinsic():
			ir.Fail(v.Pos, "the intrinsic %s is not supported", callee.Name)
		case callee.IsDeclaration() && l.isShader:
			ir.Fail(v.Pos, "@%s is called but not defined: link the library that defines it", callee.Name)
		}
	}
}

// refuseInShader reports what an operation can spell, but no shader may do. LLVM's tests of this pass do such
// things in fragments, which are never signed, so there it only warns.
func (l *lowerer) refuseInShader(format string, args ...any) {
	if l.unit.IsPassTest() && l.unit.IsFragment() {
		l.unit.Warn(l.Pos, format+", so no shader can hold this call", args...)
		return
	}
	ir.Fail(l.Pos, format, args...)
}

func (l *lowerer) arg(i int) *ir.Value { return l.call.Operand(i) }

func (l *lowerer) byte(value int) *ir.Value { return l.M.Int(l.M.I8, int64(value)) }

// checkStrayMembers refuses a member that no constant buffer lists, as all of Clang 20's are, if the code still reads it.
func checkStrayMembers(m *ir.Module) {
	const memberSpace = 2
	m.RemoveGlobals(func(g *ir.Global) bool {
		if g.Op != ir.OpGlobal || g.Type.AddrSpace != memberSpace || !g.IsDeclaration() {
			return false
		}
		if !transform.IsUnused(g) {
			cause := "Clang writes that from version 21"
			if m.Named("llvm.ident") == nil {
				cause = "Clang's other metadata is missing too, so a filter may have hidden it, as Compiler Explorer's does: switch that off"
			}
			ir.Fail(g.Pos, "@%s lies in a constant buffer, but !%s does not say in which, or where: %s", g.Name, resource.MemberList, cause)
		}
		return true
	})
}
