package legalize

import (
	"github.com/dxplay/dxplay/compiler/internal/arith"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/ir"
)

// widths says which integer widths a function may compute in, beside i1 and i32.
type widths struct{ native16, native64 bool }

// lacks reports whether t is an integer type that the function may not compute in.
func (w widths) lacks(t *ir.Type) bool {
	return t.Kind == ir.KindInt && t.Bits != 32 && t.Bits != 1 && (t.Bits != 64 || !w.native64) && (t.Bits != 16 || !w.native16)
}

// mustRewrite reports whether v computes in a width that DXIL lacks, or treats an i1 as a number.
func (w widths) mustRewrite(v *ir.Value) bool {
	if touches(v, func(x *ir.Value) bool { return w.lacks(x.Type) }) {
		return true
	}
	switch v.Op {
	case ir.OpICmp:
		return v.Predicate() > ir.NE && isBool(v.Operand(0))
	case ir.OpSwitch, ir.OpSIToFP:
		return isBool(v.Operand(0))
	case ir.OpGEP:
		return isBool(v.Operand(v.NumOperands() - 1))
	}
	return isBool(v) && (v.Op >= ir.OpAdd && v.Op <= ir.OpAShr || v.Op == ir.OpFPToSI || v.Op == ir.OpFPToUI || arithmeticIntrinsic(v) != "")
}

func isBool(v *ir.Value) bool { return v.Type.Kind == ir.KindInt && v.Type.Bits == 1 }

// firstWins gives, for each minimum and maximum, the comparison that picks the first operand.
var firstWins = map[string]ir.Predicate{"llvm.smin": ir.SLT, "llvm.smax": ir.SGT, "llvm.umin": ir.ULT, "llvm.umax": ir.UGT}

// arithmeticIntrinsic returns the name of the intrinsic that v calls, if DXIL has it for some widths.
func arithmeticIntrinsic(v *ir.Value) string {
	name, arity := v.Callee().IntrinsicName(), 2
	_, isKnown := firstWins[name]
	if name == "llvm.ctpop" || name == "llvm.bitreverse" {
		isKnown = true
		arity = 1
	}
	if !isKnown || v.NumArgs() != arity || v.Operand(0).Type != v.Type || v.Operand(arity-1).Type != v.Type {
		return ""
	}
	return name
}

// A rewriter moves one function's computations into words.
type rewriter struct {
	wordBuilder
	widths
	numbers  []number    // by the ID of a value whose width DXIL lacks
	obsolete []*ir.Value // those values, which go once all their users have
}

// rewrite meets each value before its users, and fills in the phis at the end.
func (w widths) rewrite(f *ir.Function) {
	transform.SimplifyCFG(f)
	r := rewriter{wordBuilder: wordBuilder{arith.NewBuilder()}, widths: w, numbers: make([]number, f.NumValueIDs())}
	var work []*ir.Value
	for _, b := range f.ReversePostorder() {
		for v := range b.Instructions() {
			if w.mustRewrite(v) {
				work = append(work, v)
			}
		}
	}
	r.At(ir.Before(f.Entry().First()))
	for _, param := range f.Params {
		r.admit(param)
	}
	for _, v := range work {
		arith.CheckWidth(v.Type, v.Pos)
		r.At(ir.Before(v))
		r.FastMath = 0
		r.rewrite(v)
	}
	for _, v := range r.obsolete {
		for i := 0; v.Op == ir.OpPhi && i < v.NumIncoming(); i++ {
			value, from := v.Incoming(i)
			r.At(ir.Before(from.Last()))
			r.numbers[v.ID].addIncoming(r.number(value), from)
		}
	}
	for _, v := range r.obsolete {
		v.Erase()
	}
}

// admit splits a value that comes from outside the computation, such as a parameter or a load.
func (r *rewriter) admit(v *ir.Value) {
	if r.lacks(v.Type) {
		arith.CheckWidth(v.Type, v.Pos)
		r.numbers[v.ID] = r.split(v)
	}
}

// number returns the words of v.
func (r *rewriter) number(v *ir.Value) number {
	if v.IsLocal() && r.lacks(v.Type) {
		return r.numbers[v.ID]
	}
	arith.CheckWidth(v.Type, r.Pos)
	return r.split(v)
}

func (r *rewriter) operand(v *ir.Value, i int) number { return r.number(v.Operand(i)) }

