package transform

import (
	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A variable is an alloca that is only loaded and stored whole.
type variable struct {
	alloca   *ir.Value
	declares []*ir.Value // debug records
	stores   []*ir.Block // the blocks that store it
	loads    []*ir.Block // the blocks that load it before they store it
	phis     []*ir.Block // the blocks at which its stores meet
	current  *ir.Value   // its value at the point that renaming has come to
}

// A promoter puts variables in registers, by the method of Cytron and others. It places a phi wherever
// two stores meet, and then renames: each load takes the value of the nearest store or phi that dominates it.
type promoter struct {
	f         *ir.Function
	variables []*variable  // by the ID of an alloca or of a new phi
	undo      []assignment // the earlier values of variables, for when renaming leaves a subtree
}

type assignment struct {
	variable *variable
	value    *ir.Value
}

// promote replaces variables with the values stored in them, and reports whether it did so for any.
// Every block of f must be reachable.
func promote(f *ir.Function, variables []*variable) bool {
	p := &promoter{f: f}
	p.index(variables)
	for instruction := range f.Instructions() {
		v, b := p.accessed(instruction), instruction.Block
		switch {
		case v == nil || endsWith(v.stores, b):
		case instruction.Op == ir.OpStore:
			v.stores = append(v.stores, b)
		default:
			v.loads = append(v.loads, b)
		}
	}
	variables = planPhis(f, variables)
	if len(variables) == 0 {
		return false
	}
	p.index(variables)
	for _, v := range variables {
		v.current = f.Module().Undef(v.alloca.Elem)
		p.placePhis(v)
	}
	p.rename()
	for _, v := range variables {
		EraseAll(v.declares)
		v.alloca.Erase()
	}
	return true
}

func endsWith(list []*ir.Block, b *ir.Block) bool { return len(list) > 0 && list[len(list)-1] == b }

// index makes these the variables that variableOf finds.
func (p *promoter) index(variables []*variable) {
	p.variables = make([]*variable, p.f.NumValueIDs())
	for _, v := range variables {
		p.variables[v.alloca.ID] = v
	}
}

// variableOf returns the variable that an alloca or a new phi stands for, or nil.
func (p *promoter) variableOf(v *ir.Value) *variable {
	if int(v.ID) >= len(p.variables) {
		return nil
	}
	return p.variables[v.ID]
}

// accessed returns the variable that v loads or stores, or nil.
func (p *promoter) accessed(v *ir.Value) *variable {
	if address := v.Address(); address != nil && address.Op == ir.OpAlloca {
		return p.variableOf(address)
	}
	return nil
}

func (p *promoter) placePhis(v *variable) {
	for _, block := range v.phis {
		b := ir.Builder{M: p.f.Module(), Pos: v.alloca.Pos}
		b.MoveBefore(block.First())
		phi := b.Phi(v.alloca.Elem)
		phi.Name = v.alloca.Name
		// Nothing else is made meanwhile, so the phi has the next ID.
		p.variables = append(p.variables, v)
	}
}

// rename walks the dominator tree, and knows at each point the value of every variable.
func (p *promoter) rename() {
	type visit struct {
		block *ir.Block
		known int // the assignments that hold at the end of its parent
	}
	dom := p.f.Dominators()
	children := make([][]*ir.Block, p.f.NumBlockIDs())
	for _, b := range dom.Order[1:] {
		parent := dom.Parent(b).ID()
		children[parent] = append(children[parent], b)
	}
	for stack := []visit{{p.f.Entry(), 0}}; len(stack) > 0; {
		next := worklist.Pop(&stack)
		for len(p.undo) > next.known {
			old := worklist.Pop(&p.undo)
			old.variable.current = old.value
		}
		p.renameBlock(next.block)
		for _, child := range children[next.block.ID()] {
			stack = append(stack, visit{child, len(p.undo)})
		}
	}
}

// renameBlock removes a block's loads and stores, and gives the phis of its successors their values.
func (p *promoter) renameBlock(b *ir.Block) {
	body := b.FirstNonPhi()
	for v := range b.Instructions() {
		target := p.accessed(v)
		switch {
		case v.Op == ir.OpPhi && p.variableOf(v) != nil:
			p.assign(p.variableOf(v), v, body)
		case target == nil:
		case v.Op == ir.OpStore:
			p.assign(target, v.Operand(0), v)
			v.Erase()
		default:
			v.ReplaceUses(target.current)
			v.Erase()
		}
	}
	for to := range b.Successors() {
		for phi := range to.Phis() {
			if v := p.variableOf(phi); v != nil {
				phi.AddIncoming(v.current, b)
			}
		}
	}
}

// assign gives a variable a new value, and tells a debugger so before an instruction.
func (p *promoter) assign(v *variable, value, before *ir.Value) {
	p.undo = append(p.undo, assignment{v, v.current})
	v.current = value
	for _, declare := range v.declares {
		debuginfo.Assign(declare, value, before)
	}
}
