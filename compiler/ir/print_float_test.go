package ir_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/ir"
)

func TestFloatsPrintAsTheyWereWritten(t *testing.T) {
	for _, c := range []struct{ written, printed, dxil string }{
		{"float 4.300000e+00", "", "0x4011333340000000"},
		{"float 0x4011333340000000", "", "0x4011333340000000"},
		{"float f0x3F666666", "", "0x3FECCCCCC0000000"},
		{"float 3.14159274", "", "0x400921FB60000000"},
		{"float 0.9", "float 9.000000e-01", "0x3FECCCCCC0000000"},
		{"float 2.5", "float 2.500000e+00", "2.500000e+00"},
		{"float -inf", "", "0xFFF0000000000000"},
		{"float -snan(0x1)", "", "0xFFF0000020000000"},
		{"half -1.099610e+00", "", "0xHBC66"},
		{"half 0xH3C00", "", "0xH3C00"},
		{"double f0x3E50000000000000", "", "0x3E50000000000000"},
	} {
		m := parseText(t, "@g = global "+c.written)
		want := c.printed
		if want == "" {
			want = c.written
		}
		if got := m.String(); !strings.HasSuffix(got, want+"\n") {
			t.Errorf("%s prints as %s", c.written, got)
		}
		m.TypedPointers = true
		if got := m.String(); !strings.HasSuffix(got, " "+c.dxil+"\n") {
			t.Errorf("in DXIL, %s prints as %s", c.written, got)
		}
	}
}

func TestNewFloatsFollowTheNotationOfTheRest(t *testing.T) {
	for written, want := range map[string]string{
		"float 0x3FB99999A0000000": "float 0x4011333340000000",
		"float 1.500000e+00":       "float 0x4011333340000000",
		"float 1.000000e-01":       "float 4.300000e+00",
		"float +inf":               "float 4.300000e+00",
	} {
		m := parseText(t, "@a = global "+written+"\n@b = global float 0.0")
		m.Symbol("b").SetInitializer(m.Float(m.F32, 4.3))
		if got := m.String(); !strings.Contains(got, "@b = global "+want) {
			t.Errorf("want %s in:\n%s", want, got)
		}
	}
}

// A half just above the midpoint of two others must not be rounded to a float first, which is the midpoint.
func TestDecimalHalvesAreRoundedOnce(t *testing.T) {
	if got := parseText(t, "@g = global half 1.00048828126").Symbol("g").Operand(0).Bits; got != 0x3C01 {
		t.Errorf("got %#x", got)
	}
}

func TestPrintedFloatsParseToTheSameBits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, notation := range []string{"0x3FB99999A0000000", "f0x3DCCCCCD"} {
		m := parseText(t, "@notation = global float "+notation)
		var floats []*ir.Value
		for bits := range uint64(1 << 16) {
			floats = append(floats, m.FloatBits(m.F16, bits))
		}
		for i := range uint64(1 << 12) {
			short := float64(random.IntN(2_000_000)-1_000_000) / 1000
			floats = append(floats, m.Float(m.F32, short), m.Float(m.F64, short), m.FloatBits(m.F32, i<<20), m.FloatBits(m.F64, i<<52),
				m.FloatBits(m.F32, uint64(random.Uint32())), m.FloatBits(m.F64, random.Uint64()))
		}
		var fields []*ir.Type
		for _, v := range floats {
			fields = append(fields, v.Type)
		}
		all := m.Aggregate(m.StructType(false, fields...), floats...)
		m.NewGlobal("all", all.Type, 0).SetInitializer(all)
		again := parseText(t, m.String()).Symbol("all").Operand(0)
		for i, v := range floats {
			if got := again.Element(i).Bits; got != v.Bits {
				t.Fatalf("beside %s, the %s %#x comes back as %#x", notation, v.Type, v.Bits, got)
			}
		}
	}
}
