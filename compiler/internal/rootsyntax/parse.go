package rootsyntax

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

const punctuation = "(),=|"

// A parser descends recursively, with one token of lookahead. A token is a punctuation mark or a run of other
// characters.
type parser struct {
	text    string
	base    ir.Pos
	token   string // empty at the end
	start   int    // of the token
	version uint32
}

// Parse reads a root signature of the given version, which is an index into Versions. Names match in
// either case. An error is an *ir.Error, whose position is base plus an offset into text.
func Parse(text string, version uint32, base ir.Pos) (*container.RootSignature, error) {
	p := &parser{text: text, base: base, version: version}
	root := &container.RootSignature{Version: version}
	if err := ir.Catch(func() { p.elements(root) }); err != nil {
		return nil, err
	}
	return root, nil
}

// isFiller covers the quotes and backslashes of a macro that is pasted from HLSL.
func isFiller(r rune) bool { return unicode.IsSpace(r) || r == '"' || r == '\\' }

func (p *parser) next() {
	end := p.start + len(p.token)
	rest := strings.TrimLeftFunc(p.text[end:], isFiller)
	if rest == "" {
		p.start, p.token = end, ""
		return
	}
	length := strings.IndexFunc(rest, func(r rune) bool { return isFiller(r) || strings.ContainsRune(punctuation, r) })
	if length < 0 {
		length = len(rest)
	}
	p.start, p.token = len(p.text)-len(rest), rest[:max(length, 1)]
}

func (p *parser) pos() ir.Pos { return p.base + ir.Pos(p.start) }

func (p *parser) is(token string) bool { return strings.EqualFold(p.token, token) }

func (p *parser) accept(token string) bool {
	if !p.is(token) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.expected("'" + token + "'")
	}
}

func (p *parser) expected(what string) {
	if p.token == "" {
		ir.Fail(p.pos(), "expected %s, but the root signature ends", what)
	}
	ir.Fail(p.pos(), "expected %s in the root signature, not %.60q", what, p.token)
}

// clauseIndex finds the clause that the token starts, or gives -1.
func (p *parser) clauseIndex(clauses []clause) int {
	return slices.IndexFunc(clauses, func(c clause) bool { return p.is(c.keyword) })
}

func (p *parser) elements(root *container.RootSignature) {
	hasFlags := false
	p.next()
	for p.token != "" {
		switch kind := p.clauseIndex(parameterClauses); {
		case kind >= 0:
			parameter := container.RootParameter{Type: uint32(kind)}
			p.clause(parameterClauses[kind], &parameter.Register, parameterArguments(&parameter), &parameter.Ranges)
			root.Parameters = append(root.Parameters, parameter)
		case p.is(samplerClause.keyword):
			var s container.StaticSampler
			p.clause(samplerClause, &s.Register, samplerArguments(&s), nil)
			root.Samplers = append(root.Samplers, s)
		case p.is("RootFlags") && hasFlags:
			ir.Fail(p.pos(), "the root signature has a second RootFlags")
		case p.is("RootFlags"):
			hasFlags = true
			root.Flags = p.rootFlags()
		default:
			p.expected("RootFlags, RootConstants, CBV, SRV, UAV, DescriptorTable or StaticSampler")
		}
		if p.token != "" {
			p.expect(",")
		}
	}
}

func (p *parser) rootFlags() (flags uint32) {
	p.next()
	p.expect("(")
	if !p.is(")") {
		flags = p.value(rootFlags)
	}
	p.expect(")")
	return flags
}

// clause reads a keyword and its items, in any order. A table has ranges, and every other clause a register.
func (p *parser) clause(c clause, register *uint32, arguments []argument, ranges *[]container.DescriptorRange) {
	const registerName = "its register"
	start := p.pos()
	seen := map[string]bool{}
	once := func(name string) {
		if seen[name] {
			ir.Fail(p.pos(), "%s is given %s twice", c.keyword, name)
		}
		seen[name] = true
	}
	p.next()
	p.expect("(")
	for first := true; !p.accept(")"); first = false {
		if !first && !p.accept(",") {
			p.expected("',' or ')'")
		}
		named := slices.IndexFunc(arguments, func(a argument) bool { return p.is(a.name) })
		switch kind := p.clauseIndex(rangeClauses); {
		case named >= 0:
			once(arguments[named].name)
			p.argument(arguments[named])
		case c.isTable() && kind >= 0:
			r := container.DescriptorRange{Type: uint32(kind)}
			p.clause(rangeClauses[kind], &r.Register, rangeArguments(&r), nil)
			*ranges = append(*ranges, r)
		case !c.isTable() && p.isRegister(c.letter):
			once(registerName)
			*register = p.number(p.token[1:], "a register below 2^32")
		default:
			p.expected(c.choices(arguments))
		}
	}
	if !c.isTable() && !seen[registerName] {
		ir.Fail(start, "%s needs a register, such as %c0", c.keyword, c.letter)
	}
	for _, a := range arguments {
		switch {
		case seen[a.name]:
		case a.required:
			ir.Fail(start, "%s needs %s", c.keyword, a.name)
		case a.float != nil:
			*a.float = float32(a.defaultValue)
		default:
			*a.number = uint32(a.defaultValue)
		}
	}
}

// choices lists what may come next in a clause, for an error message.
func (c clause) choices(arguments []argument) string {
	choices := []string{"a register such as " + string(c.letter) + "0"}
	if c.isTable() {
		choices = []string{"CBV", "SRV", "UAV", "Sampler"}
	}
	for _, a := range arguments {
		choices = append(choices, a.name)
	}
	last := len(choices) - 1
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

func (p *parser) isRegister(letter byte) bool {
	return len(p.token) > 1 && strings.EqualFold(p.token[:1], string(letter)) && unicode.IsDigit(rune(p.token[1]))
}

func (p *parser) argument(a argument) {
	if p.version < a.since {
		ir.Fail(p.pos(), "here, %s needs root signature %s", a.name, Versions[a.since])
	}
	p.next()
	p.expect("=")
	if a.float != nil {
		*a.float = p.float()
	} else {
		*a.number = p.value(a.vocabulary)
	}
}

func (p *parser) value(v vocabulary) uint32 {
	value := p.term(v)
	for v.isFlags && p.accept("|") {
		value |= p.term(v)
	}
	return value
}

func (p *parser) term(v vocabulary) uint32 {
	for _, w := range v.words {
		if p.accept(w.name) {
			return w.value
		}
	}
	what := "a number from 0 to 4294967295"
	if len(v.words) > 0 {
		what = "a number, or a name such as " + v.words[0].name + ","
	}
	return p.number(strings.TrimPrefix(p.token, "+"), what)
}

// number reads digits, which are all of the token or its end.
func (p *parser) number(digits, what string) uint32 {
	base := 10
	if hex, ok := strings.CutPrefix(strings.ToLower(digits), "0x"); ok {
		digits, base = hex, 16
	}
	n, err := strconv.ParseUint(digits, base, 32)
	if err != nil {
		p.expected(what)
	}
	p.next()
	return uint32(n)
}

func (p *parser) float() float32 {
	f, err := strconv.ParseFloat(strings.TrimSuffix(strings.ToLower(p.token), "f"), 32)
	if err != nil || math.IsNaN(f) || math.IsInf(f, 0) {
		p.expected("a number that fits a float")
	}
	p.next()
	return float32(f)
}
