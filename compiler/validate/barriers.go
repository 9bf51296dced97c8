package validate

import "github.com/dxplay/dxplay/compiler/internal/dxil"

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

func (o operation) barrier() {
	mode, ok := o.needConstant(1)
	switch {
	case !ok:
	case !o.mayHaveGroup() && mode != fenceDeviceUAV:
		o.reject(barrierModeForNonCS, "%s shader has no thread group, so a barrier's mode must be 2, not %d", o.stage.WithArticle(), mode)
	case mode&(fenceDeviceUAV|fenceGroupUAV|fenceGroupShared) == 0:
		o.reject("INSTR.BARRIERMODENOMEMORY", "barrier mode %d fences no memory", mode)
	case mode&fenceDeviceUAV != 0 && mode&fenceGroupUAV != 0:
		o.reject("INSTR.BARRIERMODEUSELESSUGROUP", "barrier mode %d fences UAVs for both the device and the group", mode)
	}
}

func (o operation) scopedBarrier() {
	if o.op == dxil.OpBarrierByMemoryType {
		o.barrierFlags(1, memoryTypes)
	}
	if o.Model.AtLeast(6, 9) {
		o.barrierFlags(2, semantics|reorderScope)
	} else {
		o.barrierFlags(2, semantics)
	}
	switch needsGroup, needsNode := dxil.BarrierNeeds(o.call, o.op); {
	case needsNode && o.stage != dxil.Library && o.stage != dxil.Node:
		o.reject("INSTR.BARRIERREQUIRESNODE", "%s shader has no node records to fence", o.stage.WithArticle())
	case needsGroup && !o.mayHaveGroup():
		o.reject(barrierModeForNonCS, "%s shader has no thread group to fence or wait for", o.stage.WithArticle())
	}
}

func (o operation) barrierFlags(i int, known uint64) {
	name := o.argName(i)
	if flags, ok := o.constant(i); !ok {
		o.reject("INSTR.BARRIERNONCONSTANTFLAGARGUMENT", "the %s of %v must be a constant", name, o.op)
	} else if flags&^known != 0 {
		o.reject("INSTR.BARRIERFLAGINVALID", "the %s of %v has bits %#x, which shader model %v does not define", name, o.op, flags&^known, o.Model.Version)
	}
}
