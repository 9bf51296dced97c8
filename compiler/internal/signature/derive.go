package signature

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// derive makes up a signature for IR that declares none, from its accesses and the user's names.
func (s *shader) derive(u *unit.Unit, d dxil.Direction, given []string) dxil.Signature {
	accesses := s.accesses[d]
	byOrder := len(accesses) > 0 && !slices.ContainsFunc(accesses, func(a *access) bool {
		return !a.clang22 || a.id != 0 || !a.row().IsZero() || a.col != 0
	})
	if byOrder {
		numberByOrder(accesses)
	}
	n := namer{shader: s, direction: d, groups: groupByID(accesses)}
	if len(given) > len(n.groups) {
		ir.Fail(s.Pos, "%d %v semantics are given, but @%s has only %d", len(given), d, s.Function.Name, len(n.groups))
	}
	var hints []string
	if byOrder {
		hints = callNames(n.groups)
	}
	sure := areFromClang(u.Module, hints)
	if s.Stage == dxil.Pixel && len(u.Given.Outputs) == 0 && hints != nil {
		// Nothing names a vertex shader's outputs, so a guess for this stage that used the calls' names
		// would not match the guess for that one.
		systemValues := systemValuesOf(hints)
		if !slices.Equal(systemValues, hints) {
			s.passedOver = hints
			hints = systemValues
		}
	}
	return n.name(given, hints, sure)
}

// numberByOrder gives ids to Clang 22's calls, which all have id 0. Clang emits one call for each
// element, in the order of declaration, and the optimizer neither drops nor reorders them. It may
// copy them into branches, so a call's id is how many come before it on any path from the entry.
func numberByOrder(accesses []*access) {
	f := accesses[0].call.Block.Func
	of := map[*ir.Value]*access{}
	for _, a := range accesses {
		if a.call.Block.Func != f {
			ir.Fail(a.call.Pos, "the %vs all have id 0 and stand in several functions, so they cannot be told apart: give each its own id", a.direction)
		}
		of[a.call] = a
	}
	const varies = -1
	before := map[*ir.Block]int{f.Entry(): 0} // how many calls come before each block
	work := []*ir.Block{f.Entry()}
	for i := 0; i < len(work); i++ {
		count := before[work[i]]
		for v := range work[i].Instructions() {
			a := of[v]
			if a == nil {
				continue
			}
			if count == varies {
				ir.Fail(v.Pos, "the %vs all have id 0, and the paths to this one pass different numbers of them, "+
					"so it is not clear which it is: give each its own id", a.direction)
			}
			a.id = uint32(count)
			count++
		}
		for next := range work[i].Successors() {
			known, isReached := before[next]
			if !isReached {
				before[next] = count
				work = append(work, next)
			} else if known != count && known != varies {
				before[next] = varies
				work = append(work, next)
			}
		}
	}
}

// groupByID lists the accesses to each id, from 0 to the highest.
func groupByID(accesses []*access) [][]*access {
	var groups [][]*access
	for _, a := range accesses {
		if a.id >= dxil.MaxElements {
			ir.Fail(a.call.Pos, "a shader has at most %d %vs", dxil.MaxElements, a.direction)
		}
		for len(groups) <= int(a.id) {
			groups = append(groups, nil)
		}
		groups[a.id] = append(groups[a.id], a)
	}
	return groups
}

// covering gives the smallest element that holds the accesses. For none it is one float.
func covering(accesses []*access, fallback ir.Pos) *dxil.Element {
	e := &dxil.Element{Type: dxil.F32, Rows: 1, Cols: 1, StartRow: dxil.Unpacked, StartCol: dxil.Unpacked, Pos: fallback}
	for i, a := range accesses {
		if i == 0 {
			e.Type = componentType(a.scalar)
			e.Pos = a.call.Pos
		}
		if a.row().Op != ir.OpInt {
			ir.Fail(a.call.Pos, "the row is chosen at run time, so the %v's size is unknown: declare it in !dx.semantic.signatures", a.direction)
		}
		e.Rows = max(e.Rows, int(min(a.row().Bits, dxil.MaxRows))+a.rows())
		e.Cols = max(e.Cols, a.col+a.cols)
	}
	return e
}
