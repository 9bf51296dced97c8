package model

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/dxplay/dxplay/web/internal/worker"
	"github.com/dxplay/dxplay/web/permalink"
)

// entryDelay spaces out the updates of a history entry. Safari allows 100 in 30 seconds.
const entryDelay = 400 * time.Millisecond

// An entry of the browser's history says what was shown, so that Back and reload can show it again.
// Each tab has its own history. With neither name set, the entry is for the link in its address.
type entry struct {
	Workspace, Example string
	State              permalink.State // without files: where the user was looking, and an example's options
}

// address keeps the browser's history true to what is shown.
type address struct {
	written  entry
	text     string // of written
	push     bool   // what is shown needs an entry of its own
	moving   bool   // the browser is at an entry that the page does not show yet
	starting bool   // and the page has shown none so far
	pause    worker.Timer
}

// arrived ends a move. The entry is rewritten, since what it named may not have opened.
func (a *address) arrived() {
	if a.moving {
		a.pause.Stop()
		*a = address{}
	}
}

// settleAddress writes at once when another workspace is shown, and otherwise at most once in a while.
func (m *Model) settleAddress() {
	a, w := &m.address, m.workspaces.current
	if a.push || !a.pause.Running() || a.written.Workspace != w.id {
		m.writeEntry()
	}
}

// postponeEntry keeps the history's update, which is slow, from coming between a key and its output.
func (m *Model) postponeEntry() {
	if pause := &m.address.pause; !pause.Running() {
		pause.Start(m.host.Clock, entryDelay, func() {})
	}
}

// writeEntry puts what is shown in the history, unless the present entry says that already.
func (m *Model) writeEntry() {
	a, w := &m.address, m.workspaces.current
	// An embed shares its history with the page around it.
	if a.moving || m.host.Store == nil {
		return
	}
	e := entry{Workspace: w.id, Example: w.example, State: *w.state}
	e.State.Request.Files, e.State.Request.Overrides, e.State.Textures, e.State.Pipeline = nil, nil, nil, ""
	text := ToJSON(e)
	if text == a.text && !a.push {
		return
	}
	m.host.Address.SetEntry(text, w.link, a.push)
	a.written = e
	a.text = text
	a.push = false
	a.pause.Start(m.host.Clock, entryDelay, func() {})
}

// Leave is for when the page may be about to close. It reports whether that would lose work.
func (m *Model) Leave() (unsaved bool) {
	m.writeEntry()
	return m.HasUnsavedWork()
}

// Start shows what the browser's entry names, or the link in the address bar, or else this tab's last
// workspace. Failing those the first example stays, and shows prerenderedDXIL until it has compiled.
func (m *Model) Start(prerenderedDXIL string) {
	m.dxil.Text = prerenderedDXIL
	m.address = address{moving: true, starting: true}
	first := m.workspaces.current
	m.list(func() {
		m.adoptDrafts()
		// The user may have been quicker than the store.
		if m.workspaces.current != first || first.id != "" {
			m.address.arrived()
		} else if !m.followEntry() {
			m.resume()
		}
	})
}

// FollowAddress is for when the user has gone back or forward, or has changed the address's fragment.
func (m *Model) FollowAddress() {
	m.address.moving = true
	if !m.followEntry() {
		m.address.arrived()
	}
}

// followEntry starts to show what the browser's entry stands for, and reports whether there is such a thing.
func (m *Model) followEntry() bool {
	var e entry
	known := json.Unmarshal([]byte(m.host.Address.Entry()), &e) == nil
	if e.Workspace != "" {
		return m.returnToWorkspace(e)
	}
	if s, found := exampleState(e.Example); found {
		e.State.Request.Files, e.State.Textures, e.State.Pipeline = s.Request.Files, s.Textures, s.Pipeline
		m.load(e.State, &workspace{example: e.Example})
		return true
	}
	fragment := m.host.Address.Fragment()
	if fragment == "" {
		return false
	}
	s, err := decodeLink(fragment)
	if errors.Is(err, permalink.ErrNoLink) {
		err = permalink.ErrDamaged
	}
	if err != nil {
		m.notice = "The link did not open: " + err.Error() + "."
		return false
	}
	if known {
		s = lookingAs(s, e.State)
	}
	m.load(s, &workspace{link: fragment})
	m.noteVersion(s)
	if m.link.shown {
		m.link.Fragment = fragment
	}
	return true
}

func (m *Model) returnToWorkspace(e entry) bool {
	w := m.workspaces.withID(e.Workspace)
	if w == nil || w.deleted {
		m.notice = "The workspace that was here has been deleted, or was never saved."
		return false
	}
	m.openWorkspace(w, func(s *permalink.State) bool {
		*s = lookingAs(*s, e.State)
		return true
	})
	return true
}

// resume opens this tab's last workspace, or in a new tab the newest, unless another tab has that open.
func (m *Model) resume() {
	ws := &m.workspaces
	if len(ws.list) == 0 {
		m.address.arrived()
		return
	}
	w := ws.withID(m.host.Store.LastClaimed())
	if w == nil {
		w = ws.newestFirst()[0]
	}
	first, whyNotTheAddress := ws.current, m.notice
	m.read(w, func(err error) {
		if err == nil && !w.elsewhere && ws.current == first && first.id == "" {
			m.load(*w.state, w)
			m.notice = whyNotTheAddress
		}
		m.address.arrived()
	})
}
