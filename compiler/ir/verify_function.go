package ir

import "slices"

// functionState is the verifier's knowledge of one function.
type functionState struct {
	f      *Function
	locals []localInfo // by value ID
	edges  []edgeInfo  // by block ID
}

type localInfo struct {
	value *Value
	order int32 // in the function's text
	block int32
}

// edgeInfo describes the edges from one predecessor into the block being checked.
type edgeInfo struct {
	into  *Block
	count int32
	phi   *Value // the last phi that named the predecessor,
	named int32  // how often it did,
	value *Value // and with what
}

func (c *verifier) function(f *Function) {
	c.signature(f)
	if f.IsDeclaration() {
		return
	}
	failIf(f.IsIntrinsic(), f.Pos, "%s is an intrinsic, so it cannot have a body", describe(&f.Value))
	c.f = f
	c.locals = append(c.locals[:0], make([]localInfo, f.NumValueIDs())...)
	c.edges = append(c.edges[:0], make([]edgeInfo, f.NumBlockIDs())...)
	c.structure()
	if f.flow != nil && !f.flow.equals(newFlowGraph(f)) {
		Fail(f.Pos, "the control flow of %s was changed behind its back, by assigning to a branch's Op", describe(&f.Value))
	}
	for b := f.first; b != nil; b = b.next {
		c.phis(b)
		for v := b.first; v != nil; v = v.next {
			c.instruction(v)
		}
	}
}

func (c *verifier) signature(f *Function) {
	signature := f.Elem
	if signature.Kind != KindFunction || !slices.EqualFunc(f.Params, signature.Fields, func(v *Value, t *Type) bool { return v.Type == t }) {
		Fail(f.Pos, "the parameters of %s do not match its type '%s'", describe(&f.Value), signature)
	}
	allowed := func(t *Type) bool { return t.isData() || t.Kind == KindToken && f.IsIntrinsic() }
	if result := signature.Elem; result.Kind != KindVoid && !allowed(result) {
		Fail(f.Pos, "%s cannot return '%s'", describe(&f.Value), result)
	}
	for _, t := range signature.Fields {
		failIf(!allowed(t) && (t.Kind != KindMetadata || !f.IsIntrinsic()), f.Pos, "%s cannot take a '%s'", describe(&f.Value), t)
	}
	if f.IsIntrinsic() {
		checkIntrinsic(f)
	}
}

// structure checks the lists of blocks and instructions, and the edges, which all else relies on.
func (c *verifier) structure() {
	order := int32(0)
	add := func(v *Value, b *Block) {
		if v.ID <= 0 || int(v.ID) >= len(c.locals) || c.locals[v.ID].value != nil {
			Fail(v.Pos, "%s has no ID of its own in %s: it comes from another function", describe(v), describe(&c.f.Value))
		}
		order++
		c.locals[v.ID] = localInfo{v, order, b.ID()}
	}
	for _, param := range c.f.Params {
		add(param, c.f.first)
	}
	for b := c.f.first; b != nil; b = b.next {
		if b.Func != c.f || b.last == nil || !b.last.Op.IsTerminator() {
			Fail(b.label.Pos, "%s must end in a terminator, such as 'ret' or 'br'", describe(&b.label))
		}
		for v := b.first; v != nil; v = v.next {
			switch {
			case v.Block != b || !v.IsInstruction():
				Fail(v.Pos, "%s is on the list of a block that it is not in", describe(v))
			case v.Op.IsTerminator() && v != b.last:
				Fail(v.Pos, "'%s' must be the last instruction of its block", v.Op)
			case v.Op == OpPhi && v.prev != nil && v.prev.Op != OpPhi:
				Fail(v.Pos, "a phi must come before the other instructions of its block")
			}
			add(v, b)
		}
		c.usersAreLive(&b.label)
		c.targets(b.last)
	}
}

func (c *verifier) targets(terminator *Value) {
	for i := range terminator.operands {
		target := requiredOperand(terminator, i, terminator.Pos)
		switch {
		case target.Op != OpLabel:
		case target.Block.Func != c.f:
			Fail(terminator.Pos, "this branches to %s, which is not in the function", describe(target))
		case target.Block == c.f.first:
			Fail(terminator.Pos, "nothing may branch to the entry block")
		}
	}
}

// usersAreLive finds the users that a pass made or detached and then forgot.
func (c *verifier) usersAreLive(v *Value) {
	for u := v.firstUse; u != nil; u = u.next {
		if user := u.user; u.value != v || user.Block == nil || user.Block.Func != c.f {
			Fail(v.Pos, "%s is used by an instruction ('%s') that is not in the function", describe(v), user.Op)
		}
	}
}

func (c *verifier) instruction(v *Value) {
	for i := range v.operands {
		operand := requiredOperand(v, i, v.Pos)
		switch {
		case operand.IsConstant():
			c.constant(operand, v.Pos)
		case operand.Op == OpLabel:
			if !v.Op.IsTerminator() && v.Op != OpPhi {
				Fail(v.Pos, "'%s' cannot take a label", v.Op)
			}
		case operand.Op == OpMetadata:
			c.metadataOperand(v, operand.Metadata())
		default:
			c.dominates(c.local(v, operand), v, i)
		}
	}
	c.usersAreLive(v)
	c.operation(v)
	if v.rare != nil && v.Location() != nil {
		c.location(v, v.Location())
	}
}

