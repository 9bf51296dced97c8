package validate

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks LLVM's own instructions, of which DXIL allows only some, and only on some types.

// Address spaces other than dxil.GroupSharedSpace.
const (
	genericSpace    = 4
	nodeRecordSpace = 6
)

// instruction is the hot path: it runs once for each instruction of the module, and allocates only to report.
func (c *checker) instruction(v *ir.Value) {
	if attachments := v.Attachments(); len(attachments) > 0 {
		c.attachments(v, attachments)
	}
	if v.Op == ir.OpCall {
		c.checkCall(v)
		return
	}
	if !c.isAllowed(v) {
		c.report(instrAllowed, v.Pos, "%v is not allowed in %v", v.Op, c.Model)
		return
	}
	for i := range v.NumOperands() {
		operand := v.Operand(i)
		if t := operand.Type; t.Kind == ir.KindInt && t.Bits != 32 {
			c.integer(v, t)
		}
		if operand.IsConstant() && operand.Op > ir.OpFloat {
			c.constantOperand(v, i)
		}
	}
	if t := v.Type; t.Kind == ir.KindInt && t.Bits != 32 {
		c.integer(v, t)
	} else if t.IsPointer() || t.Kind == ir.KindArray {
		c.compositeResult(v)
	}
	c.byOperation(v)
}

func (c *checker) isAllowed(v *ir.Value) bool {
	switch v.Op {
	case ir.OpPtrToInt, ir.OpIntToPtr, ir.OpPtrToAddr, ir.OpFNeg, ir.OpFreeze, ir.OpFence, ir.OpInsertValue, ir.OpDebugRecord:
		return false
	case ir.OpExtractElement, ir.OpInsertElement, ir.OpShuffleVector:
		return c.Model.AtLeast(6, 9) || c.keepsVectors()
	case ir.OpUnreachable:
		if v.Prev() == nil || !c.keepsVectors() {
			return false
		}
		callee := v.Prev().Callee()
		return callee != nil && isOperation(callee) && callee.Attrs().OfFunction().Has("noreturn")
	}
	return true
}

// keepsVectors reports whether the stage passes payloads or parameters that may hold vectors.
func (c *checker) keepsVectors() bool {
	return c.IsLibrary() || c.Model.Stage == dxil.Mesh || c.Model.Stage == dxil.Amplification
}

func (c *checker) integer(v *ir.Value, t *ir.Type) {
	if t.Bits == 8 {
		c.report("TYPES.I8", v.Pos, "%v works on i8, which DXIL has only as an argument of its operations", v.Op)
	} else if !isLegalWidth(t.Bits) {
		c.report(typesIntWidth, v.Pos, "%v works on %v, which is not a width that DXIL has", v.Op, t)
	}
}

// constantOperand checks that operand i is no undef, except in the few places where that is allowed.
func (c *checker) constantOperand(v *ir.Value, i int) {
	operand := v.Operand(i)
	if operand.IsConstantExpr() && operand.HasOperand((*ir.Value).IsUndefined) {
		c.report(noReadingUninitialized, v.Pos, "a constant expression in this %v reads undef", v.Op)
	}
	switch {
	case !operand.IsUndefined():
	case v.Op == ir.OpPhi:
	case v.Op == ir.OpStore && i == 0:
	case v.Op == ir.OpInsertElement && i == 0:
	case v.Op == ir.OpShuffleVector && operand == v.Operand(1):
	default:
		c.report(noReadingUninitialized, v.Pos, "%v reads a value that was never set (%v)", v.Op, operand.Op)
	}
}

// compositeResult checks an instruction that gives a pointer or an array.
func (c *checker) compositeResult(v *ir.Value) {
	if t := withoutArrays(pointee(v.Type)); t.IsInt() && !c.feedsLifetimeMarkers(v) {
		c.integer(v, t)
	}
	if !v.Type.IsPointer() || v.Type.AddrSpace != dxil.GroupSharedSpace {
		return
	}
	if v.Op != ir.OpGEP && v.Op != ir.OpBitCast {
		c.report(resolveTGSMPointer, v.Pos, "a groupshared pointer cannot come from a %v", v.Op)
		return
	}
	// Any other instruction at the base has been checked in its own right.
	base := v.Operand(0)
	if root, _ := memory.ConstantOffset(base); (base.Op == ir.OpCall || !base.IsInstruction()) && root.Op != ir.OpGlobal {
		c.report(resolveTGSMPointer, v.Pos, "this groupshared pointer does not lead back to a global")
	}
}

func (c *checker) feedsLifetimeMarkers(v *ir.Value) bool {
	if v.Op != ir.OpBitCast || !c.Model.AtLeast(6, 6) {
		return false
	}
	for use := range v.Uses() {
		if !isLifetimeMarker(use.User().Callee()) {
			return false
		}
	}
	return true
}

