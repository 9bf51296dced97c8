package resource

import (
	"cmp"
	"math"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

const (
	orderOperand         = 0
	implicitSpaceOperand = 1
)

type registerFile struct {
	class dxil.ResourceClass
	space uint32
}

// A gap is the free registers [start, end).
type gap struct{ start, end uint64 }

const registerCount = math.MaxUint32 + 1

// BindImplicit gives each resource without a register the first free range, in the order of their
// declarations. As in DXC, a resource that is not used reserves nothing.
func BindImplicit(m *ir.Module) {
	calls := usedCalls(m, fromImplicit)
	if len(calls) == 0 {
		return
	}
	slices.SortStableFunc(calls, func(a, b *ir.Value) int {
		return cmp.Compare(constantOperand(a, orderOperand), constantOperand(b, orderOperand))
	})
	type declaration struct {
		registerFile
		order uint32
	}
	free, assigned := freeRegisters(m), map[declaration]uint32{}
	for _, call := range calls {
		file := registerFile{PropertiesOf(call.Type, call.Pos).Class, constantOperand(call, implicitSpaceOperand)}
		key := declaration{file, constantOperand(call, orderOperand)}
		if _, done := assigned[key]; !done {
			assigned[key] = takeRange(free.gaps(file), call)
		}
		call.SetOperand(spaceOperand, call.Operand(implicitSpaceOperand))
		call.SetOperand(registerOperand, m.Int(m.I32, int64(assigned[key])))
		call.SetOperand(call.NumOperands()-1, &m.Intrinsic(fromBinding, call.Elem).Value)
	}
	unit.RemoveUnusedIntrinsics(m)
}

type freeList map[registerFile][]gap

func (free freeList) gaps(file registerFile) []gap {
	if free[file] == nil {
		free[file] = []gap{{0, registerCount}}
	}
	return free[file]
}

func freeRegisters(m *ir.Module) freeList {
	free := freeList{}
	ranges, _ := explicitRanges(m)
	for _, r := range ranges {
		file := registerFile{r.Class, r.Space}
		gaps := free.gaps(file)
		last := gaps[len(gaps)-1]
		if gaps = gaps[:len(gaps)-1]; last.start < uint64(r.LowerBound) {
			gaps = append(gaps, gap{last.start, uint64(r.LowerBound)})
		}
		free[file] = append(gaps, gap{max(last.start, uint64(r.UpperBound())+1), registerCount})
	}
	return free
}

func takeRange(gaps []gap, call *ir.Value) uint32 {
	for i, g := range gaps {
		end := g.start + uint64(rangeSize(call))
		if rangeSize(call) == dxil.Unbounded {
			end = registerCount
		}
		if g.start < end && end <= g.end {
			gaps[i].start = end
			return uint32(g.start)
		}
	}
	panic(ir.Errorf(call.Pos, "no free registers are left for resource %s", cmp.Or(nameOf(call), "(unnamed)")))
}
