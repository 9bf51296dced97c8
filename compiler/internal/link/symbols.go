package link

import "github.com/dxplay/dxplay/compiler/ir"

// A symbol is a global of the module being added, and what is to become of it.
type symbol struct {
	*ir.Global
	existing *ir.Global // what it links to in the destination, or nil
	used     bool       // by something that is taken
	taken    bool       // its definition is copied
}

// A resolver decides which symbols of one module are taken, and which are only declared.
type resolver struct {
	*linker
	src     unit
	how     mode
	byID    []*symbol
	seen    []bool // constants, by ID
	members map[*ir.Comdat][]*symbol
	taken   []*symbol // in the order in which they are searched for what they use
}

// choose decides what becomes of each symbol of a module.
func (l *linker) choose(src unit, how mode) (symbols []*symbol) {
	c := &resolver{
		linker: l, src: src, how: how, members: map[*ir.Comdat][]*symbol{},
		byID: make([]*symbol, src.NumConstantIDs()), seen: make([]bool, src.NumConstantIDs()),
	}
	inConstantBuffer := constantBufferMembers(src.Module)
	for _, g := range src.Symbols() {
		if inConstantBuffer[g] {
			l.renameApart(g)
		}
		s := &symbol{Global: g}
		if other := l.dst.Symbol(g.Name); other != nil && !g.Linkage.IsLocal() && !other.Linkage.IsLocal() {
			s.existing = other
		}
		symbols = append(symbols, s)
		c.byID[g.ID] = s
		if g.Comdat != nil {
			c.members[g.Comdat] = append(c.members[g.Comdat], s)
		}
	}
	for _, s := range symbols {
		if c.isWanted(s) {
			c.take(s)
		}
	}
	for i := 0; i < len(c.taken); i++ { // a search may take more
		c.search(c.taken[i])
	}
	return symbols
}

func isLinkOnce(g *ir.Global) bool { return g.Linkage == ir.LinkOnce || g.Linkage == ir.LinkOnceODR }
func isWeak(g *ir.Global) bool     { return g.Linkage == ir.WeakAny || g.Linkage == ir.WeakODR }

// isDiscardable reports whether a definition is left out when nothing uses it.
func isDiscardable(g *ir.Global) bool {
	return g.Linkage.IsLocal() || isLinkOnce(g) || g.Linkage == ir.AvailableExternally
}

// isDeclarationForLinker reports whether the real definition is in another module.
func isDeclarationForLinker(g *ir.Global) bool {
	return g.IsDeclaration() || g.Linkage == ir.AvailableExternally
}

// isWanted reports whether a definition is taken even if nothing in its own module uses it.
func (c *resolver) isWanted(s *symbol) bool {
	if s.Linkage == ir.Appending {
		return true
	}
	if c.how.onlyNeeded && (s.existing == nil || !s.existing.IsDeclaration()) {
		return false
	}
	if s.existing == nil {
		return !s.IsDeclaration() && (c.how.override || !isDiscardable(s.Global)) && !c.lostComdat(s)
	}
	reconcile(s.existing, s.Global)
	return !s.IsDeclaration() && !c.lostComdat(s) && c.replacesExisting(s)
}

// lostComdat reports whether an earlier module has already given the group that s belongs to.
func (c *resolver) lostComdat(s *symbol) bool {
	if s.Comdat == nil || c.comdats[s.Comdat.Name] == nil {
		return false
	}
	ours, theirs := c.comdats[s.Comdat.Name].Selection, s.Comdat.Selection
	if ours != theirs || ours != "any" && ours != "nodeduplicate" {
		ir.Fail(c.src.place(s.Pos), "the comdat '$%s' is '%s' here and '%s' in an earlier file: only 'any' or 'nodeduplicate' in both is supported",
			s.Comdat.Name, theirs, ours)
	}
	return ours == "any"
}

// replacesExisting reports whether a definition replaces its counterpart, and fails if both are strong.
func (c *resolver) replacesExisting(s *symbol) bool {
	old := s.existing
	switch {
	case c.how.override || old.Linkage == ir.Appending:
		return true
	case isDeclarationForLinker(s.Global):
		return old.IsDeclaration()
	case isDeclarationForLinker(old):
		return true
	case s.Linkage == ir.Common:
		return isLinkOnce(old) || isWeak(old) || old.Linkage == ir.Common && s.Elem.Size() > old.Elem.Size()
	case isLinkOnce(s.Global) || isWeak(s.Global):
		return isLinkOnce(old) && isWeak(s.Global)
	case isLinkOnce(old) || isWeak(old) || old.Linkage == ir.Common:
		return true
	}
	panic(c.clash(c.src.place(s.Pos), old.Pos, "'@"+s.Name+"' is defined in both"))
}

// clash returns an error that names the files of both places.
func (s *job) clash(here, earlier ir.Pos, what string) *ir.Error {
	return ir.Errorf(here, "%s %s and %s", what, s.fileOf(earlier), s.fileOf(here)).WithNote(earlier, "the earlier one is here")
}

// reconcile gives two globals of one name the properties that hold for both, such as the more restrictive
// visibility.
func reconcile(a, b *ir.Global) {
	if a.IsDeclaration() && b.IsDeclaration() {
		a.Constant = a.Constant && b.Constant
	}
	if a.Linkage == ir.Common && b.Linkage == ir.Common {
		a.SetAlign(max(a.Align(), b.Align()))
		b.SetAlign(a.Align())
	}
	if a.Visibility == "" || b.Visibility == "hidden" {
		a.Visibility = b.Visibility
	}
	if b.UnnamedAddr == "" || a.UnnamedAddr == "unnamed_addr" {
		a.UnnamedAddr = b.UnnamedAddr
	}
	b.Visibility, b.UnnamedAddr = a.Visibility, a.UnnamedAddr
}

func (c *resolver) take(s *symbol) {
	if !s.taken {
		s.taken = true
		s.used = true
		c.taken = append(c.taken, s)
	}
}

// search finds what a definition uses. Metadata keeps nothing alive.
func (c *resolver) search(s *symbol) {
	for _, member := range c.members[s.Comdat] {
		if isLinkOnce(member.Global) && (member.existing == nil || c.replacesExisting(member)) {
			c.take(member)
		}
	}
	delete(c.members, s.Comdat)
	c.useOperands(&s.Value)
	if f := s.Function(); f != nil {
		for v := range f.Instructions() {
			c.useOperands(v)
		}
	}
}

func (c *resolver) useOperands(v *ir.Value) {
	for _, operand := range v.Operands() {
		if !operand.IsConstant() || c.seen[operand.ID] {
			continue
		}
		c.seen[operand.ID] = true
		if s := c.byID[operand.ID]; s != nil {
			c.use(s)
		} else {
			c.useOperands(operand)
		}
	}
}

// use marks a symbol as used, and takes its definition if that was left out only for want of a use.
func (c *resolver) use(s *symbol) {
	s.used = true
	if !s.IsDeclaration() && (s.existing == nil || isDeclarationForLinker(s.existing)) && (isDiscardable(s.Global) || c.how.onlyNeeded) {
		c.take(s)
	}
}
