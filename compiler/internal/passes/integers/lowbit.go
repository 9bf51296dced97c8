package integers

import "github.com/dxplay/dxplay/compiler/ir"

// maskLowBits replaces each trunc to i1 with a mask and a comparison, which is what DXC writes.
// Drivers do not expect that trunc: dxil-spirv tests the whole number against zero.
func maskLowBits(f *ir.Function) {
	for _, v := range f.Collect(func(v *ir.Value) bool { return v.Op == ir.OpTrunc && isBool(v) }) {
		b, number := ir.Before(v), v.Operand(0)
		v.ReplaceWith(b.Compare(ir.NE, b.BinaryInt(ir.OpAnd, number, 1), b.M.Zero(number.Type)))
	}
}
