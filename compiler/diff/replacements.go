package diff

import (
	"slices"
	"strings"
)

// A scopedSymbol is a symbol with the function that it belongs to, if any.
type scopedSymbol struct{ scope, name string }

func (l textLine) scoped(name string) scopedSymbol {
	if name[0] != '%' {
		return scopedSymbol{name: name}
	}
	return scopedSymbol{l.scope, name}
}

// A swap is one symbol of a line giving way to another.
type swap struct{ old, new scopedSymbol }

// mostHeirs is how many symbols a removed line may name as its replacements.
const mostHeirs = 16

// partOtherInstructions undoes the pairs of two definitions that differ only in their symbols. The names survive a pass,
// so one was removed and the other added. Where the operands agree too it is one instruction, which moved past
// others and so could not keep its number.
func (a *alignment) partOtherInstructions() {
	for j, i := range a.partners {
		if i == Unpaired || a.old[i].defines == a.new[j].defines {
			continue
		}
		if a.old[i].rest != a.new[j].rest && swappedWords(a.old[i], a.new[j]) != nil {
			a.partners[j] = Unpaired
		}
	}
}

// foldReplacements counts a pair of lines as the same if they differ only in operands that were replaced everywhere.
func (a *alignment) foldReplacements() {
	before, after := definitions(a.old), definitions(a.new)
	swaps := make([][]swap, len(a.new))
	heirs := map[scopedSymbol][]scopedSymbol{}
	for j, i := range a.partners {
		if i != Unpaired && !a.same[j] {
			swaps[j] = swappedWords(a.old[i], a.new[j])
		}
		for _, s := range swaps[j] {
			if known := heirs[s.old]; len(known) <= mostHeirs && !slices.Contains(known, s.new) {
				heirs[s.old] = append(known, s.new)
			}
		}
	}
	isOnlyIn := func(symbol scopedSymbol, one, other map[scopedSymbol]int) bool {
		_, inOne := one[symbol]
		_, inOther := other[symbol]
		return inOne && !inOther
	}
	isNotNew := func(symbol scopedSymbol) bool { return !isOnlyIn(symbol, after, before) }
	// A value may give way to any other, or to a new copy for each use. Uses that go to several old values must show.
	mustShow := func(s swap) bool {
		all := heirs[s.old]
		return !isOnlyIn(s.old, before, after) || len(all) > mostHeirs || len(all) > 1 && slices.ContainsFunc(all, isNotNew)
	}
	a.replacedBy = map[int]string{}
	for j, ofLine := range swaps {
		if len(ofLine) == 0 || slices.ContainsFunc(ofLine, mustShow) {
			continue
		}
		a.same[j] = true
		for _, s := range ofLine {
			var names []string
			for _, heir := range heirs[s.old] {
				names = append(names, heir.name)
			}
			a.replacedBy[before[s.old]] = strings.Join(names, ", ")
		}
	}
}

// definitions gives the line of each symbol that has one.
func definitions(lines []textLine) map[scopedSymbol]int {
	found := map[scopedSymbol]int{}
	for i, line := range lines {
		if line.defines != "" {
			found[line.scoped(line.defines)] = i
		}
	}
	return found
}

// swappedWords returns the symbols in which two lines differ, or nil if they differ in anything else.
func swappedWords(old, new textLine) (swaps []swap) {
	_, oldWords := keyedWords(old.code)
	_, newWords := keyedWords(new.code)
	if len(oldWords) != len(newWords) {
		return nil
	}
	for k, at := range oldWords {
		was, is := old.code[at.Start:at.End], new.code[newWords[k].Start:newWords[k].End]
		switch {
		case was == is:
		case old.rest == new.rest && (hasOwnName(was) || hasOwnName(is)):
			return nil // a pass renamed the value
		case isSymbol(was) && isSymbol(is):
			swaps = append(swaps, swap{old.scoped(was), new.scoped(is)})
		default:
			return nil
		}
	}
	return swaps
}

// hasOwnName reports whether a symbol is more than a number, such as !4, %12 or a snapshot's %_.7.
func hasOwnName(symbol string) bool { return strings.Trim(symbol, "%!#_.0123456789") != "" }
