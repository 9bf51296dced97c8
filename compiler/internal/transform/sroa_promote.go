package transform

import (
	"slices"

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
	current  *ir.Value   // its value at the point that renaming has come to
}

// A promoter puts variables in registers, by the method of Cytron and others. It places a phi wherever
// two stores meet, and then renames: each load takes the value of the nearest store or phi that dominates it.
type promoter struct {
	f   *ir.Function
	dom *ir.Dominators

	// These are by block ID. A block's frontier is the blocks at which its dominance ends:
	// it dominates one of their predecessors, but does not strictly dominate them.
	frontiers [][]*ir.Block
	children  [][]*ir.Block // in the dominator tree

	variables []*variable  // by the ID of an alloca or of a new phi
	undo      []assignment // the earlier values of variables, for when renaming leaves a subtree
}

type assignment struct {
	variable *variable
	value    *ir.Value
}

// promote replaces variables with the values stored in them. Every block of f must be reachable.
func promote(f *ir.Function, variables []variable) {
	p := &promoter{f: f, dom: f.Dominators(), variables: make([]*variable, f.NumValueIDs())}
	p.findFrontiers()
	for i := range variables {
		v := &variables[i]
		v.current = f.Module().Undef(v.alloca.Elem)
		p.variables[v.alloca.ID] = v
	}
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
	hasPhi := make([]*variable, f.NumBlockIDs()) // the last variable that each block got one for
	for i := range variables {
		p.placePhis(&variables[i], hasPhi)
	}
	p.rename()
	for _, v := range variables {
		EraseAll(v.declares)
		v.alloca.Erase()
	}
}

func endsWith(list []*ir.Block, b *ir.Block) bool { return len(list) > 0 && list[len(list)-1] == b }

func (p *promoter) findFrontiers() {
	p.frontiers = make([][]*ir.Block, p.f.NumBlockIDs())
	p.children = make([][]*ir.Block, p.f.NumBlockIDs())
	for _, b := range p.dom.Order[1:] {
		parent := p.dom.Parent(b)
		p.children[parent.ID()] = append(p.children[parent.ID()], b)
		for from := range b.Predecessors() {
			for ; from != parent && !endsWith(p.frontiers[from.ID()], b); from = p.dom.Parent(from) {
				p.frontiers[from.ID()] = append(p.frontiers[from.ID()], b)
			}
		}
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

// placePhis gives a variable a phi in the frontier of each block that stores it or has such a phi.
func (p *promoter) placePhis(v *variable, hasPhi []*variable) {
	if len(v.loads) == 0 || len(v.stores) == 0 {
		return
	}
	scope := p.scopeOf(v)
	for work := v.stores; len(work) > 0; {
		for _, join := range p.frontiers[worklist.Pop(&work).ID()] {
			if hasPhi[join.ID()] == v || !p.strictlyDominates(scope, join) {
				continue
			}
			hasPhi[join.ID()] = v
			work = append(work, join)
			b := ir.Builder{M: p.f.Module(), Pos: v.alloca.Pos}
			b.MoveBefore(join.First())
			phi := b.Phi(v.alloca.Elem)
			phi.Name = v.alloca.Name
			// Nothing else is made meanwhile, so the phi has the next ID.
			p.variables = append(p.variables, v)
		}
	}
}

// scopeOf returns a block that dominates all the phis that a variable needs: that of its first store,
// if this comes before every load. Otherwise the counter of an inner loop would get a dead phi in each
// loop around it. Debug records tell of those phis too, so a variable that has any keeps them.
func (p *promoter) scopeOf(v *variable) *ir.Block {
	first := slices.MinFunc(v.stores, p.dom.Compare)
	isOutside := func(load *ir.Block) bool { return !p.strictlyDominates(first, load) }
	if len(v.declares) > 0 || slices.ContainsFunc(v.loads, isOutside) {
		return p.f.Entry()
	}
	return first
}

func (p *promoter) strictlyDominates(a, b *ir.Block) bool { return a != b && p.dom.Dominates(a, b) }

// rename walks the dominator tree, and knows at each point the value of every variable.
func (p *promoter) rename() {
	type visit struct {
		block *ir.Block
		known int // the assignments that hold at the end of its parent
	}
	for stack := []visit{{p.f.Entry(), 0}}; len(stack) > 0; {
		next := worklist.Pop(&stack)
		for len(p.undo) > next.known {
			old := worklist.Pop(&p.undo)
			old.variable.current = old.value
		}
		p.renameBlock(next.block)
		for _, child := range p.children[next.block.ID()] {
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
