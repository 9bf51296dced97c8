package model

import (
	"reflect"
	"strings"
	"testing"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/wire"
	"github.com/dxplay/dxplay/web/internal/worker"
	"github.com/dxplay/dxplay/web/runner"
)

// A tab is a model in a stand-in for the browser. Its workers are the real ones, on this goroutine.
type tab struct {
	*Model
	*browser
	*history
	claim   string
	replies []func() // that the workers have yet to give
	timers  []func()
	calls   map[string]int // by program
	saved   map[string][]byte
	copied  string
}

// openTab opens a tab in a browser that has no other.
func openTab(storage memory, fragment string) *tab {
	in := newBrowser()
	in.storage = storage
	return in.open(fragment)
}

// show loads the page at a history's present entry.
func (in *browser) show(h *history) *tab {
	b := in.prepare(h)
	b.Start("")
	b.wait()
	return b
}

func (in *browser) prepare(h *history) *tab {
	b := &tab{browser: in, history: h, calls: map[string]int{}, saved: map[string][]byte{}}
	b.Model = New(Host{StartThread: b.startThread, Clock: b, Store: store{b}, Drafts: in.drafts, Address: h, Transfer: transfer{b}})
	in.tabs = append(in.tabs, b)
	return b
}

// wait settles the model, then lets the workers answer and the timers fire until nothing is due.
func (b *tab) wait() {
	b.Settle()
	for len(b.replies)+len(b.timers) > 0 {
		events := &b.replies
		if len(b.replies) == 0 {
			events = &b.timers
		}
		event := (*events)[0]
		*events = (*events)[1:]
		event()
		b.Settle()
	}
}

func (b *tab) Now() time.Time {
	b.now = b.now.Add(time.Millisecond)
	return b.now
}

func (b *tab) After(_ time.Duration, f func()) (cancel func()) {
	b.timers = append(b.timers, func() { f() })
	return func() { f = func() {} }
}

type transfer struct{ *tab }

func (t transfer) Save(name string, data []byte) { t.saved[name] = data }
func (t transfer) Fetch(_ string, done func([]byte)) {
	t.replies = append(t.replies, func() { done(nil) })
}

func (t transfer) Copy(text string, done func(bool)) {
	t.copied = text
	t.replies = append(t.replies, func() { done(true) })
}

func (b *tab) startThread(q *worker.Queue) worker.Thread {
	started := &thread{tab: b, program: q.Program, queue: q}
	started.send(q.OnReady)
	return started
}

type thread struct {
	*tab
	program string
	queue   *worker.Queue
	stopped bool
}

func (t *thread) Stop() { t.stopped = true }

func (t *thread) Post(message []byte) {
	t.calls[t.program]++
	programs := map[string]wire.Service{"playground": service.Compiler(), "runner": runner.Service()}
	t.send(func() {
		reply := programs[t.program].Answer(message, func(part []byte) {
			t.send(func() { t.queue.OnPartialReply(part) })
		})
		t.send(func() { t.queue.OnReply(reply) })
	})
}

func (t *thread) send(reply func()) {
	t.replies = append(t.replies, func() {
		if !t.stopped {
			reply()
		}
	})
}

// edit replaces a piece of the text in the editor.
func (b *tab) edit(from, to string) { b.EditSource(strings.Replace(b.Source().Text, from, to, 1)) }

func (b *tab) set(flag, text string) {
	for _, option := range playground.Options() {
		if option.Flag == flag {
			b.SetOption(option, text)
		}
	}
}

// lineOf returns the number of the first line of text that holds a piece.
func lineOf(text, piece string) int {
	before, _, _ := strings.Cut(text, piece)
	return 1 + strings.Count(before, "\n")
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func expectText(t *testing.T, text, piece string) {
	t.Helper()
	if !strings.Contains(text, piece) {
		t.Errorf("%q is not in:\n%s", piece, text)
	}
}
