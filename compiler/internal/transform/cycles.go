package transform

import (
	"maps"

	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// CycleThrough returns the blocks on cycles through entry that avoid its dominator, as a list and
// as a set. It returns nil if the search meets a block that has changed, and then counts
// those that it passed as changed too, so that no later search repeats it.
func CycleThrough(entry, dominator *ir.Block, changed map[*ir.Block]bool, visits *int) ([]*ir.Block, map[*ir.Block]bool) {
	leadsBack := map[*ir.Block]bool{entry: true}
	for work := []*ir.Block{entry}; len(work) > 0; {
		b := worklist.Pop(&work)
		if changed[b] {
			maps.Copy(changed, leadsBack)
			return nil, nil
		}
		for from := range b.Predecessors() {
			if *visits++; from != dominator && !leadsBack[from] {
				leadsBack[from], work = true, append(work, from)
			}
		}
	}
	cycle, inside := []*ir.Block{entry}, map[*ir.Block]bool{entry: true}
	for i := 0; i < len(cycle); i++ {
		for to := range cycle[i].Successors() {
			if leadsBack[to] && !inside[to] {
				inside[to], cycle = true, append(cycle, to)
			}
		}
	}
	return cycle, inside
}
