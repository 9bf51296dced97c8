package ir

import (
	"math"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/fault"
)

// Limits on the input, far above what shaders need.
const (
	maxSourceSize = 1 << 28
	maxNesting    = 256     // of types, constants and inline metadata
	maxIntBits    = 1 << 16 // the width of an integer type
	maxVectorLen  = 1 << 12
	maxArrayLen   = 1 << 40
	maxAttrs      = 256 // in one set
	maxAttrGroups = 4   // on one function or call
	maxAlign      = 1 << 32
	maxAddrSpace  = 1<<24 - 1
)

// dxcTriple is the triple of DXC's output, and of every container.
const dxcTriple = "dxil-ms-dx"

// pointerDialect is what is known about how a text spells pointers.
type pointerDialect uint8

const (
	presumedOpaque  pointerDialect = iota
	presumedTyped                  // it has T* or DXIL's triple
	certainlyOpaque                // it has ptr, so any T* means ptr too
)

// A parser reads a module in one pass, by recursive descent. What is used before its definition gets a
// placeholder, and is checked at the end of the function or the module. A fault ends the parse through Fail.
type parser struct {
	lexer
	m       *Module
	dialect pointerDialect
	pointee *Type // of the pointer type that was read last, if it was written with one
	depth   int   // of the types, constants and metadata being read

	stack       []*Value // operands of the instructions and constants being read
	recentTypes recentTypes
	typeUses    []reference[*Type] // the first mention of each named struct
	definedType map[*Type]bool

	globals         map[string]*Value
	numberedGlobals numberTable[Value]
	globalUses      []reference[*Value] // forward references
	comdats         map[string]*Comdat
	comdatUses      []reference[*Comdat]

	attrGroups    numberTable[attrGroup]
	groupUses     []groupUse
	nodes         numberTable[Metadata]
	nodeUses      []reference[*Metadata] // forward references
	namedMetadata map[string]*NamedMetadata
	expressions   map[string]*Metadata // inline !DIExpression nodes, by their text
	fields        []Field              // of the nodes being read

	body
}

// A reference remembers where something was first mentioned, in case it is never defined.
type reference[T any] struct {
	to         T
	start, end int
}

func referenceTo[T any](p *parser, to T) reference[T] { return reference[T]{to, p.start, p.end} }

// Parse reads LLVM IR text, from LLVM 3.7 and DXC to today's. An error is an *Error with its Location set.
// The module keeps slices of text. Parse checks only what it needs to build the module: see Verify.
func Parse(name, text string) (*Module, error) {
	if len(text) > maxSourceSize {
		return nil, &Error{Message: "the input is larger than the limit of " + strconv.Itoa(maxSourceSize>>20) + " MB", Location: Location{File: name}}
	}
	// The dialect decides the type of every global, and shows only along the way: then the parser starts again.
	dialect := presumedOpaque
	for {
		p := newParser(name, text, dialect)
		err := fault.Catch[*Error](p.module)
		if err == nil {
			return p.m, nil
		}
		if p.guessedWrongDialect() {
			dialect = p.dialect
			continue
		}
		if message, ok := explainInput(text, min(int(err.Pos-posAt(0)), len(text))); ok {
			err.Message = message
		}
		err.Location = p.m.Locate(err.Pos)
		return nil, err
	}
}

func newParser(name, text string, dialect pointerDialect) *parser {
	m := NewModule(name)
	m.AddSource(name, text)
	m.TypedPointers = dialect == presumedTyped
	return &parser{
		lexer: lexer{src: text}, m: m, dialect: dialect,
		definedType: map[*Type]bool{}, globals: map[string]*Value{}, comdats: map[string]*Comdat{},
		namedMetadata: map[string]*NamedMetadata{}, expressions: map[string]*Metadata{},
	}
}

// learnDialect takes in evidence, and abandons the parse if it began on a wrong guess.
func (p *parser) learnDialect(dialect pointerDialect) {
	p.dialect = max(p.dialect, dialect)
	p.failIf(p.guessedWrongDialect(), "the pointers are of the other dialect")
}

func (p *parser) guessedWrongDialect() bool { return (p.dialect == presumedTyped) != p.m.TypedPointers }

func (p *parser) module() {
	p.next()
	for p.kind != tokEOF {
		p.m.CheckSize(p.pos())
		switch p.kind {
		case tokLocal, tokLocalID:
			p.typeDefinition()
		case tokGlobal, tokGlobalID:
			p.globalDefinition()
		case tokComdat:
			p.comdatDefinition()
		case tokMeta:
			p.namedMetadataDefinition()
		case tokMetaID:
			p.nodeDefinition()
		case '^': // an entry of ThinLTO's summary
			p.end = endOfLine(p.src, p.end)
			p.next()
		default:
			p.topLevelKeyword()
		}
	}
	p.checkTypesDefined()
	p.resolveGlobals()
	p.resolveAttrGroups()
	p.checkNodesDefined()
}

func (p *parser) topLevelKeyword() {
	switch p.word() {
	case "define", "declare":
		p.function()
	case "attributes":
		p.attrGroupDefinition()
	case "target":
		p.targetDefinition()
	case "source_filename":
		p.next()
		p.expect('=')
		p.m.SourceFilename = p.stringLiteral()
	case "uselistorder", "uselistorder_bb":
		p.skipUseListOrder()
	case "module":
		p.unsupported("module-level inline assembly")
	default:
		p.failIf(p.keyword().op != OpInvalid, "an instruction must be inside a function: define void @main() { ... }")
		p.expected("a definition, such as 'define', 'declare', '@name =' or '!0 ='")
	}
}

