package parts

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/container"
)

// CompareRows orders the rows of a signature by stream, register and name.
func CompareRows(a, b container.SignatureRow) int {
	return cmp.Or(cmp.Compare(a.Stream, b.Stream), cmp.Compare(a.Register, b.Register), cmp.Compare(a.Name, b.Name))
}

// sortRows orders a signature's rows. Two can tie, as TEXCOORD0 and TEXCOORD1 in one register do.
// The validator compares bytes and sorts with C++'s unstable sort, so ties must fall as they do
// there. This follows its Linux build: quicksort down to runs of 16, and then a stable sort.
func sortRows(rows []container.SignatureRow) {
	splitLongRuns(rows)
	slices.SortStableFunc(rows, CompareRows)
}

// splitLongRuns is the quicksort phase. It partitions around the median of three rows, until no run is longer than
// 16.
func splitLongRuns(rows []container.SignatureRow) {
	const shortRun = 16
	if len(rows) <= shortRun {
		return
	}
	less := func(i, j int) bool { return CompareRows(rows[i], rows[j]) < 0 }
	pivot := median(1, len(rows)/2, len(rows)-1, less)
	rows[0], rows[pivot] = rows[pivot], rows[0]
	low, high := 1, len(rows)-1
	for ; ; low, high = low+1, high-1 {
		for less(low, 0) {
			low++
		}
		for less(0, high) {
			high--
		}
		if low >= high {
			break
		}
		rows[low], rows[high] = rows[high], rows[low]
	}
	splitLongRuns(rows[:low])
	splitLongRuns(rows[low:])
}

// median gives the index of the middle one of three rows.
func median(a, b, c int, less func(i, j int) bool) int {
	if !less(a, b) {
		a, b = b, a
	}
	switch {
	case less(b, c):
		return b
	case less(a, c):
		return c
	}
	return a
}
