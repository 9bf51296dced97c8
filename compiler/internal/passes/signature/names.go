package signature

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// namer gives semantics to the elements of one derived signature.
type namer struct {
	*shader
	direction dxil.Direction
	byOrder   bool
	groups    [][]*access // by id
	elements  dxil.Signature
}

// name takes each semantic from the user, or else from the name of Clang's value, or else by default.
func (n *namer) name(u *unit.Unit, given []string) dxil.Signature {
	fromValues := n.valueNames()
	var unnamed []*dxil.Element
	for id, accesses := range n.groups {
		var d declaration
		if id < len(given) && strings.TrimSpace(given[id]) != "" {
			d = parseDeclaration(given[id], n.Pos)
		} else if fromValues != nil {
			d = parseDeclaration(fromValues[id], n.Pos)
		}
		d.reshape(accesses)
		e := covering(accesses, n.Pos)
		e.ID, n.elements = uint32(id), append(n.elements, e)
		if d.apply(e); e.Name == "" {
			unnamed = append(unnamed, e)
		}
	}
	for _, e := range unnamed {
		n.nameByDefault(e)
	}
	if len(unnamed) > 0 {
		u.Warnings = append(u.Warnings, n.warning(unnamed))
	}
	return n.elements
}

// valueNames gives the semantics that Clang 22 leaves as its calls' names, unless it discarded them.
func (n *namer) valueNames() []string {
	var names []string
	for _, accesses := range n.groups {
		if !n.byOrder {
			return nil
		}
		name := accesses[0].call.Name
		if base, _, ok := splitSemantic(name); !ok || base == name {
			return nil
		}
		names = append(names, name)
	}
	return names
}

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

func setSemantic(e *dxil.Element, name string, index uint32) {
	e.Name = name
	for row := range uint32(e.Rows) {
		e.Indices = append(e.Indices, index+row)
	}
}

func (n *namer) warning(unnamed []*dxil.Element) *ir.Error {
	var assumed []string
	for _, e := range unnamed {
		assumed = append(assumed, describe(e))
	}
	w := ir.Errorf(unnamed[0].Pos, "the IR has no semantics for the %vs of @%s, so these are assumed: %s",
		n.direction, n.Function.Name, strings.Join(assumed, ", "))
	if n.byOrder {
		w = w.WithNote(0, "each call is taken as one %v, in the order of the HLSL's declarations", n.direction)
	}
	return w.WithNote(0, "to name them, list their semantics in that order (-%vs)", n.direction)
}

// describe writes an element much as HLSL declares it.
func describe(e *dxil.Element) string {
	text := typeNames[slices.IndexFunc(typeNames, func(t typeName) bool { return t.component == e.Type })].name
	if e.Cols > 1 {
		text += strconv.Itoa(e.Cols)
	}
	if text += " " + e.Name; e.Name != dxil.SVPosition.String() {
		text += strconv.Itoa(int(e.Indices[0]))
	}
	if e.Rows > 1 {
		text += fmt.Sprintf(" (%d rows)", e.Rows)
	}
	return text
}
