// Package optimize holds the target-independent passes that turn unoptimized IR into the form that
// the DirectX passes expect: one function for each entry point, with its values in registers.
//
// No pass here changes a float result, or the threads that reach a wave operation, a barrier or
// a derivative together.
package optimize

import "github.com/dxplay/dxplay/compiler/ir"

// maxRounds bounds the passes that repeat while one change allows another. Real shaders need a few.
const maxRounds = 32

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
