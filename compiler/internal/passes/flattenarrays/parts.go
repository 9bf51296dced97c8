package flattenarrays

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A part is the bytes [start, end) of every period of a variable, and becomes one array.
// In an array of structs, the period is the size of the struct and a part is a field.
type part struct {
	start, end, period int
	accesses           []memory.Access
}

// isRead reports whether anything may see what is stored in the part.
func (p part) isRead() bool {
	return slices.ContainsFunc(p.accesses, func(a memory.Access) bool {
		return a.User().Op != ir.OpStore || a.User().Flags&ir.Volatile != 0
	})
}

// partition cuts a variable into parts that no access crosses, whatever its run-time indices are.
// A variable whose accesses all have one type stays whole.
func (v *variable) partition() []part {
	if len(v.accesses) == 0 {
		return nil
	}
	period, sameType := 0, true
	for _, a := range v.accesses {
		period = memory.GCD(period, a.Stride())
		sameType = sameType && a.Type() == v.accesses[0].Type()
	}
	period = cmp.Or(period, v.size)
	whole := []part{{0, v.size, v.size, v.accesses}}
	if sameType && !v.isMostlyPadding(period) {
		return whole
	}
	start := func(a memory.Access) int { return memory.FloorMod(a.Offset, period) }
	sorted := slices.Clone(v.accesses)
	slices.SortStableFunc(sorted, func(a, b memory.Access) int { return start(a) - start(b) })
	var parts []part
	for _, a := range sorted {
		end := start(a) + a.Type().StoreSize()
		if end > period {
			return whole
		}
		if len(parts) == 0 || start(a) >= parts[len(parts)-1].end {
			parts = append(parts, part{start: start(a), period: period})
		}
		last := &parts[len(parts)-1]
		last.end = max(last.end, end)
		last.accesses = append(last.accesses, a)
	}
	return parts
}

// isMostlyPadding picks out groupshared arrays that would pass Direct3D's limit only through the
// gaps between their elements, as an array of <3 x float> has.
func (v *variable) isMostlyPadding(period int) bool {
	const groupSharedLimit = 32 << 10
	return v.root.Type.AddrSpace == dxil.GroupSharedSpace && v.size > groupSharedLimit/2 && period < v.size
}

// cellType picks the element type of a part's array, and how many of the variable's bytes an element
// stands for. It is the type that serves the most accesses as they are.
func (v *variable) cellType(p part) (*ir.Type, int) {
	m, first := v.Module, p.accesses[0].Type()
	size := 8
	sameSize, sameType := true, true
	for _, a := range p.accesses {
		t := a.Type()
		size = min(size, memory.LowestBit(t.StoreSize()), a.Add(-p.start).Alignment())
		sameSize = sameSize && t.StoreSize() == first.StoreSize()
		sameType = sameType && t == first
	}
	isAtomic := slices.ContainsFunc(p.accesses, func(a memory.Access) bool { return memory.IsAtomicUpdate(a.User()) })
	isDirect := sameSize && size == first.StoreSize() // each access is of exactly one cell
	switch {
	case isDirect && sameType && first.IsFloat() && !isAtomic:
		return first, size
	case isDirect && size == 2 && v.Native16:
		return m.I16, size
	case isDirect && size < 4:
		return m.I32, size
	case size == 8:
		return m.I64, size
	}
	return m.I32, 4
}
