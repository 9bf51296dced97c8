// Package diff finds the changes between two texts of IR, or any two lists of lines.
//
// Programs call the root package's Compare. Apart from Line and what it holds, which that result has,
// this package may change in any release.
package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Kind says which of the two texts a line is in. It is the line's mark in a unified diff.
type Kind byte

// The kinds of line.
const (
	Same    Kind = ' '
	Removed Kind = '-'
	Added   Kind = '+'
)

// A Line is one line of a diff. A line that changed is Removed, and its new form is the Added line right after it.
type Line struct {
	Kind     Kind
	Text     string
	Old, New int    // its numbers in the two texts, from 1; 0 in one that lacks it
	Words    []Span // what differs from the other form of a line that changed
	// ReplacedBy is set in the diff of a pass, on a removed definition whose uses all went to another symbol, or to new ones.
	ReplacedBy string
}

// A Span is a range of bytes in a line's text.
type Span struct{ Start, End int }

// Changed reports whether a diff has any change.
func Changed(lines []Line) bool {
	return slices.ContainsFunc(lines, func(l Line) bool { return l.Kind != Same })
}

// Texts compares two texts, and returns all their lines.
func Texts(old, new string) []Line { return align(old, new).lines() }

// Pass compares the IR before and after a pass. Where the pass removed a definition and gave its uses to another,
// that is one change: the removed line says what replaced it, and the uses show as they are now, unmarked.
func Pass(before, after string) []Line {
	a := align(before, after)
	a.partOtherInstructions()
	a.foldReplacements()
	return a.lines()
}

// An alignment pairs the lines of two texts.
type alignment struct {
	old, new   []textLine
	partners   []int // of the new lines
	same       []bool
	replacedBy map[int]string // by old line
}

func align(old, new string) *alignment {
	a := &alignment{old: splitLines(old), new: splitLines(new)}
	shareScopes(a.old, a.new)
	oldDefinitions, newDefinitions := definitions(a.old), definitions(a.new)
	isInBoth := func(symbol scopedSymbol) bool {
		_, inOld := oldDefinitions[symbol]
		_, inNew := newDefinitions[symbol]
		return inOld == inNew // a parameter or a type is in neither
	}
	// Lines are paired if they are equal, or else define the same symbol, or else do more and more loosely the same.
	exact := Keys{keysOf(a.old, nil, textLine.identity), keysOf(a.new, nil, textLine.identity)}
	// Most lines are equal, and need none of the looser keys, which are slow to make.
	oldPaired, newPaired := make([]bool, len(a.old)), make([]bool, len(a.new))
	for j, i := range Pair(exact) {
		if i != Unpaired {
			oldPaired[i], newPaired[j] = true, true
		}
	}
	tiers := []Keys{exact}
	for _, key := range []func(textLine) string{
		func(l textLine) string { return cmp.Or(l.subject(), l.shape(isInBoth)) },
		func(l textLine) string { return l.shape(isInBoth) },
		func(l textLine) string { return l.shape(func(scopedSymbol) bool { return false }) },
		textLine.operation,
	} {
		tiers = append(tiers, Keys{keysOf(a.old, oldPaired, key), keysOf(a.new, newPaired, key)})
	}
	a.partners = Pair(tiers...)
	a.same = make([]bool, len(a.new))
	for j, i := range a.partners {
		a.same[j] = i != Unpaired && a.old[i].code == a.new[j].code
	}
	return a
}

// keysOf leaves 0 for the lines to skip, if any.
func keysOf(lines []textLine, skip []bool, key func(textLine) string) []uint64 {
	keys := make([]uint64, len(lines))
	for i, line := range lines {
		if skip == nil || !skip[i] {
			keys[i] = keyOf(line.scope, key(line))
		}
	}
	return keys
}

// shareScopes gives the functions that only one text has the same scope, since one may be the other renamed.
func shareScopes(old, new []textLine) {
	sides := map[string][2]bool{}
	for side, lines := range [][]textLine{old, new} {
		for _, line := range lines {
			if strings.HasPrefix(line.code, "define ") {
				seen := sides[line.scope]
				seen[side] = true
				sides[line.scope] = seen
			}
		}
	}
	for _, lines := range [][]textLine{old, new} {
		for i, line := range lines {
			if seen := sides[line.scope]; seen[0] != seen[1] {
				lines[i].scope = "@"
			}
		}
	}
}

func (a *alignment) lines() []Line {
	lines := make([]Line, 0, len(a.new))
	next := 0 // the first old line that is not out yet
	removeUpTo := func(end int) {
		for ; next < end; next++ {
			lines = append(lines, Line{Kind: Removed, Text: a.old[next].text, Old: next + 1, ReplacedBy: a.replacedBy[next]})
		}
	}
	for j, i := range a.partners {
		// In a gap between pairs, what was removed comes before what was added.
		if j == 0 || a.partners[j-1] != Unpaired {
			removeUpTo(a.nextPaired(j))
		}
		line := Line{Kind: Added, Text: a.new[j].text, New: j + 1}
		switch {
		case a.same[j]:
			line.Kind = Same
			line.Old = i + 1
			next++
		case i != Unpaired:
			removeUpTo(i + 1)
			lines[len(lines)-1].Words, line.Words = changedWords(a.old[i].code, a.new[j].code)
		}
		lines = append(lines, line)
	}
	removeUpTo(len(a.old))
	return lines
}

// nextPaired returns the old line of the first pair from new line j on, or the end of the old text.
func (a *alignment) nextPaired(j int) int {
	for _, i := range a.partners[j:] {
		if i != Unpaired {
			return i
		}
	}
	return len(a.old)
}

// Hunks returns the runs of changed lines, each with up to context lines around it.
func Hunks(lines []Line, context int) (hunks [][]Line) {
	start, end := 0, 0
	for i, line := range lines {
		if line.Kind == Same {
			continue
		}
		if len(hunks) == 0 || i-context > end {
			start = max(i-context, 0)
			hunks = append(hunks, nil)
		}
		end = min(i+context+1, len(lines))
		hunks[len(hunks)-1] = lines[start:end]
	}
	return hunks
}

// Tally says how much differs, as in "2 lines removed, 3 added", or "the same".
func Tally(lines []Line) string {
	counts := map[Kind]int{}
	for _, line := range lines {
		counts[line.Kind]++
	}
	switch {
	case counts[Removed]+counts[Added] == 0:
		return "the same"
	case counts[Removed] == 1:
		return fmt.Sprintf("1 line removed, %d added", counts[Added])
	}
	return fmt.Sprintf("%d lines removed, %d added", counts[Removed], counts[Added])
}
