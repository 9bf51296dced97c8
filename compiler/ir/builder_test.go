package ir_test

import (
	"testing"

	"github.com/dxplay/dxplay/compiler/ir"
)

func TestBuilderFoldsOnlyWhenAsked(t *testing.T) {
	m := parseText(t, "define void @f(i32 %x) {\n  ret void\n}")
	x, ret := m.Function("f").Params[0], m.Function("f").Entry().Last()
	b := ir.Before(ret)
	folding := b.Folding()
	six := folding.BinaryInt(ir.OpMul, m.Int32(2), 3)
	got := folding.Select(folding.Compare(ir.EQ, six, m.Int32(6)), folding.BinaryInt(ir.OpAdd, x, 0), six)
	if got != x || ret.Prev() != nil {
		t.Errorf("folding gave %v, and left:\n%s", got.Op, m)
	}
	if quotient := folding.BinaryInt(ir.OpUDiv, six, 0); quotient != ret.Prev() {
		t.Errorf("a division by zero became %v", quotient.Op)
	}
	if sum := b.BinaryInt(ir.OpAdd, x, 0); sum != ret.Prev() {
		t.Errorf("without Fold, x+0 became %v", sum.Op)
	}
}
