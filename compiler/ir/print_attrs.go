package ir

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// legacyAttrOrder is the order in which LLVM 3.7 prints the attributes that have no argument.
const legacyAttrOrder = " alwaysinline builtin byval inalloca cold convergent inlinehint inreg jumptable minsize naked nest " +
	"noalias nobuiltin nocapture noduplicate noimplicitfloat noinline nonlazybind nonnull noredzone noreturn nounwind " +
	"optsize optnone readnone readonly argmemonly returned returns_twice signext ssp sspreq sspstrong safestack sret " +
	"sanitize_address sanitize_thread sanitize_memory uwtable zeroext "

// LegacyKeywords returns LLVM 3.7's attributes that have no argument, in its order.
func LegacyKeywords() []string { return strings.Fields(legacyAttrOrder) }

// attrGroups numbers the distinct sets of function attributes.
type attrGroups struct {
	texts  []string
	byText map[string]int
	bySet  map[attrSetKey]int
}

// An attrSetKey identifies a set by its memory, which many calls share, so that each is spelled only once.
type attrSetKey struct {
	first *Attr
	n     int
}

// attrRank orders attributes; those of one rank go by key.
func (p *printer) attrRank(a Attr) int {
	switch {
	case a.Quoted || a.Key == "":
		return math.MaxInt
	case !p.legacy:
		return int(keywordOf(a.Key).attrRank)
	case a.Value == "":
		return strings.Index(legacyAttrOrder, " "+a.Key+" ")
	}
	n, _ := strconv.ParseUint(a.Value, 10, 32)
	return len(legacyAttrOrder) + int(n)
}

func (p *printer) sortedAttrs(set AttrSet) AttrSet {
	compare := func(a, b Attr) int {
		return cmp.Or(cmp.Compare(p.attrRank(a), p.attrRank(b)), strings.Compare(a.Key, b.Key))
	}
	if slices.IsSortedFunc(set, compare) {
		return set
	}
	return slices.SortedStableFunc(slices.Values(set), compare)
}

// attrSet prints each attribute after a space.
func (p *printer) attrSet(set AttrSet, inGroup bool) {
	if len(set) == 0 {
		return
	}
	for _, a := range p.sortedAttrs(set) {
		p.char(' ')
		p.attribute(a, inGroup)
	}
}

// attribute prints one attribute. An alignment is spelled differently inside "attributes #0 = { ... }".
func (p *printer) attribute(a Attr, inGroup bool) {
	if a.Quoted {
		p.quoted(a.Key)
		if a.Value != "" {
			p.char('=')
			p.quoted(a.Value)
		}
		return
	}
	p.text(a.Key)
	switch {
	case p.legacy && (a.Key == "byval" || a.Key == "sret"):
	case a.Type != nil:
		p.char('(')
		p.typ(a.Type)
		p.char(')')
	case a.Value == "":
	case inGroup && (a.Key == "align" || a.Key == "alignstack"):
		p.text("=" + a.Value)
	case a.Key == "align":
		p.text(" " + a.Value)
	default:
		p.text("(" + a.Value + ")")
	}
}

// attrGroup returns the number of a set that is not empty.
func (p *printer) attrGroup(set AttrSet) int {
	g, key := &p.groups, attrSetKey{&set[0], len(set)}
	if n, ok := g.bySet[key]; ok {
		return n
	}
	start := len(p.out)
	p.attrSet(set, true)
	text := string(p.out[start:])
	p.out = p.out[:start]
	n, ok := g.byText[text]
	if !ok {
		n = len(g.texts)
		g.texts = append(g.texts, text)
	}
	g.byText[text] = n
	g.bySet[key] = n
	return n
}

// functionAttrs prints the "#0" that stands for the attributes of a function or a call.
func (p *printer) functionAttrs(attrs *Attrs) {
	if set := attrs.OfFunction(); len(set) > 0 {
		n := p.attrGroup(set)
		p.text(" #")
		p.number(p.groups.texts[n], n)
	}
}

func (p *printer) functionAttrsComment(f *Function) {
	set := slices.DeleteFunc(slices.Clone(f.Attrs().OfFunction()), func(a Attr) bool { return a.Quoted })
	if len(set) > 0 {
		p.text("; Function Attrs:")
		p.attrSet(set, false)
		p.char('\n')
	}
}

func (p *printer) attrGroupDefinitions() {
	for i, text := range inOrderOfNames(p.groups.texts, p.Names) {
		p.textIf(i == 0, "\n")
		p.text("attributes #")
		p.number(text, i)
		p.text(" = {" + text + " }\n")
	}
}

// callingConv prints a space and the convention, unless it is C's.
func (p *printer) callingConv(number int) {
	if number == 0 {
		return
	}
	for name, known := range callingConvs {
		if known == number {
			p.text(" " + name)
			return
		}
	}
	p.text(" cc")
	p.int(number)
}
