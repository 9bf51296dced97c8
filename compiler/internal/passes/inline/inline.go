// Package inline is the pass inline. It replaces every call of a defined function with that function's
// body, and removes the functions that are then needless.
//
//	define internal i32 @twice(i32 %n) {
//	  %sum = add i32 %n, %n
//	  ret i32 %sum
//	}
//	...
//	%y = call i32 @twice(i32 %x)
//
// becomes
//
//	%sum = add i32 %x, %x
//
// A shader in DXIL is one function, with no stack. Handles and pointers cannot be passed around either:
// each access must show which resource or variable it means, and across a call it would not.
package inline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxGrowth is the most instructions that inlining may add to a module.
const maxGrowth = 1_000_000

// Run copies only into the functions that stay, so its work is that of writing the result.
func Run(u *unit.Unit) {
	m := u.Module
	graph := m.CallGraph()
	if len(graph) == 0 {
		return
	}
	described := transform.DescribedConstants(m)
	stays := map[*ir.Global]bool{}
	var roots []*ir.Function
	for f := range m.Definitions() {
		if !transform.IsDiscardable(&f.Global) || described[&f.Value] || !isOnlyCalled(f) {
			roots = append(roots, f)
			stays[&f.Global] = true
		}
	}
	checkGrowth(graph, roots)
	for _, f := range roots {
		// Taking the last call first keeps each split of a block short.
		in := inliner{caller: f, calls: graph[f]}
		for len(in.calls) > 0 {
			in.inline(worklist.Pop(&in.calls))
		}
	}
	m.RemoveGlobals(func(g *ir.Global) bool { return g.Op == ir.OpFunction && !g.IsDeclaration() && !stays[g] })
}

// checkGrowth refuses, before anything is copied, calls that would make the roots endless or too large.
// Eighty functions that each call the next one twice would fill any memory.
func checkGrowth(graph ir.CallGraph, roots []*ir.Function) {
	order, recursion := graph.BottomUp(roots)
	if recursion != nil {
		var names []string
		for _, call := range recursion {
			names = append(names, "@"+call.Block.Func.Name)
		}
		ir.Fail(recursion[len(recursion)-1].Pos, "DXIL does not allow recursion: %s calls %s", strings.Join(names, " calls "), names[0])
	}
	size, growth := map[*ir.Function]int{}, map[*ir.Function]int{}
	for _, f := range order {
		count := 0
		for range f.Instructions() {
			count++
		}
		size[f] = count
		for _, call := range graph[f] {
			// Stopping just past the limit keeps the sum from overflowing.
			growth[f] = min(growth[f]+size[call.Callee()]+growth[call.Callee()], maxGrowth+1)
		}
	}
	total := 0
	for _, f := range roots {
		total += growth[f]
		if total > maxGrowth {
			ir.Fail(f.Pos, "inlining into @%s would add more than the limit of %d instructions", f.Name, maxGrowth)
		}
	}
}

// isOnlyCalled reports whether f is used, and only as the callee of calls.
func isOnlyCalled(f *ir.Function) bool {
	for u := range f.Uses() {
		if user := u.User(); user.Op != ir.OpCall || !u.Is(user.NumOperands()-1) {
			return false
		}
	}
	return f.HasUses()
}

// An inliner copies callees into one function, and then the callees of those.
type inliner struct {
	caller *ir.Function
	calls  []*ir.Value // left to inline

	// The copies of the present callee's values and blocks, by their IDs.
	values []*ir.Value
	blocks []*ir.Block
}

