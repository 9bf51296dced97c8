package worker

import "time"

// A Clock tells the time and makes delayed calls.
type Clock interface {
	Now() time.Time
	// After calls f after a delay, unless cancel is called first.
	After(delay time.Duration, f func()) (cancel func())
}

// A Timer makes at most one delayed call at a time.
type Timer struct{ cancel func() }

// Running reports whether a call is due.
func (t *Timer) Running() bool { return t.cancel != nil }

// Start replaces any call that is due.
func (t *Timer) Start(clock Clock, delay time.Duration, f func()) {
	t.Stop()
	t.cancel = clock.After(delay, func() {
		t.cancel = nil
		f()
	})
}

// Stop drops any call that is due.
func (t *Timer) Stop() {
	if t.Running() {
		t.cancel()
		t.cancel = nil
	}
}
