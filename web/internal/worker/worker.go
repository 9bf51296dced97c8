// Package worker queues calls for a Web Worker, and replaces a worker that crashes or is stuck.
package worker

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/dxplay/dxplay/web/internal/wire"
)

// By default a job that has run this long gives way to a newer one of its topic. Shorter jobs finish, because
// starting a worker afresh costs more than waiting.
const defaultPatience = 2 * time.Second

// ErrCancelled is what a call gets when [Queue.Cancel] ends it.
var ErrCancelled = errors.New("cancelled")

// A job is one call of a worker.
type job struct {
	topic   string // a job replaces any that waits with the same topic, unless that is ""
	message []byte
	started time.Time
	partial func(reply []byte)
	done    func(reply []byte, err error)
}

// A Clock tells the time and sets timers.
type Clock interface {
	Now() time.Time
	// After calls f after a delay, unless cancel is called first.
	After(delay time.Duration, f func()) (cancel func())
}

// A Thread is a running Web Worker.
type Thread interface {
	Post(message []byte)
	Stop()
}

// Threads start Web Workers.
type Threads interface {
	// Start runs one of the site's programs. The thread is to call the queue's OnReady once, then
	// OnReply for each message, or else OnCrash.
	Start(program string, q *Queue) Thread
}

// A Queue runs jobs one at a time, on a thread that it starts when it first needs one.
type Queue struct {
	Name      string // for messages
	Program   string
	TimeLimit time.Duration // for one job
	Patience  time.Duration // with a job that a newer one of its topic waits for; 0 for the default
	Threads   Threads
	Clock     Clock

	thread    Thread
	ready     bool
	running   *job
	stopTimer func()
	waiting   []*job

	idleLimit     time.Duration // 0 keeps the thread for good
	stopIdleTimer func()
}

// Call has q run a method. done is not called if a later call with the same topic replaces this one.
func Call[Argument, Reply any](q *Queue, topic string, method wire.Method[Argument, Reply], argument Argument, done func(Reply, error)) {
	CallInParts(q, topic, method, argument, func(Reply) {}, done)
}

// CallInParts is Call for a method that gives partial replies before its last.
func CallInParts[Argument, Reply any](q *Queue, topic string, method wire.Method[Argument, Reply], argument Argument, partial func(Reply), done func(Reply, error)) {
	onPartial := func(message []byte) { partial(method.DecodeReply(message)) }
	q.submit(&job{topic: topic, message: method.EncodeCall(argument), partial: onPartial, done: func(message []byte, err error) {
		var reply Reply
		if err == nil {
			reply = method.DecodeReply(message)
		}
		done(reply, err)
	}})
}

func (q *Queue) submit(j *job) {
	if j.topic != "" {
		q.waiting = slices.DeleteFunc(q.waiting, func(waiting *job) bool { return waiting.topic == j.topic })
	}
	q.waiting = append(q.waiting, j)
	q.dropSuperseded()
	q.next()
}

// Cancel drops the jobs that wait, and ends the one that runs.
func (q *Queue) Cancel() {
	q.waiting = nil
	q.abort(ErrCancelled)
}

// Busy reports whether a job runs or waits.
func (q *Queue) Busy() bool { return q.running != nil || len(q.waiting) > 0 }

func (q *Queue) patience() time.Duration { return cmp.Or(q.Patience, defaultPatience) }

func (q *Queue) dropSuperseded() {
	old := q.running
	if old == nil || old.topic == "" || q.Clock.Now().Sub(old.started) < q.patience() {
		return
	}
	if slices.ContainsFunc(q.waiting, func(j *job) bool { return j.topic == old.topic }) {
		q.finish()
		q.stopThread()
	}
}

// SetIdleLimit has the queue end its thread, and so free its memory, once that has had no job for a time.
func (q *Queue) SetIdleLimit(limit time.Duration) {
	q.idleLimit = limit
	q.timeIdleness()
}

// timeIdleness starts the idle time afresh.
func (q *Queue) timeIdleness() {
	if q.stopIdleTimer != nil {
		q.stopIdleTimer()
		q.stopIdleTimer = nil
	}
	if q.idleLimit > 0 && q.thread != nil && !q.Busy() {
		q.stopIdleTimer = q.Clock.After(q.idleLimit, q.stopThread)
	}
}

func (q *Queue) next() {
	q.timeIdleness()
	if q.running != nil || len(q.waiting) == 0 {
		return
	}
	if q.thread == nil {
		q.thread = q.Threads.Start(q.Program, q)
	}
	if !q.ready {
		return
	}
	j := q.waiting[0]
	q.waiting = slices.Delete(q.waiting, 0, 1)
	q.running = j
	j.started = q.Clock.Now()
	q.thread.Post(j.message)
	q.stopTimer = q.Clock.After(q.patience(), func() { q.onSlow(j) })
}

// onSlow looks for a newer job, and otherwise gives j the rest of its time.
func (q *Queue) onSlow(j *job) {
	if q.running != j {
		return
	}
	q.stopTimer = q.Clock.After(q.TimeLimit-q.patience(), func() {
		if q.running == j {
			q.abort(fmt.Errorf("the %s was stopped after %v; the command line has no such limit", q.Name, q.TimeLimit))
		}
	})
	q.dropSuperseded()
	q.next()
}

// OnReady tells the queue that its thread has started.
func (q *Queue) OnReady() {
	q.ready = true
	q.next()
}

// OnReply gives the queue the answer to the job that runs.
func (q *Queue) OnReply(message []byte) {
	j := q.finish()
	q.next()
	j.done(message, nil)
}

// OnPartialReply gives the queue a part of the answer to the job that runs.
func (q *Queue) OnPartialReply(message []byte) {
	if q.running != nil {
		q.running.partial(message)
	}
}

// OnCrash tells the queue that its thread has died.
func (q *Queue) OnCrash(why string) {
	q.abort(fmt.Errorf("the %s stopped (%s). Your text is kept, and the next change starts it afresh", q.Name, why))
}

// abort ends the thread, and fails the job that it was running, or all that waited for it to start.
func (q *Queue) abort(err error) {
	var failed []*job
	if !q.ready {
		failed, q.waiting = q.waiting, nil
	} else if q.running != nil {
		failed = []*job{q.finish()}
	}
	q.stopThread()
	q.next()
	for _, j := range failed {
		j.done(nil, err)
	}
}

func (q *Queue) finish() *job {
	j := q.running
	q.running = nil
	q.stopTimer()
	return j
}

func (q *Queue) stopThread() {
	if q.thread != nil {
		q.thread.Stop()
	}
	q.thread, q.ready = nil, false
}
