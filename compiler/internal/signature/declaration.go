package signature

import (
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

func parseDeclaration(text string, pos ir.Pos) declaration {
	words := strings.Fields(text)
	d := declaration{text: text}
	var ok bool
	if d.name, d.index, ok = splitSemantic(words[len(words)-1]); !ok {
		ir.Fail(pos, "%q is no semantic: expected a name with an optional index, such as TEXCOORD1", text)
	}
	perspective := true
	for _, word := range words[:len(words)-1] {
		if word == "noperspective" {
			perspective = false
		} else if !d.readInterpolation(word) && !d.readType(word) {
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

func (d *declaration) readInterpolation(word string) bool {
	for _, mode := range []dxil.Interpolation{dxil.InterpConstant, dxil.InterpLinear, dxil.InterpCentroid, dxil.InterpSample} {
		if word == mode.String() {
			d.interpolation = max(d.interpolation, mode)
			return true
		}
	}
	return false
}

func (d *declaration) readType(word string) bool {
	for _, t := range typeNames {
		if cols, ok := strings.CutPrefix(word, t.name); ok && (cols == "" || len(cols) == 1 && "1" <= cols && cols <= "4") {
			d.component = t.component
			d.cols, _ = strconv.Atoi(cols)
			return true
		}
	}
	return false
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

func (d *declaration) apply(e *dxil.Element) {
	if d.name == "" {
		return
	}
	setSemantic(e, d.name, d.index)
	e.Cols, e.Interpolation = max(e.Cols, d.cols), d.interpolation
	if d.component != dxil.InvalidComponent {
		e.Type = d.component
	}
}
