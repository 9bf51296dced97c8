package ir

import (
	"cmp"
	"slices"
	"strconv"
)

// This file serves PrintOptions.Names and PrintOptions.OnName.

// A Symbol is something that the printer names or numbers: the *Value of an instruction, a parameter or a label,
// the *Metadata of a node, or the string that spells an attribute group.
type Symbol any

// QuoteName spells a name as the text does after its sigil: in quotes, if it needs them.
func QuoteName(name string) string { return string(appendName(nil, name, false)) }

// givenName returns a symbol's entry in Names. Even a nil map is slow to ask with such a key.
func (p *printer) givenName(symbol Symbol) string {
	if len(p.Names) == 0 {
		return ""
	}
	return p.Names[symbol]
}

// number prints the number of a node or an attribute group: that in Names, or else n.
func (p *printer) number(symbol Symbol, n int) {
	start := len(p.out)
	if given := p.givenName(symbol); given != "" {
		p.text(given)
	} else {
		p.int(n)
	}
	if p.OnName != nil {
		p.OnName(symbol, start, len(p.out))
	}
}

// inOrderOfNames sorts nodes or attribute groups by the numbers that they are given, if any.
func inOrderOfNames[T any](symbols []T, names map[Symbol]string) []T {
	if len(names) == 0 {
		return symbols
	}
	return slices.SortedStableFunc(slices.Values(symbols), func(a, b T) int {
		x, y := names[a], names[b]
		return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(x, y))
	})
}

// writesNumbers reports whether labels and parameters show their numbers. LLVM 3.7 leaves the reader to count.
func (p *printer) writesNumbers() bool { return !p.legacy || p.Names != nil }

// isImpliedEntry reports whether b is the first block, and has the number that a reader gives it without a label.
func (p *printer) isImpliedEntry(b *Block) bool {
	given := p.Names[b.Label()]
	if b.prev != nil || given == "" {
		return b.prev == nil
	}
	next := 0
	for _, param := range b.Func.Params {
		if n, err := strconv.Atoi(p.Names[param]); err == nil {
			next = n + 1
		}
	}
	return given == strconv.Itoa(next)
}
