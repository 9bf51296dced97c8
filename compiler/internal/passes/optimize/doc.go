// Package optimize holds the target-independent passes that turn unoptimized IR into the form that
// the DirectX passes expect: one function for each entry point, with its values in registers.
//
// No pass here changes a float result, or moves, merges or copies an operation across control flow
// within a function, so wave operations, barriers and derivatives keep the threads that they had.
package optimize

import "github.com/dxplay/dxplay/compiler/ir"

func eachDefinition(m *ir.Module, pass func(*ir.Function)) {
	for f := range m.Definitions() {
		pass(f)
	}
}

// pop removes and returns the last item of a work list.
func pop[T any](list *[]T) T {
	last := (*list)[len(*list)-1]
	*list = (*list)[:len(*list)-1]
	return last
}
