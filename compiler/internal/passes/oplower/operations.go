package oplower

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// An operationKey has no padding and no pointer, which makes a map of it several times faster.
type operationKey struct {
	overload  int32 // the type's ID, or 0 for none
	op, stage uint16
}

func (l *lowerer) keyOf(op dxil.Opcode, overload *ir.Type) operationKey {
	key := operationKey{op: uint16(op), stage: uint16(l.stage)}
	if overload != nil {
		key.overload = overload.ID
	}
	return key
}

// An operation is one overload, as one stage uses it.
type operation struct {
	op       dxil.Opcode
	function *ir.Function
	checked  bool // against the target
}

// declare returns the dx.op function for an overload of an operation.
func (l *lowerer) declare(op dxil.Opcode, overload *ir.Type) *operation {
	key := l.keyOf(op, overload)
	known := l.declared[key]
	if known == nil {
		if op.Overloaded() && overload.IsVector() && op.Accepts(overload.Elem) {
			ir.Fail(l.Pos, "llvm.%s on %v cannot be lowered: scalarizer must come first", l.row.Name, overload)
		}
		if op.Overloaded() && (overload.IsVector() || !op.Accepts(overload)) {
			ir.Fail(l.Pos, "llvm.%s on %v is not supported: DXIL's %v has no form for that type", l.row.Name, overload, op)
		}
		known = &operation{op: op, function: dxil.Declare(l.M, op, overload)}
		l.declared[key] = known
	}
	return known
}

// withOpcode puts the opcode ahead of an operation's arguments, in a buffer that the next call reuses.
func (l *lowerer) withOpcode(op dxil.Opcode, args []*ir.Value) []*ir.Value {
	l.operands = append(l.operands[:0], l.M.Int32(int(op)))
	l.operands = append(l.operands, args...)
	return l.operands
}

// op emits a DXIL operation.
func (l *lowerer) op(op dxil.Opcode, overload *ir.Type, args ...*ir.Value) *ir.Value {
	known := l.declare(op, overload)
	call := l.Call(known.function, l.withOpcode(op, args)...)
	l.checkTarget(call, known)
	return call
}

// become turns the call itself into an operation with the same result, which costs less than a new one.
// A DXIL call has no fast-math flags, and a driver takes every liberty with one that is not marked precise.
func (l *lowerer) become(known *operation, args ...*ir.Value) *ir.Value {
	call := l.call
	var marks []ir.Attachment
	if l.isPrecise() {
		marks = l.precise
	}
	call.SetOperands(append(l.withOpcode(known.op, args), &known.function.Value)...)
	call.SetAttrs(nil)
	call.SetAttachments(marks)
	call.Elem = known.function.Elem
	call.Flags = 0
	l.checkTarget(call, known)
	return call
}

// isPrecise reports whether the call computes a float from floats, with less than HLSL's default freedom.
// Nothing is precise in minimum precision, where the validator refuses the mark.
func (l *lowerer) isPrecise() bool {
	call := l.call
	if !call.Type.IsFloat() || unit.IsFast(call) && call.Attachment("dx.precise") == nil {
		return false
	}
	takesFloat := false
	for _, operand := range call.Operands() {
		if operand.Type.Bits == 16 && !l.unit.Native16 {
			return false
		}
		takesFloat = takesFloat || operand.Type.IsFloat()
	}
	return takesFloat
}

