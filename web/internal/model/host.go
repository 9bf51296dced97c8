package model

import (
	"errors"

	"github.com/dxplay/dxplay/web/internal/worker"
)

// A Host is what the model needs of a browser. It runs callbacks one at a time, never during a call
// of the model, and calls [Model.Settle] after each.
type Host struct {
	StartThread func(*worker.Queue) worker.Thread
	Clock       worker.Clock
	Store       Store // nil in an embed, which keeps nothing
	Drafts      Drafts
	Address     AddressBar
	Transfer    Transfer
}

// A Store keeps workspaces across reloads. Other tabs share it. A write or a deletion happens whole or not at all.
type Store interface {
	// List gives every record, without its files.
	List(done func([]Record, error))
	Read(id string, done func(Record, error))
	// Write fails with [ErrChanged] if the stored record has neither the digest over nor the new one.
	// A record with no files keeps those that are stored, and fails likewise if there are none.
	Write(record Record, over string, done func(error))
	Delete(id string, done func(error))
	// Claim marks a record as this tab's until the tab closes or claims another. "" claims none.
	Claim(id string)
	// LastClaimed returns the last ID that this tab claimed, even on an earlier page.
	LastClaimed() string
}

// The errors of a [Store] that the model tells apart.
var (
	ErrChanged = errors.New("another tab has changed it")
	ErrFull    = errors.New("the browser's storage is full")
)

// Drafts is the browser's local storage, where the first release kept the user's work.
type Drafts interface {
	Keys() []string
	Get(key string) string
	Remove(key string)
}

// An AddressBar holds the page's address and this tab's history.
type AddressBar interface {
	// Fragment is what follows the "#".
	Fragment() string
	// Entry returns the text that was set for the present entry of the history, or "".
	Entry() string
	// SetEntry replaces the present entry, or pushes a new one.
	SetEntry(text, fragment string, push bool)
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
