package ir

import (
	"slices"
	"strings"
)

const maxAttachments = 256 // on one value

func (p *parser) namedMetadataDefinition() {
	named := p.namedMetadata[p.text]
	if named == nil {
		named = &NamedMetadata{Name: p.text, Pos: p.pos()}
		p.namedMetadata[p.text] = named
		p.m.NamedMetadata = append(p.m.NamedMetadata, named)
	}
	p.next()
	p.expect('=')
	p.expect('!')
	p.expect('{')
	for i := 0; p.more(i, '}'); i++ {
		named.Operands = append(named.Operands, p.node())
	}
}

// numberedNode returns the node that the current !N names. Its Pos is 0 until it is defined.
func (p *parser) numberedNode() *Metadata {
	entry := p.nodes.entry(p.number())
	if *entry == nil {
		*entry = p.m.NewMetadata(MetadataTuple)
		p.nodeUses = append(p.nodeUses, referenceTo(p, *entry))
	}
	return *entry
}

func (p *parser) nodeDefinition() {
	md := p.numberedNode()
	if md.Pos != 0 {
		p.fail("'!%s' is already defined on line %d", p.text, p.m.Locate(md.Pos).Line)
	}
	md.Pos = p.pos()
	p.next()
	p.expect('=')
	p.failIf(p.word() == "metadata", "this is the metadata syntax of LLVM 3.5 or older: the oldest that can be read is 3.7")
	p.nodeBody(md)
}

func (p *parser) checkNodesDefined() {
	for _, use := range p.nodeUses {
		if use.to.Pos == 0 {
			Fail(posAt(use.start), "the metadata '%s' is never defined: the text is cut short, or a filter such as Compiler Explorer's hid part of it",
				p.spelling(use.start, use.end))
		}
	}
}

// node reads a tuple or specialized node, by number or written in place.
func (p *parser) node() *Metadata {
	if p.kind == tokMetaID {
		md := p.numberedNode()
		p.next()
		return md
	}
	// A shader with debug info has the same few expressions thousands of times.
	text := ""
	if p.kind == tokMeta && p.text == "DIExpression" {
		text = p.src[p.start : p.start+strings.IndexByte(p.src[p.start:], ')')+1]
	}
	if md := p.expressions[text]; md != nil {
		p.end = p.start + len(text)
		p.next()
		return md
	}
	md := p.m.NewMetadata(MetadataTuple)
	start := p.start
	md.Pos = p.pos()
	p.nodeBody(md)
	if p.last-start == len(text) {
		p.expressions[text] = md
	}
	return md
}

func (p *parser) nodeBody(md *Metadata) {
	p.descend()
	md.Distinct = p.acceptWord("distinct")
	switch {
	case p.kind == tokMeta && strings.HasPrefix(p.text, "DI"):
		md.Kind = MetadataSpecial
		md.Text = p.text
		p.next()
		md.Fields = p.nodeFields(md.Text)
	case p.kind == tokMeta && p.peek().kind == '(':
		p.unsupported("the metadata class '!" + p.text + "'")
	case p.accept('!'):
		p.expect('{')
		for i := 0; p.more(i, '}'); i++ {
			var operand *Metadata
			if !p.acceptWord("null") {
				operand = p.metadata(false)
			}
			p.m.size += fieldSize
			md.Operands = append(md.Operands, operand)
		}
	default:
		p.expected("a metadata node, such as !0 or !{}")
	}
	p.depth--
}

// metadata reads a node, a string or a value. Only an instruction's operand may hold local values.
func (p *parser) metadata(mayBeLocal bool) *Metadata {
	switch {
	case p.kind == '!' && p.peek().kind == tokString:
		p.next()
		return p.m.StringMetadata(p.stringLiteral())
	case p.kind == tokMeta && p.text == "DIArgList" && !mayBeLocal:
		p.fail("!DIArgList can only be the operand of a debug record or a call")
	case p.kind == '!' || p.kind == tokMeta || p.kind == tokMetaID || p.word() == "distinct":
		return p.node()
	case mayBeLocal:
		return p.m.ValueMetadata(p.value(p.memberType()))
	}
	return p.m.ValueMetadata(p.constant(p.memberType()))
}

func (p *parser) metadataOperand() *Value { return p.m.MetadataOperand(p.metadata(true)) }

func (p *parser) nodeFields(class string) []Field {
	p.expect('(')
	base := len(p.fields)
	for i := 0; p.more(i, ')'); i++ {
		var field Field
		if p.kind == tokLabel && p.src[p.start] != '"' {
			field.Name = p.text
			p.next()
		}
		switch {
		case class == "DIArgList":
			field.Node = p.m.ValueMetadata(p.value(p.memberType()))
		case p.kind == tokInt || p.kind == tokWord && !p.startsMetadata():
			field.Literal = p.fieldLiteral()
		case class == "DIExpression":
			p.expected("a DWARF operation or a number")
		case p.kind == tokString:
			field.Node = p.m.StringMetadata(p.stringLiteral())
		default:
			field.Node = p.metadata(false)
		}
		p.m.size += attributeSize
		p.fields = append(p.fields, field)
	}
	fields := slices.Clone(p.fields[base:])
	p.fields = p.fields[:base]
	return fields
}

// startsMetadata tells a word that starts a value or a node from an enumerator.
func (p *parser) startsMetadata() bool {
	return p.text == "ptr" || p.text == "target" || p.text == "distinct" || p.scalarType(p.text) != nil
}

// fieldLiteral reads a number or an enumerator, or several with '|' between them.
func (p *parser) fieldLiteral() string {
	parts := []string{p.text}
	p.next()
	for p.accept('|') {
		p.need(p.kind == tokWord || p.kind == tokInt, "a flag")
		parts = append(parts, p.text)
		p.next()
	}
	return strings.Join(parts, " | ")
}

// attachment reads "!kind !node" and adds it to v.
func (p *parser) attachment(v *Value) {
	kind, attached := p.text, v.Attachments()
	p.failIf(len(attached) == maxAttachments, "there is more metadata here than the limit of %d attachments", maxAttachments)
	p.next()
	node := p.node()
	switch {
	case !v.IsInstruction():
		v.SetAttachments(append(slices.Clip(attached), Attachment{kind, node}))
	case kind == "dbg":
		v.SetLocation(node)
	default:
		v.Attach(kind, node)
	}
}

func (p *parser) debugRecord() *Value {
	pos := p.pos()
	kind, ok := valueNamed(p.text, RecordValue, RecordDeclareValue)
	if !ok {
		p.fail("unknown debug record '%s'", p.token())
	}
	p.next()
	p.expect('(')
	for i := 0; p.more(i, ')'); i++ {
		p.push(p.metadataOperand())
	}
	v := p.m.NewInstruction(OpDebugRecord, p.m.Void, p.pop(0)...)
	v.Pos = pos
	v.SetRecordKind(kind)
	return v
}
