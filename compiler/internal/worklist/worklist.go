// Package worklist has the one operation on a stack of pending work that package slices lacks.
package worklist

// Pop removes and returns the last item of a list.
func Pop[T any](list *[]T) T {
	last := (*list)[len(*list)-1]
	*list = (*list)[:len(*list)-1]
	return last
}
