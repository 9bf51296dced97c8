// Package resourceimplicitbinding is the pass dxil-resource-implicit-binding.
package resourceimplicitbinding

import (
	"cmp"
	"math"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/link"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/resource"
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

// Run gives each resource without a register the first free range, in the order of their
// declarations. As in DXC, a resource that is not used reserves nothing.
func Run(u *unit.Unit) {
	m := u.Module
	calls := resource.UsedCalls(m, resource.FromImplicit)
	if len(calls) == 0 {
		return
	}
	slices.SortStableFunc(calls, func(a, b *ir.Value) int {
		return cmp.Compare(resource.ConstantOperand(a, orderOperand), resource.ConstantOperand(b, orderOperand))
	})
	b := binder{free: freeRegisters(m), declared: map[declaration]uint32{}, shared: map[namesake]uint32{}, namesakes: map[namesake]uint32{}}
	for _, call := range calls {
		register := b.registerFor(call)
		call.SetOperand(resource.SpaceOperand, call.Operand(implicitSpaceOperand))
		call.SetOperand(resource.RegisterOperand, m.Int(m.I32, int64(register)))
		call.SetOperand(call.NumOperands()-1, &m.Intrinsic(resource.FromBinding, call.Elem).Value)
	}
	unit.RemoveUnusedIntrinsics(m)
}

// An outline is what the calls that bind one resource have in common, apart from the order number.
type outline struct {
	name         string
	t            *ir.Type
	space, count uint32
}

type declaration struct {
	outline
	order uint32
}

// A namesake is an outline with a number that tells apart those that have it.
type namesake struct {
	outline
	number uint32
}

type binder struct {
	free     freeList
	declared map[declaration]uint32 // registers
	// Namespaces let one module have several resources of one name. So the nth of them is matched to the nth of another module.
	namesakes map[namesake]uint32 // how many a module has, by the number of the module
	shared    map[namesake]uint32 // registers, by n
}

// registerFor gives one register to the resources that linked modules declare alike, as DXC's linker does.
func (b *binder) registerFor(call *ir.Value) uint32 {
	o := outline{resource.NameOf(call), call.Type, resource.ConstantOperand(call, implicitSpaceOperand), resource.RangeSize(call)}
	d := declaration{o, resource.ConstantOperand(call, orderOperand)}
	if register, ok := b.declared[d]; ok {
		return register
	}
	inModule := namesake{o, d.order / link.OrdersPerModule}
	nth := namesake{o, b.namesakes[inModule]}
	b.namesakes[inModule]++
	register, isShared := b.shared[nth]
	// Each module has its own $Globals, for the variables that it declares outside any cbuffer.
	if !isShared || o.name == "" || o.name == "$Globals" {
		register = takeRange(b.free.gaps(registerFile{resource.PropertiesOf(call.Type, call.Pos).Class, o.space}), call)
	}
	b.declared[d], b.shared[nth] = register, register
	return register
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
	ranges, _ := resource.ExplicitRanges(m)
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
		end := g.start + uint64(resource.RangeSize(call))
		if resource.RangeSize(call) == dxil.Unbounded {
			end = registerCount
		}
		if g.start < end && end <= g.end {
			gaps[i].start = end
			return uint32(g.start)
		}
	}
	panic(ir.Errorf(call.Pos, "no free registers are left for resource %s", cmp.Or(resource.NameOf(call), "(unnamed)")))
}
