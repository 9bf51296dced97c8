package resource

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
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

// A Handle is what one call that makes a handle stands for.
type Handle struct {
	Resource   *dxil.Resource // for a descriptor heap, only its Properties hold
	FromHeap   bool
	NonUniform bool
}

// Index returns the operand of the call that picks from the range or the heap.
func (h Handle) Index(call *ir.Value) *ir.Value {
	return call.Operand(pick(h.FromHeap, 0, indexOperand))
}

func ConstantOperand(call *ir.Value, i int) uint32 {
	operand := call.Operand(i)
	if operand.Op != ir.OpInt {
		ir.Fail(call.Pos, "a resource's space, register and range size must be constants")
	}
	return uint32(operand.Bits)
}

// RangeSize reads both spellings of an unbounded range.
func RangeSize(call *ir.Value) uint32 {
	return cmp.Or(ConstantOperand(call, countOperand), dxil.Unbounded)
}

func NameOf(call *ir.Value) string {
	if g := (memory.Resolver{}).Resolve(call.Operand(call.NumArgs() - 1)).Root.Global(); g != nil && g.Initializer() != nil {
		name, _, _ := strings.Cut(g.Initializer().Bytes(), "\x00")
		return name
	}
	return ""
}

func UsedCalls(m *ir.Module, name string) []*ir.Value {
	return slices.DeleteFunc(unit.Calls(m, name), func(call *ir.Value) bool { return !call.HasUses() })
}

// ExplicitRanges returns the distinct ranges in use, sorted, and the range of each call.
func ExplicitRanges(m *ir.Module) ([]*dxil.Resource, map[*ir.Value]*dxil.Resource) {
	type key struct {
		t                      *ir.Type
		space, register, count uint32
		name                   string
	}
	var ranges []*dxil.Resource
	known, rangeOf := map[key]*dxil.Resource{}, map[*ir.Value]*dxil.Resource{}
	for _, call := range UsedCalls(m, FromBinding) {
		k := key{call.Type, ConstantOperand(call, SpaceOperand), ConstantOperand(call, RegisterOperand), RangeSize(call), NameOf(call)}
		if k.count != dxil.Unbounded && uint64(k.register)+uint64(k.count) > math.MaxUint32+1 {
			ir.Fail(call.Pos, "%d registers from register %d on run past the last one", k.count, k.register)
		}
		if known[k] == nil {
			known[k] = &dxil.Resource{
				Properties: PropertiesOf(call.Type, call.Pos), Name: k.name, Space: k.space, LowerBound: k.register, Count: k.count, Pos: call.Pos,
			}
			ranges = append(ranges, known[k])
		}
		rangeOf[call] = known[k]
	}
	slices.SortStableFunc(ranges, compareRanges)
	return ranges, rangeOf
}

func compareRanges(a, b *dxil.Resource) int {
	return cmp.Or(cmp.Compare(a.Class, b.Class), cmp.Compare(a.Space, b.Space), cmp.Compare(a.LowerBound, b.LowerBound))
}

// addRanges gives each range its ID. One that the program lists already takes that record's place, and its symbol.
func addRanges(p *dxil.Program, ranges []*dxil.Resource) {
	listed := p.Resources
	for _, r := range ranges {
		i := slices.IndexFunc(listed[r.Class], func(old *dxil.Resource) bool {
			return compareRanges(old, r) == 0 && old.Count == r.Count && old.Name == r.Name && old.Global() != nil
		})
		if i < 0 {
			p.AddResource(r)
			continue
		}
		old := p.Resources[r.Class][i]
		r.ID, r.Symbol, r.HasCounter = old.ID, old.Symbol, old.HasCounter
		p.Resources[r.Class][i] = r
	}
}

// Collect adds the resources in use to !dx.resources, and says what each call that makes a handle stands for.
func Collect(u *unit.Unit) map[*ir.Value]Handle {
	m, p := u.Module, u.LoadDraft()
	ranges, rangeOf := ExplicitRanges(m)
	addRanges(p, ranges)
	handles, marked := map[*ir.Value]Handle{}, nonUniformValues(m)
	for _, call := range UsedCalls(m, FromBinding) {
		r := rangeOf[call]
		settleIndex(u, call, r)
		flag := call.Operand(flagOperand)
		handles[call] = Handle{Resource: r, NonUniform: flag.Type == m.I1 && !flag.IsZero() || marked[call.Operand(indexOperand)]}
		if r.Symbol == nil {
			t := symbolType(call.Type, r.Properties)
			if r.Count != 1 {
				t = m.ArrayType(pick(r.Count == dxil.Unbounded, 0, int(r.Count)), t)
			}
			symbol := m.NewGlobal(cmp.Or(r.Name, "resource"), t, 0)
			symbol.Constant, symbol.Pos = true, call.Pos
			r.Symbol = &symbol.Value
			warnOfPadding(u, r, call.Type)
		}
	}
	for _, call := range UsedCalls(m, FromHeap) {
		handles[call] = Handle{&dxil.Resource{Properties: PropertiesOf(call.Type, call.Pos)}, true, marked[call.Operand(0)]}
	}
	for _, call := range unit.Calls(m, UpdateCounter) {
		if r := handles[call.Operand(0)].Resource; r != nil {
			r.HasCounter = true
		}
	}
	// Clang 23 gives SamplerComparisonState the type of any other sampler.
	for _, call := range unit.Calls(m, Prefix+"samplecmp", Prefix+"samplecmp.clamp", Prefix+"samplecmplevelzero", Prefix+"gather.cmp") {
		if r := handles[call.Operand(1)].Resource; r != nil && r.Class == dxil.Sampler {
			r.Comparison = true
		}
	}
	if !u.Native16 {
		for _, h := range handles {
			widenComponent(h.Resource)
		}
	}
	markCoherent(u, handles)
	p.StoreResources()
	return handles
}

// settleIndex replaces the indices that the validator refuses although a right program may hold them:
// a run-time index into a range of one, and a constant past the range in code that need not run.
// An unrolled loop has those in the iterations that it never reaches.
func settleIndex(u *unit.Unit, call *ir.Value, r *dxil.Resource) {
	index := call.Operand(indexOperand)
	isOutside := index.Op == ir.OpInt && r.Count != dxil.Unbounded && index.Bits >= uint64(r.Count)
	switch {
	case isOutside && call.Block != call.Block.Func.Entry():
		u.Warn(call.Pos, "index %d lies outside %v, which has %d registers; if this code ever runs, it uses index 0", index.Int(), r, r.Count)
	case index.Op != ir.OpInt && r.Count == 1:
	default:
		return
	}
	call.SetOperand(indexOperand, u.Module.Int32(0))
}

// nonUniformValues finds the integers that are computed from one marked as non-uniform.
func nonUniformValues(m *ir.Module) map[*ir.Value]bool {
	marked := map[*ir.Value]bool{}
	for pending := unit.Calls(m, NonUniformIndex); len(pending) > 0; {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if !marked[v] && v.Type.IsInt() {
			marked[v] = true
			pending = append(pending, v.Users()...)
		}
	}
	return marked
}
