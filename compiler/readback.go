package compiler

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Written returns the module that the container's bitcode holds, with the positions of the input.
// A run takes this one rather than a clone, so that it judges the bitcode writer too.
func (c *Compilation) Written() (*ir.Module, error) {
	m, err := c.readBack(c.Bitcode)
	if err != nil {
		return nil, err
	}
	return m, ir.Verify(m)
}

// readBack reads bitcode that dxil-embed wrote. Bitcode has no positions, so they come from the unit's module.
func (c *Compilation) readBack(data []byte) (*ir.Module, error) {
	m, err := bitcode.Read(data)
	if err != nil {
		return nil, err
	}
	for f := range m.Definitions() {
		if original := c.Module.Function(f.Name); original != nil {
			copyPositions(f, original)
		}
	}
	return m, nil
}

// copyPositions pairs the instructions of two functions in order. Debug intrinsics may be in either alone.
func copyPositions(f, original *ir.Function) {
	f.Pos = original.Pos
	rest := slices.Collect(original.Instructions())
	for v := range f.Instructions() {
		if trailer.IsDebugInfo(v) {
			continue
		}
		i := slices.IndexFunc(rest, func(old *ir.Value) bool { return old.Op == v.Op && calleeName(old) == calleeName(v) })
		if i < 0 {
			return
		}
		v.Pos = rest[i].Pos
		rest = rest[i+1:]
	}
}

func calleeName(v *ir.Value) string {
	if callee := v.Callee(); callee != nil {
		return callee.Name
	}
	return ""
}
