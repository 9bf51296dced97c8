package ir

import "strings"

// body is the parser's state within one function.
type body struct {
	f          *Function // nil outside a function's body
	named      nameTable
	numbered   numberTable[Value]
	nextNumber int
	localUses  []reference[*Value] // forward references to values and blocks
}

// A symbolName is what follows the sigil of a value or a block: its name or, if that is empty, its number.
type symbolName struct {
	name   string
	number int
}

const nextFreeNumber = -1

// optionalName takes the name of a value or block being defined, if there is one.
func (p *parser) optionalName(named, numbered tokenKind) reference[symbolName] {
	id := referenceTo(p, symbolName{number: nextFreeNumber})
	switch p.kind {
	case named:
		id.to = symbolName{name: p.text}
	case numbered:
		id.to.number = p.number()
	default:
		return id
	}
	p.next()
	return id
}

// withNumber gives a definition that has neither name nor number the next free one. Numbers may have gaps and be out of order.
func (p *parser) withNumber(id symbolName) symbolName {
	if id.number == nextFreeNumber {
		id.number = p.nextNumber
	}
	if id.name == "" {
		p.nextNumber = id.number + 1
	}
	return id
}

// localEntry returns where a value or a block of the function is kept. If that holds nil, the caller must fill it at once.
func (p *parser) localEntry(id symbolName) **Value {
	if id.name == "" {
		return p.numbered.entry(id.number)
	}
	return p.named.entry(id.name)
}

// defineLocal gives v its name or number, and resolves the forward references to that.
func (p *parser) defineLocal(id reference[symbolName], v *Value) {
	v.Name = id.to.name
	name := p.withNumber(id.to)
	entry := p.localEntry(name)
	earlier := *entry
	*entry = v
	if earlier == nil {
		return
	}
	if earlier.Op != OpPlaceholder && id.to.number == nextFreeNumber {
		Fail(v.Pos, "this value has no name, and the next number, %%%d, is taken", name.number)
	}
	if earlier.Op == OpLabel && earlier.Block.first == nil && earlier.Block != v.Block {
		p.typeClash(earlier.Pos, p.spelling(id.start, id.end), v, earlier.Type)
	}
	p.define(v, earlier, id.start, id.end)
}

// local returns the value or label that the current token names.
func (p *parser) local(t *Type) *Value {
	if p.f == nil {
		p.fail("'%s' is a local value, but this is outside any function", p.token())
	}
	id := symbolName{name: p.text}
	if p.kind == tokLocalID {
		id = symbolName{number: p.number()}
	}
	entry := p.localEntry(id)
	if *entry == nil {
		*entry = p.forwardLocal(t, id.name)
	}
	v := *entry
	if v.Type != t {
		p.typeClash(p.pos(), p.token(), v, t)
	}
	p.next()
	return v
}

// forwardLocal stands for a local that is defined further on. A block is made at once, and moved into place later.
func (p *parser) forwardLocal(t *Type, name string) *Value {
	var v *Value
	if t.Kind == KindLabel {
		v = p.f.NewBlock(name).Label()
	} else {
		v = p.m.NewInstruction(OpPlaceholder, t)
	}
	v.Name = name
	v.Pos = p.pos()
	// Most are resolved soon, and need not pile up.
	for n := len(p.localUses); n > 0 && !isPending(p.localUses[n-1].to); n-- {
		p.localUses = p.localUses[:n-1]
	}
	p.localUses = append(p.localUses, referenceTo(p, v))
	return v
}

// isPending reports whether v has been used but not yet defined.
func isPending(v *Value) bool {
	return v.Op == OpPlaceholder || v.Op == OpLabel && v.Block.first == nil
}

