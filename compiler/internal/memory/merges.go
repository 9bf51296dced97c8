package memory

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxSources limits the variables or resources that one phi or select may choose among.
const maxSources = 256

// Merges removes the phis and selects of pointers or handles, which DXIL lacks, by merging integers instead.
//
// Phis and selects that feed each other are the nodes of a web. What enters the web is an offset from one
// of a few sources. A source is a variable, or all the calls that differ only in their run-time operands,
// such as the pointers to the elements of one buffer.
//
// Each node is replaced by a phi or select for each slot: the number of the source, the offset, and each
// run-time operand. With one source, the node's value is built anew from its slots. With several, each of
// its uses is repeated, under a switch, for every source that can reach it.
type Merges struct {
	// Wanted picks the type of the values to remove.
	Wanted func(*ir.Type) bool
	// Varying lists the operands in which calls may differ and still be one source. It gives nil for other values.
	Varying func(source *ir.Value) []int
	// Rebuilt, if set, sees each call that was built from merged operands.
	Rebuilt func(call *ir.Value)
	// Unbranched, if set, picks the users that no branch may enclose. Each runs for every source, and a select takes one result.
	Unbranched func(user *ir.Value) bool
	// Idle gives the value of a varying operand with which such a user can safely run for a source that was not chosen.
	Idle func(user, source *ir.Value, operand int) *ir.Value
}

// Remove rewrites one function.
func (ms Merges) Remove(f *ir.Function) {
	nodes := f.Collect(func(v *ir.Value) bool { return IsMerge(v) && ms.Wanted(v.Type) })
	addresses := Resolver{}
	// Last first, here and in replaceNodes, so that each split of a block moves only a short tail.
	for _, members := range slices.Backward(groupWebs(nodes, addresses)) {
		w := web{Merges: ms, nodes: members, addresses: addresses, sourceOf: map[*ir.Value]int{}, merged: map[*ir.Value][]*ir.Value{}}
		w.survey()
		w.findChoices()
		w.mergeSlots()
		w.replaceNodes()
	}
}

// IsMerge reports whether v is a phi or a select.
func IsMerge(v *ir.Value) bool {
	return v.Op == ir.OpPhi || v.Op == ir.OpSelect && v.IsInstruction()
}

// MergeInputs lists the operands that a phi or select chooses among. Any other value has none.
func MergeInputs(v *ir.Value) (operands []int) {
	switch {
	case v.Op == ir.OpPhi:
		for i := range v.NumIncoming() {
			operands = append(operands, 2*i)
		}
	case IsMerge(v):
		operands = []int{1, 2}
	}
	return operands
}

// groupWebs sorts nodes into webs: two are in the same one if either is the root of an input of the other.
func groupWebs(nodes []*ir.Value, addresses Resolver) [][]*ir.Value {
	neighbours := map[*ir.Value][]*ir.Value{}
	for _, node := range nodes {
		for _, i := range MergeInputs(node) {
			if root := addresses.Resolve(node.Operand(i)).Root; IsMerge(root) {
				neighbours[node] = append(neighbours[node], root)
				neighbours[root] = append(neighbours[root], node)
			}
		}
	}
	var webs [][]*ir.Value
	seen := map[*ir.Value]bool{}
	for _, node := range nodes {
		if !seen[node] {
			webs = append(webs, worklist.Flood(seen, []*ir.Value{node}, func(v *ir.Value) []*ir.Value { return neighbours[v] }))
		}
	}
	return webs
}

// The first two slots of every web. The varying operands of its sources follow.
const (
	sourceSlot = iota
	offsetSlot
)

// A slot is one of the values that together stand for a node.
type slot struct {
	t       *ir.Type
	operand int       // which operand of a source it is, unless it is one of the first two
	fixed   *ir.Value // what it always is, if it needs no merging
}

// A web is a set of nodes that are rewritten together.
type web struct {
	Merges
	nodes     []*ir.Value
	addresses Resolver

	sources  []*ir.Value         // one example of each
	sourceOf map[*ir.Value]int   // by root
	choices  map[*ir.Value][]int // by node
	slots    []slot
	// A node lies base + unit * its offset slot bytes from its source.
	base, unit int
	merged     map[*ir.Value][]*ir.Value // the slots of each node
}

// survey finds the sources, the slots, and the coarsest unit that all offsets share.
func (w *web) survey() {
	m := w.nodes[0].Module()
	w.slots = []slot{{t: m.I32}, {t: m.I32}}
	var roots []*ir.Value
	complete := true // no input is undefined
	for _, node := range w.nodes {
		for _, i := range MergeInputs(node) {
			at := w.addresses.Resolve(node.Operand(i))
			switch {
			case IsMerge(at.Root):
				w.unit = GCD(GCD(w.unit, at.Stride()), at.Offset)
			case at.Root.IsUndefined():
				complete = false
			default:
				if len(roots) == 0 {
					w.base = at.Offset
				}
				w.unit = GCD(GCD(w.unit, at.Stride()), at.Offset-w.base)
				roots = append(roots, at.Root)
				w.addSource(node, at.Root)
			}
		}
	}
	if len(w.sources) <= 1 {
		w.slots[sourceSlot].fixed = m.Int32(0)
	}
	if w.unit == 0 {
		w.slots[offsetSlot].fixed = m.Int32(0)
	}
	for i := offsetSlot + 1; i < len(w.slots); i++ {
		w.slots[i].fixed = w.commonOperand(w.slots[i], roots, complete)
	}
}

