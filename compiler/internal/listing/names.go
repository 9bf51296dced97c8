package listing

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/diff"
	"github.com/dxplay/dxplay/compiler/ir"
)

// LLVM lets the numbers of a function's values have gaps, but they must rise. So a new value that has no name
// cannot get an unused number, and is called %_.7 instead. Likewise a second value named x is called %x_.8.
const madeUpMark = "_."

const digits = "0123456789"

// DropMadeUpNames takes what a listing added to names off the module that was read from its text,
// so that a compile which resumes from a snapshot gives the same DXIL.
func DropMadeUpNames(m *ir.Module, text string) {
	if !strings.Contains(text, madeUpMark) {
		return
	}
	drop := func(v *ir.Value) {
		unnumbered := strings.TrimRight(v.Name, digits)
		if own, isMarked := strings.CutSuffix(unnumbered, madeUpMark); isMarked && unnumbered != v.Name {
			v.Name = own
		}
	}
	for f := range m.Definitions() {
		for _, param := range f.Params {
			drop(param)
		}
		for b := range f.Blocks() {
			drop(b.Label())
			for v := range b.Instructions() {
				drop(v)
			}
		}
	}
}

// takeNames gives each symbol the name of its partner, or one that no other has.
func (l *Listing) takeNames(earlier *Listing, mustBeValid bool) {
	l.next = earlier.next
	takeNumbers(l.nodes, &l.next.node)
	takeNumbers(l.groups, &l.next.group)
	// In a comparison a name stands for one value on both sides. A pass may hand a name on to the value's replacement.
	reserved := map[string][]*symbol{}
	if !mustBeValid {
		for _, f := range earlier.functions {
			reserved[f.name] = f.locals
		}
	}
	for _, f := range l.functions {
		heirs := slices.DeleteFunc(slices.Clone(f.locals), func(s *symbol) bool { return s.partner == nil })
		if mustBeValid {
			heirs = withRisingNumbers(slices.DeleteFunc(heirs, func(s *symbol) bool { return !s.suitsPartnersName() }))
		}
		l.nameLocals(f.locals, heirs, reserved[f.name])
	}
}

func takeNumbers(symbols []*symbol, next *int) {
	for _, s := range symbols {
		if s.partner != nil {
			s.name = s.partner.name
		} else {
			s.name = strconv.Itoa(*next)
			*next++
		}
	}
}

// suitsPartnersName reports whether the two have one name in the module, or none.
// A plugin gives back the names that the printer made unique, with a number at their end.
func (s *symbol) suitsPartnersName() bool {
	old := s.partner
	wasNotUnique := old.ownName != "" && strings.Contains(old.name, madeUpMark)
	suffix, hasStem := strings.CutPrefix(s.ownName, old.ownName)
	return s.ownName == old.ownName || wasNotUnique && hasStem && strings.Trim(suffix, digits) == ""
}

// withRisingNumbers leaves out the fewest symbols that makes the partners' numbers rise. Those are the ones that moved.
func withRisingNumbers(heirs []*symbol) []*symbol {
	var kept, numbered []*symbol
	var numbers []uint64
	for _, s := range heirs {
		if n, err := strconv.ParseUint(s.partner.name, 10, 64); err == nil {
			numbered = append(numbered, s)
			numbers = append(numbers, n)
		} else {
			kept = append(kept, s)
		}
	}
	sorted := slices.Compact(slices.Sorted(slices.Values(numbers)))
	for i, place := range diff.Pair(diff.Keys{Old: sorted, New: numbers}) {
		if place != diff.Unpaired {
			kept = append(kept, numbered[i])
		}
	}
	return kept
}

// nameLocals names a function's locals. The heirs among them have first choice, and the others avoid the reserved names too.
func (l *Listing) nameLocals(locals, heirs, reserved []*symbol) {
	owners := make(map[string]*symbol, len(locals))
	for _, s := range heirs {
		if name := s.partner.name; owners[name] == nil {
			s.name = name
			owners[name] = s
		}
	}
	for _, s := range reserved {
		if owners[s.name] == nil {
			owners[s.name] = s
		}
	}
	for _, s := range locals {
		if owners[s.name] == s {
			continue
		}
		s.name = ir.QuoteName(s.ownName)
		for s.name == "" || owners[s.name] != nil {
			s.name = ir.QuoteName(s.ownName + madeUpMark + strconv.Itoa(l.next.local))
			l.next.local++
		}
		owners[s.name] = s
	}
}
