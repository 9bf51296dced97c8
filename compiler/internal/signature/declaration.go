package signature

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// declaration is what the user says about one element, as in "nointerpolation int2 CELL1".
// The zero value says nothing.
type declaration struct {
	text          string
	name          string
	index         uint32
	component     dxil.ComponentType
	cols          int
	interpolation dxil.Interpolation
}

type typeName struct {
	name      string
	component dxil.ComponentType
}

var typeNames = []typeName{
	{"float", dxil.F32}, {"half", dxil.F16}, {"uint", dxil.U32}, {"int", dxil.I32}, {"uint16_t", dxil.U16}, {"int16_t", dxil.I16},
}

// parseDeclaration reads HLSL's syntax: any modifiers and a type, all optional, and then the semantic.
func parseDeclaration(text string, pos ir.Pos) declaration {
	words := strings.Fields(text)
	d := declaration{text: text}
	var ok bool
	d.name, d.index, ok = splitSemantic(words[len(words)-1])
	if !ok {
		ir.Fail(pos, "%q is no semantic: expected a name with an optional index, such as TEXCOORD1", text)
	}
	perspective := true
	for _, word := range words[:len(words)-1] {
		mode, isMode := interpolations[word]
		component, cols := parseType(word)
		switch {
		case word == "noperspective":
			perspective = false
		case isMode:
			d.interpolation = max(d.interpolation, mode)
		case component != dxil.InvalidComponent:
			d.component = component
			d.cols = cols
		default:
			ir.Fail(pos, "in the semantic %q, %q is neither an interpolation mode nor a type such as int or float3", text, word)
		}
	}
	if !perspective {
		d.interpolation = withoutPerspective(d.interpolation)
	}
	return d
}

// splitSemantic splits TEXCOORD1 into its name and index, and reports whether it is a semantic at all.
func splitSemantic(word string) (name string, index uint32, ok bool) {
	const digits = "0123456789"
	name = strings.TrimRight(word, digits)
	number, err := strconv.ParseUint("0"+word[len(name):], 10, 16)
	foreign := func(r rune) bool { return r != '_' && (r|0x20 < 'a' || r|0x20 > 'z') && (r < '0' || r > '9') }
	return name, uint32(number), err == nil && name != "" && !strings.ContainsAny(name[:1], digits) && !strings.ContainsFunc(name, foreign)
}

// interpolations are HLSL's modifiers. Of several on one element, the one with the highest number holds.
var interpolations = map[string]dxil.Interpolation{
	"nointerpolation": dxil.InterpConstant, "linear": dxil.InterpLinear, "centroid": dxil.InterpCentroid, "sample": dxil.InterpSample,
}

// parseType reads a type such as float3. It gives 0 columns where the word has no number, and InvalidComponent for any other word.
func parseType(word string) (component dxil.ComponentType, cols int) {
	for _, t := range typeNames {
		suffix, ok := strings.CutPrefix(word, t.name)
		cols = slices.Index([]string{"", "1", "2", "3", "4"}, suffix)
		if ok && cols >= 0 {
			return t.component, cols
		}
	}
	return dxil.InvalidComponent, 0
}

// reshape lays the accesses' scalars out in rows of the declared width. That is how a matrix,
// which Clang 22 passes as a flat array, gets its shape back.
func (d *declaration) reshape(accesses []*access) {
	for _, a := range accesses {
		if d.cols == 0 || a.rows() == 1 && a.cols <= d.cols {
			continue
		}
		if a.scalars%d.cols != 0 {
			ir.Fail(a.call.Pos, "%q does not fit this %v, which is %v", d.text, a.direction, a.valueType)
		}
		a.cols = d.cols
	}
}

// apply gives an element what the declaration says.
func (d *declaration) apply(e *dxil.Element) {
	if d.name == "" {
		return
	}
	setSemantic(e, d.name, d.index)
	e.Cols = max(e.Cols, d.cols)
	e.Interpolation = d.interpolation
	if d.component != dxil.InvalidComponent {
		e.Type = d.component
	}
}
