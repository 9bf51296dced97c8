// Package resourceimplicitbinding is the pass dxil-resource-implicit-binding. It gives each resource that has no
// register the first free one. With HANDLE for a UAV's type, and u0 taken,
//
//	%h = call HANDLE @llvm.dx.resource.handlefromimplicitbinding(i32 7, i32 0, i32 1, i32 0, ptr @name)
//
// becomes
//
//	%h = call HANDLE @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
//
// HLSL may leave out register(...), but DXIL may not. Which register is free depends on which resources are still
// used, so Clang gives only an order number, here 7, and leaves the choice until after optimization.
package resourceimplicitbinding

import (
	"cmp"
	"math"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/link"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// The first operands of handlefromimplicitbinding. The rest are those of handlefrombinding.
const (
	orderOperand         = 0
	implicitSpaceOperand = 1
)

// A registerFile is the registers of one class in one space.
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
	calls := unit.Calls(m, resource.FromImplicit)
	if len(calls) == 0 {
		return
	}
	slices.SortStableFunc(calls, func(a, b *ir.Value) int { return cmp.Compare(rank(a), rank(b)) })
	b := binder{free: freeRegisters(m), declared: map[numbered]uint32{}, shared: map[numbered]uint32{}, namesakes: map[numbered]uint32{}}
	for _, call := range calls {
		register := b.registerFor(call)
		call.SetOperand(resource.SpaceOperand, call.Operand(implicitSpaceOperand))
		call.SetOperand(resource.RegisterOperand, m.Int(m.I32, int64(register)))
		call.SetOperand(call.NumOperands()-1, &m.Intrinsic(resource.FromBinding, call.Elem).Value)
	}
	unit.RemoveUnusedIntrinsics(m)
}

// rank is a call's place in the order. $Globals comes before any other resource that has its number.
func rank(call *ir.Value) int64 {
	place := 2 * int64(resource.ConstantOperand(call, orderOperand))
	if resource.NameOf(call) == "$Globals" {
		place--
	}
	return place
}

// An identity is what the calls that bind one resource have in common, apart from the order number.
type identity struct {
	name         string
	t            *ir.Type
	space, count uint32
}

// A numbered identity tells apart the resources that have the same one.
type numbered struct {
	identity
	number uint32
}

type binder struct {
	free     freeList
	declared map[numbered]uint32 // the register of each resource, by its order number
	// Namespaces let one module have several resources of one name. So the nth of them is matched to the nth of another module.
	namesakes map[numbered]uint32 // how many each linked module has so far, by the number of the module
	shared    map[numbered]uint32 // the register of the nth
}

// registerFor gives one register to the resources that linked modules declare alike, as DXC's linker does.
func (b *binder) registerFor(call *ir.Value) uint32 {
	id := identity{resource.NameOf(call), call.Type, resource.ConstantOperand(call, implicitSpaceOperand), resource.RangeSize(call)}
	d := numbered{id, resource.ConstantOperand(call, orderOperand)}
	if register, ok := b.declared[d]; ok {
		return register
	}
	inModule := numbered{id, d.number / link.OrdersPerModule}
	nth := numbered{id, b.namesakes[inModule]}
	b.namesakes[inModule]++
	register, isShared := b.shared[nth]
	// Each module has its own $Globals, for the variables that it declares outside any cbuffer.
	if !isShared || id.name == "" || id.name == "$Globals" {
		register = takeRange(b.free.gaps(registerFile{resource.PropertiesOf(call.Type, call.Pos).Class, id.space}), call)
	}
	b.declared[d] = register
	b.shared[nth] = register
	return register
}

// A freeList holds the gaps of each register file, in order.
type freeList map[registerFile][]gap

func (free freeList) gaps(file registerFile) []gap {
	if free[file] == nil {
		free[file] = []gap{{0, registerCount}}
	}
	return free[file]
}

// freeRegisters returns what the explicit bindings leave.
func freeRegisters(m *ir.Module) freeList {
	free := freeList{}
	ranges, _ := resource.ExplicitRanges(m)
	for _, r := range ranges {
		file := registerFile{r.Class, r.Space}
		gaps := free.gaps(file)
		last := gaps[len(gaps)-1]
		gaps = gaps[:len(gaps)-1]
		if last.start < uint64(r.LowerBound) {
			gaps = append(gaps, gap{last.start, uint64(r.LowerBound)})
		}
		free[file] = append(gaps, gap{max(last.start, uint64(r.UpperBound())+1), registerCount})
	}
	return free
}

// takeRange takes a call's registers from the first gap that has room, and returns the first of them.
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
