package page

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/dxplay/dxplay/web/internal/wire"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A job that has run this long gives way to a newer one of its topic. Shorter jobs finish, because
// starting a worker afresh costs more than waiting.
const supersededAfter = 2 * time.Second

var errCancelled = errors.New("cancelled")

// A job is one call of a worker.
type job struct {
	topic   string // a job replaces any that waits with the same topic, unless that is ""
	message []byte
	started time.Time
	done    func(reply []byte, err error)
}

// A thread is a running Web Worker.
type thread interface {
	post(message []byte)
	stop()
}

// A worker runs jobs one at a time. It replaces a thread that crashes or is stuck.
type worker struct {
	name     string // for messages
	patience time.Duration
	// start begins a thread, which is to call onReady once, then onReply for each message, or else onCrash.
	start func(w *worker) thread
	after func(delay time.Duration, f func()) (cancel func())

	thread    thread
	ready     bool
	running   *job
	stopTimer func()
	queue     []*job
}

// call has w run a method. done is not called if a later call with the same topic replaces this one.
func call[Call, Reply any](w *worker, topic string, method wire.Method[Call, Reply], argument Call, done func(Reply, error)) {
	w.submit(&job{topic: topic, message: method.EncodeCall(argument), done: func(message []byte, err error) {
		var reply Reply
		if err == nil {
			reply = method.DecodeReply(message)
		}
		done(reply, err)
	}})
}

func (w *worker) submit(j *job) {
	if j.topic != "" {
		w.queue = slices.DeleteFunc(w.queue, func(waiting *job) bool { return waiting.topic == j.topic })
	}
	w.queue = append(w.queue, j)
	w.dropSuperseded()
	w.next()
}

func (w *worker) busy() bool { return w.running != nil || len(w.queue) > 0 }

func (w *worker) dropSuperseded() {
	old := w.running
	if old == nil || old.topic == "" || time.Since(old.started) < supersededAfter {
		return
	}
	if slices.ContainsFunc(w.queue, func(j *job) bool { return j.topic == old.topic }) {
		w.finish()
		w.stopThread()
	}
}

func (w *worker) next() {
	if w.running != nil || len(w.queue) == 0 {
		return
	}
	if w.thread == nil {
		w.thread = w.start(w)
	}
	if !w.ready {
		return
	}
	j := w.queue[0]
	w.running, w.queue = j, slices.Delete(w.queue, 0, 1)
	j.started = time.Now()
	w.thread.post(j.message)
	w.stopTimer = w.after(supersededAfter, func() { w.onSlow(j) })
}

// onSlow looks for a newer job, and otherwise gives j the rest of its time.
func (w *worker) onSlow(j *job) {
	if w.running != j {
		return
	}
	w.stopTimer = w.after(w.patience-supersededAfter, func() {
		if w.running == j {
			w.abort(fmt.Errorf("the %s was stopped after %v; the command line has no such limit", w.name, w.patience))
		}
	})
	w.dropSuperseded()
	w.next()
}

func (w *worker) onReady() {
	w.ready = true
	w.next()
}

func (w *worker) onReply(message []byte) {
	j := w.finish()
	w.next()
	j.done(message, nil)
}

func (w *worker) onCrash(why string) {
	w.abort(fmt.Errorf("the %s stopped (%s). Your text is kept, and the next change starts it afresh", w.name, why))
}

// abort ends the thread, and fails the job that it was running, or all that waited for it to start.
func (w *worker) abort(err error) {
	var failed []*job
	if !w.ready {
		failed, w.queue = w.queue, nil
	} else if w.running != nil {
		failed = []*job{w.finish()}
	}
	w.stopThread()
	w.next()
	for _, j := range failed {
		j.done(nil, err)
	}
}

func (w *worker) finish() *job {
	j := w.running
	w.running = nil
	w.stopTimer()
	return j
}

func (w *worker) stopThread() {
	if w.thread != nil {
		w.thread.stop()
	}
	w.thread, w.ready = nil, false
}

// newWorker returns a worker that runs one of the site's WebAssembly programs.
func (p *Page) newWorker(name, program string, patience time.Duration) *worker {
	return &worker{name: name, patience: patience, after: p.after, start: func(w *worker) thread {
		t := &webWorker{}
		t.onMessage = p.callback(func(args []app.Value) {
			if args[0].IsNull() {
				w.onReady()
			} else {
				w.onReply(bytesFromJS(args[0]))
			}
		})
		t.onCrash = p.callback(func(args []app.Value) { w.onCrash(args[0].String()) })
		t.handle = glue("startWorker", program, t.onMessage, t.onCrash)
		return t
	}}
}

func (p *Page) after(delay time.Duration, f func()) (cancel func()) {
	timer := time.AfterFunc(delay, func() { p.later(f) })
	return func() { timer.Stop() }
}

type webWorker struct {
	handle             app.Value
	onMessage, onCrash app.Func
}

func (t *webWorker) post(message []byte) { t.handle.Call("post", bytesToJS(message)) }

func (t *webWorker) stop() {
	t.handle.Call("stop")
	t.onMessage.Release()
	t.onCrash.Release()
}
