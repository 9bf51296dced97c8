package listing

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/diff"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
)

// deepest is how far back through its operands the strictest key of a line looks.
// A change spoils the keys of the lines that many uses further on, and no others.
const deepest = 4

// A matcher finds the symbols of a new listing in an old one.
type matcher struct {
	old, new *Listing
	inBoth   map[string]uint64 // numbers the functions that both define, from 1; the others may match each other
	pairs    uint64

	localsAreSettled bool
}

// match sets the partners of the symbols, going from the surest evidence to the weakest.
func match(old, new *Listing) {
	m := &matcher{old: old, new: new, inBoth: map[string]uint64{}}
	m.matchFunctions()
	m.matchSurvivors()
	m.matchByUses(nil)
	if m.mayBindMore() {
		paired := m.matchLines(deepest)
		m.matchMoved()
		m.matchByUses(paired)
	}
	// Within one module, a local that is still free was really removed or added, however much alike its lines look.
	m.localsAreSettled = old.module == new.module
	if m.mayBindMore() {
		m.matchByUses(m.matchLines(deepest, 1, 0))
	}
}

// mayBindMore reports whether both listings still have a free symbol. If not, aligning their lines is wasted.
func (m *matcher) mayBindMore() bool {
	definesFreeSymbol := func(l line) bool {
		s := l.defines
		return s != nil && s.partner == nil && (s.kind >= nodeKind || !m.localsAreSettled)
	}
	return slices.ContainsFunc(m.old.lines, definesFreeSymbol) && slices.ContainsFunc(m.new.lines, definesFreeSymbol)
}

// bind makes partners of two symbols, if both are free and one could stand for the other.
func (m *matcher) bind(old, new *symbol) bool {
	if old == nil || new == nil || old.partner != nil || new.partner != nil {
		return false
	}
	if old.kind != new.kind || m.inBoth[old.scope] != m.inBoth[new.scope] || m.localsAreSettled && new.kind < nodeKind {
		return false
	}
	m.pairs++
	old.partner, new.partner = new, old
	old.pairID, new.pairID = m.pairs, m.pairs
	return true
}

// matchFunctions pairs functions by name. Parameters and the entry block have no line, so they go by their places.
func (m *matcher) matchFunctions() {
	byName := map[string]function{}
	for _, f := range m.old.functions {
		byName[f.name] = f
	}
	for i, f := range m.new.functions {
		if _, found := byName[f.name]; found {
			m.inBoth[f.name] = uint64(i + 1)
		}
	}
	for _, f := range m.new.functions {
		if old, found := byName[f.name]; found && old.params == f.params {
			for i := range f.params + 1 {
				m.bind(old.locals[i], f.locals[i])
			}
		}
	}
}

// matchSurvivors finds what a pass left in the module. A plugin, or another compiler, leaves nothing.
// The order does not matter, since no symbol has two candidates.
func (m *matcher) matchSurvivors() {
	for of, s := range m.new.symbols {
		m.bind(m.old.symbols[of], s)
	}
}

// matchLines aligns the two texts by their keys at some depths, and binds what paired lines define.
// It gives each new line's old one, or diff.Unpaired.
func (m *matcher) matchLines(depths ...int) []int {
	old, new := m.keys(m.old), m.keys(m.new)
	var tiers []diff.Keys
	for _, depth := range depths {
		tiers = append(tiers, diff.Keys{Old: old[depth], New: new[depth]})
	}
	paired := diff.Pair(tiers...)
	for j, i := range paired {
		if i != diff.Unpaired {
			m.bind(m.old.lines[i].defines, m.new.lines[j].defines)
		}
	}
	return paired
}

// keys hashes each line at each depth. Depth 0 is its shape, and each further depth adds the keys of its operands' lines.
// A symbol that has a partner is known by that alone.
func (m *matcher) keys(l *Listing) (byDepth [deepest + 1][]uint64) {
	for depth := range byDepth {
		keys := make([]uint64, len(l.lines))
		for i, line := range l.lines {
			switch {
			case line.defines != nil && line.defines.partner != nil:
				keys[i] = line.defines.pairID
			case depth == 0:
				keys[i] = mix(line.shape, m.inBoth[line.scope])
			default:
				keys[i] = byDepth[0][i]
				for _, s := range line.symbols {
					keys[i] = mix(keys[i], s.key(byDepth[depth-1]))
				}
			}
		}
		byDepth[depth] = keys
	}
	return byDepth
}

func (s *symbol) key(ofLines []uint64) uint64 {
	switch {
	case s.partner != nil:
		return s.pairID
	case s.line == noLine:
		return 0
	}
	return ofLines[s.line]
}

// mix adds a word to a hash.
func mix(hash, word uint64) uint64 {
	const oddMultiplier = 0x9E3779B97F4A7C15
	hash = (hash ^ word) * oddMultiplier
	return hash ^ hash>>32
}

// matchMoved binds definitions that are the same but stand elsewhere, which an alignment cannot see.
func (m *matcher) matchMoved() {
	free := map[uint64][]*symbol{}
	for i, key := range m.keys(m.old)[deepest] {
		if s := m.old.lines[i].defines; s != nil && s.partner == nil {
			free[key] = append(free[key], s)
		}
	}
	for j, key := range m.keys(m.new)[deepest] {
		if candidates := free[key]; len(candidates) > 0 && m.bind(candidates[0], m.new.lines[j].defines) {
			free[key] = candidates[1:]
		}
	}
}

// matchByUses binds a definition that was rewritten to the one whose place it takes among the operands of matching lines.
// Those are the lines that define partners, and the ones in paired, if that is not nil.
func (m *matcher) matchByUses(paired []int) {
	var pending [][2]int // an old line and a new one
	for j, line := range slices.Backward(m.new.lines) {
		s := line.defines
		switch {
		case s != nil && s.partner != nil && s.partner.line != noLine:
			pending = append(pending, [2]int{s.partner.line, j})
		case paired != nil && paired[j] != diff.Unpaired:
			pending = append(pending, [2]int{paired[j], j})
		}
	}
	split := m.splitValues(pending)
	for len(pending) > 0 {
		pair := worklist.Pop(&pending)
		old, new := m.old.lines[pair[0]], m.new.lines[pair[1]]
		for k := range min(len(old.symbols), len(new.symbols)) {
			// Values correspond only in lines of one shape. Nodes and groups come last, or are all that there is.
			a, b := old.symbols[len(old.symbols)-1-k], new.symbols[len(new.symbols)-1-k]
			corresponds := old.shape == new.shape || b.kind >= nodeKind
			if corresponds && !split[a] && m.bind(a, b) && a.line != noLine && b.line != noLine {
				pending = append(pending, [2]int{a.line, b.line})
			}
		}
	}
}

// splitValues finds the old values whose uses in some pairs of lines go to several new ones. None of those is the old value.
func (m *matcher) splitValues(pairs [][2]int) map[*symbol]bool {
	split := map[*symbol]bool{}
	heirs := map[*symbol]*symbol{}
	for _, pair := range pairs {
		old, new := m.old.lines[pair[0]], m.new.lines[pair[1]]
		if old.shape != new.shape || len(old.symbols) != len(new.symbols) {
			continue
		}
		for k, s := range old.symbols {
			if s.partner == nil && s.kind == valueKind {
				split[s] = split[s] || heirs[s] != nil && heirs[s] != new.symbols[k]
				heirs[s] = new.symbols[k]
			}
		}
	}
	return split
}
