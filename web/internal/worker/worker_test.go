package worker

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// A bench stands in for the browser. It records what the worker does, and fires timers when told to.
type bench struct {
	worker *Queue
	log    []string
	timer  func()
}

func (b *bench) Post(message []byte) { b.log = append(b.log, "post "+string(message)) }
func (b *bench) Stop()               { b.log = append(b.log, "stop") }

func (b *bench) Now() time.Time { return time.Time{} }

func (b *bench) Start(*Queue) Thread {
	b.log = append(b.log, "start")
	return b
}

func (b *bench) After(_ time.Duration, f func()) func() {
	b.timer = f
	return func() {}
}

func newBench() *bench {
	b := &bench{}
	b.worker = &Queue{Name: "compiler", TimeLimit: time.Minute, Start: b.Start, Clock: b}
	return b
}

func (b *bench) submit(topic, name string) {
	b.worker.submit(&job{topic: topic, message: []byte(name), done: func(_ []byte, err error) {
		b.log = append(b.log, name+map[bool]string{true: " done", false: " failed"}[err == nil])
	}})
}

func (b *bench) expect(t *testing.T, want string) {
	t.Helper()
	if !slices.Equal(b.log, strings.Split(want, ", ")) {
		t.Errorf("got %q, want %s", b.log, want)
	}
}

func TestOnlyTheLatestOfATopicWaits(t *testing.T) {
	b := newBench()
	b.submit("compile", "a")
	b.worker.OnReady()
	b.submit("compile", "b")
	b.submit("", "download")
	b.submit("compile", "c")
	for range 3 {
		b.worker.OnReply(nil)
	}
	b.expect(t, "start, post a, post download, a done, post c, download done, c done")
}

func TestStuckThreadIsReplaced(t *testing.T) {
	b := newBench()
	b.submit("compile", "a")
	b.worker.OnReady()
	b.timer()
	b.timer()
	b.submit("compile", "b")
	b.worker.OnReady()
	b.expect(t, "start, post a, stop, a failed, start, post b")
}

func TestSlowJobGivesWay(t *testing.T) {
	b := newBench()
	b.submit("compile", "a")
	b.worker.OnReady()
	b.submit("compile", "b")
	b.timer()
	b.worker.OnReady()
	b.expect(t, "start, post a, stop, start, post b")
}

func TestThreadThatCannotStartIsNotRetriedForever(t *testing.T) {
	b := newBench()
	b.submit("", "a")
	b.submit("", "b")
	b.worker.OnCrash("offline")
	b.expect(t, "start, stop, a failed, b failed")
}

func TestIdleThreadEndsAndTheNextJobStartsAnother(t *testing.T) {
	b := newBench()
	b.worker.SetIdleLimit(time.Second)
	b.submit("compile", "a")
	b.worker.OnReady()
	b.worker.OnReply(nil)
	b.timer()
	b.submit("compile", "b")
	b.worker.OnReady()
	b.expect(t, "start, post a, a done, stop, start, post b")
}
