// Package fault turns panics into errors.
//
// Readers and passes are deeply recursive, so they report bad input by panicking with an error of their
// own type, and one caller at the top catches it. Any other panic is a bug, and keeps its stack.
package fault

import (
	"fmt"
	"runtime/debug"
)

// An Internal is a bug in the compiler rather than a fault of its input.
type Internal struct {
	Cause any    // what the code panicked with
	Stack string // the stack at that point
}

func (e *Internal) Error() string { return fmt.Sprint("internal error, please report it: ", e.Cause) }

// Catch runs work and returns the E that it panicked with, or else the zero E. Other panics go on.
func Catch[E any](work func()) (caught E) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case E:
			caught = cause
		default:
			// The frames that panicked are still on the stack, so an outer Guard sees them.
			panic(cause)
		}
	}()
	work()
	return caught
}

// Guard runs work and lets no panic out. It returns work's error, or the E that work panicked with,
// or an *Internal for any other panic.
func Guard[E error](work func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case E:
			err = cause
		case *Internal:
			err = cause
		default:
			err = &Internal{Cause: cause, Stack: string(debug.Stack())}
		}
	}()
	return work()
}
