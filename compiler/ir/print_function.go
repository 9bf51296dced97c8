package ir

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
)

// localNames holds what the values and blocks of the function being printed are called.
type localNames struct {
	values, blocks []localEntry // by ID
	taken          nameTable
	clashes        []*localEntry
	renamed        []string
	next           int32
}

type localEntry struct {
	value  *Value
	number int32 // of a value without a name; for one whose name clashes, 1 + an index in renamed
}

// assign numbers the values and blocks of f that have no name, and renames those whose names clash.
func (l *localNames) assign(f *Function) {
	l.values = append(l.values[:0], make([]localEntry, f.NumValueIDs())...)
	l.blocks = append(l.blocks[:0], make([]localEntry, f.NumBlockIDs())...)
	l.clashes = l.clashes[:0]
	l.renamed = l.renamed[:0]
	l.next = 0
	l.taken.reset()
	for _, param := range f.Params {
		l.add(param)
	}
	for b := f.first; b != nil; b = b.next {
		l.add(b.Label())
		for v := b.first; v != nil; v = v.next {
			if v.Type.Kind != KindVoid {
				l.add(v)
			}
		}
	}
	// The suffixes never repeat, and come only now that all the names that stay are known.
	suffix := 0
	for _, clash := range l.clashes {
		for clash.number == 0 {
			suffix++
			name := clash.value.Name + strconv.Itoa(suffix)
			if entry := l.taken.entry(name); *entry == nil {
				*entry = &Value{Name: name}
				l.renamed = append(l.renamed, name)
				clash.number = int32(len(l.renamed))
			}
		}
	}
}

// entry returns v's place in the tables, or nil.
func (l *localNames) entry(v *Value) *localEntry {
	table := l.values
	if v.Op == OpLabel {
		table = l.blocks
	}
	if int(v.ID) >= len(table) {
		return nil
	}
	return &table[v.ID]
}

// add gives v the next number, or claims its name, or notes that another has that name.
func (l *localNames) add(v *Value) {
	entry := l.entry(v)
	if entry == nil {
		return
	}
	entry.value = v
	if v.Name == "" {
		entry.number = l.next
		l.next++
		return
	}
	owner := l.taken.entry(v.Name)
	if *owner == nil {
		*owner = v
	} else {
		l.clashes = append(l.clashes, entry)
	}
}

// localName prints what a value or a block is called, without its sigil.
func (p *printer) localName(v *Value) {
	entry := p.locals.entry(v)
	start := len(p.out)
	given := p.givenName(v)
	switch {
	case given != "":
		p.text(given)
	case entry == nil || entry.value != v:
		p.text("<badref>")
	case v.Name == "":
		p.int(int(entry.number))
	case entry.number == 0:
		p.out = appendName(p.out, v.Name, p.legacy)
	default:
		p.out = appendName(p.out, p.locals.renamed[entry.number-1], p.legacy)
	}
	if p.OnName != nil {
		p.OnName(v, start, len(p.out))
	}
}

func (p *printer) function(f *Function) {
	p.char('\n')
	p.functionAttrsComment(f)
	if f.IsDeclaration() {
		p.text("declare")
		p.attachments(&f.Value, " ")
		p.signature(f)
		p.char('\n')
		return
	}
	p.locals.assign(f)
	p.text("define")
	p.signature(f)
	p.attachments(&f.Value, " ")
	p.text(" {")
	for b := f.first; b != nil; b = b.next {
		p.blockLabel(b)
		for v := b.first; v != nil; v = v.next {
			p.instructionLine(v)
		}
	}
	p.text("}\n")
}

func (p *printer) signature(f *Function) {
	p.char(' ')
	p.linkage(&f.Global)
	p.out = p.out[:len(p.out)-1] // what follows brings its own space
	p.callingConv(f.CallingConv())
	p.attrSet(f.Attrs().OfResult(), false)
	p.char(' ')
	p.typ(f.Elem.Elem)
	p.char(' ')
	p.value(&f.Value)
	p.char('(')
	for i, param := range f.Params {
		p.comma(i)
		p.typ(param.Type)
		p.attrSet(f.Attrs().OfParam(i), false)
		if !f.IsDeclaration() && (param.Name != "" || p.writesNumbers()) {
			p.char(' ')
			p.value(param)
		}
	}
	p.out = append(appendEllipsis(p.out, f.Elem), ')')
	p.textIf(f.UnnamedAddr != "", " "+f.UnnamedAddr)
	p.functionAttrs(f.Attrs())
	p.placement(&f.Global, " ")
}

// blockLabel prints the line that opens a block: its name or number, and a comment that lists its predecessors.
func (p *printer) blockLabel(b *Block) {
	label := b.Label()
	switch {
	case label.Name != "" || p.writesNumbers() && !p.isImpliedEntry(b):
		p.char('\n')
		p.localName(label)
		p.char(':')
	case !p.writesNumbers() && len(slices.Collect(b.Predecessors())) > 0:
		p.text("\n; <label>:")
		p.localName(label)
	}
	if b.prev != nil {
		const commentColumn = 50
		column := len(p.out) - 1 - bytes.LastIndexByte(p.out, '\n')
		p.text(strings.Repeat(" ", max(commentColumn-column, 1)))
		separator := "; preds = "
		for pred := range b.Predecessors() {
			p.text(separator)
			p.value(pred.Label())
			separator = ", "
		}
		p.textIf(separator != ", ", "; No predecessors!")
	}
	p.char('\n')
}

func (p *printer) instructionLine(v *Value) {
	if p.OnInstruction != nil {
		p.OnInstruction(p.currentLine(), v)
	}
	p.text("  ")
	if v.Type.Kind != KindVoid {
		p.value(v)
		p.text(" = ")
	}
	p.instruction(v)
	if v.rare != nil && v.Op != OpDebugRecord {
		p.attachments(v, ", ")
	}
	if p.Comment != nil {
		const lead = "  ; "
		end := len(p.out)
		p.out = p.Comment(append(p.out, lead...), v)
		if len(p.out) == end+len(lead) {
			p.out = p.out[:end]
		}
	}
	p.char('\n')
}
