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
	isSlow  bool // it has outlasted the queue's patience
	partial func(reply []byte)
	done    func(reply []byte, err error)
}

func (j *job) hasTopicOf(other *job) bool { return j.topic != "" && j.topic == other.topic }

// A Thread is a running Web Worker.
type Thread interface {
	Post(message []byte)
	Stop()
}

// A Queue runs jobs one at a time, on a thread that it starts when it first needs one.
type Queue struct {
	Name      string        // for messages
	Program   string        // one of the site's WebAssembly programs
	TimeLimit time.Duration // for one job
	Patience  time.Duration // with a job that a newer one of its topic waits for; 0 for the default
	Clock     Clock
	// Start runs the Program on a thread, which is to call OnReady once, then OnReply for each message, or else OnCrash.
	Start func(*Queue) Thread

	thread    Thread
	ready     bool
	running   *job
	waiting   []*job
	idleLimit time.Duration // 0 keeps the thread for good
	timer     Timer         // times the job that runs, or else the thread's idleness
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
	q.waiting = append(slices.DeleteFunc(q.waiting, j.hasTopicOf), j)
	q.dropSuperseded()
	q.next()
}

// Cancel drops the jobs that wait, and ends the one that runs.
func (q *Queue) Cancel() {
	q.waiting = nil
	q.abort(ErrCancelled)
}

// dropSuperseded ends a slow job that a newer one waits for.
func (q *Queue) dropSuperseded() {
	old := q.running
	if old != nil && old.isSlow && slices.ContainsFunc(q.waiting, old.hasTopicOf) {
		q.stopThread()
	}
}

// SetIdleLimit has the queue end its thread, and so free its memory, once that has had no job for a time.
func (q *Queue) SetIdleLimit(limit time.Duration) {
	q.idleLimit = limit
	q.next()
}

// next does what is due when no job runs: it starts the thread, the next job or the idle time.
func (q *Queue) next() {
	if q.running != nil {
		return
	}
	q.timer.Stop()
	switch {
	case len(q.waiting) == 0:
		if q.idleLimit > 0 && q.thread != nil {
			q.timer.Start(q.Clock, q.idleLimit, q.stopThread)
		}
	case q.thread == nil:
		q.thread = q.Start(q)
	case q.ready:
		q.running = q.waiting[0]
		q.waiting = slices.Delete(q.waiting, 0, 1)
		q.thread.Post(q.running.message)
		q.timer.Start(q.Clock, q.patience(), q.onSlow)
	}
}

func (q *Queue) patience() time.Duration { return cmp.Or(q.Patience, defaultPatience) }

// onSlow looks for a newer job, and otherwise gives the one that runs the rest of its time.
func (q *Queue) onSlow() {
	q.running.isSlow = true
	q.timer.Start(q.Clock, q.TimeLimit-q.patience(), func() {
		q.abort(fmt.Errorf("the %s was stopped after %v; the command line has no such limit", q.Name, q.TimeLimit))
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
	j := q.running
	q.running = nil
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
		failed = []*job{q.running}
	}
	q.stopThread()
	q.next()
	for _, j := range failed {
		j.done(nil, err)
	}
}

// stopThread ends the thread, and with it any job that runs.
func (q *Queue) stopThread() {
	if q.thread != nil {
		q.thread.Stop()
	}
	q.thread, q.ready = nil, false
	q.running = nil
}