func (p *parser) targetDefinition() {
	p.next()
	isTriple := p.acceptWord("triple")
	p.need(isTriple || p.acceptWord("datalayout"), "'triple' or 'datalayout'")
	p.expect('=')
	pos := p.pos()
	text := p.stringLiteral()
	if isTriple {
		p.m.Triple = text
		if text == dxcTriple {
			p.learnDialect(presumedTyped)
		}
	} else if err := p.m.SetDataLayout(text); err != nil {
		Fail(pos, "%v", err)
	}
}

// skipUseListOrder passes over a directive that has no bearing on what a module means. It ends in ", { 1, 0 }".
func (p *parser) skipUseListOrder() {
	for p.kind != tokInt || p.peek().kind != '}' {
		p.need(p.kind != tokEOF, "'}'")
		p.next()
	}
	p.next()
	p.expect('}')
}

func (p *parser) pos() Pos { return posAt(p.start) }

func (p *parser) fail(format string, args ...any) { Fail(p.pos(), format, args...) }

// failIf reports a fault at the current token, if wrong is set.
func (p *parser) failIf(wrong bool, format string, args ...any) {
	failIf(wrong, p.pos(), format, args...)
}

// need says that what was expected here, unless found is set.
func (p *parser) need(found bool, what string) {
	if !found {
		p.expected(what)
	}
}

func (p *parser) unsupported(what string) {
	p.fail("%s is not supported: DXIL has no equivalent", what)
}

func (p *parser) expected(what string) {
	if p.kind == tokEOF {
		Fail(posAt(p.last), "expected %s, but the input ends here: is it cut short?", what)
	}
	p.fail("expected %s, found '%s'", what, p.token())
}

// spelling returns source text that is short enough for a message.
func (p *parser) spelling(start, end int) string {
	const longest = 100
	if end-start > longest {
		return strings.ToValidUTF8(p.src[start:start+longest], "") + "..."
	}
	return p.src[start:end]
}

// token returns the current token as a message quotes it.
func (p *parser) token() string { return p.spelling(p.start, p.end) }

// word returns the current token's text if it is a word.
func (p *parser) word() string {
	if p.kind != tokWord {
		return ""
	}
	return p.text
}

// keyword returns what the current token means as a keyword, if anything.
func (p *parser) keyword() keyword { return keywordOf(p.word()) }

// accept moves past the current token if it is of that kind. expect fails if it is not.
func (p *parser) accept(kind tokenKind) bool {
	if p.kind != kind {
		return false
	}
	p.next()
	return true
}

func (p *parser) acceptWord(word string) bool {
	if p.word() != word {
		return false
	}
	p.next()
	return true
}

// acceptOneOf returns the current word and moves on if it is among words, and else returns "".
func (p *parser) acceptOneOf(words ...string) string {
	for _, word := range words {
		if p.acceptWord(word) {
			return word
		}
	}
	return ""
}

func (p *parser) expect(punctuation tokenKind) {
	if p.kind != punctuation {
		p.expected("'" + string(rune(punctuation)) + "'")
	}
	p.next()
}

func (p *parser) expectWord(word string) {
	if !p.acceptWord(word) {
		p.expected("'" + word + "'")
	}
}

// enumerator reads the name of a value from first to last. what says what is expected, for the error.
func enumerator[T enumeration](p *parser, first, last T, what string) T {
	value, ok := valueNamed(p.word(), first, last)
	p.need(ok, what)
	p.next()
	return value
}

// more steps through a list with commas: it reports whether an item follows, and at the end takes the closing token.
func (p *parser) more(index int, closing tokenKind) bool {
	p.m.CheckSize(p.pos())
	if p.accept(closing) {
		return false
	}
	if index > 0 && !p.accept(',') {
		p.expected("',' or '" + string(rune(closing)) + "'")
	}
	return true
}

// peek returns the token after the current one.
func (p *parser) peek() lexer {
	ahead := p.lexer
	ahead.next()
	return ahead
}

func (p *parser) stringLiteral() string {
	p.need(p.kind == tokString, "a string in quotes")
	text := p.text
	p.next()
	return text
}

// unsigned reads a number from 0 to limit.
func (p *parser) unsigned(what string, limit uint64) uint64 {
	p.need(p.kind == tokInt && p.text[0] != '-', what)
	n, ok := decimal(p.text)
	if !ok || n > limit {
		p.fail("%s is over the limit of %d for %s", p.token(), limit, what)
	}
	p.next()
	return n
}

// number returns the number in a token such as %12 or !12.
func (p *parser) number() int {
	n, ok := decimal(p.text)
	if !ok || n >= math.MaxInt32 {
		p.fail("the number in '%s' is too large", p.token())
	}
	return int(n)
}

// decimal converts a string of digits, if there are few enough to be sure that they fit.
func decimal(digits string) (n uint64, ok bool) {
	for i := range len(digits) {
		n = n*10 + uint64(digits[i]-'0')
	}
	return n, len(digits) <= 18
}

func (p *parser) alignment() int {
	pos := p.pos()
	n := p.unsigned("an alignment", maxAlign)
	failIf(n&(n-1) != 0, pos, "the alignment %d is not a power of two", n)
	return int(n)
}

// addrSpace reads an optional addrspace(N).
func (p *parser) addrSpace() uint32 {
	if !p.acceptWord("addrspace") {
		return 0
	}
	p.expect('(')
	n := p.unsigned("an address space", maxAddrSpace)
	p.expect(')')
	return uint32(n)
}

// descend counts one more level of nesting. The caller takes it off p.depth again.
func (p *parser) descend() {
	p.depth++
	p.failIf(p.depth > maxNesting, "this is nested deeper than the limit of %d levels", maxNesting)
}
