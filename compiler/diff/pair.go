package diff

import (
	"hash/fnv"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// Keys holds a key for each item of two lists. Items whose keys are equal may be paired.
type Keys struct{ Old, New []uint64 }

// Unpaired stands for the partner of an item that has none.
const Unpaired = -1

// Pair aligns two lists, and returns the index of each new item's old one. The pairs keep the order of both lists.
// It pairs what it can by the first keys, and tries each further tier only in the gaps between those pairs.
func Pair(tiers ...Keys) []int {
	partners := make([]int, len(tiers[0].New))
	for i := range partners {
		partners[i] = Unpaired
	}
	pairIn(gap{0, len(tiers[0].Old), 0, len(partners)}, tiers, partners)
	return partners
}

// A gap is a range of each list in which nothing is paired yet.
type gap struct{ oldStart, oldEnd, newStart, newEnd int }

func pairIn(g gap, tiers []Keys, partners []int) {
	if len(tiers) == 0 || g.oldStart == g.oldEnd || g.newStart == g.newEnd {
		return
	}
	pairs := commonSubsequence(tiers[0].Old[g.oldStart:g.oldEnd], tiers[0].New[g.newStart:g.newEnd])
	if len(pairs) == 0 {
		pairIn(g, tiers[1:], partners)
		return
	}
	// The library gives up on the middle of lists that differ much, so the gaps get the same keys again.
	rest := g
	for _, pair := range pairs {
		i, j := g.oldStart+pair[0], g.newStart+pair[1]
		partners[j] = i
		pairIn(gap{rest.oldStart, i, rest.newStart, j}, tiers, partners)
		rest.oldStart, rest.newStart = i+1, j+1
	}
	pairIn(rest, tiers, partners)
}

// commonSubsequence returns pairs of indices, in order. It has at least one if the lists share a key.
func commonSubsequence(old, new []uint64) (pairs [][2]int) {
	// The library compares runes, so a key becomes the index of its first old item.
	// Leaving out the keys that only one list has spares the library most of the differences.
	runes := make(map[uint64]rune, len(old))
	oldRunes := make([]rune, len(old))
	for i, key := range old {
		first, seen := runes[key]
		if !seen {
			first = rune(i)
			runes[key] = first
		}
		oldRunes[i] = first
	}
	var a, b []rune
	var oldIndex, newIndex []int
	isShared := make([]bool, len(old))
	for j, key := range new {
		if r, found := runes[key]; found {
			isShared[r] = true
			b = append(b, r)
			newIndex = append(newIndex, j)
		}
	}
	if len(b) == 0 {
		return nil
	}
	for i, r := range oldRunes {
		if isShared[r] {
			a = append(a, r)
			oldIndex = append(oldIndex, i)
		}
	}
	i, j := 0, 0
	for _, edit := range append(lcs.DiffRunes(a, b), lcs.Diff{Start: len(a)}) {
		for ; i < edit.Start; i++ {
			pairs = append(pairs, [2]int{oldIndex[i], newIndex[j]})
			j++
		}
		i, j = edit.End, edit.ReplEnd
	}
	if len(pairs) == 0 {
		return [][2]int{{int(b[0]), newIndex[0]}}
	}
	return pairs
}

// keyOf hashes some strings into a key.
func keyOf(parts ...string) uint64 {
	hash := fnv.New64a()
	for _, part := range parts {
		hash.Write([]byte(part))
		hash.Write([]byte{0})
	}
	return hash.Sum64()
}