// checkTarget checks the first call of each operation against its operand types, the stage and the shader model.
func (l *lowerer) checkTarget(call *ir.Value, known *operation) {
	if known.checked {
		return
	}
	op := known.op
	known.checked = true
	for i, param := range call.Elem.Fields {
		if t := call.Operand(i).Type; t != param {
			ir.Fail(l.Pos, "llvm.%s is not supported with %v where DXIL's %v takes %v", l.row.Name, t, op, param)
		}
	}
	model, stages := l.unit.Program.OpNeeds(call, op)
	if op.Is(dxil.Derivative) && dxil.GroupStages.Has(l.stage) && !model.AtLeast(6, 6) {
		model = dxil.Version{Major: 6, Minor: 6}
	}
	if l.stage != dxil.NoStage && l.stage != dxil.Library && !stages.Has(l.stage) {
		if op.Is(dxil.Derivative) && op.Stages().Has(l.stage) {
			ir.Fail(l.Pos, "llvm.%s becomes %v, which %s shader has only from shader model 6.6, and with validator version 1.8 or later", l.row.Name, op, l.stage.WithArticle())
		}
		ir.Fail(l.Pos, "llvm.%s becomes %v, which %s shader lacks in every shader model; these stages have it, from %v: %v", l.row.Name, op, l.stage.WithArticle(), model, stages)
	}
	if l.stage == dxil.Library && l.unit.IsPassTest() && !l.unit.IsLookAhead && !op.Stages().Has(l.stage) {
		// Elsewhere the function may yet be inlined into an entry point, and the validator judges what is left.
		ir.Fail(l.Pos, "llvm.%s becomes %v, which a library has only in entry points of these stages: %v", l.row.Name, op, stages)
	}
	if l.unit.Model.Before(model) {
		ir.Fail(l.Pos, "llvm.%s becomes %v, which needs shader model %v or later here, not %v", l.row.Name, op, model, l.unit.Model.Version)
	}
}

// direct lowers to one operation that takes the call's arguments, and then the row's constants.
func (l *lowerer) direct() *ir.Value {
	op := l.row.Op
	args := make([]*ir.Value, 0, 10)
	for i := range l.call.NumArgs() {
		args = append(args, l.arg(i))
	}
	overload := l.call.Type
	if len(args) > 0 && op != dxil.OpMakeDouble {
		overload = args[0].Type
	}
	if overload == l.M.I1 && op.Overloaded() && !op.Accepts(overload) {
		overload = l.M.I32
		args[0] = l.Cast(ir.OpZExt, args[0], overload)
	}
	known := l.declare(op, overload)
	for _, constant := range l.row.Constants {
		parameter := known.function.Elem.Fields[1+len(args)]
		args = append(args, l.M.Int(parameter, int64(constant)))
	}
	if known.function.Elem.Elem == l.call.Type {
		return l.become(known, args...)
	}
	result := l.op(op, overload, args...)
	switch {
	case result.Type.Kind == ir.KindStruct:
		return l.members(l.call, func(i int) *ir.Value { return l.Extract(result, i) })
	case result.Type.IsInt():
		return l.Resize(ir.OpZExt, result, l.call.Type)
	}
	panic(ir.Errorf(l.Pos, "llvm.%s cannot give %v: DXIL's %v gives %v", l.row.Name, l.call.Type, op, result.Type))
}

// classify tests a half as a float, where the target cannot test halves.
func (l *lowerer) classify() *ir.Value {
	value := l.arg(0)
	if value.Type == l.M.F16 && !l.unit.ClassifiesHalves() {
		value = l.Cast(ir.OpFPExt, value, l.M.F32)
	}
	return l.op(l.row.Op, value.Type, value)
}

// fma warns, once for each overload, where the IR demands one rounding and DXIL cannot promise it.
func (l *lowerer) fma() *ir.Value {
	op := dxil.OpFMad
	if l.call.Type == l.M.F64 {
		op = dxil.OpFma
	}
	if op == dxil.OpFMad && l.FastMath&(ir.Reassoc|ir.ApproxFunc) == 0 && l.declared[l.keyOf(op, l.call.Type)] == nil {
		l.unit.Warn(l.Pos, "DXIL has a fused multiply-add for double only; on %v a GPU may round the product", l.call.Type)
	}
	return l.become(l.declare(op, l.call.Type), l.arg(0), l.arg(1), l.arg(2))
}

// breakCondition spells true as DXC does for the same purpose, so that drivers treat the branch alike.
func (l *lowerer) breakCondition() *ir.Value {
	t := l.M.ArrayType(1, l.M.I32)
	zero := l.M.Int32(0)
	if l.breakFlag == nil {
		l.breakFlag = l.M.NewGlobal("dx.break.cond", t, 0)
		l.breakFlag.Linkage = ir.Internal
		l.breakFlag.Constant = true
		l.breakFlag.SetInitializer(l.M.Zero(t))
	}
	return l.Compare(ir.EQ, l.Load(l.M.I32, l.GEP(t, &l.breakFlag.Value, zero, zero)), zero)
}
