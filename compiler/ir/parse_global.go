package ir

import "slices"

func (p *parser) globalName() symbolName {
	if p.kind == tokGlobalID {
		return symbolName{number: p.number()}
	}
	p.need(p.kind == tokGlobal, "a name that starts with '@'")
	return symbolName{name: p.text}
}

// findGlobal returns a global, its placeholder, or nil.
func (p *parser) findGlobal(id symbolName) *Value {
	if id.name == "" {
		return *p.numberedGlobals.entry(id.number)
	}
	return p.globals[id.name]
}

func (p *parser) setGlobal(id symbolName, v *Value) {
	if id.name == "" {
		*p.numberedGlobals.entry(id.number) = v
	} else {
		p.globals[id.name] = v
	}
}

// globalReference returns the global that id names, or a placeholder if it is defined further on.
func (p *parser) globalReference(id reference[symbolName], t *Type) *Value {
	v := p.findGlobal(id.to)
	switch {
	case t.Kind != KindPointer:
		Fail(posAt(id.start), "'%s' is an address, so its type must be a pointer and not '%s'", p.spelling(id.start, id.end), t)
	case v == nil:
		v = p.m.NewInstruction(OpPlaceholder, t)
		v.Name = id.to.name
		v.Pos = posAt(id.start)
		p.setGlobal(id.to, v)
		p.globalUses = append(p.globalUses, reference[*Value]{v, id.start, id.end})
	case v.Type != t:
		p.typeClash(posAt(id.start), p.spelling(id.start, id.end), v, t)
	}
	return v
}

// typeClash reports a use, at pos and as type t, of a value or placeholder that has another type.
func (p *parser) typeClash(pos Pos, name string, v *Value, t *Type) {
	if t.IsPointer() && v.Type.IsPointer() && p.m.Triple != dxcTriple {
		// Only an LLVM that reads every T* as ptr takes this, and some of its tests rely on that.
		p.learnDialect(certainlyOpaque)
	}
	line := p.m.Locate(v.Pos).Line
	if v.Op == OpPlaceholder {
		Fail(pos, "'%s' is used here as '%s', but as '%s' on line %d", name, t, v.Type, line)
	}
	Fail(pos, "'%s' is used here as '%s', but line %d defines it as '%s'", name, t, line, v.Type)
}

// define makes v what a name stands for. earlier is what it stood for until now: a placeholder, or nil.
func (p *parser) define(v, earlier *Value, start, end int) {
	switch {
	case earlier == nil:
	case earlier.Op != OpPlaceholder:
		Fail(posAt(start), "'%s' is already defined on line %d", p.spelling(start, end), p.m.Locate(earlier.Pos).Line)
	case earlier.Type != v.Type:
		p.typeClash(earlier.Pos, p.spelling(start, end), v, earlier.Type)
	default:
		resolvePlaceholder(earlier, v)
	}
}

func (p *parser) defineGlobal(id reference[symbolName], g *Global, prefix *Global) {
	g.Pos = posAt(id.start)
	g.Linkage = prefix.Linkage
	g.DSOLocal = prefix.DSOLocal
	g.Visibility = prefix.Visibility
	g.DLLStorage = prefix.DLLStorage
	g.ThreadLocal = prefix.ThreadLocal
	g.UnnamedAddr = prefix.UnnamedAddr
	p.define(&g.Value, p.findGlobal(id.to), id.start, id.end)
	p.setGlobal(id.to, &g.Value)
}

// globalPrefix reads the keywords that come before the type of any global, and reports whether they gave a linkage.
func (p *parser) globalPrefix(g *Global) (hasLinkage bool) {
	g.Linkage, hasLinkage = valueNamed(p.word(), External, ExternWeak)
	if hasLinkage {
		p.next()
	}
	g.DSOLocal = p.acceptOneOf("dso_local", "dso_preemptable") == "dso_local"
	if !p.acceptWord("default") {
		g.Visibility = p.acceptOneOf("hidden", "protected")
	}
	g.DLLStorage = p.acceptOneOf("dllimport", "dllexport")
	g.ThreadLocal = p.acceptOneOf("thread_local")
	if g.ThreadLocal != "" && p.kind == '(' {
		g.ThreadLocal += "(" + p.attrArgument() + ")"
	}
	p.unnamedAddr(g)
	return hasLinkage
}

func (p *parser) unnamedAddr(g *Global) {
	g.UnnamedAddr = p.acceptOneOf("unnamed_addr", "local_unnamed_addr")
}

func (p *parser) globalDefinition() {
	id := referenceTo(p, p.globalName())
	p.next()
	p.expect('=')
	var prefix Global
	isDeclaration := p.globalPrefix(&prefix) && (prefix.Linkage == External || prefix.Linkage == ExternWeak)
	if p.word() == "ifunc" {
		p.unsupported("'ifunc'")
	}
	if p.acceptWord("alias") {
		p.alias(id, &prefix)
		return
	}
	addrSpace := p.addrSpace()
	externallyInitialized := p.acceptWord("externally_initialized")
	kind := p.acceptOneOf("global", "constant")
	p.need(kind != "", "'global' or 'constant'")
	g := p.m.NewGlobal(id.to.name, p.memberType(), addrSpace)
	g.Constant = kind == "constant"
	g.ExternallyInitialized = externallyInitialized
	p.defineGlobal(id, g, &prefix)
	if !isDeclaration {
		// What starts the next line may be the value, but is more likely the next definition.
		if p.startsLine() && (p.atOtherWord(g.Elem) || p.peek().kind == '=') {
			Fail(g.Pos, "'%s' needs an initial value, or 'external'", p.spelling(id.start, id.end))
		}
		g.SetInitializer(p.constant(g.Elem))
	}
	for p.accept(',') {
		switch {
		case p.kind == tokMeta:
			p.attachment(&g.Value)
		case p.atPlacement():
			p.placement(g)
		default:
			p.expected("'align', 'section', 'comdat' or metadata")
		}
	}
	g.SetAttrs(p.functionAttrs(nil, nil))
}

