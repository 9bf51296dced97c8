// Duplicate turns each block into a branch on some integer and two copies of the block, as an obfuscator
// would. It learns which integers it may use from the Reachable plugin, with which it shares no code.
package main

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/plugin"
)

const reachable = "reachable-integers"

func main() {
	plugin.Main(plugin.Plugin{Name: "Duplicate", Version: "1.0", Passes: []plugin.Pass{{
		Name: "duplicate-blocks", Doc: "Replaces each block with a choice between two copies of it.",
		At: plugin.BeforeLowering, Needs: []string{reachable}, Run: run,
	}}})
}

func run(c *plugin.Context) error {
	var integers map[string]map[int32][]int32
	if err := c.Analysis(reachable, &integers); err != nil {
		return err
	}
	for f := range c.Module().Definitions() {
		values := make([]*ir.Value, f.NumValueIDs())
		for _, v := range slices.AppendSeq(slices.Clone(f.Params), f.Instructions()) {
			values[v.ID] = v
		}
		// Backwards, so that a block takes its integer before the block that defines it is replaced.
		for _, b := range slices.Backward(f.ReversePostorder()) {
			if ids := integers[f.Name][b.ID()]; len(ids) > 0 {
				duplicate(b, values[ids[len(ids)-1]])
			}
		}
	}
	return nil
}

// duplicate leaves b's phis in b, and moves its terminator to a block where the two copies join.
func duplicate(b *ir.Block, integer *ir.Value) {
	var body []*ir.Value
	for v := b.FirstNonPhi(); v != b.Last(); v = v.Next() {
		if !canCopy(v) {
			return
		}
		body = append(body, v)
	}
	if len(body) == 0 {
		return
	}
	join := b.SplitBefore(b.Last(), "join")
	nonzero, inNonzero := copyOf(body, "nonzero", join)
	zero, inZero := copyOf(body, "zero", join)
	for _, v := range slices.Backward(body) {
		if v.HasUses() {
			at := ir.Before(join.First())
			at.Pos = v.Pos
			phi := at.Phi(v.Type)
			phi.AddIncoming(inZero[v], zero)
			phi.AddIncoming(inNonzero[v], nonzero)
			v.ReplaceUses(phi)
		}
		v.Erase()
	}
	at := ir.AtEnd(b)
	at.Pos = join.Last().Pos
	at.CondBr(at.Compare(ir.EQ, integer, at.M.Zero(integer.Type)), zero, nonzero)
}

// copyOf puts a copy of body in a new block, after the block that body is in.
func copyOf(body []*ir.Value, name string, next *ir.Block) (*ir.Block, map[*ir.Value]*ir.Value) {
	block, copies := next.Func.NewBlockAfter(body[0].Block, name), map[*ir.Value]*ir.Value{}
	at := ir.AtEnd(block)
	at.Pos = next.Last().Pos
	for _, v := range body {
		if v.Op == ir.OpDebugRecord {
			continue
		}
		copies[v] = at.Insert(v.Clone())
		for i, operand := range v.Operands() {
			if copied := copies[operand]; copied != nil {
				copies[v].SetOperand(i, copied)
			}
		}
	}
	at.Br(next)
	return block, copies
}

// canCopy refuses what depends on which threads run together, such as a barrier or a wave operation,
// and what would need a phi that DXIL does not have.
func canCopy(v *ir.Value) bool {
	if !v.Type.IsInt() && !v.Type.IsFloat() && slices.ContainsFunc(v.Users(), func(user *ir.Value) bool {
		return user.Block != v.Block || user.Op == ir.OpPhi || user.Op.IsTerminator()
	}) {
		return false
	}
	if v.Op != ir.OpCall {
		return v.Op != ir.OpAlloca
	}
	name := v.Callee().IntrinsicName()
	operation, isDirectX := strings.CutPrefix(name, "llvm.dx.")
	if !isDirectX {
		return name != "" && !strings.HasPrefix(name, "llvm.experimental.") && !strings.HasPrefix(name, "llvm.dbg.")
	}
	return slices.ContainsFunc([]string{"resource.handle", "resource.getpointer", "resource.load", "resource.store", "thread.id"},
		func(prefix string) bool { return strings.HasPrefix(operation, prefix) })
}
