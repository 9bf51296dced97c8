package interp

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file records what one thread does. In a run that has a thread to trace, each instruction is followed by a
// step that writes its value down.

// Limits on a trace.
const (
	MaxTraceSteps   = 50_000
	maxTraceScalars = 16 // of one value
)

// notTraced is the traced lane of a wave that does not hold the thread.
const notTraced = -1

// A Trace is the instructions that one thread ran, in order.
type Trace struct {
	Lane    int
	Steps   []Step
	Omitted int64 // steps after the first MaxTraceSteps
}

// A Step is one instruction that the thread ran.
type Step struct {
	Instruction *ir.Value
	Value       string                   // the result, or what a store wrote; empty if there is neither
	Active      [maxWaveSize / 32]uint32 // a bit for each lane that ran it
}

// findTraced looks for the traced thread among the lanes that are about to run.
func (w *wave) findTraced() {
	w.traced = notTraced
	if w.Watch.Thread == nil {
		return
	}
	for _, lane := range w.lanes {
		if w.threadID(lane) == *w.Watch.Thread && (w.stage == nil || !w.stage.helper[lane]) {
			w.traced = lane
			w.Trace = &Trace{Lane: lane}
		}
	}
}

// trace compiles the step that records v, which has just been compiled.
func (w *wave) trace(v *ir.Value) {
	shown := shownValues(v)
	registers := make([][]register, len(shown))
	for i, value := range shown {
		registers[i] = w.value(value)
	}
	w.emit(func() {
		if w.traced == notTraced || !slices.Contains(w.active, w.traced) {
			return
		}
		if len(w.Trace.Steps) == MaxTraceSteps {
			w.Trace.Omitted++
			return
		}
		texts := make([]string, len(shown))
		for i, value := range shown {
			texts[i] = w.valueText(value.Type, registers[i])
		}
		step := Step{Instruction: v, Value: strings.Join(texts, ", ")}
		for _, lane := range w.active {
			step.Active[lane/32] |= 1 << (lane % 32)
		}
		w.Trace.Steps = append(w.Trace.Steps, step)
	})
}

// shownValues lists what a trace shows beside an instruction: its result or, if it has none, what it stores,
// or whether it discards.
func shownValues(v *ir.Value) []*ir.Value {
	if v.Op == ir.OpStore {
		return []*ir.Value{v.Operand(0)}
	}
	if v.Type.Size() > 0 {
		return []*ir.Value{v}
	}
	op, ok := dxil.OpcodeOf(v)
	if !ok {
		return nil
	}
	var stored []*ir.Value
	for i, operand := range op.Operands() {
		if (strings.HasPrefix(operand.Name, "value") || op == dxil.OpDiscard) && !v.Operand(i+1).IsUndefined() {
			stored = append(stored, v.Operand(i+1))
		}
	}
	return stored
}

// valueText spells the traced lane's value of type t.
func (w *wave) valueText(t *ir.Type, registers []register) string {
	if t.Kind == ir.KindStruct && strings.HasPrefix(t.Name, "dx.types.Handle") {
		return w.handleText(registers[0][w.traced])
	}
	var texts []string
	forEachScalar(t, 0, func(scalar *ir.Type, _ int) {
		if len(texts) < maxTraceScalars {
			texts = append(texts, w.scalarText(scalar, registers[len(texts)][w.traced]))
		}
	})
	if len(texts) < len(registers) {
		texts = append(texts, "...")
	}
	text := strings.Join(texts, ", ")
	switch {
	case t.IsVector():
		return "<" + text + ">"
	case t.IsAggregate():
		return "{" + text + "}"
	}
	return text
}

// scalarText spells one scalar. DXIL's integers have no sign, so one that may be negative is also given in hexadecimal.
func (w *wave) scalarText(t *ir.Type, bits uint64) string {
	switch {
	case t.IsPointer():
		return w.pointerText(bits)
	case t.Bits >= 32 && bits == junk&ones(t.Bits):
		return fmt.Sprintf("undef (0x%X)", bits)
	case t.IsFloat():
		return floatText(bits, t.Bits)
	case t.Bits == 1:
		return strconv.FormatBool(bits != 0)
	case signed(bits, t.Bits) < 0:
		return fmt.Sprintf("%d (0x%X)", signed(bits, t.Bits), bits)
	}
	return strconv.FormatUint(bits, 10)
}

// floatText gives the shortest decimal that reads back as the same number. A whole one ends in ".0".
func floatText(bits uint64, width int) string {
	text := strconv.FormatFloat(FloatValue(bits, width), 'g', -1, max(32, width))
	if !strings.ContainsAny(text, ".eNI") {
		return text + ".0"
	}
	return strings.ToLower(strings.TrimPrefix(text, "+"))
}

func (w *wave) pointerText(pointer uint64) string {
	index := pointer>>32 - 1
	if index >= uint64(len(w.variables)) {
		return "undef"
	}
	return fmt.Sprintf("byte %d of %s", int32(pointer), w.variables[index].name())
}

func (w *wave) handleText(number uint64) string {
	if number-1 >= uint64(len(w.handles)) {
		return "undef"
	}
	h := w.handles[number-1]
	if h.Resource == nil {
		return fmt.Sprintf("nothing (%s)", h.slot)
	}
	return fmt.Sprintf("%s (%s)", h.Name, h.slot)
}
