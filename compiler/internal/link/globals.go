package link

import (
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file makes the destination's globals and functions.

// maxAppended limits an array of appending linkage, each element of which is made.
const maxAppended = 1 << 20

// A definition is a global to copy, and the one that it becomes.
type definition struct {
	from, to *ir.Global
	head     *ir.Value // the initial value that an appending array goes after
}

// declare gives each symbol its counterpart in the destination. It returns the new ones: those that have a
// definition to copy, and those that are only declared.
func (c *copier) declare(symbols []*symbol) (taken, declared []definition) {
	for _, s := range symbols {
		var g *ir.Global
		switch f := s.Function(); {
		case s.taken:
			d := c.replace(s)
			g = d.to
			taken = append(taken, d)
		case s.used && s.existing != nil && f != nil && f.IsIntrinsic() && s.existing.Elem != c.typ(s.Elem):
			// A name with no type suffix, or one that spells a struct's name, can stand for several signatures.
			g = &c.dst.Intrinsic(f.IntrinsicName(), c.typ(s.Elem)).Global
			c.copyProperties(g, s.Global)
		case s.existing != nil:
			g = s.existing
		case s.used:
			g = c.newGlobal(s.Global, c.typ(s.Elem), false)
			if g.Linkage != ir.ExternWeak {
				g.Linkage = ir.External
			}
			declared = append(declared, definition{from: s.Global, to: g})
		default:
			continue
		}
		c.Values[&s.Value] = c.cast(&g.Value, c.typ(s.Type))
	}
	return taken, declared
}

// replace makes the global for a definition, which takes over the uses of its counterpart.
func (c *copier) replace(s *symbol) definition {
	d, old, t := definition{from: s.Global}, s.existing, c.typ(s.Elem)
	if old != nil {
		if s.Linkage == ir.Appending || old.Linkage == ir.Appending {
			t, d.head = c.appendedType(s), old.Initializer()
		}
		old.Rename("")
	}
	d.to = c.newGlobal(s.Global, t, s.Op == ir.OpAlias)
	if s.Comdat != nil {
		if c.comdats[s.Comdat.Name] == nil {
			comdat := *s.Comdat
			c.comdats[comdat.Name] = &comdat
			c.dst.Comdats = append(c.dst.Comdats, &comdat)
		}
		d.to.Comdat = c.comdats[s.Comdat.Name]
	}
	if old != nil {
		old.ReplaceUses(c.cast(&d.to.Value, old.Type))
		c.replaced[old] = true
	}
	return d
}

// appendedType returns the type of an appending array, such as llvm.global_ctors, once s has been added to it.
func (c *copier) appendedType(s *symbol) *ir.Type {
	old, t, here := s.existing, c.typ(s.Elem), c.src.place(s.Pos)
	if old.IsDeclaration() {
		return t
	}
	if old.Linkage != s.Linkage || old.Elem.Elem != t.Elem || old.Constant != s.Constant {
		panic(c.clash(here, old.Pos, "the appending array '@"+s.Name+"' differs in linkage, type or constness between"))
	}
	if old.Elem.Len+t.Len > maxAppended {
		ir.Fail(here, "the appending array '@%s' grows past the limit of %d elements", s.Name, maxAppended)
	}
	return c.dst.ArrayType(old.Elem.Len+t.Len, t.Elem)
}

// newGlobal declares a global like model. If the name is taken by an internal one, that is renamed, since only
// external names matter.
func (c *copier) newGlobal(model *ir.Global, t *ir.Type, isAlias bool) *ir.Global {
	if holder := c.dst.Symbol(model.Name); holder != nil && !model.Linkage.IsLocal() {
		holder.Rename("")
		defer holder.Rename(model.Name)
	}
	var g *ir.Global
	if t.Kind == ir.KindFunction && !isAlias {
		g = &c.dst.NewFunction(model.Name, t).Global
	} else {
		g = c.dst.NewGlobal(model.Name, t, model.Type.AddrSpace)
	}
	if isAlias {
		g.Op = ir.OpAlias
	}
	c.copyProperties(g, model)
	return g
}

func (c *copier) copyProperties(g, model *ir.Global) {
	c.Properties(g, model)
	g.Comdat = nil // the model's is of the source
}

// cast returns a global's address as the pointer type that its users expect.
func (c *copier) cast(address *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case address.Type == t:
		return address
	case address.Type.AddrSpace != t.AddrSpace:
		return c.dst.ConstantExpr(c.dst.NewInstruction(ir.OpAddrSpaceCast, t, address))
	}
	return c.dst.ConstantExpr(c.dst.NewInstruction(ir.OpBitCast, t, address))
}

// define copies a body or an initial value.
func (c *copier) define(d definition) {
	switch {
	case d.from.Op == ir.OpFunction:
		c.Body(d.to.Function(), d.from.Function())
	case d.head != nil:
		var elements []*ir.Value
		for _, part := range [...]*ir.Value{d.head, c.Value(d.from.Initializer())} {
			for i := range part.Type.Len {
				elements = append(elements, part.Element(i))
			}
		}
		d.to.SetInitializer(c.dst.Aggregate(d.to.Elem, elements...))
	default:
		d.to.SetInitializer(c.Value(d.from.Initializer()))
	}
}

// internalize makes the definitions just taken internal, except those that something outside the program may still
// refer to.
func (c *copier) internalize(taken []definition) {
	listed := map[*ir.Value]bool{}
	if used := c.dst.Symbol("llvm.used"); used != nil && used.Op == ir.OpGlobal && !used.IsDeclaration() {
		for _, element := range used.Initializer().Operands() {
			for element.IsConstantExpr() {
				element = element.Operand(0)
			}
			listed[element] = true
		}
	}
	mustStay := func(g *ir.Global) bool {
		return g.Linkage == ir.AvailableExternally || g.DLLStorage == "dllexport" || g.ExternallyInitialized ||
			strings.HasPrefix(g.Name, "llvm.") || listed[&g.Value]
	}
	visibleGroups := map[*ir.Comdat]bool{}
	for _, d := range taken {
		if d.to.Comdat != nil && !d.to.Linkage.IsLocal() && mustStay(d.to) {
			visibleGroups[d.to.Comdat] = true
		}
	}
	for _, d := range taken {
		if g := d.to; !g.Linkage.IsLocal() && !mustStay(g) && !visibleGroups[g.Comdat] {
			g.Linkage, g.Visibility, g.Comdat = ir.Internal, "", nil
		}
	}
}
