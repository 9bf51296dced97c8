package interp

import (
	"fmt"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file has registers, and the helpers that compile an instruction into a closure over them.

// junk is what undefined values and unwritten variables read as.
const junk = 0xCDCDCDCD_CDCDCDCD

// A register holds one scalar for each lane, zero-extended.
type register []uint64

// A wave runs its lanes in lockstep. It compiles the shader for itself, into closures that hold
// its own registers. A vector or aggregate value is a list of registers, one for each scalar.
type wave struct {
	*machine
	size  int // lanes in a full wave
	width int // lanes that have registers

	main      *function
	functions map[*ir.Function]*function
	constants map[*ir.Value][]register
	flushed   map[[2]*ir.Value][]register // by a block's terminator and an operand; see flushedOperand
	uniform   map[*ir.Value]bool          // see isUniformRead
	variables []*variable
	current   *function // being compiled
	steps     []func()  // of the block being compiled

	firstThread int
	lanes       []int // those that have a thread
	active      []int // those that run the current block, in order
	lane        int   // the one that compute is working on
	laneDropped bool  // part of that lane's store has fallen outside its resource
	traced      int   // the one whose steps are recorded, or notTraced
	wait        func(barrier *ir.Value) bool
}

func (m *machine) newWave() *wave {
	w := &wave{
		machine: m, size: m.Stats.WaveSize, width: min(m.Stats.WaveSize, (len(m.threads)+3)&^3),
		functions: map[*ir.Function]*function{}, constants: map[*ir.Value][]register{},
		flushed: map[[2]*ir.Value][]register{}, uniform: map[*ir.Value]bool{},
	}
	for lane := range w.width {
		w.lanes = append(w.lanes, lane)
	}
	w.active = w.lanes // constants are computed while compiling, for every lane
	w.main = w.function(m.entry.Function)
	return w
}

// run runs the threads of the current group that start at the given one.
func (w *wave) run(firstThread int) {
	w.firstThread = firstThread
	w.lanes = w.lanes[:min(w.size, len(w.threads)-firstThread)]
	w.active = w.lanes
	w.findTraced()
	for _, v := range w.variables {
		for _, lane := range w.lanes {
			copy(v.data[lane*v.stride:], v.initial)
		}
	}
	w.call(w.main)
}

func (w *wave) thread(lane int) [3]uint32 { return w.threads[w.firstThread+lane] }

// threadID gives the ID by which a Watch knows a lane's thread.
func (w *wave) threadID(lane int) ThreadID {
	if w.stage != nil {
		return w.stage.invocations.ID(lane)
	}
	id := w.thread(lane)
	for axis := range id {
		id[axis] += w.group[axis] * w.entry.NumThreads[axis]
	}
	return id
}

func (w *wave) threadName(lane int) string {
	if w.stage != nil {
		return w.stage.invocations.Name(lane)
	}
	t, g := w.thread(lane), w.group
	return fmt.Sprintf("thread (%d, %d, %d) of group (%d, %d, %d)", t[0], t[1], t[2], g[0], g[1], g[2])
}

// warn reports the current lane's undefined behaviour, once for each instruction.
func (w *wave) warn(v *ir.Value, what string) {
	if len(w.Warnings) < maxWarnings && !w.warned[v] {
		w.warned[v] = true
		w.Warnings = append(w.Warnings, ir.Errorf(v.Pos, "%s %s", w.threadName(w.lane), what))
	}
}

func (w *wave) emit(step func()) { w.steps = append(w.steps, step) }

// forEachScalar calls visit with the type and byte offset of each scalar in t.
func forEachScalar(t *ir.Type, offset int, visit func(t *ir.Type, offset int)) {
	switch {
	case t.Size() == 0:
	case t.IsVector() || t.IsAggregate():
		for i := range t.NumMembers() {
			forEachScalar(t.Member(i), offset+t.Offset(i), visit)
		}
	default:
		visit(t, offset)
	}
}

// widthOf gives the bits that a scalar takes in a register.
func widthOf(t *ir.Type) int {
	t = t.Scalar()
	if t.Bits == 0 {
		return 64 // a pointer
	}
	return t.Bits
}

// registerOverhead is roughly the size of a register's header and of the closure that writes it.
const registerOverhead = 192

// temporary allocates one more register for the use of an instruction.
func (w *wave) temporary(v *ir.Value) register {
	w.reserve(v, 1, 8*w.width+registerOverhead)
	return make(register, w.width)
}

// registers allocates the registers for a value of v's type, holding junk.
func (w *wave) registers(v *ir.Value) []register {
	w.reserve(v, v.Type.Size()/4, 8*w.width+registerOverhead)
	var all []register
	forEachScalar(v.Type, 0, func(t *ir.Type, _ int) {
		if t.Bits > 64 {
			ir.Fail(v.Pos, "cannot run integers of %d bits: DXIL has none wider than 64", t.Bits)
		}
		all = append(all, w.filled(junk&ones(widthOf(t))))
	})
	return all
}

func (w *wave) filled(bits uint64) register {
	r := make(register, w.width)
	for lane := range r {
		r[lane] = bits
	}
	return r
}

// value returns the registers of an operand or a result.
func (w *wave) value(v *ir.Value) []register {
	if v.IsLocal() {
		if w.current.values[v.ID] == nil {
			w.current.values[v.ID] = w.registers(v)
		}
		return w.current.values[v.ID]
	}
	if _, ok := w.constants[v]; !ok {
		w.constant(v)
	}
	return w.constants[v]
}

// define makes v another name for registers that exist. In SSA form nothing overwrites
// them while v is live.
func (w *wave) define(v *ir.Value, registers []register) {
	if v.IsLocal() {
		w.current.values[v.ID] = registers
	} else {
		w.constants[v] = registers
	}
}

func (w *wave) operand(v *ir.Value, i int) []register { return w.value(v.Operand(i)) }

// constant fills the registers of a constant. An expression is compiled like an instruction, and run at once.
func (w *wave) constant(v *ir.Value) {
	registers := w.registers(v)
	w.define(v, registers)
	switch v.Op {
	case ir.OpUndef, ir.OpPoison:
	case ir.OpInt, ir.OpFloat, ir.OpZero:
		for i := range registers {
			registers[i] = w.filled(v.Bits)
		}
	case ir.OpAggregate, ir.OpBytes:
		registers = registers[:0]
		for i := range v.Type.NumMembers() {
			registers = append(registers, w.value(v.Element(i))...)
		}
	case ir.OpGlobal:
		registers[0] = w.filled(w.global(v.Global()))
	default:
		outer := w.steps
		w.steps = nil
		w.instruction(v)
		for _, step := range w.steps {
			step()
		}
		w.steps = outer
	}
}

// component returns register i of a vector, or the one register of a scalar that applies to all.
func component(registers []register, i int) register { return registers[min(i, len(registers)-1)] }

// unary, binary and ternary compile v as a function applied to each component of its operands
// from first on. The result is cut to v's width.

func (w *wave) unary(v *ir.Value, first int, f func(a uint64) uint64) {
	mask := ones(widthOf(v.Type))
	for i, out := range w.value(v) {
		a := w.operand(v, first)[i]
		w.emit(func() {
			for _, lane := range w.active {
				out[lane] = f(a[lane]) & mask
			}
		})
	}
}

func (w *wave) binary(v *ir.Value, first int, f combiner) {
	mask := ones(widthOf(v.Type))
	for i, out := range w.value(v) {
		a, b := w.operand(v, first)[i], w.operand(v, first+1)[i]
		w.emit(func() {
			for _, lane := range w.active {
				out[lane] = f(a[lane], b[lane]) & mask
			}
		})
	}
}

func (w *wave) ternary(v *ir.Value, first int, f func(a, b, c uint64) uint64) {
	mask := ones(widthOf(v.Type))
	for i, out := range w.value(v) {
		a, b, c := component(w.operand(v, first), i), w.operand(v, first+1)[i], w.operand(v, first+2)[i]
		w.emit(func() {
			for _, lane := range w.active {
				out[lane] = f(a[lane], b[lane], c[lane]) & mask
			}
		})
	}
}

// compute compiles v as a function from all the scalars of its operands (for a dx.op call, of
// the arguments after the opcode) to all the scalars of its result, which start as junk.
// The function must not change its inputs.
func (w *wave) compute(v *ir.Value, f func(in, out []uint64)) {
	type input struct {
		at   int
		from register
	}
	var in []uint64
	var varying []input // constants are filled in once
	for i, operand := range v.Operands() {
		if v.Op == ir.OpCall && (i == 0 || i >= v.NumArgs()) {
			continue
		}
		for _, r := range w.value(operand) {
			if operand.IsLocal() {
				varying = append(varying, input{len(in), r})
			}
			in = append(in, r[0])
		}
	}
	outputs := w.value(v)
	var masks []uint64
	forEachScalar(v.Type, 0, func(t *ir.Type, _ int) { masks = append(masks, ones(widthOf(t))) })
	out := make([]uint64, len(outputs))
	run := func(lanes []int) {
		for _, lane := range lanes {
			w.lane = lane
			w.laneDropped = false
			for _, x := range varying {
				in[x.at] = x.from[lane]
			}
			for i := range out {
				out[i] = junk
			}
			f(in, out)
			for i, r := range outputs {
				r[lane] = out[i] & masks[i]
			}
		}
	}
	if !w.isUniformRead(v) {
		w.emit(func() { run(w.active) })
		return
	}
	w.uniform[v] = true
	w.emit(func() {
		run(w.active[:1])
		for _, r := range outputs {
			w.broadcast(r, r[w.active[0]])
		}
	})
}

// isUniformRead reports whether v makes a handle or reads a constant buffer, with the same operands in every lane.
// One lane can then do the work for all.
func (w *wave) isUniformRead(v *ir.Value) bool {
	op, _ := dxil.OpcodeOf(v)
	switch op {
	case dxil.OpCreateHandle, dxil.OpCreateHandleFromBinding, dxil.OpCreateHandleFromHeap, dxil.OpAnnotateHandle,
		dxil.OpCBufferLoad, dxil.OpCBufferLoadLegacy:
		for _, operand := range v.Operands() {
			if operand.IsLocal() && !w.uniform[operand] {
				return false
			}
		}
		return true
	}
	return false
}
