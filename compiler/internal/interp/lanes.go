package interp

import (
	"math/bits"
	"slices"
)

// This file has sets of lanes, and the queue in which they wait for their next block.

// A laneSet has a bit for each of a wave's lanes. It is a struct because Go keeps those in registers, unlike arrays.
type laneSet struct{ low, high uint64 }

func setOf(lanes []int) laneSet {
	var s laneSet
	for _, lane := range lanes {
		s = s.with(lane)
	}
	return s
}

func (s laneSet) with(lane int) laneSet {
	if lane < 64 {
		return laneSet{s.low | 1<<lane, s.high}
	}
	return laneSet{s.low, s.high | 1<<(lane-64)}
}

func (s laneSet) union(t laneSet) laneSet   { return laneSet{s.low | t.low, s.high | t.high} }
func (s laneSet) without(t laneSet) laneSet { return laneSet{s.low &^ t.low, s.high &^ t.high} }
func (s laneSet) isEmpty() bool             { return s.low|s.high == 0 }

// appendTo appends the lanes in rising order.
func (s laneSet) appendTo(lanes []int) []int {
	for rest := s.low; rest != 0; rest &= rest - 1 {
		lanes = append(lanes, bits.TrailingZeros64(rest))
	}
	for rest := s.high; rest != 0; rest &= rest - 1 {
		lanes = append(lanes, 64+bits.TrailingZeros64(rest))
	}
	return lanes
}

// where returns those of the set's lanes in which a register of type i1 is true. They lie in the quads from first to end.
func (s laneSet) where(condition []quad, first, end int) laneSet {
	const quadsInWord = 16
	if end <= quadsInWord {
		return laneSet{low: s.low & (packBits(condition[first:end]) << (4 * first))}
	}
	return laneSet{s.low & packBits(condition[:quadsInWord]), s.high & packBits(condition[quadsInWord:end])}
}

// packBits turns at most 64 values of type i1 into the bits of a word.
func packBits(quads []quad) uint64 {
	var word uint64
	for i := len(quads) - 1; i >= 0; i-- {
		q := &quads[i]
		word = word<<4 + (q.v0 + 2*q.v1) + 4*(q.v2+2*q.v3)
	}
	return word
}

// span returns the first of some lanes in rising order, and one more than the last.
func span(lanes []int) (first, end int) { return lanes[0], lanes[len(lanes)-1] + 1 }

// waiters are the lanes that run the block of one rank next.
type waiters struct {
	rank  int
	lanes laneSet
}

// A queue holds the lanes of a function that are between two blocks. The lowest rank is last.
type queue []waiters

// push lets lanes join those that wait at a rank.
func (q *queue) push(rank int, lanes laneSet) {
	all := *q
	i := len(all)
	for i > 0 && all[i-1].rank < rank {
		i--
	}
	switch {
	case i > 0 && all[i-1].rank == rank:
		all[i-1].lanes = all[i-1].lanes.union(lanes)
	case i == len(all):
		*q = append(all, waiters{rank, lanes})
	default:
		*q = slices.Insert(all, i, waiters{rank, lanes})
	}
}

// pop takes out the lanes that wait at the lowest rank.
func (q *queue) pop() waiters {
	last := len(*q) - 1
	lowest := (*q)[last]
	*q = (*q)[:last]
	return lowest
}
