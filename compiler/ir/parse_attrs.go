package ir

import (
	"slices"
	"strconv"
	"strings"
)

// An attrGroup is what #N stands for. Groups are defined after their uses.
type attrGroup struct {
	set   AttrSet
	alone *Attrs // shared by all that have this group and no other attribute
}

type groupUse struct {
	attrs *Attrs
	group *attrGroup
	pos   Pos
}

// attrSet reads the attributes of a result or parameter.
func (p *parser) attrSet() AttrSet {
	var set AttrSet
	for p.kind == tokString || p.keyword().attrRank != 0 {
		set = p.attribute(set)
	}
	return set
}

// attribute reads one attribute and adds it to set.
func (p *parser) attribute(set AttrSet) AttrSet {
	p.failIf(len(set) >= maxAttrs, "there are more attributes here than the limit of %d", maxAttrs)
	p.m.size += attributeSize
	a := Attr{Key: p.text, Quoted: p.kind == tokString}
	p.next()
	switch {
	case a.Quoted:
		if p.accept('=') {
			a.Value = p.stringLiteral()
		}
	case p.accept('=') || a.Key == "align" && p.kind != '(':
		a.Value = strconv.Itoa(p.alignment())
	case p.kind != '(' && (a.Key == "byval" || a.Key == "sret"):
		// Before LLVM 12 the pointer gave the type, and it may yet become opaque.
		a.Type = p.pointee
		if a.Type == nil {
			p.expected("the type that '" + a.Key + "' stands for, in parentheses")
		}
	case p.kind != '(':
	case a.Key == "denormal_fpenv":
		return p.denormalModes(set)
	case slices.Contains([]string{"byval", "sret", "byref", "elementtype", "inalloca", "preallocated"}, a.Key):
		p.next()
		a.Type = p.memberType()
		p.expect(')')
	default:
		a.Value = p.attrArgument()
	}
	return append(set, a)
}

// attrArgument returns the text in parentheses, spaced as LLVM spaces it.
func (p *parser) attrArgument() string {
	p.next()
	var text []byte
	depth := 0
	previous := tokenKind('(')
	for depth > 0 || p.kind != ')' {
		switch p.kind {
		case '(':
			depth++
		case ')':
			depth--
		case tokWord, tokLabel, tokInt, tokString, ',', '|':
		default:
			p.expected("')'")
		}
		if previous != '(' && p.kind != ')' && p.kind != ',' {
			text = append(text, ' ')
		}
		text = append(text, p.src[p.start:p.end]...)
		previous = p.kind
		p.next()
	}
	p.next()
	return string(text)
}

// denormalModes reads denormal_fpenv(output|input, float: output|input) as the string attributes that it replaced.
func (p *parser) denormalModes(set AttrSet) AttrSet {
	p.next()
	for i := 0; p.more(i, ')'); i++ {
		key := "denormal-fp-math"
		if p.kind == tokLabel && p.text == "float" {
			key += "-f32"
			p.next()
		}
		output := p.denormalMode()
		input := output
		if p.accept('|') {
			input = p.denormalMode()
		}
		set = append(set, Attr{Key: key, Value: output + "," + input, Quoted: true})
	}
	return set
}

func (p *parser) denormalMode() string {
	for _, mode := range [...]string{"ieee", "dynamic", "preserve-sign", "positive-zero"} {
		if p.acceptWord(strings.ReplaceAll(mode, "-", "")) {
			return mode
		}
	}
	p.expected("ieee, dynamic, preservesign or positivezero")
	return ""
}

// functionAttrs reads the attributes after the parameters of a function or call, and joins them to the others.
func (p *parser) functionAttrs(result AttrSet, params []AttrSet) *Attrs {
	var set AttrSet
	groups := make([]*attrGroup, 0, 2)
	for {
		if p.kind == tokAttrsID {
			p.failIf(len(groups) == maxAttrGroups, "there are more attribute groups here than the limit of %d", maxAttrGroups)
			groups = append(groups, p.attrGroup())
		} else if p.kind == tokString || p.keyword().attrRank != 0 && p.text != "align" {
			set = p.attribute(set)
		} else {
			break
		}
	}
	onlyGroups := set == nil && result == nil && params == nil
	switch {
	case onlyGroups && len(groups) == 0:
		return nil
	case onlyGroups && len(groups) == 1 && groups[0].alone != nil:
		return groups[0].alone
	}
	attrs := &Attrs{Function: withoutRepeats(set), Result: result, Params: params}
	for _, group := range groups {
		p.groupUses = append(p.groupUses, groupUse{attrs, group, posAt(p.last)})
	}
	if onlyGroups && len(groups) == 1 {
		groups[0].alone = attrs
	}
	return attrs
}

// paramAttrs reads the attributes of parameter i into params, which stays nil while there are none.
func (p *parser) paramAttrs(params []AttrSet, i int) []AttrSet {
	if p.kind != tokWord && p.kind != tokString {
		return params
	}
	set := p.attrSet()
	if set == nil {
		return params
	}
	return append(append(params, make([]AttrSet, i-len(params))...), set)
}

func (p *parser) attrGroup() *attrGroup {
	entry := p.attrGroups.entry(p.number())
	if *entry == nil {
		*entry = new(attrGroup)
	}
	p.next()
	return *entry
}

// attrGroupDefinition takes any word for an attribute, since each release of LLVM adds some.
func (p *parser) attrGroupDefinition() {
	p.next()
	p.need(p.kind == tokAttrsID, "a group's number, such as #0")
	group := p.attrGroup()
	p.expect('=')
	p.expect('{')
	for !p.accept('}') {
		if p.kind != tokWord && p.kind != tokString || p.word() == "attributes" {
			p.expected("an attribute or '}'")
		}
		group.set = p.attribute(group.set)
	}
	group.set = withoutRepeats(group.set)
}

// resolveAttrGroups fills in the groups. As in LLVM, one that is never defined is empty.
func (p *parser) resolveAttrGroups() {
	for _, use := range p.groupUses {
		if use.attrs.Function == nil {
			use.attrs.Function = use.group.set
		} else {
			p.m.size += (len(use.attrs.Function) + len(use.group.set)) * attributeSize
			p.m.CheckSize(use.pos)
			use.attrs.Function = withoutRepeats(slices.Concat(use.attrs.Function, use.group.set))
		}
	}
}

// withoutRepeats keeps the last attribute of each key.
func withoutRepeats(set AttrSet) AttrSet {
	kept := set[:0]
	for i, a := range set {
		if !slices.ContainsFunc(set[i+1:], func(b Attr) bool { return a.Key == b.Key && a.Quoted == b.Quoted }) {
			kept = append(kept, a)
		}
	}
	return slices.Clip(kept)
}

// callingConv reads an optional calling convention.
func (p *parser) callingConv() int {
	const highest = 1023
	word := p.word()
	if number, ok := callingConvs[word]; ok {
		p.next()
		return number
	}
	if len(word) > 2 && strings.HasSuffix(word, "cc") || strings.HasPrefix(word, "amdgpu_") {
		p.unsupported("the calling convention '" + word + "'")
	}
	if !strings.HasPrefix(word, "cc") || len(word) > 2 && !allDigits(word[2:]) {
		return 0
	}
	p.end = p.start + 2 // the number may follow with no space
	p.next()
	return int(p.unsigned("a calling convention", highest))
}
