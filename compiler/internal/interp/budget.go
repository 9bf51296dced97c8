package interp

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file stops endless loops. A clock would make a run's outcome depend on the machine, so a group has a budget of
// steps instead. An instruction that a thread runs is one step, unless it takes much longer than a load does. So a
// loop of slow instructions uses up the budget about as soon as any other. BenchmarkEndlessLoop times them.

// The steps that slow instructions take.
const (
	mathSteps    = 4   // sin, exp, frem and their like, and arithmetic on halves
	sampleSteps  = 32  // filtering or gathering
	barrierSteps = 64  // for the whole wave
	bytesInStep  = 32  // of a long vector, or of an aggregate
	lanesInStep  = 8   // idle ones that a kernel passes over, or those that a lane compares itself with
	maxSteps     = 1e6 // of one instruction, so that no sum overflows
)

// A cost is what one execution of a block takes from the budget.
type cost struct {
	instructions int64
	perLane      int64
	perWave      int64
}

// add counts an instruction of a wave with so many lanes.
func (c *cost) add(v *ir.Value, lanes int) {
	c.instructions++
	steps := 1
	op, isOperation := dxil.OpcodeOf(v)
	switch {
	case v.Op == ir.OpFRem, v.Type.Scalar().IsFloat() && widthOf(v.Type) == 16:
		steps = mathSteps
	case !isOperation:
	case op >= dxil.OpCos && op <= dxil.OpLog && op != dxil.OpFrc:
		steps = mathSteps
	case op.Arg("sampler") >= 0:
		steps = sampleSteps
	case op == dxil.OpWaveMatch, op == dxil.OpWaveActiveBallot, op == dxil.OpWaveMultiPrefixOp, op == dxil.OpWaveMultiPrefixBitCount:
		steps = 1 + lanes/lanesInStep
	case op.Is(dxil.Barrier):
		c.perWave += barrierSteps
	}
	c.perLane += int64(min(steps*max(1, largestValue(v)/bytesInStep), maxSteps))
}

// largestValue returns the size of the largest value that an instruction works through.
func largestValue(v *ir.Value) int {
	if v.Op == ir.OpExtractValue {
		return 0 // it only names registers
	}
	size := v.Type.Size()
	for _, operand := range v.Operands() {
		size = max(size, operand.Type.Size())
	}
	return size
}

// chargedLanes returns how many lanes pay for a block. Kernels take time over the idle lanes between active ones too.
func chargedLanes(active []int) int64 {
	first, end := span(active)
	return int64(max(len(active), (end-first)/lanesInStep))
}

// spend charges the budget for a block that a function's active lanes are about to run, and reports whether it lasts.
func (m *machine) spend(f *function, b *block) bool {
	m.Stats.Steps += b.instructions * int64(len(f.active))
	m.stepsLeft -= b.perWave + b.perLane*f.charged
	return m.stepsLeft >= 0
}

func (w *wave) failEndless(b *block) {
	ir.Fail(b.end.Pos, "endless loop? %s is still running after its group's budget of %d steps", w.threadName(w.active[0]), w.Dispatch.Steps)
}