// addSource notes the source that a root belongs to, and gives a new source the slots that it lacks.
func (w *web) addSource(node, root *ir.Value) {
	varying := w.Varying(root)
	if varying == nil && root.IsInstruction() && root.Op != ir.OpAlloca {
		ir.Fail(node.Pos, "DXIL has no %v of pointers or handles, and the %v that feeds this one hides where it leads", node.Op, root.Op)
	}
	source := slices.IndexFunc(w.sources, func(example *ir.Value) bool {
		return example == root || varying != nil && SameCall(example, root, varying...)
	})
	if source < 0 {
		source = len(w.sources)
		if source == maxSources {
			ir.Fail(node.Pos, "this %v chooses among more than the limit of %d variables or resources", node.Op, maxSources)
		}
		w.sources = append(w.sources, root)
		for _, operand := range varying {
			if w.slotOf(root, operand) < 0 {
				w.slots = append(w.slots, slot{t: root.Operand(operand).Type, operand: operand})
			}
		}
	}
	w.sourceOf[root] = source
}

// SameCall reports whether two calls have one callee and the same operands, except perhaps the varying ones.
func SameCall(x, y *ir.Value, varying ...int) bool {
	for i, operand := range x.Operands() {
		if x.Callee() != y.Callee() || operand != y.Operand(i) && !slices.Contains(varying, i) {
			return false
		}
	}
	return true
}

// slotOf returns the slot for one of a root's operands, or -1. Sources share a slot where the types agree.
func (w *web) slotOf(root *ir.Value, operand int) int {
	for i := offsetSlot + 1; i < len(w.slots); i++ {
		if w.slots[i].operand == operand && w.slots[i].t == root.Operand(operand).Type {
			return i
		}
	}
	return -1
}

// operandFor returns what a source gives a slot, or nil if it has no such operand.
func (w *web) operandFor(s slot, root *ir.Value) *ir.Value {
	if slices.Contains(w.Varying(root), s.operand) && root.Operand(s.operand).Type == s.t {
		return root.Operand(s.operand)
	}
	return nil
}

// commonOperand returns the value that all sources give a slot, if it is sure to dominate the web.
func (w *web) commonOperand(s slot, roots []*ir.Value, complete bool) *ir.Value {
	var common *ir.Value
	for _, root := range roots {
		operand := w.operandFor(s, root)
		switch {
		case operand == nil:
			complete = false
		case common != nil && operand != common:
			return nil
		default:
			common = operand
		}
	}
	if complete || common.IsConstant() {
		return common
	}
	return nil
}

// mergeSlots gives each node a copy for each slot that is not fixed. All the copies are made before
// any gets its inputs, since nodes form cycles.
func (w *web) mergeSlots() {
	for _, node := range w.nodes {
		b := ir.Before(node)
		for _, s := range w.slots {
			value := s.fixed
			if value == nil {
				value = InsertCopy(&b, node)
				value.Type = s.t
				value.Flags = 0
			}
			w.merged[node] = append(w.merged[node], value)
		}
	}
	for _, node := range w.nodes {
		byBlock := map[*ir.Block][]*ir.Value{}
		for _, i := range MergeInputs(node) {
			values := w.inputSlots(node, i, byBlock)
			for s, merged := range w.merged[node] {
				if w.slots[s].fixed == nil {
					merged.SetOperand(i, values[s])
				}
			}
		}
	}
}

// InsertCopy emits an unnamed copy of an instruction.
func InsertCopy(b *ir.Builder, v *ir.Value) *ir.Value {
	clone := b.Insert(v.Clone())
	clone.Name = ""
	return clone
}

// inputSlots emits the slots of a node's operand i. Edges from one block must get the same values.
func (w *web) inputSlots(node *ir.Value, i int, byBlock map[*ir.Block][]*ir.Value) []*ir.Value {
	b, at := ir.Before(node), w.addresses.Resolve(node.Operand(i))
	if node.Op == ir.OpSelect {
		if first := slices.IndexFunc(w.slots, func(s slot) bool { return s.fixed == nil }); first >= 0 {
			b.MoveBefore(w.merged[node][first])
		}
		return w.slotsAt(&b, at)
	}
	from := node.Operand(i + 1).Block
	if byBlock[from] == nil {
		b.MoveBefore(from.Last())
		byBlock[from] = w.slotsAt(&b, at)
	}
	return byBlock[from]
}

