package ir

import (
	"bytes"
	"strconv"
)

// PrintOptions adjust Print. The zero value prints the module alone.
type PrintOptions struct {
	// Header is text that the module is appended to.
	Header []byte

	// Comment appends one line's worth of remark on an instruction to text, or returns text as it is.
	// Print writes the semicolon.
	Comment func(text []byte, instruction *Value) []byte

	// OnInstruction learns the line of the output, from 1, on which each instruction starts.
	// With the instruction's Pos, that makes a source map.
	OnInstruction func(line int, instruction *Value)

	// Names replaces the names and numbers that the printer would give, and OnName learns where in the output
	// each stands, without its sigil. With Names, even none, labels and parameters are written out as LLVM 22 does.
	Names  map[Symbol]string
	OnName func(symbol Symbol, start, end int)
}

// A printer follows LLVM to the letter, in order and spacing too, so that its text can be compared with that of opt and dxc.
type printer struct {
	PrintOptions
	m      *Module
	out    []byte
	legacy bool // print as LLVM 3.7 does

	line, counted int // the line on which out[counted] stands

	typeTexts     []string // by type ID
	floatTexts    map[*Value]string
	globalNumbers map[*Value]int
	groups        attrGroups
	nodes         nodeNumbers
	locals        localNames
}

// Print returns a module as text: as LLVM 22 prints it or, if it has typed pointers, as DXC's LLVM 3.7 does.
// With opaque pointers, floats keep the spelling that they were read with. Local names that clash get a numeric suffix.
func Print(m *Module, options PrintOptions) []byte {
	const bytesPerInstruction = 96
	size := 4096
	for _, f := range m.Functions {
		size += bytesPerInstruction * f.NumInstructions()
	}
	p := &printer{
		PrintOptions: options, m: m, legacy: m.TypedPointers, line: 1,
		out:       append(make([]byte, 0, len(options.Header)+size), options.Header...),
		groups:    attrGroups{byText: map[string]int{}, bySet: map[attrSetKey]int{}},
		typeTexts: make([]string, len(m.Types)), floatTexts: map[*Value]string{},
		nodes: nodeNumbers{byID: make([]int32, m.NumMetadataIDs()), legacy: m.TypedPointers},
	}
	p.numberModule()
	p.preamble()
	p.typeDefinitions()
	p.comdats()
	p.globals(OpGlobal)
	p.globals(OpAlias)
	for _, f := range m.Functions {
		p.function(f)
	}
	p.attrGroupDefinitions()
	p.metadataDefinitions()
	return p.out
}

// String returns the module as Print does with no options.
func (m *Module) String() string { return string(Print(m, PrintOptions{})) }

// numberModule hands out the numbers that come before those given as the function bodies are printed.
func (p *printer) numberModule() {
	p.globalNumbers = map[*Value]int{}
	number := func(g *Global) {
		if g.Name == "" {
			p.globalNumbers[&g.Value] = len(p.globalNumbers)
		}
		if set := g.Attrs().OfFunction(); len(set) > 0 {
			p.attrGroup(set)
		}
	}
	for _, op := range [...]Op{OpGlobal, OpAlias} {
		for _, g := range p.m.Globals {
			if g.Op == op {
				number(g)
				for _, a := range g.Attachments() {
					p.nodes.add(a.Node)
				}
			}
		}
	}
	for _, named := range p.m.NamedMetadata {
		for _, md := range named.Operands {
			p.nodes.add(md)
		}
	}
	for _, f := range p.m.Functions {
		number(&f.Global)
	}
}

func (p *printer) text(s string) { p.out = append(p.out, s...) }
func (p *printer) char(c byte)   { p.out = append(p.out, c) }
func (p *printer) int(n int)     { p.out = strconv.AppendInt(p.out, int64(n), 10) }

// keyword prints a word and a space, unless the word is empty.
func (p *printer) keyword(word string) {
	if word != "" {
		p.text(word)
		p.char(' ')
	}
}

func (p *printer) textIf(condition bool, s string) {
	if condition {
		p.text(s)
	}
}

// comma separates item i of a list from the one before.
func (p *printer) comma(i int) { p.textIf(i > 0, ", ") }

func (p *printer) quoted(s string) { p.out = appendQuoted(p.out, s, p.legacy) }

func (p *printer) name(sigil byte, name string) {
	p.out = appendName(append(p.out, sigil), name, p.legacy)
}

// currentLine returns the number of the line being written. It counts only what is new since it was last called.
func (p *printer) currentLine() int {
	p.line += bytes.Count(p.out[p.counted:], []byte{'\n'})
	p.counted = len(p.out)
	return p.line
}