func (r *rewriter) rewrite(v *ir.Value) {
	switch {
	case v.Op == ir.OpICmp:
		v.ReplaceWith(r.compare(v.Predicate(), r.operand(v, 0), r.operand(v, 1)))
	case v.Op == ir.OpUIToFP || v.Op == ir.OpSIToFP:
		v.ReplaceWith(r.toFloat(v.Op, r.operand(v, 0), v.Type))
	case v.Op == ir.OpBitCast && v.Type == r.M.F16:
		v.ReplaceWith(r.halfFromBits(r.operand(v, 0)))
	case v.Op == ir.OpBitCast && v.Type == r.M.F64 && isI64(v.Operand(0)):
		v.ReplaceWith(r.CallIntrinsic("llvm.dx.asdouble", v.Type, r.operand(v, 0).words...))
	case v.Op == ir.OpSwitch:
		r.rewriteSwitch(v)
	case isBool(v) && (v.Op == ir.OpAdd || v.Op == ir.OpSub):
		v.Op = ir.OpXor
		v.Flags = 0
	case isBool(v) && v.Op == ir.OpMul:
		v.Op = ir.OpAnd
		v.Flags = 0
	default:
		r.replace(v, r.compute(v))
	}
}

// replace makes result stand for v. With no result, v stays.
func (r *rewriter) replace(v *ir.Value, result number) {
	switch {
	case result.words == nil:
		r.keep(v)
	case r.lacks(v.Type):
		if low := result.words[0]; low.IsInstruction() && low.Name == "" {
			low.Name = v.Name
		}
		r.numbers[v.ID] = result
		r.obsolete = append(r.obsolete, v)
	default:
		v.ReplaceWith(r.join(result))
	}
}

// compute returns the result of an instruction that gives an integer, or no words if it is no computation.
func (r *rewriter) compute(v *ir.Value) number {
	width := v.Type.Bits
	switch v.Op {
	case ir.OpAdd, ir.OpSub:
		return r.addOrSub(v.Op, r.operand(v, 0), r.operand(v, 1))
	case ir.OpMul:
		return r.product(r.operand(v, 0), r.operand(v, 1))
	case ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem:
		return r.divide(v, r.operand(v, 0), r.operand(v, 1))
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return r.shift(v.Op, r.operand(v, 0), r.operand(v, 1).words[0])
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		return r.wordwise(r.operand(v, 0), r.operand(v, 1), func(x, y *ir.Value) *ir.Value { return r.Binary(v.Op, x, y) })
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt:
		return r.convert(r.operand(v, 0), width, v.Op == ir.OpSExt)
	case ir.OpFPToUI, ir.OpFPToSI:
		return r.fromFloat(v.Op, v.Operand(0), width)
	case ir.OpSelect:
		return r.pick(v.Operand(0), r.operand(v, 1), r.operand(v, 2))
	case ir.OpPhi:
		return r.phis(width)
	case ir.OpBitCast:
		switch from := v.Operand(0); from.Type {
		case r.M.F16:
			return r.halfBits(from)
		case r.M.F64:
			low, high := memory.SplitDouble(&r.Builder.Builder, from)
			return number{[]*ir.Value{low, high}, width}
		case v.Type:
			return r.number(from)
		}
	case ir.OpCall:
		return r.computeCall(v)
	}
	return number{}
}

func (r *rewriter) computeCall(call *ir.Value) number {
	name := arithmeticIntrinsic(call)
	switch name {
	case "":
		return number{}
	case "llvm.ctpop":
		return r.countOnes(r.operand(call, 0))
	case "llvm.bitreverse":
		return r.reverseBits(r.operand(call, 0))
	}
	x, y := r.operand(call, 0), r.operand(call, 1)
	return r.pick(r.compare(firstWins[name], x, y), x, y)
}

// keep serves an instruction whose types are fixed from outside, such as a call or a return.
// Where DXIL has no such type even there, the validator says so.
func (r *rewriter) keep(v *ir.Value) {
	for i, operand := range v.Operands() {
		isIndex := v.Op == ir.OpGEP || v.Op == ir.OpAlloca || v.Op == ir.OpExtractElement || v.Op == ir.OpInsertElement && i == 2
		switch {
		case isIndex && (r.lacks(operand.Type) || isBool(operand)):
			v.SetOperand(i, r.convert(r.number(operand), wordBits, v.Op == ir.OpGEP).top())
		case r.lacks(operand.Type) && !operand.IsConstant():
			v.SetOperand(i, r.join(r.number(operand)))
		}
	}
	if r.lacks(v.Type) {
		r.At(ir.After(v))
		r.admit(v)
	}
}

// rewriteSwitch switches on the only word, or else on the position of the case that matches.
func (r *rewriter) rewriteSwitch(v *ir.Value) {
	x := r.operand(v, 0)
	selector := x.top()
	if len(x.words) > 1 {
		selector = r.M.Int32(0)
	}
	for i := 2; i < v.NumOperands(); i += 2 {
		value := r.operand(v, i)
		label := value.top()
		if len(x.words) > 1 {
			label = r.M.Int32(i / 2)
			selector = r.Select(r.compare(ir.EQ, x, value), label, selector)
		}
		v.SetOperand(i, label)
	}
	v.SetOperand(0, selector)
}