// slotsAt emits the values that the slots have for an address.
func (w *web) slotsAt(b *ir.Builder, at Address) []*ir.Value {
	if IsMerge(at.Root) {
		values := slices.Clone(w.merged[at.Root])
		if w.unit != 0 {
			values[offsetSlot] = b.Folding().Binary(ir.OpAdd, values[offsetSlot], at.Index(b, w.unit))
		}
		return values
	}
	values := make([]*ir.Value, len(w.slots))
	for i, s := range w.slots {
		values[i] = b.M.Undef(s.t)
		if i > offsetSlot {
			values[i] = cmp.Or(w.operandFor(s, at.Root), values[i])
		}
	}
	if !at.Root.IsUndefined() {
		values[sourceSlot] = b.M.Int32(w.sourceOf[at.Root])
		if w.unit != 0 {
			values[offsetSlot] = at.Add(-w.base).Index(b, w.unit)
		}
	}
	return values
}

// build emits the value that a node has, given its slots, when it comes from one source.
func (w *web) build(b *ir.Builder, node *ir.Value, source int, slots []*ir.Value) *ir.Value {
	at := Address{Root: w.sources[source], Offset: w.base}
	if varying := w.Varying(at.Root); varying != nil {
		example := at.Root
		at.Root = InsertCopy(b, example)
		for _, operand := range varying {
			at.Root.SetOperand(operand, slots[w.slotOf(example, operand)])
		}
		if w.Rebuilt != nil {
			w.Rebuilt(at.Root)
		}
	}
	if w.unit != 0 {
		at.Terms = []Term{{slots[offsetSlot], w.unit}}
	}
	return b.Cast(ir.OpAddrSpaceCast, at.Pointer(b), node.Type)
}

// replaceNodes gives the users of each node what its slots stand for, and erases the nodes.
func (w *web) replaceNodes() {
	for _, node := range slices.Backward(w.nodes) {
		switch choices := w.choicesOf(node); {
		case len(w.sources) == 0:
		case len(choices) == 1:
			b := ir.After(node)
			node.ReplaceUses(w.build(&b, node, choices[0], w.merged[node]))
		default:
			w.branchAtUses(node)
		}
	}
	for _, node := range w.nodes {
		node.ReplaceUses(node.Module().Poison(node.Type))
		node.Erase()
	}
}

// branchAtUses rewrites the accesses of a node until none is left. One pass over them is not enough
// if a user has the node in two operands, since its copies still have it in one.
func (w *web) branchAtUses(node *ir.Value) {
	for again := true; again; {
		again = false
		for _, a := range AppendAccesses(nil, node) {
			if user := a.User(); user.Block != nil && !IsMerge(user) {
				w.branchAt(a)
				again = true
			}
		}
	}
}

// branchAt replaces the user of an access with a switch that has a copy of it for each source.
func (w *web) branchAt(a Access) {
	user, node := a.User(), a.Root
	if user.Op.IsTerminator() || w.Wanted(user.Type) {
		ir.Fail(user.Pos, "this %v passes on one of several variables or resources, chosen at run time, which DXIL cannot express", user.Op)
	}
	if w.Unbranched != nil && w.Unbranched(user) {
		w.selectAt(a)
		return
	}
	b, head := ir.Before(user), user.Block
	join := head.SplitBefore(user, "")
	var result *ir.Value
	if user.HasUses() {
		b.MoveBefore(user)
		result = b.Phi(user.Type)
	}
	var arms []*ir.Block
	choices := w.choicesOf(node)
	for range choices {
		arms = append(arms, head.Func.NewBlockAfter(join.Prev(), ""))
	}
	b.MoveToEnd(head)
	dispatch := b.Dispatch(w.merged[node][sourceSlot], arms[:1])
	for i, arm := range arms {
		source := choices[i]
		if i > 0 {
			dispatch.AppendOperand(b.M.Int32(source))
			dispatch.AppendOperand(arm.Label())
		}
		b.MoveToEnd(arm)
		at := a.Address
		at.Root = w.build(&b, node, source, w.merged[node])
		a.Set(b.Cast(ir.OpAddrSpaceCast, at.Pointer(&b), a.Value().Type))
		clone := InsertCopy(&b, user)
		b.Br(join)
		if result != nil {
			result.AddIncoming(clone, arm)
		}
	}
	if result != nil {
		user.ReplaceWith(result)
	} else {
		user.Erase()
	}
}

// selectAt repeats a user of the node itself for each source, and keeps the result of the one that was chosen.
func (w *web) selectAt(a Access) {
	user, node := a.User(), a.Root
	b := ir.Before(user)
	var result *ir.Value
	for _, source := range w.choicesOf(node) {
		example := w.sources[source]
		slots := slices.Clone(w.merged[node])
		isChosen := b.Compare(ir.EQ, slots[sourceSlot], b.M.Int32(source))
		for _, operand := range w.Varying(example) {
			slot, idle := w.slotOf(example, operand), w.Idle(user, example, operand)
			if slots[slot] != idle {
				slots[slot] = b.Select(isChosen, slots[slot], idle)
			}
		}
		a.Set(w.build(&b, node, source, slots))
		clone := InsertCopy(&b, user)
		if result == nil {
			result = clone
		} else {
			result = b.Select(isChosen, clone, result)
		}
	}
	user.ReplaceWith(result)
}