// atOtherWord reports whether the current token is a word that starts no constant of type t.
func (p *parser) atOtherWord(t *Type) bool {
	return p.kind == tokWord && p.keyword().op == OpInvalid && p.wordConstant(t) == nil && p.text != "c"
}

// alias reads "T, ptr @target", or LLVM 3.7's "T* @target".
func (p *parser) alias(id reference[symbolName], prefix *Global) {
	pos := p.pos()
	var valueType *Type
	var target *Value
	if p.keyword().op == OpInvalid {
		valueType = p.anyType()
		if !p.accept(',') {
			target = p.constant(valueType)
			valueType = nil
		}
	}
	if target == nil && p.keyword().op != OpInvalid {
		target = p.constantExpr("the alias's target")
	} else if target == nil {
		target = p.typedConstant()
	}
	if valueType == nil {
		valueType = target.Type.Elem
	}
	failIf(!target.Type.IsPointer() || valueType == nil, pos, "an alias needs a type and a pointer: alias i32, ptr @target")
	g := p.m.NewGlobal(id.to.name, valueType, target.Type.AddrSpace)
	g.Op = OpAlias
	g.SetInitializer(target)
	p.defineGlobal(id, g, prefix)
}

// atPlacement reports whether a clause is next that says where a variable or function goes.
func (p *parser) atPlacement() bool {
	return slices.Contains([]string{"align", "section", "comdat", "partition", "code_model"}, p.word())
}

func (p *parser) placement(g *Global) {
	clause := p.text
	ownName := referenceTo(p, g.Name)
	p.next()
	switch {
	case clause == "align":
		g.SetAlign(p.alignment())
	case clause == "section":
		g.Section = p.stringLiteral()
	case clause == "comdat" && p.kind != '(':
		g.Comdat = p.comdat(ownName)
	case clause == "comdat":
		p.next()
		p.need(p.kind == tokComdat, "a name that starts with '$'")
		g.Comdat = p.comdat(referenceTo(p, p.text))
		p.next()
		p.expect(')')
	default: // the others concern only object files
		p.stringLiteral()
	}
}

func (p *parser) comdat(name reference[string]) *Comdat {
	c := p.comdats[name.to]
	if c == nil {
		c = &Comdat{Name: name.to}
		p.comdats[name.to] = c
		p.m.Comdats = append(p.m.Comdats, c)
		p.comdatUses = append(p.comdatUses, reference[*Comdat]{c, name.start, name.end})
	}
	return c
}

func (p *parser) comdatDefinition() {
	c := p.comdat(referenceTo(p, p.text))
	if c.Selection != "" {
		p.fail("the comdat '$%s' is defined twice", c.Name)
	}
	p.next()
	p.expect('=')
	p.expectWord("comdat")
	c.Selection = p.acceptOneOf("any", "exactmatch", "largest", "nodeduplicate", "noduplicates", "samesize")
	switch c.Selection {
	case "noduplicates": // its name before LLVM 13
		c.Selection = "nodeduplicate"
	case "":
		p.expected("any, exactmatch, largest, nodeduplicate or samesize")
	}
}

func (p *parser) resolveGlobals() {
	for _, use := range p.comdatUses {
		if use.to.Selection == "" {
			Fail(posAt(use.start), "the comdat '$%s' is never defined", use.to.Name)
		}
	}
	for _, use := range p.globalUses {
		if use.to.Op == OpPlaceholder && !p.declareIntrinsic(use.to) {
			Fail(posAt(use.start), "'%s' is never defined or declared", p.spelling(use.start, use.end))
		}
	}
}

// declareIntrinsic declares an intrinsic from its calls. A name with no type suffix may have several signatures.
func (p *parser) declareIntrinsic(placeholder *Value) bool {
	calls := placeholder.Users()
	if !isIntrinsicName(placeholder.Name) || placeholder.InMetadata() || placeholder.Type.AddrSpace != 0 ||
		slices.ContainsFunc(calls, func(v *Value) bool { return v.Op != OpCall || v.Operand(v.NumOperands()-1) != placeholder }) {
		return false
	}
	var first *Function
	for _, call := range calls {
		if first == nil {
			first = p.m.NewFunction(placeholder.Name, call.Elem)
		}
		f := first
		if call.Elem != first.Elem {
			f = p.m.Intrinsic(first.IntrinsicName(), call.Elem)
		}
		if f.Pos == 0 {
			f.Pos = call.Pos
		}
		call.SetOperand(call.NumOperands()-1, &f.Value)
	}
	return !placeholder.HasUses()
}
