package dxil

import "github.com/dxplay/dxplay/compiler/ir"

// This file finds the functions that use a global, which RDAT records and the validator checks.

// UsingFunctions lists, once each, the functions whose code refers to a global, directly or through constants.
// With callers set, it adds the functions that call those, at any depth.
func UsingFunctions(global *ir.Value, callers bool) []*ir.Function {
	var functions []*ir.Function
	seen := map[*ir.Value]bool{global: true}
	for pending := []*ir.Value{global}; len(pending) > 0; pending = pending[1:] {
		for use := range pending[0].Uses() {
			user := use.User()
			if user.Block != nil {
				user = &user.Block.Func.Value
			}
			if seen[user] {
				continue
			}
			seen[user] = true
			if user.Op == ir.OpFunction {
				functions = append(functions, user.Function())
			}
			if user.Op != ir.OpFunction || callers {
				pending = append(pending, user)
			}
		}
	}
	return functions
}

// GroupSharedUse gives the bytes of groupshared memory that each function and its callees use.
func (p *Program) GroupSharedUse() map[*ir.Function]uint64 {
	bytes := map[*ir.Function]uint64{}
	for _, g := range p.Module.Globals {
		if g.Type.AddrSpace == GroupSharedSpace {
			for _, f := range UsingFunctions(&g.Value, true) {
				bytes[f] += uint64(g.Elem.Size())
			}
		}
	}
	return bytes
}
