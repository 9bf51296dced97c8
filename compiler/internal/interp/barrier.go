package interp

import (
	"iter"

	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file runs group barriers, at which each wave must wait for all the others.

// abandoned unwinds a wave that is waiting at a barrier when another wave fails.
type abandoned struct{}

// runWithBarriers runs a group's waves as coroutines. It lets each run to its next barrier, and checks that they all
// stop at the same one.
func runWithBarriers(waves []*wave) {
	resume := make([]func() (*ir.Value, bool), len(waves))
	for i, w := range waves {
		next, stop := iter.Pull(w.barriers(i * w.size))
		defer stop()
		resume[i] = next
	}
	for {
		reached, _ := resume[0]()
		for i, next := range resume[1:] {
			other, _ := next()
			switch {
			case other == reached:
			case reached == nil:
				panic(missedBarrier(other, waves[0], 0))
			case other == nil:
				panic(missedBarrier(reached, waves[i+1], 0))
			default:
				panic(missedBarrier(reached, waves[i+1], 0).WithNote(other.Pos, "it waits at this barrier instead"))
			}
		}
		if reached == nil {
			return
		}
	}
}

// barriers runs the wave, and yields each barrier that it comes to.
func (w *wave) barriers(firstThread int) iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) {
		w.wait = yield
		// The wave is a coroutine, so a bug's stack must be taken before the panic leaves it.
		err := fault.Guard[*ir.Error](func() error {
			fault.Catch[abandoned](func() { w.run(firstThread) })
			return nil
		})
		if err != nil {
			panic(err)
		}
	}
}

// barrier compiles a barrier. Memory is always coherent here, so only its wait has an effect.
func (w *wave) barrier(v *ir.Value) {
	const syncGroup = 1 // a flag in the last argument
	if constantArgument(v, v.Operand(v.NumArgs()-1))&syncGroup == 0 {
		return
	}
	w.synchronizes = true
	w.emit(func() {
		if len(w.active) < len(w.lanes) {
			missing := setOf(w.lanes).without(setOf(w.active)).appendTo(nil)
			panic(missedBarrier(v, w, missing[0]))
		}
		if !w.wait(v) {
			panic(abandoned{})
		}
	})
}

func missedBarrier(barrier *ir.Value, w *wave, lane int) *ir.Error {
	return ir.Errorf(barrier.Pos, "not every thread reaches this barrier: %s does not", w.threadName(lane))
}
