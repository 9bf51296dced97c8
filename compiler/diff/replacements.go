package diff

// A scopedSymbol is a symbol with the function that it belongs to, if any.
type scopedSymbol struct{ scope, name string }

func (l textLine) scoped(name string) scopedSymbol {
	if name[0] != '%' {
		return scopedSymbol{name: name}
	}
	return scopedSymbol{l.scope, name}
}

// A swap is one symbol of a line giving way to another.
type swap struct {
	old scopedSymbol
	new string
}

// foldReplacements counts a pair of lines as the same if they differ only in operands that were replaced everywhere.
func (a *alignment) foldReplacements() {
	gone := definitions(a.old)
	for symbol := range definitions(a.new) {
		delete(gone, symbol)
	}
	swaps := make([][]swap, len(a.new))
	heirs := map[scopedSymbol]string{}
	for j, i := range a.partners {
		if i != Unpaired && !a.same[j] {
			swaps[j] = swappedOperands(a.old[i], a.new[j])
		}
		for _, s := range swaps[j] {
			if heir, seen := heirs[s.old]; seen && heir != s.new {
				delete(gone, s.old) // its uses went different ways, so each must show
			}
			heirs[s.old] = s.new
		}
	}
	a.replacedBy = map[int]string{}
	for j, ofLine := range swaps {
		folds := len(ofLine) > 0
		for _, s := range ofLine {
			if line, isGone := gone[s.old]; isGone {
				a.replacedBy[line] = s.new
			} else {
				folds = false
			}
		}
		a.same[j] = a.same[j] || folds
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

// swappedOperands returns the symbols in which two lines differ, or nil if they differ in anything else.
func swappedOperands(old, new textLine) (swaps []swap) {
	_, oldWords := keyedWords(old.rest)
	_, newWords := keyedWords(new.rest)
	if old.defines != new.defines || len(oldWords) != len(newWords) {
		return nil
	}
	for k, at := range oldWords {
		was, is := old.rest[at.Start:at.End], new.rest[newWords[k].Start:newWords[k].End]
		switch {
		case was == is:
		case isSymbol(was) && isSymbol(is):
			swaps = append(swaps, swap{old.scoped(was), is})
		default:
			return nil
		}
	}
	return swaps
}
