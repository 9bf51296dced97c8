package reflection

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A name is a resource's, with what it takes to know the resource again after an edit.
type name struct {
	text string
	identity
}

type identity struct {
	class, kind         string
	id, space, register uint32
}

func nameOf(r *dxil.Resource) name {
	return name{r.Name, identity{r.Class.String(), r.Kind.String(), r.ID, r.Space, r.LowerBound}}
}

func (n name) node(m *ir.Module) *ir.Metadata {
	number := func(value uint32) *ir.Metadata { return m.ValueMetadata(m.Int(m.I32, int64(value))) }
	return m.Tuple(m.StringMetadata(n.text), m.StringMetadata(n.class), m.StringMetadata(n.kind), number(n.id), number(n.space), number(n.register))
}

func readName(node *ir.Metadata, within ir.Pos) name {
	var n name
	wellFormed := node.Len() == 6
	for i, field := range []*string{&n.text, &n.class, &n.kind} {
		text, ok := node.At(i).AsString()
		*field, wellFormed = text, wellFormed && ok
	}
	for i, field := range []*uint32{&n.id, &n.space, &n.register} {
		number, ok := node.At(3 + i).AsInt()
		*field, wellFormed = uint32(number), wellFormed && ok
	}
	if !wellFormed {
		if node != nil {
			within = cmp.Or(node.Pos, within)
		}
		ir.Fail(within, "a node of !%s holds a resource's name, class and kind, and then its ID, space and register", namesName)
	}
	return n
}

// restoreNames names the resources that have no name. While a class has as many resources as before,
// an edit has at most moved them, and their IDs tell which is which. Otherwise the IDs may have shifted, and the registers tell.
func restoreNames(p *dxil.Program, names []name) {
	for class, resources := range p.Resources {
		noted := slices.DeleteFunc(slices.Clone(names), func(n name) bool { return n.class != dxil.ResourceClass(class).String() })
		key := func(of identity) identity {
			if len(noted) == len(resources) {
				return identity{id: of.id}
			}
			return identity{kind: of.kind, space: of.space, register: of.register}
		}
		texts := map[identity]string{}
		for _, n := range noted {
			texts[key(n.identity)] = n.text
		}
		for _, r := range resources {
			r.Name = cmp.Or(r.Name, texts[key(nameOf(r).identity)])
		}
	}
}
