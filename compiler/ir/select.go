package ir

import (
	"runtime"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/parallel"
)

// valuesPerCore is the least work that repays waking another core.
const valuesPerCore = 8192

// Select returns the instructions that keep accepts, in order. A large function is searched on
// several cores, since one cannot read memory fast enough, so keep must change nothing.
func (f *Function) Select(keep func(*Value) bool) []*Value {
	cores := 1
	if f.NumValueIDs() >= 2*valuesPerCore {
		cores = min(runtime.GOMAXPROCS(0), f.NumValueIDs()/valuesPerCore)
	}
	if cores == 1 {
		return selectFrom(f.first, nil, keep)
	}
	starts, found := append(slices.Clip(f.flowGraph().layout), nil), make([][]*Value, cores)
	parallel.Run(cores, func(i int) {
		found[i] = selectFrom(starts[i*(len(starts)-1)/cores], starts[(i+1)*(len(starts)-1)/cores], keep)
	})
	return slices.Concat(found...)
}

func selectFrom(start, end *Block, keep func(*Value) bool) (found []*Value) {
	for b := start; b != end; b = b.next {
		for v := b.first; v != nil; v = v.next {
			if keep(v) {
				found = append(found, v)
			}
		}
	}
	return found
}
