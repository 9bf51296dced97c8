package resourceaccess

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxLaneDistance is how many instructions the stores of one element's lanes may span.
const maxLaneDistance = 64

// joinLaneStores turns stores of all the lanes of a typed element, as Clang 23 emits for a swizzle, into one.
// Each alone has to read the element first, and reading a UAV of vectors is an optional feature.
func joinLaneStores(root *ir.Value) {
	handle := root.Operand(0).Type
	if !resource.IsTyped(handle) || !handle.Fields[0].IsVector() || root.HasOneUse() {
		return
	}
	element := handle.Fields[0]
	var stores []*ir.Value
	laneOf := map[*ir.Value]int{}
	for _, a := range memory.AppendAccesses(nil, root) {
		store, size := a.User(), element.Elem.StoreSize()
		isLane := store.Op == ir.OpStore && a.Type() == element.Elem && a.IsConstant() && a.Offset%size == 0
		if isLane && a.Offset >= 0 && a.Offset < element.StoreSize() && !isOrdered(store) {
			stores = append(stores, store)
			laneOf[store] = a.Offset / size
		}
	}
	for _, first := range stores {
		if _, isLeft := laneOf[first]; !isLeft {
			continue
		}
		run, lanes := laneRun(first, laneOf, element.Len)
		if run == nil {
			continue
		}
		b := ir.Before(run[len(run)-1])
		b.Store(b.Compose(element, lanes...), root)
		for _, store := range run {
			delete(laneOf, store)
			store.Erase()
		}
	}
}

// laneRun returns the stores from first on that fill every lane, and the lanes' values. It returns nil
// if something that may touch memory comes between them.
func laneRun(first *ir.Value, laneOf map[*ir.Value]int, count int) (run, lanes []*ir.Value) {
	lanes = make([]*ir.Value, count)
	for v, distance := first, 0; distance < maxLaneDistance; v = v.Next() {
		if lane, isLane := laneOf[v]; isLane {
			run = append(run, v)
			lanes[lane] = v.Operand(0)
		} else if v.Address() != nil || v.Op == ir.OpCall || v.Op == ir.OpFence || v.Op.IsTerminator() {
			break
		}
		if !slices.Contains(lanes, nil) {
			return run, lanes
		}
		if v.Op != ir.OpDebugRecord {
			distance++
		}
	}
	return nil, nil
}