// appendName adds a name without its sigil, in quotes if it needs them.
func appendName(out []byte, name string, legacy bool) []byte {
	for i := range len(name) {
		if c := name[i]; charClasses[c]&className == 0 || c == '$' || i == 0 && isDigit(c) {
			return appendQuoted(out, name, legacy)
		}
	}
	return append(out, name...)
}

func appendQuoted(out []byte, s string, legacy bool) []byte {
	out = append(out, '"')
	for i := range len(s) {
		c := s[i]
		switch {
		case c == '\\' && !legacy:
			out = append(out, c, c)
		case c < ' ' || c > '~' || c == '"' || c == '\\':
			out = appendHex(append(out, '\\'), uint64(c), 2)
		default:
			out = append(out, c)
		}
	}
	return append(out, '"')
}

func appendHex(out []byte, n uint64, digits int) []byte {
	for i := digits - 1; i >= 0; i-- {
		out = append(out, "0123456789ABCDEF"[n>>(4*i)&15])
	}
	return out
}

func (p *printer) preamble() {
	setting := func(key, value string) {
		if value != "" {
			p.text(key + " = ")
			p.quoted(value)
			p.char('\n')
		}
	}
	if !p.legacy {
		if name := p.m.Name; name != "" && endOfLine(name, 0) == len(name) {
			p.text("; ModuleID = '" + name + "'\n")
		}
		setting("source_filename", p.m.SourceFilename)
	}
	setting("target datalayout", p.m.DataLayout())
	setting("target triple", p.m.Triple)
}

// comdats prints the comdats that some global belongs to, in the order of their first use.
func (p *printer) comdats() {
	printed := map[*Comdat]bool{}
	add := func(c *Comdat) {
		if c != nil && !printed[c] {
			printed[c] = true
			p.char('\n')
			p.name('$', c.Name)
			p.text(" = comdat " + c.Selection + "\n")
		}
	}
	for _, f := range p.m.Functions {
		add(f.Comdat)
	}
	for _, g := range p.m.Globals {
		add(g.Comdat)
	}
}

// globals prints the variables or the aliases.
func (p *printer) globals(op Op) {
	first := true
	for _, g := range p.m.Globals {
		if g.Op != op {
			continue
		}
		p.textIf(first, "\n")
		first = false
		p.value(&g.Value)
		p.text(" = ")
		p.textIf(g.Linkage == External && g.IsDeclaration(), "external ")
		p.linkage(g)
		p.keyword(g.ThreadLocal)
		p.keyword(g.UnnamedAddr)
		if op == OpAlias {
			p.alias(g)
		} else {
			p.variable(g)
		}
		p.char('\n')
	}
}

func (p *printer) linkage(g *Global) {
	if g.Linkage != External {
		p.keyword(g.Linkage.String())
	}
	implied := g.Linkage.IsLocal() || g.Visibility != "" && g.Linkage != ExternWeak
	p.textIf(g.DSOLocal && !implied, "dso_local ")
	p.keyword(g.Visibility)
	p.keyword(g.DLLStorage)
}

func (p *printer) alias(g *Global) {
	p.text("alias ")
	if !p.legacy {
		p.typ(g.Elem)
		p.text(", ")
	}
	if target := g.Initializer(); target != nil && target.IsConstantExpr() {
		p.value(target)
	} else {
		p.operand(target)
	}
}

func (p *printer) variable(g *Global) {
	if g.Type.AddrSpace != 0 {
		p.out = append(appendAddrSpace(p.out, g.Type.AddrSpace), ' ')
	}
	p.textIf(g.ExternallyInitialized, "externally_initialized ")
	p.textIf(g.Constant, "constant ")
	p.textIf(!g.Constant, "global ")
	p.typ(g.Elem)
	if !g.IsDeclaration() {
		p.char(' ')
		p.value(g.Initializer())
	}
	p.placement(g, ", ")
	p.attachments(&g.Value, ", ")
	p.functionAttrs(g.Attrs())
}

// placement prints the section, comdat and alignment of a global, each after the separator.
func (p *printer) placement(g *Global, separator string) {
	if g.Section != "" {
		p.text(separator + "section ")
		p.quoted(g.Section)
	}
	if g.Comdat != nil {
		p.text(separator + "comdat")
		if g.Comdat.Name != g.Name {
			p.char('(')
			p.name('$', g.Comdat.Name)
			p.char(')')
		}
	}
	p.alignment(&g.Value, separator)
}

func (p *printer) alignment(v *Value, separator string) {
	if align := v.Align(); align != 0 {
		p.text(separator + "align ")
		p.int(align)
	}
}
