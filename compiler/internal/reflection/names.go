package reflection

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file keeps the names of resources, which the DXIL part lacks, and matches them to the resources of an edited
// module.

// A name is a resource's name, with what identifies the resource after an edit.
type name struct {
	text, class string
	id          uint32
	place
}

type place struct {
	structName      string // such as class.Texture2D<float>
	space, register uint32
}

func nameOf(r *dxil.Resource) name {
	n := name{r.Name, r.Class.String(), r.ID, place{space: r.Space, register: r.LowerBound}}
	if t := r.HLSLType(); t != nil {
		n.structName = t.Name
	}
	return n
}

func (n name) node(m *ir.Module) *ir.Metadata {
	return m.Tuple(m.StringMetadata(n.text), m.StringMetadata(n.class), m.StringMetadata(n.structName),
		m.IntMetadata(int(n.id)), m.IntMetadata(int(n.space)), m.IntMetadata(int(n.register)))
}

func readName(node *ir.Metadata, within ir.Pos) name {
	var n name
	wellFormed := node.Len() == 6
	for i, field := range []*string{&n.text, &n.class, &n.structName} {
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
		ir.Fail(within, "a node of !%s holds a resource's name, class and struct, and then its ID, space and register", namesName)
	}
	return n
}

// restoreNames names the resources that have no name. If a class still has the same IDs and types, an edit has at
// most changed registers, so names follow the IDs. Otherwise resources were added or removed and the IDs may have
// shifted, so names follow the registers.
func restoreNames(p *dxil.Program, names []name) {
	for class, resources := range p.Resources {
		noted := slices.DeleteFunc(slices.Clone(names), func(n name) bool { return n.class != dxil.ResourceClass(class).String() })
		sameList := slices.EqualFunc(noted, resources, func(n name, r *dxil.Resource) bool {
			return n.id == r.ID && n.structName == nameOf(r).structName
		})
		byPlace := map[place]string{}
		for _, n := range noted {
			byPlace[n.place] = n.text
		}
		for i, r := range resources {
			switch now := nameOf(r); {
			case r.Name != "":
			case sameList:
				r.Name = noted[i].text
			case byPlace[now.place] != "":
				r.Name = byPlace[now.place]
			case len(noted) == len(resources) && noted[i].space == now.space && noted[i].register == now.register:
				r.Name = noted[i].text // only its type has changed
			}
		}
	}
}
