package ir

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// A floatFormat is the width of an IEEE 754 format: 16, 32 or 64.
type floatFormat int

const doubleFormat floatFormat = 64

func (f floatFormat) fractionBits() int {
	switch f {
	case 16:
		return 10
	case 32:
		return 23
	}
	return 52
}

// These give the bits of each part of a float.

func (f floatFormat) sign() uint64     { return 1 << (f - 1) }
func (f floatFormat) fraction() uint64 { return 1<<f.fractionBits() - 1 }
func (f floatFormat) infinity() uint64 { return (f.sign() - 1) &^ f.fraction() }
func (f floatFormat) quiet() uint64    { return 1 << (f.fractionBits() - 1) }

// doubleBits widens a float constant bit by bit, since hardware may change a NaN's payload.
func doubleBits(v *Value) uint64 {
	f := floatFormat(v.Type.Bits)
	if v.Bits&f.infinity() != f.infinity() {
		return math.Float64bits(v.Float())
	}
	sign := (v.Bits & f.sign()) << (doubleFormat - f)
	payload := (v.Bits & f.fraction()) << (doubleFormat.fractionBits() - f.fractionBits())
	return sign | doubleFormat.infinity() | payload
}

// floatConstant reads a float in the notation of any LLVM, and notes how it was written.
func (p *parser) floatConstant(t *Type) *Value {
	p.suits(t, t.Kind == KindFloat)
	var v *Value
	notation, text := &p.m.floats, p.text
	switch {
	case strings.HasPrefix(text, "f0x"):
		v = p.m.FloatBits(t, p.hexBits(t, text[3:], t.Bits))
		notation.llvm23 = true
	case strings.HasPrefix(text, "0xH"):
		p.suits(t, t == p.m.F16)
		v = p.m.FloatBits(t, p.hexBits(t, text[3:], t.Bits))
	case strings.HasPrefix(text, "0x") && !strings.ContainsAny(text, ".pP"):
		v = p.narrowed(t, p.hexBits(t, text[2:], 64))
	case !isDigit(text[0]) && len(text) > 1 && text[1] >= 'a':
		v, text = p.nonFinite(t)
		notation.llvm23 = true
	default:
		v = p.decimal(t)
	}
	notation.remember(v, text)
	p.next()
	return v
}

// decimal reads a number such as 4.3, or C's 0x1.8p3. A short one is remembered with the padding
// that every LLVM prints, so that CHECK lines written for LLVM match.
func (p *parser) decimal(t *Type) *Value {
	bits, err := nearestFloat(p.text, t)
	p.suits(t, err == nil || errors.Is(err, strconv.ErrRange))
	v := p.m.FloatBits(t, bits)
	notation := &p.m.floats
	if math.IsInf(v.Float(), 0) {
		p.fail("%s is too large for '%s'", p.token(), t)
	}
	if _, known := notation.spellings[v]; known {
		return v
	}
	if asDouble, _ := strconv.ParseFloat(p.text, 64); asDouble != v.Float() {
		notation.llvm23 = true
	}
	if padded, ok := shortDecimal(v); ok && len(p.text) < len(padded) {
		notation.remember(v, padded)
	}
	return v
}

// nearestFloat returns the bits of the value of type t that is nearest to a number.
func nearestFloat(text string, t *Type) (uint64, error) {
	if t.Bits == 32 {
		value, err := strconv.ParseFloat(text, 32)
		return uint64(math.Float32bits(float32(value))), err
	}
	value, err := strconv.ParseFloat(text, 64)
	if t.Bits == 16 {
		return uint64(halfFromFloat(value)), err
	}
	return math.Float64bits(value), err
}

func (p *parser) hexBits(t *Type, digits string, width int) uint64 {
	bits, err := strconv.ParseUint(digits, 16, width)
	p.suits(t, err == nil)
	return bits
}

// narrowed returns the constant of type t that is exactly the double with that pattern.
func (p *parser) narrowed(t *Type, bits uint64) *Value {
	var v *Value
	if f := floatFormat(t.Bits); bits&doubleFormat.infinity() == doubleFormat.infinity() {
		payload := bits & doubleFormat.fraction() >> (doubleFormat.fractionBits() - f.fractionBits())
		v = p.m.FloatBits(t, bits>>63*f.sign()|f.infinity()|payload)
	} else {
		v = p.m.Float(t, math.Float64frombits(bits))
	}
	if doubleBits(v) != bits {
		p.fail("%s is not exactly a '%s': 0x starts the bits of a double, and f0x those of the type itself", p.text, t)
	}
	return v
}

// nonFinite reads inf, qnan, nan(0x..) or snan(0x..) with its sign, up to its last token. It also returns the whole spelling.
func (p *parser) nonFinite(t *Type) (*Value, string) {
	f, spelling := floatFormat(t.Bits), p.text
	bits, name := f.infinity(), p.text[1:]
	if p.text[0] == '-' {
		bits |= f.sign()
	}
	p.suits(t, name == "inf" || name == "qnan" || name == "nan" || name == "snan")
	if name == "qnan" || name == "nan" {
		bits |= f.quiet()
	}
	if name == "nan" || name == "snan" {
		p.next()
		p.expect('(')
		digits, isHex := strings.CutPrefix(p.text, "0x")
		payload, err := strconv.ParseUint(digits, 16, f.fractionBits()-1)
		if p.kind != tokNumber || !isHex || err != nil || (bits|payload)&f.fraction() == 0 {
			p.expected("a NaN's payload in hexadecimal that suits '" + t.String() + "'")
		}
		spelling += "(" + p.text + ")"
		p.next()
		p.need(p.kind == ')', "')'")
		bits |= payload
	}
	return p.m.FloatBits(t, bits), spelling
}