func (c *verifier) local(user, v *Value) *localInfo {
	if !v.IsLocal() || int(v.ID) >= len(c.locals) || c.locals[v.ID].value != v {
		Fail(user.Pos, "'%s' uses %s, which is not in this function: it was erased, never inserted, or is another's", user.Op, describe(v))
	}
	return &c.locals[v.ID]
}

// dominates checks that a definition has always run by the time that operand i of user is needed.
func (c *verifier) dominates(definition *localInfo, user *Value, i int) {
	v := definition.value
	at := user.Block
	inOrder := definition.order < c.locals[user.ID].order
	if user.Op == OpPhi && i%2 == 0 {
		// A phi reads its operand at the end of the block that it comes from.
		at = user.Operand(i + 1).Block
		inOrder = true
	}
	switch {
	case v.Op == OpParam || definition.block == at.ID() && inOrder:
	case v == user && v.Op != OpPhi:
		failIf(c.f.Dominators().Reachable(at), user.Pos, "only a phi can use its own result")
	case c.f.Dominators().Reachable(at) && (v.Block == at || !c.f.Dominators().Dominates(v.Block, at)):
		panic(Errorf(user.Pos, "%s is used here, but its definition does not dominate this use: some path gets here without it", describe(v)).
			WithNote(v.Pos, "it is defined here"))
	}
}

// phis checks that each phi of b has one entry for each edge into b.
func (c *verifier) phis(b *Block) {
	if b.first.Op != OpPhi {
		return
	}
	numEdges := 0
	for pred := range b.Predecessors() {
		edge := &c.edges[pred.ID()]
		if edge.into != b {
			*edge = edgeInfo{into: b}
		}
		edge.count++
		numEdges++
	}
	for phi := b.first; phi.Op == OpPhi; phi = phi.next {
		for i := 0; i < len(phi.operands); i += 2 {
			c.phiEntry(phi, i)
		}
		if phi.NumIncoming() == numEdges {
			continue
		}
		for pred := range b.Predecessors() {
			if edge := &c.edges[pred.ID()]; edge.phi != phi || edge.named < edge.count {
				panic(Errorf(phi.Pos, "this phi needs an entry for each edge from %s", describe(pred.Label())).
					WithNote(pred.last.Pos, "the edge is here"))
			}
		}
	}
}

func (c *verifier) phiEntry(phi *Value, i int) {
	if i+1 == len(phi.operands) || requiredOperand(phi, i+1, phi.Pos).Op != OpLabel {
		Fail(phi.Pos, "a phi's operands are pairs of a value and a block")
	}
	value, label := phi.Operand(i), phi.Operand(i+1)
	if label.Block.Func != c.f || c.edges[label.ID].into != phi.Block {
		Fail(phi.Pos, "entry %d of this phi is for %s, which does not branch here", i/2+1, describe(label))
	}
	edge := &c.edges[label.ID]
	if edge.phi != phi {
		edge.phi = phi
		edge.named = 0
		edge.value = value
	}
	edge.named++
	failIf(edge.named > edge.count, phi.Pos, "this phi has more entries for %s than there are edges from it", describe(label))
	failIf(edge.value != value, phi.Pos, "this phi has different values for %s", describe(label))
}

func (c *verifier) metadataOperand(user *Value, md *Metadata) {
	failIf(user.Op != OpCall && user.Op != OpDebugRecord, user.Pos, "'%s' cannot take metadata", user.Op)
	check := func(v *Value) {
		if v != nil && !v.IsConstant() {
			c.local(user, v)
		}
	}
	check(md.Value)
	if md.Is("DIArgList") {
		for _, field := range md.Fields {
			check(field.Node.AsValue())
		}
	}
}

// How far the search for a cycle has got at a node.
const (
	unseen = iota
	onPath
	acyclic
)

// location checks that v's location is one, and that following its calls and scopes outward ends.
func (c *verifier) location(v *Value, location *Metadata) {
	failIf(!location.Is("DILocation"), v.Pos, "the debug location of an instruction must be a !DILocation")
	if c.scopes[location.ID] != unseen {
		return
	}
	c.chain(location, "inlinedAt", func(md *Metadata) {
		scope := md.Field("scope").Node
		if !md.Is("DILocation") || scope == nil || scope.Kind != MetadataSpecial || scope.Is("DILocation") {
			Fail(md.Pos, "expected a !DILocation that has a scope")
		}
		c.chain(scope, "scope", func(*Metadata) {})
	})
}

// chain visits the nodes that following one field from start leads to, each once in all.
func (c *verifier) chain(start *Metadata, field string, visit func(*Metadata)) {
	md := start
	for ; md != nil && c.scopes[md.ID] == unseen; md = md.Field(field).Node {
		c.scopes[md.ID] = onPath
		visit(md)
	}
	if md != nil && c.scopes[md.ID] == onPath {
		Fail(md.Pos, "following '%s' from this node leads back to it", field)
	}
	for md := start; md != nil && c.scopes[md.ID] == onPath; md = md.Field(field).Node {
		c.scopes[md.ID] = acyclic
	}
}
