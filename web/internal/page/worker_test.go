package page

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// A bench stands in for the browser. It records what the worker does, and fires timers when told to.
type bench struct {
	worker *worker
	log    []string
	timer  func()
}

func (b *bench) post(message []byte) { b.log = append(b.log, "post "+string(message)) }
func (b *bench) stop()               { b.log = append(b.log, "stop") }

func newBench() *bench {
	b := &bench{}
	b.worker = &worker{name: "compiler", patience: time.Minute,
		start: func(*worker) thread { b.log = append(b.log, "start"); return b },
		after: func(_ time.Duration, f func()) func() { b.timer = f; return func() {} },
	}
	return b
}

func (b *bench) submit(topic, name string) {
	b.worker.submit(&job{topic: topic, message: []byte(name), done: func(_ []byte, err error) {
		b.log = append(b.log, fmt.Sprint(name, when(err == nil, " done"), when(err != nil, " failed")))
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
	b.worker.onReady()
	b.submit("compile", "b")
	b.submit("", "download")
	b.submit("compile", "c")
	for range 3 {
		b.worker.onReply(nil)
	}
	b.expect(t, "start, post a, post download, a done, post c, download done, c done")
}

func TestStuckThreadIsReplaced(t *testing.T) {
	b := newBench()
	b.submit("compile", "a")
	b.worker.onReady()
	b.timer()
	b.timer()
	b.submit("compile", "b")
	b.worker.onReady()
	b.expect(t, "start, post a, stop, a failed, start, post b")
}

func TestSlowJobGivesWay(t *testing.T) {
	b := newBench()
	b.submit("compile", "a")
	b.worker.onReady()
	b.submit("compile", "b")
	b.worker.running.started = time.Now().Add(-supersededAfter)
	b.timer()
	b.worker.onReady()
	b.expect(t, "start, post a, stop, start, post b")
}

func TestThreadThatCannotStartIsNotRetriedForever(t *testing.T) {
	b := newBench()
	b.submit("", "a")
	b.submit("", "b")
	b.worker.onCrash("offline")
	b.expect(t, "start, stop, a failed, b failed")
}
