package signature

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// namer gives semantics to the elements of one derived signature.
type namer struct {
	*shader
	direction dxil.Direction
	groups    [][]*access // by id
	elements  dxil.Signature
}

// name takes each semantic from the first list that has it, and makes up the rest.
// What is not in given is a guess, unless hintsAreSure. It records the outcome in the shader.
func (n *namer) name(given, hints []string, hintsAreSure bool) dxil.Signature {
	items := make([]string, len(n.groups))
	for id, accesses := range n.groups {
		items[id] = item(given, id)
		var d declaration
		text := cmp.Or(items[id], item(hints, id))
		if text != "" {
			d = parseDeclaration(text, n.Pos)
		}
		d.reshape(accesses)
		e := covering(accesses, n.Pos)
		e.ID = uint32(id)
		d.apply(e)
		n.elements = append(n.elements, e)
	}
	for id, e := range n.elements {
		if items[id] != "" {
			continue
		}
		if e.Name == "" || !hintsAreSure {
			n.guessed = append(n.guessed, e)
		}
		if e.Name == "" {
			n.nameByDefault(e)
		}
		items[id] = describe(e, n.groups[id])
	}
	n.items[n.direction] = items
	return n.elements
}

// item gives an item of a list with its spaces evened out, or "" past the end.
func item(list []string, i int) string {
	if i >= len(list) {
		return ""
	}
	return strings.Join(strings.Fields(list[i]), " ")
}

// callNames gives the names of the calls if each could be a semantic with its index, and otherwise nil.
// Clang names the calls so, unless it discards names.
func callNames(groups [][]*access) []string {
	var names []string
	for _, accesses := range groups {
		name := accesses[0].call.Name
		base, index, ok := splitSemantic(name)
		if !ok || name != base+strconv.Itoa(int(index)) {
			return nil
		}
		names = append(names, name)
	}
	return names
}

// areFromClang tells Clang's semantics from names such as %in0 and %i1, which a person or another tool chose.
func areFromClang(m *ir.Module, names []string) bool {
	isLowerCase := func(name string) bool { return name == strings.ToLower(name) }
	return unit.ClangVersion(m) > 0 && !slices.ContainsFunc(names, isLowerCase)
}

// systemValuesOf blanks the names that are not those of system values.
func systemValuesOf(names []string) []string {
	kept := make([]string, len(names))
	for i, name := range names {
		base, _, _ := splitSemantic(name)
		if dxil.SemanticOf(base) != dxil.Arbitrary {
			kept[i] = name
		}
	}
	return kept
}

// nameByDefault goes by types and order alone, which a vertex and a pixel shader that share a struct have in common.
func (n *namer) nameByDefault(e *dxil.Element) {
	rasterized := (n.Stage == dxil.Pixel) == (n.direction == dxil.In)
	name := "TEXCOORD"
	switch {
	case n.Stage == dxil.Pixel && n.direction == dxil.Out:
		name = dxil.SVTarget.String()
	case rasterized && e.Type == dxil.F32 && e.Rows == 1 && e.Cols == 4 && n.nextIndex(dxil.SVPosition.String()) == 0:
		name = dxil.SVPosition.String()
	}
	setSemantic(e, name, n.nextIndex(name))
}

// nextIndex gives the index after the highest that the name has so far.
func (n *namer) nextIndex(name string) uint32 {
	next := uint32(0)
	for _, e := range n.elements {
		if strings.EqualFold(e.Name, name) {
			next = max(next, slices.Max(e.Indices)+1)
		}
	}
	return next
}

// setSemantic names an element. Each further row takes the next index.
func setSemantic(e *dxil.Element, name string, index uint32) {
	e.Name = name
	for row := range uint32(e.Rows) {
		e.Indices = append(e.Indices, index+row)
	}
}

// describe writes the item of -inputs or -outputs that gives this element again.
func describe(e *dxil.Element, accesses []*access) string {
	text := typeNames[slices.IndexFunc(typeNames, func(t typeName) bool { return t.component == e.Type })].name
	wouldReshape := slices.ContainsFunc(accesses, func(a *access) bool { return a.rows() > 1 && a.cols != e.Cols })
	if e.Cols > 1 && e.Cols <= 4 && !wouldReshape {
		text += strconv.Itoa(e.Cols)
	}
	text += " " + e.Name
	if e.Indices[0] > 0 || dxil.SemanticOf(e.Name) != dxil.SVPosition {
		text += strconv.Itoa(int(e.Indices[0]))
	}
	return text
}
