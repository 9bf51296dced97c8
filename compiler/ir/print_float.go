package ir

import (
	"math"
	"math/bits"
	"strconv"
)

// A floatNotation is how a module's text wrote its floats. LLVM's releases disagree about that:
// 4.3 as a float is 0x4011333340000000 up to LLVM 22, and 4.300000e+00 from 23 on.
type floatNotation struct {
	spellings map[*Value]string // the first spelling of each constant
	llvm23    bool              // one of them is an error before LLVM 23
}

func (n *floatNotation) remember(v *Value, spelling string) {
	if _, known := n.spellings[v]; known {
		return
	}
	if n.spellings == nil {
		n.spellings = map[*Value]string{}
	}
	n.spellings[v] = spelling
}

// floatConstant prints DXIL's floats as DXC does. Otherwise a float keeps its spelling,
// and one that a pass made follows the notation of the rest.
func (p *printer) floatConstant(v *Value) {
	if p.floatTexts[v] == "" {
		p.floatTexts[v] = p.spellFloat(v)
	}
	p.text(p.floatTexts[v])
}

func (p *printer) spellFloat(v *Value) string {
	spelling, written := p.m.floats.spellings[v]
	switch {
	case written && !p.legacy:
		return spelling
	case p.m.floats.llvm23 && !p.legacy:
		return string(appendNewFloat(nil, v))
	}
	return string(appendOldFloat(nil, v))
}

// appendOldFloat writes a decimal where that is exactly the value as a double, and else the double's bits.
func appendOldFloat(out []byte, v *Value) []byte {
	if v.Type.Bits == 16 {
		return appendHex(append(out, "0xH"...), v.Bits, 4)
	}
	if value := v.Float(); !math.IsNaN(value) && !math.IsInf(value, 0) {
		text := strconv.AppendFloat(out, value, 'e', 6, 64)
		if back, _ := strconv.ParseFloat(string(text[len(out):]), 64); back == value {
			return text
		}
	}
	pattern := doubleBits(v)
	return appendHex(append(out, "0x"...), pattern, (bits.Len64(pattern)+3)/4)
}

// appendNewFloat writes a decimal where that rounds to the value in its own type, and else the type's own bits.
func appendNewFloat(out []byte, v *Value) []byte {
	if text, ok := shortDecimal(v); ok {
		return append(out, text...)
	}
	switch v.Float() {
	case math.Inf(1):
		return append(out, "+inf"...)
	case math.Inf(-1):
		return append(out, "-inf"...)
	}
	return appendHex(append(out, "f0x"...), v.Bits, v.Type.Bits/4)
}

// shortDecimal spells v with six significant digits, padded as LLVM pads them, and reports whether they give v again.
func shortDecimal(v *Value) (string, bool) {
	if math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0) {
		return "", false
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v.Float(), 'e', 5, 64), 64)
	text := strconv.FormatFloat(rounded, 'e', 6, 64)
	back, err := nearestFloat(text, v.Type)
	return text, err == nil && back == v.Bits
}