// inline replaces one call. The calls in the body that it copies join in.calls.
func (in *inliner) inline(call *ir.Value) {
	callee := call.Callee()
	if call.Elem != callee.Elem || callee.Elem.Variadic {
		ir.Fail(call.Pos, "the arguments and result of this call must match the definition of @%s, with no variable arguments", callee.Name)
	}
	in.values = slices.Grow(in.values[:0], callee.NumValueIDs())[:callee.NumValueIDs()]
	in.blocks = slices.Grow(in.blocks[:0], callee.NumBlockIDs())[:callee.NumBlockIDs()]
	for i, param := range callee.Params {
		in.values[param.ID] = in.argument(call, i)
	}
	// A body of one block goes right where the call is.
	if entry := callee.Entry(); entry.Next() == nil && entry.Last().Op == ir.OpRet {
		in.blocks[entry.ID()] = call.Block
		in.copyBody(call, call)
		in.takeResult(call, []*ir.Value{in.values[entry.Last().ID]})
		return
	}

	// Otherwise the callee's entry continues the call's block, and each return jumps to the rest of that block.
	last := call.Block
	rest := last.SplitBefore(call, callee.Name+".exit")
	for b := range callee.Blocks() {
		if b != callee.Entry() {
			last = in.caller.NewBlockAfter(last, b.Label().Name)
			last.Label().Pos = b.Label().Pos
		}
		in.blocks[b.ID()] = last
	}
	in.copyBody(call, nil)
	var returns []*ir.Value
	for b := range callee.Blocks() {
		if b.Last().Op == ir.OpRet {
			ret := in.values[b.Last().ID]
			builder := ir.Before(ret)
			builder.Br(rest)
			returns = append(returns, ret)
		}
	}
	in.takeResult(call, returns)
}

// argument returns what parameter i stands for: the call's operand, or for byval a copy of its memory.
func (in *inliner) argument(call *ir.Value, i int) *ir.Value {
	arg := call.Operand(i)
	declared, _ := call.Callee().Attrs().OfParam(i).Find("byval")
	passed, _ := call.Attrs().OfParam(i).Find("byval")
	t := cmp.Or(declared.Type, passed.Type)
	if t == nil || !arg.Type.IsPointer() {
		return arg
	}
	if arg.Type.AddrSpace != 0 {
		ir.Fail(call.Pos, "a byval argument must be in address space 0")
	}
	local := transform.NewLocal(in.caller, t, call.Callee().Params[i].Name, call.Pos)
	b := ir.Before(call)
	b.CallIntrinsic("llvm.memcpy", b.M.Void, local, arg, b.M.Int32(t.Size()), b.M.Bool(false))
	return local
}

// copyBody puts the callee's instructions before next, or with nil at the ends of their blocks.
func (in *inliner) copyBody(call, next *ir.Value) {
	callee := call.Callee()
	for v := range callee.Instructions() {
		c := v.Clone()
		in.values[v.ID] = c
		top := in.caller.Entry().First()
		switch {
		case transform.IsFixedAlloca(v) && v.Block == callee.Entry() && top != nil:
			c.InsertBefore(top) // or a loop around the call would allocate in each iteration
		case next != nil:
			c.InsertBefore(next)
		default:
			in.blocks[v.Block.ID()].Append(c)
		}
		if c.CallsDefinition() {
			in.calls = append(in.calls, c)
		}
	}
	// An operand may be defined further down, so the copies are linked only once all exist.
	site := debuginfo.NewCallSite(call, func(v *ir.Value) *ir.Value { return in.values[v.ID] })
	for v := range callee.Instructions() {
		c := in.values[v.ID]
		for i, operand := range c.Operands() {
			if operand.Op == ir.OpLabel {
				c.SetOperand(i, in.blocks[operand.ID].Label())
			} else if operand.IsLocal() {
				c.SetOperand(i, in.values[operand.ID])
			}
		}
		site.Adopt(c)
		// Tail calls and alias scopes are promises about one call of the callee, which do not hold in the caller.
		c.Flags &^= ir.Tail | ir.MustTail
		if len(c.Attachments()) > 0 {
			c.Attach("noalias", nil)
			c.Attach("alias.scope", nil)
		}
	}
}

// takeResult replaces a call with what the copied returns give, and erases those.
func (in *inliner) takeResult(call *ir.Value, returns []*ir.Value) {
	b := ir.Before(call)
	switch {
	case call.Type.Kind == ir.KindVoid:
	case len(returns) == 0 || returns[0].Operand(0) == call:
		// The callee never returns, or the call is unreachable and takes its own result.
		call.ReplaceUses(b.M.Poison(call.Type))
	case len(returns) == 1:
		call.ReplaceUses(returns[0].Operand(0))
	default:
		phi := b.Phi(call.Type)
		for _, ret := range returns {
			phi.AddIncoming(ret.Operand(0), ret.Block)
		}
		phi.Name = call.Name
		call.ReplaceUses(phi)
	}
	call.Erase()
	transform.EraseAll(returns)
}
