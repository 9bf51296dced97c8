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
	stores   []*ir.Block // each once
	crosses  bool        // some block reads it before writing it
	current  *ir.Value   // where the walk stands
}

// A promoter puts variables in registers, by the method of Cytron and others.
type promoter struct {
	f         *ir.Function
	dom       *ir.Dominators
	frontiers [][]*ir.Block // by block ID
	children  [][]*ir.Block

	variables []*variable // by the ID of an alloca or of a new phi
	undo      []assignment
}

type assignment struct {
	variable *variable
	value    *ir.Value
}

func newPromoter(f *ir.Function) *promoter {
	n := f.NumBlockIDs()
	p := &promoter{f: f, dom: f.Dominators(), frontiers: make([][]*ir.Block, n), children: make([][]*ir.Block, n)}
	for _, b := range p.dom.Order[1:] {
		parent := p.dom.Parent(b)
		p.children[parent.ID()] = append(p.children[parent.ID()], b)
		for from := range b.Predecessors() {
			for ; from != parent && AppendNew(&p.frontiers[from.ID()], b); from = p.dom.Parent(from) {
			}
		}
	}
	return p
}

// AppendNew adds b unless the list ends with it already.
func AppendNew(list *[]*ir.Block, b *ir.Block) bool {
	if n := len(*list); n > 0 && (*list)[n-1] == b {
		return false
	}
	*list = append(*list, b)
	return true
}

func (p *promoter) variableOf(v *ir.Value) *variable {
	if v == nil || !v.IsInstruction() || int(v.ID) >= len(p.variables) {
		return nil
	}
	return p.variables[v.ID]
}

// accessed returns the variable that v loads or stores, if any.
func (p *promoter) accessed(v *ir.Value) *variable {
	if address := v.Address(); address != nil && address.Op == ir.OpAlloca {
		return p.variableOf(address)
	}
	return nil
}

func (p *promoter) promote(variables []variable) {
	p.variables = make([]*variable, p.f.NumValueIDs())
	for i := range variables {
		v := &variables[i]
		v.current, p.variables[v.alloca.ID] = p.f.Module().Undef(v.alloca.Elem), v
	}
	for v := range p.f.Instructions() {
		if target := p.accessed(v); target != nil && v.Op == ir.OpStore {
			AppendNew(&target.stores, v.Block)
		} else if target != nil && (len(target.stores) == 0 || target.stores[len(target.stores)-1] != v.Block) {
			target.crosses = true
		}
	}
	hasPhi := make([]*variable, p.f.NumBlockIDs())
	for i := range variables {
		if variables[i].crosses {
			p.placePhis(&variables[i], hasPhi)
		}
	}
	p.rename()
	for i := range variables {
		EraseAll(variables[i].declares)
		variables[i].alloca.Erase()
	}
}

func (p *promoter) placePhis(v *variable, hasPhi []*variable) {
	for work := v.stores; len(work) > 0; {
		for _, join := range p.frontiers[worklist.Pop(&work).ID()] {
			if hasPhi[join.ID()] == v {
				continue
			}
			hasPhi[join.ID()], work = v, append(work, join)
			b := ir.Builder{M: p.f.Module(), Pos: v.alloca.Pos}
			b.MoveBefore(join.First())
			phi := b.Phi(v.alloca.Elem)
			phi.Name = v.alloca.Name
			// Nothing else is made meanwhile, so the phi has the next ID.
			p.variables = append(p.variables, v)
		}
	}
}

// rename walks the dominator tree, and knows at each point the value of every variable.
func (p *promoter) rename() {
	type step struct {
		block *ir.Block
		known int // the assignments that hold at the end of its parent
	}
	for stack := []step{{p.f.Entry(), 0}}; len(stack) > 0; {
		next := worklist.Pop(&stack)
		for len(p.undo) > next.known {
			old := worklist.Pop(&p.undo)
			old.variable.current = old.value
		}
		p.renameBlock(next.block)
		for _, child := range p.children[next.block.ID()] {
			stack = append(stack, step{child, len(p.undo)})
		}
	}
	p.undo = p.undo[:0]
}

func (p *promoter) assign(v *variable, value, before *ir.Value) {
	p.undo = append(p.undo, assignment{v, v.current})
	v.current = value
	for _, declare := range v.declares {
		debuginfo.Assign(declare, value, before)
	}
}

func (p *promoter) renameBlock(b *ir.Block) {
	body := b.FirstNonPhi()
	for v := range b.Instructions() {
		switch target := p.accessed(v); {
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
