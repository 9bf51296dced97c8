package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
)

const (
	draftPrefix = "dxplay.draft."
	draftFormat = 1
	draftDelay  = 250 * time.Millisecond
	// Browsers give an origin about 5 million characters, and JSON writes bytes as base64.
	maxDraftSize = 3 << 20
)

var errNoRoom = errors.New("the browser's storage is full or blocked, or the files are over 3 MiB")

// A draft is stored as JSON, which spells the names of Go's fields, so renaming one of
// permalink.State or playground.Request needs a new format and a migration.
// A draft of another format is left alone, for the version that wrote it.
type draft struct {
	Format int
	Saved  int64 // Unix time in milliseconds
	State  permalink.State
}

// drafts keeps the user's work. Work that starts from a link, a file or an example gets a draft
// of its own, and only the user deletes one.
type drafts struct {
	storage Storage             // nil in an embed
	menu    []playground.Choice // newest first
	stored  string              // what this tab last read or wrote
	clean   permalink.State     // the state as it was opened or last saved
	due     timer
}

func parseDraft(text string) (d draft, ok bool) {
	err := json.Unmarshal([]byte(text), &d)
	return d, err == nil && d.Format == draftFormat
}

func (d draft) menuItem(key string) playground.Choice {
	name := "Draft"
	if files := d.State.Request.Files; len(files) > 0 {
		name = files[0].Name
	}
	return playground.Choice{Value: key, Label: name + ", " + time.UnixMilli(d.Saved).Format("2 Jan 15:04")}
}

func (ds *drafts) list() {
	ds.menu = nil
	saved := map[string]int64{}
	for _, key := range ds.storage.Keys() {
		if !strings.HasPrefix(key, draftPrefix) {
			continue
		}
		if d, ok := parseDraft(ds.storage.Get(key)); ok {
			ds.menu = append(ds.menu, d.menuItem(key))
			saved[key] = d.Saved
		}
	}
	slices.SortFunc(ds.menu, func(a, b playground.Choice) int { return cmp.Compare(saved[b.Value], saved[a.Value]) })
}

func (ds *drafts) read(key string) (permalink.State, bool) {
	text := ds.storage.Get(key)
	d, ok := parseDraft(text)
	if ok {
		ds.stored = text
	}
	return d.State, ok
}

// write saves under key, or under a new key if that is "" or another tab has changed its draft.
func (ds *drafts) write(key string, s permalink.State, now time.Time) (newKey string, err error) {
	size := len(s.Pipeline)
	for _, file := range slices.Concat(s.Request.Files, s.Request.Overrides) {
		size += len(file.Data)
	}
	if size > maxDraftSize {
		return key, errNoRoom
	}
	d := draft{draftFormat, now.UnixMilli(), s}
	text, err := json.Marshal(d)
	if err != nil {
		return key, err
	}
	newKey = key
	if key == "" || ds.storage.Get(key) != ds.stored {
		newKey = draftPrefix + strconv.FormatInt(now.UnixNano(), 36)
	}
	if !ds.storage.Set(newKey, string(text)) {
		return key, errNoRoom
	}
	ds.stored = string(text)
	others := slices.DeleteFunc(slices.Clone(ds.menu), func(c playground.Choice) bool { return c.Value == newKey })
	ds.menu = slices.Insert(others, 0, d.menuItem(newKey))
	return newKey, nil
}

// content is the part of a state that makes an example the user's own work.
func content(s permalink.State) []any { return []any{s.Request.Files, s.Request.Overrides, s.Pipeline} }

// unsaved reports whether there is work to keep. Trying an example's options is not work, and
// neither is opening another view, though a draft that exists follows that.
func (m *Model) unsaved() bool {
	now, clean := m.snapshot(), m.drafts.clean
	if m.origin.example != "" {
		return !reflect.DeepEqual(content(now), content(clean))
	}
	if m.origin.draft == "" {
		clean.View = now.View
	}
	return !reflect.DeepEqual(now, clean)
}

func (m *Model) settleDraft() {
	if m.drafts.storage == nil || m.drafts.due.running() || !m.unsaved() {
		return
	}
	m.origin.example = ""
	m.host.Address.ClearFragment() // or a reload would open the link instead of the work
	m.drafts.due.start(m.host.Clock, draftDelay, m.SaveDraft)
}

// SaveDraft saves any unsaved work at once.
func (m *Model) SaveDraft() {
	m.drafts.due.stop()
	if m.drafts.storage == nil || !m.unsaved() {
		return
	}
	// A save that fails is tried again at the next change.
	m.drafts.clean = m.snapshot()
	key, err := m.drafts.write(m.origin.draft, m.drafts.clean, m.host.Clock.Now())
	m.origin = origin{draft: key}
	if err != nil {
		m.notice = fmt.Sprintf("This work will not survive a reload: %v. Share can save it as a file.", err)
	}
}

// ListDrafts reads the menu of drafts from storage, which another tab may have changed.
func (m *Model) ListDrafts() {
	if m.drafts.storage != nil {
		m.drafts.list()
	}
}

func (m *Model) openDraft(key string) bool {
	m.SaveDraft() // before reading, which replaces what this tab knows of the storage
	s, ok := m.drafts.read(key)
	if ok {
		m.load(s, origin{draft: key})
	}
	return ok
}

func (m *Model) openLatestDraft() bool {
	return len(m.drafts.menu) > 0 && m.openDraft(m.drafts.menu[0].Value)
}

// DeleteDraft deletes the open draft, and opens the latest of the others or else the first example.
func (m *Model) DeleteDraft() {
	m.SaveDraft()
	m.drafts.storage.Remove(m.origin.draft)
	m.drafts.list()
	if !m.openLatestDraft() {
		m.openFirstExample()
	}
}
