package resource

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// The operands of handlefrombinding. In handlefromimplicitbinding an order number stands first, and
// the space second. Older IR has a non-uniform flag after the index; the name, if any, is last.
const (
	SpaceOperand = iota
	RegisterOperand
	countOperand
	indexOperand
	flagOperand
)

// ConstantOperand returns an operand of a binding call that must be a constant.
func ConstantOperand(call *ir.Value, i int) uint32 {
	operand := call.Operand(i)
	if operand.Op != ir.OpInt {
		ir.Fail(call.Pos, "a resource's space, register and range size must be constants")
	}
	return uint32(operand.Bits)
}

// RangeSize returns how many registers a call binds. LLVM spells an unbounded range -1, and from version 23 on 0.
func RangeSize(call *ir.Value) uint32 {
	return cmp.Or(ConstantOperand(call, countOperand), dxil.Unbounded)
}

// NameOf returns the name that a binding call gives its resource, or "".
func NameOf(call *ir.Value) string {
	g := memory.Resolver{}.Resolve(call.Operand(call.NumArgs() - 1)).Root.Global()
	if g != nil && g.Initializer() != nil {
		name, _, _ := strings.Cut(g.Initializer().Bytes(), "\x00")
		return name
	}
	return ""
}

// ExplicitRanges returns the distinct ranges, sorted, and the range of each call.
func ExplicitRanges(m *ir.Module) ([]*dxil.Resource, map[*ir.Value]*dxil.Resource) {
	type key struct {
		t                      *ir.Type
		space, register, count uint32
		name                   string
	}
	var ranges []*dxil.Resource
	calls := unit.Calls(m, FromBinding)
	known := make(map[key]*dxil.Resource, len(calls))
	rangeOf := make(map[*ir.Value]*dxil.Resource, len(calls))
	for _, call := range calls {
		k := key{call.Type, ConstantOperand(call, SpaceOperand), ConstantOperand(call, RegisterOperand), RangeSize(call), NameOf(call)}
		if k.count != dxil.Unbounded && uint64(k.register)+uint64(k.count) > math.MaxUint32+1 {
			ir.Fail(call.Pos, "%d registers from register %d on run past the last one", k.count, k.register)
		}
		r := known[k]
		if r == nil {
			r = &dxil.Resource{
				Properties: PropertiesOf(call.Type, call.Pos), Name: k.name, Space: k.space, LowerBound: k.register, Count: k.count, Pos: call.Pos,
			}
			known[k] = r
			ranges = append(ranges, r)
		}
		rangeOf[call] = r
	}
	slices.SortStableFunc(ranges, CompareRanges)
	return ranges, rangeOf
}

// CompareRanges orders ranges by class, space and first register.
func CompareRanges(a, b *dxil.Resource) int {
	return cmp.Or(cmp.Compare(a.Class, b.Class), cmp.Compare(a.Space, b.Space), cmp.Compare(a.LowerBound, b.LowerBound))
}

// MemberList names the metadata that lists each constant buffer, with the globals that stand for its members.
const MemberList = "hlsl.cbs"
