package model

import (
	"errors"
	"maps"
	"slices"
	"time"
)

// memory is a stand-in for IndexedDB: records by ID.
type memory map[string]Record

// A browser is what its tabs share.
type browser struct {
	storage memory
	drafts  localStorage
	tabs    []*tab
	room    int   // for files, in bytes; 0 is no limit
	broken  error // of every call of the store
	noLocks bool  // as on an insecure origin
	now     time.Time
}

type localStorage map[string]string

func (s localStorage) Keys() []string        { return slices.Sorted(maps.Keys(s)) }
func (s localStorage) Get(key string) string { return s[key] }
func (s localStorage) Remove(key string)     { delete(s, key) }

func newBrowser() *browser { return &browser{storage: memory{}, drafts: localStorage{}} }

// A history is a tab's, and outlives its pages.
type history struct {
	entries     []historyEntry
	at          int
	lastClaimed string
}

type historyEntry struct{ text, fragment string }

func (h *history) Fragment() string { return h.entries[h.at].fragment }
func (h *history) Entry() string    { return h.entries[h.at].text }
func (h *history) Folder() string   { return "https://example.com/" }

func (h *history) SetEntry(text, fragment string, push bool) {
	if push {
		h.at++
		h.entries = append(h.entries[:h.at], historyEntry{})
	}
	h.entries[h.at] = historyEntry{text, fragment}
}

// open opens a new tab.
func (in *browser) open(fragment string) *tab {
	return in.show(&history{entries: []historyEntry{{fragment: fragment}}})
}

func (b *tab) close() {
	b.Leave()
	b.tabs = slices.DeleteFunc(b.tabs, func(other *tab) bool { return other == b })
}

func (b *tab) reload() *tab {
	b.close()
	return b.browser.show(b.history)
}

// travel goes back, for -1, or forward.
func (b *tab) travel(step int) {
	b.at += step
	b.FollowAddress()
	b.wait()
}

// store follows the rules of web/glue/store.ts. Like that, it acts and answers later.
type store struct{ *tab }

func (s store) later(f func()) { s.replies = append(s.replies, f) }

func (s store) List(done func([]Record, error)) {
	s.later(func() {
		var records []Record
		for _, id := range slices.Sorted(maps.Keys(s.storage)) {
			record := s.storage[id]
			record.Files = nil
			records = append(records, record)
		}
		done(records, s.broken)
	})
}

func (s store) Read(id string, done func(Record, error)) {
	s.later(func() {
		record, found := s.storage[id]
		record.Elsewhere = !s.noLocks && slices.ContainsFunc(s.tabs, func(other *tab) bool { return other != s.tab && other.claim == id })
		done(record, errors.Join(s.broken, when(!found, errors.New("it has been deleted"))))
	})
}

func (s store) Write(record Record, over string, done func(error)) {
	s.later(func() {
		stored, found := s.storage[record.ID]
		next := maps.Clone(s.storage)
		next[record.ID] = record
		switch {
		case s.broken != nil:
			done(s.broken)
		case found && stored.Digest != over && stored.Digest != record.Digest, !found && record.Files == nil:
			done(ErrChanged)
		case s.room > 0 && next.size() > s.room:
			done(ErrFull)
		default:
			if record.Files == nil {
				record.Files = stored.Files
			}
			s.storage[record.ID] = record
			done(nil)
		}
	})
}

func (m memory) size() (size int) {
	for _, record := range m {
		size += len(slices.Concat(record.Files...))
	}
	return size
}

func (s store) Delete(id string, done func(error)) {
	s.later(func() {
		if s.broken == nil {
			delete(s.storage, id)
		}
		done(s.broken)
	})
}

func (s store) Claim(id string) {
	s.claim = id
	if id != "" {
		s.lastClaimed = id
	}
}

func (s store) LastClaimed() string { return s.lastClaimed }
