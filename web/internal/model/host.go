package model

import (
	"time"

	"github.com/dxplay/dxplay/web/internal/worker"
)

// A Host is what the model needs of a browser. It runs callbacks one at a time, never during a call
// of the model, and calls [Model.Settle] after each.
type Host struct {
	Threads  worker.Threads
	Clock    worker.Clock
	Storage  Storage // nil in an embed, which saves no drafts
	Address  AddressBar
	Transfer Transfer
}

// Storage keeps text across reloads. Other tabs share it.
type Storage interface {
	Keys() []string
	Get(key string) string
	Set(key, value string) (stored bool)
	Remove(key string)
}

// An AddressBar holds the page's address.
type AddressBar interface {
	// Fragment is what follows the "#".
	Fragment() string
	ClearFragment()
	// Folder is the address of the site, with its last slash.
	Folder() string
}

// Transfer moves data into and out of the page.
type Transfer interface {
	// Save offers a file as a download.
	Save(name string, data []byte)
	// Copy writes to the clipboard.
	Copy(text string, done func(copied bool))
	// Fetch gets one of the site's assets, or nil.
	Fetch(asset string, done func(data []byte))
}

// A timer makes at most one delayed call at a time.
type timer struct{ cancel func() }

func (t *timer) running() bool { return t.cancel != nil }

// start replaces any call that is due.
func (t *timer) start(clock worker.Clock, delay time.Duration, f func()) {
	t.stop()
	t.cancel = clock.After(delay, func() {
		t.cancel = nil
		f()
	})
}

func (t *timer) stop() {
	if t.running() {
		t.cancel()
		t.cancel = nil
	}
}
