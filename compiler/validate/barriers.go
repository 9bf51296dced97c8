package validate

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks the barrier operations.

// The bits of Barrier's mode.
const (
	fenceDeviceUAV   = 2
	fenceGroupUAV    = 4
	fenceGroupShared = 8
)

// The flags that the barriers of shader model 6.8 take.
const (
	memoryTypes  = 15
	semantics    = 7
	reorderScope = 8 // from 6.9
)

// mayHaveGroup reports whether the function being walked runs in thread groups, or may be linked into a shader that does.
func (c *checker) mayHaveGroup() bool {
	return c.stage == dxil.Library || dxil.GroupStages.Has(c.stage)
}

func (c *checker) barrier(call *ir.Value) {
	mode, ok := c.needConstant(call, dxil.OpBarrier, 1)
	switch {
	case !ok:
	case !c.mayHaveGroup() && mode != fenceDeviceUAV:
		c.report(barrierModeForNonCS, call.Pos, "a %v shader has no thread group, so a barrier's mode must be 2, not %d", c.stage, mode)
	case mode&(fenceDeviceUAV|fenceGroupUAV|fenceGroupShared) == 0:
		c.report(barrierModeNoMemory, call.Pos, "barrier mode %d fences no memory", mode)
	case mode&fenceDeviceUAV != 0 && mode&fenceGroupUAV != 0:
		c.report(barrierUselessUGroup, call.Pos, "barrier mode %d fences UAVs for both the device and the group", mode)
	}
}

func (c *checker) scopedBarrier(call *ir.Value, op dxil.Opcode) {
	if op == dxil.OpBarrierByMemoryType {
		c.barrierFlags(call, op, 1, memoryTypes)
	}
	if c.Model.AtLeast(6, 9) {
		c.barrierFlags(call, op, 2, semantics|reorderScope)
	} else {
		c.barrierFlags(call, op, 2, semantics)
	}
	switch needsGroup, needsNode := dxil.BarrierNeeds(call, op); {
	case needsNode && c.stage != dxil.Library && c.stage != dxil.Node:
		c.report(barrierRequiresNode, call.Pos, "a %v shader has no node records to fence", c.stage)
	case needsGroup && !c.mayHaveGroup():
		c.report(barrierModeForNonCS, call.Pos, "a %v shader has no thread group to fence or wait for", c.stage)
	}
}

func (c *checker) barrierFlags(call *ir.Value, op dxil.Opcode, i int, known uint64) {
	name := op.Operands()[i-1].Name
	if flags, ok := constant(call, i); !ok {
		c.report(barrierNonConstantFlag, call.Pos, "the %s of %v must be a constant", name, op)
	} else if flags&^known != 0 {
		c.report(barrierFlagInvalid, call.Pos, "the %s of %v has bits %#x, which shader model %v does not define", name, op, flags&^known, c.Model.Version)
	}
}