func (c *checker) byOperation(v *ir.Value) {
	switch v.Op {
	case ir.OpPhi:
		if v.NumIncoming() == 0 {
			c.report(bitcodeValid, v.Pos, "in LLVM 3.7 a phi has at least one entry")
		}
	case ir.OpAlloca:
		c.llvmAccess(v, v.Elem)
		c.memoryType(v.Pos, v.Elem)
	case ir.OpLoad, ir.OpStore:
		t := memory.AccessType(v)
		c.llvmAccess(v, t)
		c.memoryType(v.Pos, t)
	case ir.OpGEP:
		if v.Type.IsVector() {
			c.report(instrAllowed, v.Pos, "getelementptr cannot give a vector of pointers")
		} else if c.memoryType(v.Pos, pointee(v.Type)) {
			c.constantIndexing(v)
		}
	case ir.OpExtractValue:
		if from := v.Operand(0); from.Op != ir.OpCmpXchg && !isResultStruct(from.Type) {
			c.report("INSTR.EXTRACTVALUE", v.Pos, "extractvalue reads a %v, which is not the result of a DXIL operation", from.Type)
		}
	case ir.OpSDiv:
		c.divisor(v, "INSTR.NOIDIVBYZERO")
	case ir.OpUDiv:
		c.divisor(v, "INSTR.NOUDIVBYZERO")
	case ir.OpAddrSpaceCast:
		if from, to := v.Operand(0).Type.Scalar().AddrSpace, v.Type.Scalar().AddrSpace; from != genericSpace && to != genericSpace {
			c.report("INSTR.NOGENERICPTRADDRSPACECAST", v.Pos, "cannot cast from address space %d to %d", from, to)
		}
	case ir.OpBitCast:
		c.bitCast(v)
	case ir.OpAtomicRMW, ir.OpCmpXchg:
		c.llvmAccess(v, v.Operand(1).Type)
		c.atomic(v)
	}
}

func (c *checker) divisor(v *ir.Value, rule Rule) {
	if by := v.Operand(1); by.Op == ir.OpInt && by.IsZero() {
		c.report(rule, v.Pos, "%v divides by zero", v.Op)
	}
}

// constantIndexing checks that a GEP with constant indices stays inside its type. It does not use
// memory.GEPOffset, since LLVM 3.7 pads the lanes of a vector as it does the elements of an array.
func (c *checker) constantIndexing(gep *ir.Value) {
	// Addresses have 32 bits, so a negative offset wraps round.
	t, offset := gep.Elem, uint32(0)
	for i := 1; i < gep.NumOperands(); i++ {
		if gep.Operand(i).Op != ir.OpInt {
			return
		}
		index := int(gep.Operand(i).Int())
		if i > 1 && t.Kind == ir.KindStruct {
			t, offset = t.Fields[index], offset+uint32(t.Offset(index))
			continue
		}
		if i > 1 {
			t = t.Elem
		}
		offset += uint32(index * t.Size())
	}
	if offset+uint32(t.Size()) > uint32(gep.Elem.Size()) {
		c.report("INSTR.INBOUNDSACCESS", gep.Pos, "byte %d is outside %v, which has %d bytes", int32(offset), gep.Elem, gep.Elem.Size())
	}
}

func (c *checker) bitCast(v *ir.Value) {
	from, to := v.Operand(0).Type, v.Type
	if from.IsPointer() {
		if to.Elem == c.Module.I8 && to.AddrSpace == 0 && c.Model.AtLeast(6, 6) {
			return
		}
		from, to = pointee(from), pointee(to)
		if from.Size() != to.Size() {
			c.report("INSTR.PTRBITCAST", v.Pos, "a pointer to %v (%d bytes) is cast to a pointer to %v (%d bytes)", from, from.Size(), to, to.Size())
			return
		}
		from, to = withoutArrays(from), withoutArrays(to)
	}
	switch {
	case (from.Kind == ir.KindStruct || to.Kind == ir.KindStruct) && !c.IsLibrary():
		c.report("INSTR.STRUCTBITCAST", v.Pos, "a pointer to %v is cast to a pointer to %v", from, to)
	case !c.native16 && (from.StoreSize() < 4 || to.StoreSize() < 4):
		c.report("INSTR.MINPRECISONBITCAST", v.Pos, "cannot bitcast %v to %v: without native 16-bit types, their width is not fixed", from, to)
	}
}

func (c *checker) atomic(v *ir.Value) {
	pointer := v.Address()
	c.wideAtomic(v, v.Operand(1).Type)
	if space := pointer.Type.AddrSpace; space != dxil.GroupSharedSpace && space != nodeRecordSpace {
		c.report("INSTR.ATOMICOPNONGROUPSHAREDORRECORD", v.Pos, "%v works on address space %d, which is not shared between threads", v.Op, space)
	}
	if g := memory.Root(pointer).Global(); g != nil && g.Constant {
		c.report("INSTR.ATOMICCONST", v.Pos, "%v writes to the constant @%s", v.Op, g.Name)
	}
}

func (c *checker) wideAtomic(v *ir.Value, t *ir.Type) {
	if t == c.Module.I64 && !c.Model.AtLeast(6, 6) {
		c.report(opcodeInInvalidFunction, v.Pos, "64-bit atomics need shader model 6.6, and this is %v", c.Model.Version)
	}
}
