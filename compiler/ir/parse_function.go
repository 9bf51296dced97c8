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

// A localName is %name, or %number if the name is empty.
type localName struct {
	name   string
	number int
}

const nextFreeNumber = -1

// optionalName takes the name of a value or block being defined, if there is one.
func (p *parser) optionalName(named, numbered tokenKind) reference[localName] {
	id := referenceTo(p, localName{number: nextFreeNumber})
	switch p.kind {
	case named:
		id.to = localName{name: p.text}
	case numbered:
		id.to.number = p.number()
	default:
		return id
	}
	p.next()
	return id
}

// takeNumber returns the number that a definition without a name gets. Numbers may have gaps and be out of order.
func (p *parser) takeNumber(id localName) int {
	if id.number != nextFreeNumber {
		p.nextNumber = id.number
	}
	p.nextNumber++
	return p.nextNumber - 1
}

// defineLocal gives v its name or number, and resolves the forward references to that.
func (p *parser) defineLocal(id reference[localName], v *Value) {
	var earlier *Value
	v.Name = id.to.name
	if v.Name != "" {
		entry := p.named.entry(v.Name)
		earlier = *entry
		*entry = v
	} else {
		n := p.takeNumber(id.to)
		earlier = p.numbered.get(n)
		p.numbered.set(n, v)
		if earlier != nil && earlier.Op != OpPlaceholder && id.to.number == nextFreeNumber {
			Fail(v.Pos, "this value has no name, and the next number, %%%d, is taken", n)
		}
	}
	if earlier == nil {
		return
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
	var v *Value
	if p.kind == tokLocal {
		entry := p.named.entry(p.text)
		if *entry == nil {
			*entry = p.forwardLocal(t, p.text)
		}
		v = *entry
	} else {
		n := p.number()
		v = p.numbered.get(n)
		if v == nil {
			v = p.forwardLocal(t, "")
			p.numbered.set(n, v)
		}
	}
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
	var paramNames []reference[localName]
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

func (p *parser) functionBody(f *Function, paramNames []reference[localName]) {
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
	var label *Value
	if id.to.name != "" {
		entry := p.named.entry(id.to.name)
		if *entry == nil {
			*entry = p.f.NewBlock(id.to.name).Label()
		}
		label = *entry
	} else {
		if id.to.number == nextFreeNumber && !p.awaitsBlock(p.nextNumber) {
			if n := numberInComment(gap); n != nextFreeNumber && p.awaitsBlock(n) {
				id.to.number = n
			}
		}
		n := p.takeNumber(id.to)
		label = p.numbered.get(n)
		if label == nil {
			label = p.f.NewBlock("").Label()
			p.numbered.set(n, label)
		}
	}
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
	label := p.numbered.get(n)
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
