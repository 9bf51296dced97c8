package validate

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// An operation is the dx.op call that is being checked. Its arguments are numbered as the call's are: 0 is the
// opcode, and 1 the first that the operation's prototype names.
type operation struct {
	*checker
	call *ir.Value
	op   dxil.Opcode
}

// reject reports a finding at the call.
func (o operation) reject(rule Rule, format string, args ...any) Finding {
	return o.report(rule, o.call.Pos, format, args...)
}

func (o operation) arg(i int) *ir.Value { return o.call.Operand(i) }

func (o operation) argName(i int) string { return o.op.Operands()[i-1].Name }

// has reports whether argument i is given. DXIL passes undef for an argument that does not apply.
func (o operation) has(i int) bool { return !o.arg(i).IsUndefined() }

// constant returns argument i, if it is an integer constant.
func (o operation) constant(i int) (uint64, bool) { return o.arg(i).Bits, o.arg(i).Op == ir.OpInt }

// needConstant is like constant, and reports an argument that is none.
func (o operation) needConstant(i int) (uint64, bool) {
	value, ok := o.constant(i)
	if !ok {
		o.reject(opConst, "the %s of %v must be a constant", o.argName(i), o.op)
	}
	return value, ok
}