func (p *parser) function() {
	isDefinition := p.text == "define"
	p.next()
	var prefix Global // collects what comes before the name
	prefix.Type = p.m.Void
	for p.kind == tokMeta {
		p.attachment(&prefix.Value)
	}
	p.globalPrefix(&prefix)
	convention := p.callingConv()
	resultAttrs := p.attrSet()
	result := p.anyType()
	id := referenceTo(p, p.globalName())
	p.next()
	var paramAttrs []AttrSet
	var paramNames []reference[symbolName]
	signature := p.functionType(result, func(i int) {
		paramAttrs = p.paramAttrs(paramAttrs, i)
		paramNames = append(paramNames, p.optionalName(tokLocal, tokLocalID))
	})
	f := p.m.NewFunction(id.to.name, signature)
	p.unnamedAddr(&prefix)
	p.defineGlobal(id, &f.Global, &prefix)
	pos := p.pos()
	addrSpace := p.addrSpace()
	failIf(addrSpace != 0, pos, "a function must be in address space 0")
	f.SetCallingConv(convention)
	f.SetAttachments(prefix.Attachments())
	f.SetAttrs(p.functionAttrs(resultAttrs, paramAttrs))
	for p.atPlacement() {
		p.placement(&f.Global)
	}
	switch p.word() {
	case "gc", "prefix", "prologue", "personality":
		p.unsupported("a function's '" + p.text + "' clause")
	}
	if isDefinition {
		for p.kind == tokMeta {
			p.attachment(&f.Value)
		}
		p.functionBody(f, paramNames)
	}
}

func (p *parser) functionBody(f *Function, paramNames []reference[symbolName]) {
	p.f = f
	p.nextNumber = 0
	p.localUses = p.localUses[:0]
	p.named.reset()
	p.numbered.reset()
	for i, param := range f.Params {
		param.Pos = posAt(paramNames[i].start)
		p.defineLocal(paramNames[i], param)
	}
	p.expect('{')
	var b *Block
	for b == nil || p.kind != '}' && p.word() != "uselistorder" {
		b = p.blockLabel(b)
		for b.last == nil || !b.last.Op.IsTerminator() {
			p.instruction(b)
		}
	}
	for p.word() == "uselistorder" {
		p.skipUseListOrder()
	}
	for _, use := range p.localUses {
		if isPending(use.to) {
			Fail(posAt(use.start), "'%s' is never defined in this function", p.spelling(use.start, use.end))
		}
	}
	p.expect('}')
	p.f = nil
}

// blockLabel starts the block that follows previous. It need not have a label.
func (p *parser) blockLabel(previous *Block) *Block {
	gap := p.src[p.last:p.start]
	id := p.optionalName(tokLabel, tokLabelID)
	if id.to.number == nextFreeNumber && !p.awaitsBlock(p.nextNumber) {
		if n := numberInComment(gap); n != nextFreeNumber && p.awaitsBlock(n) {
			id.to.number = n
		}
	}
	entry := p.localEntry(p.withNumber(id.to))
	if *entry == nil {
		*entry = p.f.NewBlock(id.to.name).Label()
	}
	label := *entry
	if label.Op == OpPlaceholder {
		Fail(label.Pos, "this is used as '%s', but it names the block on line %d", label.Type, p.m.Locate(posAt(id.start)).Line)
	}
	if !isPending(label) {
		Fail(posAt(id.start), "this block's label is already defined on line %d", p.m.Locate(label.Pos).Line)
	}
	label.Pos = posAt(id.start)
	label.Block.MoveAfter(previous)
	return label.Block
}

// awaitsBlock reports whether something has named block %n, which has not come yet.
func (p *parser) awaitsBlock(n int) bool {
	label := *p.numbered.entry(n)
	return label != nil && label.Op == OpLabel && isPending(label)
}

// numberInComment finds the number in the "; <label>:12" of old LLVM. It stays right when someone adds or removes lines.
func numberInComment(gap string) int {
	_, rest, _ := strings.Cut(gap, "<label>:")
	if digits := rest[:skipClass(rest, 0, classDigit)]; digits != "" && len(digits) < 10 {
		n, _ := decimal(digits)
		return int(n)
	}
	return nextFreeNumber
}
