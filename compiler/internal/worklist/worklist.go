// Package worklist has the operations on lists of pending work that package slices lacks.
package worklist

import "slices"

// Pop removes and returns the last item of a list.
func Pop[T any](list *[]T) T {
	last := (*list)[len(*list)-1]
	*list = (*list)[:len(*list)-1]
	return last
}

// Flood adds to seen the items of start and all that next leads to from them, and returns those in breadth-first order.
// It passes over what is in seen already, so next is called once for each item.
func Flood[T comparable](seen map[T]bool, start []T, next func(T) []T) (added []T) {
	for pending := slices.Clone(start); len(pending) > 0; pending = pending[1:] {
		if item := pending[0]; !seen[item] {
			seen[item] = true
			added = append(added, item)
			pending = append(pending, next(item)...)
		}
	}
	return added
}
