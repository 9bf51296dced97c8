package intrinsic

import (
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Lower replaces each intrinsic with the DXIL operations that the shader model calls for,
// and refuses what DXIL has nothing for.
func Lower(u *unit.Unit) {
	m := u.Module
	resource.CheckStrayMembers(m)
	if !u.IsFragment() {
		// The operations suit this target alone, and the passes before this one must not see them.
		u.Program.StoreTarget()
	}
	l := &lowerer{
		unit: u, handles: resource.Collect(u), lowered: map[*ir.Value]*ir.Value{}, declared: map[operationKey]*operation{},
		precise: []ir.Attachment{{Kind: "dx.precise", Node: m.Tuple(m.IntMetadata(1))}}, isShader: len(u.Entries()) > 0 && !u.IsLibrary(),
	}
	l.rows = make([]*row, m.NumConstantIDs())
	for _, f := range m.Functions {
		l.rows[f.ID] = rowOf(f)
	}
	for f := range m.Definitions() {
		l.function(f)
	}
	m.RemoveGlobals(func(g *ir.Global) bool {
		if g.Op != ir.OpGlobal {
			// A declaration's last call may have been folded away.
			return !g.HasUses() && (dxil.IsOpFunction(g.Function()) || g.IsDeclaration() && (l.isShader || u.IsLibrary()))
		}
		g.DropDeadConstantUsers()
		return !g.HasUses() && g.Linkage.IsLocal()
	})
	unit.RemoveUnusedIntrinsics(m)
}

// A lowerer emits the replacement of one call at a time.
type lowerer struct {
	ir.Builder
	call *ir.Value
	row  *row

	unit      *unit.Unit
	rows      []*row // by the ID of a function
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

type operationKey struct {
	op       dxil.Opcode
	overload *ir.Type
	stage    dxil.Stage
}

// An operation is one overload, as one stage uses it.
type operation struct {
	op       dxil.Opcode
	function *ir.Function
	checked  bool // against the target
}

func (l *lowerer) function(f *ir.Function) {
	l.stage, l.spent = l.unit.StageOf(f), l.spent[:0]
	for v := range f.Instructions() {
		callee := v.Callee()
		if callee == nil || int(callee.ID) >= len(l.rows) || l.rows[callee.ID] == nil || l.rows[callee.ID].lower == nil {
			l.checkSupported(v)
			continue
		}
		l.Builder, l.call, l.row = ir.Before(v), v, l.rows[callee.ID]
		result := l.row.lower(l)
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
		if handle.HasUses() {
			user := handle.FirstUse().User()
			ir.Fail(user.Pos, "DXIL cannot store a resource handle or pass it on, as this %v does", user.Op)
		}
		handle.Erase()
	}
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
		case rowOf(callee) != nil:
			ir.Fail(v.Pos, "%s cannot be lowered: the pass that removes it has not run", callee.IntrinsicName())
		case callee.IsIntrinsic():
			ir.Fail(v.Pos, "the intrinsic %s is not supported", callee.Name)
		case callee.IsDeclaration() && l.isShader:
			ir.Fail(v.Pos, "@%s is called but not defined: link the library that defines it", callee.Name)
		}
	}
}

func (l *lowerer) arg(i int) *ir.Value { return l.call.Operand(i) }

func (l *lowerer) byte(value int) *ir.Value { return l.M.Int(l.M.I8, int64(value)) }

func (l *lowerer) declare(op dxil.Opcode, overload *ir.Type) *operation {
	key := operationKey{op, overload, l.stage}
	known := l.declared[key]
	if known == nil {
		if op.Overloaded() && (overload.IsVector() || !op.Accepts(overload)) {
			ir.Fail(l.Pos, "llvm.%s on %v is not supported: DXIL's %v has no form for that type", l.row.name, overload, op)
		}
		known = &operation{op: op, function: dxil.Declare(l.M, op, overload)}
		l.declared[key] = known
	}
	return known
}

// op emits a DXIL operation.
func (l *lowerer) op(op dxil.Opcode, overload *ir.Type, args ...*ir.Value) *ir.Value {
	known := l.declare(op, overload)
	l.operands = append(append(l.operands[:0], l.M.Int32(int(op))), args...)
	call := l.Call(known.function, l.operands...)
	l.checkTarget(call, known)
	return call
}

