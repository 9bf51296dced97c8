// Package listing prints a module with the names and numbers that an earlier one had, so that a diff of the two
// texts shows what changed and not how it was renumbered.
//
// The module is printed once, to learn where each symbol stands. Its symbols are matched with the earlier
// listing's (match.go) and take their names (names.go). Then it is printed again. The printer does the renaming
// and no two symbols share a name, so a poor match can make a diff longer, but never changes what the text means.
package listing

import (
	"bytes"
	"hash/fnv"
	"strconv"

	"github.com/dxplay/dxplay/compiler/ir"
)

// A Listing is a module's text, with what is needed to print another module like it.
type Listing struct {
	Text string

	module    *ir.Module
	plain     []byte // as the printer writes it by itself, which shows cheaply that a pass changed nothing
	lines     []line
	symbols   map[ir.Symbol]*symbol
	functions []function
	nodes     []*symbol
	groups    []*symbol
	next      counters
}

// counters hold the numbers that no listing in a series has used yet.
type counters struct{ local, node, group int }

// A function lists its parameters, labels and instructions in the order in which LLVM numbers them.
type function struct {
	name   string
	params int
	locals []*symbol
}

type kind uint8

const (
	valueKind kind = iota
	labelKind
	nodeKind
	groupKind
)

// A symbol is an instruction, a parameter, a label, a metadata node or an attribute group.
type symbol struct {
	of      ir.Symbol
	kind    kind
	name    string // as printed
	scope   string // the name of a local's function
	ownName string // a local's in the module, which may be empty or not unique
	line    int    // the index of the line that defines it, or noLine

	// While two listings are matched.
	partner *symbol
	pairID  uint64 // the same in both partners
}

const noLine = -1

// A line is one line of the text, with its symbols apart from the rest.
type line struct {
	shape   uint64    // a hash of the text between the symbols
	symbols []*symbol // in order
	defines *symbol   // or nil
	scope   string
}

// A Printer is ir.Print, or a function that adds comments to that.
type Printer func(*ir.Module, ir.PrintOptions) []byte

// After prints the module as a pass left it. The text is valid IR. The first in a series has no earlier listing.
func After(earlier *Listing, m *ir.Module) *Listing {
	plain := ir.Print(m, ir.PrintOptions{})
	if earlier != nil && bytes.Equal(plain, earlier.plain) {
		return earlier
	}
	l := follow(earlier, m, ir.Print, true)
	l.plain = plain
	return l
}

// Like prints a module to be compared with another. Its values take any names of the other's, so the text is only for reading.
// The first of the two has no other listing.
func Like(other *Listing, m *ir.Module, printer Printer) *Listing {
	return follow(other, m, printer, false)
}

func follow(earlier *Listing, m *ir.Module, printer Printer, mustBeValid bool) *Listing {
	l := read(m, printer)
	if earlier == nil {
		l.next = counters{local: 1, node: len(l.nodes), group: len(l.groups)}
		return l
	}
	match(earlier, l)
	l.takeNames(earlier, mustBeValid)
	names := make(map[ir.Symbol]string, len(l.symbols))
	for _, s := range l.symbols {
		names[s.of] = s.name
		s.partner = nil // or each listing would keep all the earlier ones alive
	}
	l.Text = string(printer(m, ir.PrintOptions{Names: names}))
	return l
}

// A mention is a place where the text names a symbol.
type mention struct {
	symbol     *symbol
	start, end int
}

// read prints a module with the printer's own names.
func read(m *ir.Module, printer Printer) *Listing {
	size := 0
	for f := range m.Definitions() {
		size += f.NumValueIDs()
	}
	l := &Listing{module: m, symbols: make(map[ir.Symbol]*symbol, size)}
	for f := range m.Definitions() {
		l.addFunction(f)
	}
	var mentions []mention
	var instructions []*symbol
	text := printer(m, ir.PrintOptions{
		OnInstruction: func(line int, v *ir.Value) {
			s := l.symbolOf(v)
			s.line = line - 1
			instructions = append(instructions, s)
		},
		Names:  map[ir.Symbol]string{},
		OnName: func(of ir.Symbol, start, end int) { mentions = append(mentions, mention{l.symbolOf(of), start, end}) },
	})
	l.Text = string(text)
	for _, at := range mentions {
		at.symbol.name = l.Text[at.start:at.end]
	}
	l.splitLines(text, mentions)
	// An instruction with no result is a symbol too, so that it is known again though no line names it.
	for _, s := range instructions {
		l.lines[s.line].defines = s
		s.scope = l.lines[s.line].scope
	}
	return l
}

func (l *Listing) addFunction(f *ir.Function) {
	listed := function{name: f.Name, params: len(f.Params)}
	unnamed := 0
	add := func(v *ir.Value) {
		s := l.symbolOf(v)
		s.scope = f.Name
		s.ownName = v.Name
		if v.Name == "" {
			unnamed++
		}
		listed.locals = append(listed.locals, s)
	}
	for _, param := range f.Params {
		add(param)
	}
	// The text need not mention the entry block.
	l.symbolOf(f.Entry().Label()).name = strconv.Itoa(unnamed)
	for b := range f.Blocks() {
		add(b.Label())
		for v := range b.Instructions() {
			if v.Type.Kind != ir.KindVoid {
				add(v)
			}
		}
	}
	l.functions = append(l.functions, listed)
}

func (l *Listing) symbolOf(of ir.Symbol) *symbol {
	if s := l.symbols[of]; s != nil {
		return s
	}
	s := &symbol{of: of, line: noLine}
	l.symbols[of] = s
	switch of := of.(type) {
	case *ir.Value:
		if of.Op == ir.OpLabel {
			s.kind = labelKind
		}
	case *ir.Metadata:
		s.kind = nodeKind
		l.nodes = append(l.nodes, s)
	default:
		s.kind = groupKind
		l.groups = append(l.groups, s)
	}
	return s
}

// splitLines gives each line its share of the mentions, which are in the order of the text.
func (l *Listing) splitLines(text []byte, mentions []mention) {
	l.lines = make([]line, 0, bytes.Count(text, []byte{'\n'}))
	start, functions, scope := 0, l.functions, ""
	for content := range bytes.Lines(text) {
		if bytes.HasPrefix(content, []byte("define ")) {
			scope = functions[0].name
			functions = functions[1:]
		}
		end := start + len(content)
		count := 0
		for count < len(mentions) && mentions[count].start < end {
			count++
		}
		l.addLine(text[:end], start, mentions[:count], scope)
		if content[0] == '}' {
			scope = ""
		}
		start = end
		mentions = mentions[count:]
	}
}

// addLine adds the line that runs from start to the end of text.
func (l *Listing) addLine(text []byte, start int, mentions []mention, scope string) {
	added := line{scope: scope, symbols: make([]*symbol, 0, len(mentions))}
	if len(mentions) > 0 {
		switch string(text[start:mentions[0].start]) {
		case "": // a label, whose comment on predecessors only repeats what the branches say
			text = text[:mentions[0].end]
			mentions = mentions[:1]
			fallthrough
		case "!", "attributes #":
			added.defines = mentions[0].symbol
			added.defines.line = len(l.lines)
		}
	}
	shape := fnv.New64a()
	for _, at := range mentions {
		added.symbols = append(added.symbols, at.symbol)
		shape.Write(text[start:at.start])
		start = at.end
	}
	shape.Write(text[start:])
	added.shape = shape.Sum64()
	l.lines = append(l.lines, added)
}
