package ir

import "testing"

func TestDXCPadsTheLanesOfAVector(t *testing.T) {
	m, err := Parse("", `target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"`)
	if err != nil {
		t.Fatal(err)
	}
	for _, lane := range []*Type{m.I1, m.I16, m.F16, m.F32} {
		v := m.VectorType(3, lane)
		if v.Offset(2) != 8 || v.MemberAt(8) != 2 || v.Size() != 12 || v.StoreSize() != 12 {
			t.Errorf("%v has its last lane at %d, and %d bytes of which a store writes %d", v, v.Offset(2), v.Size(), v.StoreSize())
		}
	}
	pair := m.Aggregate(m.VectorType(2, m.I16), m.Int(m.I16, 1), m.Int(m.I16, 2))
	if second := pair.ConstantAt(4, m.I16); second == nil || second.Bits != 2 {
		t.Errorf("a load of the second lane gives %v", second)
	}
	if word := foldBitCast(pair, m.I32); word != nil && word.Bits != 0x20001 {
		t.Errorf("a bitcast has no padding, but gives %#x", word.Bits)
	}
}