// become turns the call itself into an operation with the same result, which costs less than a new one.
// A DXIL call has no fast-math flags, and a driver takes every liberty with one that is not marked precise.
func (l *lowerer) become(known *operation, args ...*ir.Value) *ir.Value {
	call := l.call
	marks := pick(l.isPrecise(), l.precise, nil)
	l.operands = append(append(append(l.operands[:0], l.M.Int32(int(known.op))), args...), &known.function.Value)
	call.SetOperands(l.operands...)
	call.SetAttrs(nil)
	call.SetAttachments(marks)
	call.Elem, call.Flags = known.function.Elem, 0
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

func (l *lowerer) checkTarget(call *ir.Value, known *operation) {
	if known.checked {
		return
	}
	op := known.op
	known.checked = true
	for i, param := range call.Elem.Fields {
		if t := call.Operand(i).Type; t != param {
			ir.Fail(l.Pos, "llvm.%s is not supported with %v where DXIL's %v takes %v", l.row.name, t, op, param)
		}
	}
	model, stages := l.unit.Program.OpNeeds(call, op)
	if op.Is(dxil.Derivative) && dxil.GroupStages.Has(l.stage) && !model.AtLeast(6, 6) {
		model = dxil.Version{Major: 6, Minor: 6}
	}
	if l.stage != dxil.NoStage && l.stage != dxil.Library && !stages.Has(l.stage) {
		if op.Is(dxil.Derivative) && op.Stages().Has(l.stage) {
			ir.Fail(l.Pos, "llvm.%s becomes %v, which a %v shader has only from shader model 6.6, and with validator version 1.8 or later", l.row.name, op, l.stage)
		}
		ir.Fail(l.Pos, "llvm.%s becomes %v, which a %v shader lacks in every shader model; these stages have it, from %v: %v", l.row.name, op, l.stage, model, stages)
	}
	if l.unit.Model.Before(model) {
		ir.Fail(l.Pos, "llvm.%s becomes %v, which needs shader model %v or later here, not %v", l.row.name, op, model, l.unit.Model.Version)
	}
}

// direct lowers to one operation that takes the call's arguments, and then these constants.
func direct(op dxil.Opcode, constants ...int) treatment {
	return lowered(op.String(), func(l *lowerer) *ir.Value {
		args, overload := make([]*ir.Value, 0, 10), l.call.Type
		for i := range l.call.NumArgs() {
			args = append(args, l.arg(i))
		}
		if len(args) > 0 && op != dxil.OpMakeDouble {
			overload = args[0].Type
		}
		if overload == l.M.I1 && op.Overloaded() && !op.Accepts(overload) {
			args[0], overload = l.Cast(ir.OpZExt, args[0], l.M.I32), l.M.I32
		}
		for _, constant := range constants {
			args = append(args, l.M.Int(pick(op == dxil.OpBarrier, l.M.I32, l.M.I8), int64(constant)))
		}
		if known := l.declare(op, overload); known.function.Elem.Elem == l.call.Type {
			return l.become(known, args...)
		}
		result := l.op(op, overload, args...)
		switch {
		case result.Type.Kind == ir.KindStruct:
			return l.members(l.call, func(i int) *ir.Value { return l.Extract(result, i) })
		case result.Type.IsInt():
			return l.Resize(ir.OpZExt, result, l.call.Type)
		}
		panic(ir.Errorf(l.Pos, "llvm.%s cannot give %v: DXIL's %v gives %v", l.row.name, l.call.Type, op, result.Type))
	})
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// special tests a half as a float, since only shader model 6.9 tests halves.
func special(op dxil.Opcode) treatment {
	return lowered(op.String(), func(l *lowerer) *ir.Value {
		value := l.arg(0)
		if value.Type == l.M.F16 {
			value = l.Cast(ir.OpFPExt, value, l.M.F32)
		}
		return l.op(op, value.Type, value)
	})
}

func lowerFma(l *lowerer) *ir.Value {
	op := pick(l.call.Type == l.M.F64, dxil.OpFma, dxil.OpFMad)
	if op == dxil.OpFMad && l.FastMath&(ir.Reassoc|ir.ApproxFunc) == 0 && l.declared[operationKey{op, l.call.Type, l.stage}] == nil {
		l.unit.Warn(l.Pos, "DXIL has a fused multiply-add for double only; on %v a GPU may round the product", l.call.Type)
	}
	return l.become(l.declare(op, l.call.Type), l.arg(0), l.arg(1), l.arg(2))
}

// lowerBreakCondition spells true as DXC does for the same purpose, so that drivers treat the branch alike.
func lowerBreakCondition(l *lowerer) *ir.Value {
	t, zero := l.M.ArrayType(1, l.M.I32), l.M.Int32(0)
	if l.breakFlag == nil {
		l.breakFlag = l.M.NewGlobal("dx.break.cond", t, 0)
		l.breakFlag.Linkage, l.breakFlag.Constant = ir.Internal, true
		l.breakFlag.SetInitializer(l.M.Zero(t))
	}
	return l.Compare(ir.EQ, l.Load(l.M.I32, l.GEP(t, &l.breakFlag.Value, zero, zero)), zero)
}
