package page

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/permalink"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const (
	draftPrefix = "dxplay.draft."
	draftFormat = 1
	draftDelay  = 250 * time.Millisecond
	// Browsers give an origin about 5 million characters, and JSON writes bytes as base64.
	maxDraftSize = 3 << 20
)

var errNoRoom = errors.New("the browser's storage is full or blocked, or the files are over 3 MiB")

// A draft is stored as JSON. One of another format is left alone, for the version that wrote it.
type draft struct {
	Format int
	Saved  int64 // Unix time in milliseconds
	State  permalink.State
}

type storage interface {
	keys() []string
	get(key string) string
	set(key, value string) (stored bool)
	remove(key string)
}

// drafts keeps the user's work. Work that starts from a link, a file or an example gets a draft
// of its own, and only the user deletes one.
type drafts struct {
	storage storage  // nil in an embed
	menu    []choice // newest first
	stored  string   // what this tab last read or wrote
	cancel  func()   // set while a save is due
}

func parseDraft(text string) (d draft, ok bool) {
	return d, json.Unmarshal([]byte(text), &d) == nil && d.Format == draftFormat
}

func (d draft) menuItem(key string) choice {
	name := "Draft"
	if files := d.State.Request.Files; len(files) > 0 {
		name = files[0].Name
	}
	return choice{key, name + ", " + time.UnixMilli(d.Saved).Format("2 Jan 15:04")}
}

func (ds *drafts) list() {
	ds.menu = nil
	saved := map[string]int64{}
	for _, key := range ds.storage.keys() {
		if !strings.HasPrefix(key, draftPrefix) {
			continue
		}
		if d, ok := parseDraft(ds.storage.get(key)); ok {
			ds.menu, saved[key] = append(ds.menu, d.menuItem(key)), d.Saved
		}
	}
	slices.SortFunc(ds.menu, func(a, b choice) int { return cmp.Compare(saved[b.value], saved[a.value]) })
}

func (ds *drafts) read(key string) (permalink.State, bool) {
	text := ds.storage.get(key)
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
	if newKey = key; key == "" || ds.storage.get(key) != ds.stored {
		newKey = draftPrefix + strconv.FormatInt(now.UnixNano(), 36)
	}
	if !ds.storage.set(newKey, string(text)) {
		return key, errNoRoom
	}
	ds.stored = string(text)
	ds.menu = slices.Insert(slices.DeleteFunc(ds.menu, func(c choice) bool { return c.value == newKey }), 0, d.menuItem(newKey))
	return newKey, nil
}

func (p *Page) saveDraftSoon() {
	if p.drafts.storage != nil && p.drafts.cancel == nil {
		leaveLink()
		p.drafts.cancel = p.after(draftDelay, p.saveDraft)
	}
}

// saveDraft makes the save that is due, if there is one.
func (p *Page) saveDraft() {
	if p.drafts.cancel == nil {
		return
	}
	p.drafts.cancel()
	p.drafts.cancel = nil
	var err error
	if p.origin.draft, err = p.drafts.write(p.origin.draft, p.currentState(), time.Now()); err != nil {
		p.notice = fmt.Sprintf("This work will not survive a reload: %v. Share can save it as a file.", err)
	}
}

func (p *Page) openDraft(key string) bool {
	p.saveDraft()
	s, ok := p.drafts.read(key)
	if ok {
		p.load(s, origin{draft: key})
	}
	return ok
}

func (p *Page) openLatestDraft() bool {
	return len(p.drafts.menu) > 0 && p.openDraft(p.drafts.menu[0].value)
}

func (p *Page) deleteDraft() {
	if !app.Window().Call("confirm", "Delete this draft for good?").Bool() {
		return
	}
	p.saveDraft()
	p.drafts.storage.remove(p.origin.draft)
	if p.drafts.list(); !p.openLatestDraft() {
		p.openFromMenu(examples.All()[0].Name)
	}
}

// localStorage is the browser's. go-app's own wrapper would turn each value into JSON a second time.
type localStorage struct{}

func (localStorage) object() app.Value { return app.Window().Get("localStorage") }

func (s localStorage) keys() []string {
	keys := make([]string, s.object().Length())
	for i := range keys {
		keys[i] = s.object().Call("key", i).String()
	}
	return keys
}

func (s localStorage) get(key string) string {
	value := s.object().Call("getItem", key)
	return when(value.Truthy(), value.String())
}

func (s localStorage) set(key, value string) (stored bool) {
	defer func() { stored = recover() == nil }() // an exception arrives as a panic
	s.object().Call("setItem", key, value)
	return true
}

func (s localStorage) remove(key string) { s.object().Call("removeItem", key) }
