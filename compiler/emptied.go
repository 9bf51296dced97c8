package compiler

import (
	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// busyFunctions returns the names of the functions whose bodies do something besides returning.
func busyFunctions(m *ir.Module) map[string]bool {
	var working []*ir.Function
	for f := range m.Definitions() {
		for v := range f.Instructions() {
			if isWork(v) {
				working = append(working, f)
				break
			}
		}
	}
	// Unoptimized IR has an entry point's code in a function that it calls.
	busy := map[string]bool{}
	for f := range unit.WithCallers(working) {
		busy[f.Name] = true
	}
	return busy
}

// isWork leaves out what even an empty function has in unoptimized IR.
func isWork(v *ir.Value) bool {
	if v.Op != ir.OpCall {
		return !v.Op.IsTerminator() && v.Op != ir.OpDebugRecord
	}
	if row := intrinsic.Of(v.Callee()); row != nil {
		return row.Action != intrinsic.Dropped
	}
	return v.Callee() == nil || v.Callee().IsDeclaration()
}

// Emptied returns the functions that did something in the input, and now only return, with no value.
func (c *Compilation) Emptied() []string {
	var names []string
	for f := range c.Module.Definitions() {
		first := f.Entry().First()
		if c.busy[f.Name] && first.Op == ir.OpRet && first.NumOperands() == 0 {
			names = append(names, f.Name)
		}
	}
	return names
}
