package model

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/permalink"
)

// A workspace is one piece of work: files, options and run data. The page always shows one.
// An example or a link is a workspace with no ID, which joins the list when the user changes it.
type workspace struct {
	id      string
	example string // the name of the example that it still is
	link    string // the fragment of the link that it still is
	header
	// state is in memory while the workspace is open, unsaved or deleted. Otherwise only the store has it.
	state   *permalink.State
	deleted bool // it stays in this tab's list, so that the user can restore it
	// elsewhere says that another tab has it open. This tab never writes it, and makes changes in a copy.
	elsewhere bool
	saving

	serial int     // tells it from the others that this tab has shown; 0 until it is shown
	offers []offer // the newest last
}

// workspaces are the user's work in this browser.
type workspaces struct {
	list    []*workspace
	current *workspace // it is in the list once it has an ID
	claimed string     // the ID that the store knows to be this tab's
	// requests counts what the user asked to open, to tell a read that has been overtaken.
	requests int
}

func (ws *workspaces) withID(id string) *workspace {
	return find(ws.list, func(w *workspace) bool { return w.id == id })
}

// newestFirst returns a copy of the list.
func (ws *workspaces) newestFirst() []*workspace {
	return slices.SortedStableFunc(slices.Values(ws.list), func(a, b *workspace) int { return cmp.Compare(b.Saved, a.Saved) })
}

// freeName numbers a name that a workspace other than w has.
func (ws *workspaces) freeName(name string, w *workspace) string {
	taken := func(name string) bool {
		return slices.ContainsFunc(ws.list, func(other *workspace) bool { return other != w && other.Name == name })
	}
	if !taken(name) {
		return name
	}
	// The copy of "blur (2)" is "blur (3)".
	if base, numbered := strings.CutSuffix(strings.TrimRight(strings.TrimSuffix(name, ")"), "0123456789"), " ("); numbered {
		name = base
	}
	for n := 2; ; n++ {
		if numbered := fmt.Sprintf("%s (%d)", name, n); !taken(numbered) {
			return numbered
		}
	}
}

func newID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// keep puts a workspace in the list, and has it saved. An embed keeps nothing.
func (m *Model) keep(w *workspace) {
	w.example = ""
	if m.host.Store == nil {
		return
	}
	if w.id == "" {
		// Back still leads to the link.
		m.address.push = m.address.push || w.link != ""
		w.link = ""
		w.id = newID()
		w.Name = m.workspaces.freeName(w.Name, w)
		m.workspaces.list = append(m.workspaces.list, w)
	}
	w.describe(*w.state)
	w.Saved = m.host.Clock.Now().UnixMilli()
	w.edited()
}

// settleWorkspace copies the state into its workspace. Trying an example's options is not work to keep,
// and neither is looking around, though a workspace that is kept follows that.
func (m *Model) settleWorkspace() {
	w, now := m.workspaces.current, m.snapshot()
	before := *w.state
	changed := !reflect.DeepEqual(work(now), work(before))
	if w.example != "" {
		changed = !reflect.DeepEqual(content(now), content(before))
	}
	if changed && w.elsewhere {
		w = m.branch()
		m.flash("Another tab has that workspace, so your changes go to “" + w.Name + "”.")
	}
	w.state = &now
	if !changed {
		w.due = w.due || w.id != "" && !w.elsewhere && !sameView(now, before)
		return
	}
	if name := stemOf(now.Request.Files[0].Name); !w.Named && name != stemOf(before.Request.Files[0].Name) {
		w.Name = m.workspaces.freeName(name, w)
	}
	m.keep(w)
}

// work is a state without what only says where the user is looking.
func work(s permalink.State) permalink.State {
	s = lookingAs(s, permalink.State{})
	s.Version = ""
	return s
}

// lookingAs returns s with another state's view, open file, pass, selection, thread and step.
func lookingAs(s, other permalink.State) permalink.State {
	s.View = other.View
	s.File = other.File
	s.Pass = other.Pass
	s.Selection = other.Selection
	s.Thread = other.Thread
	s.Step = other.Step
	return s
}

// sameView overlooks the selection and the step, which change too often to be worth a write of their own.
func sameView(a, b permalink.State) bool {
	a.Selection = b.Selection
	a.Step = b.Step
	return reflect.DeepEqual(lookingAs(permalink.State{}, a), lookingAs(permalink.State{}, b))
}

// content is the part of a state that makes an example the user's own work.
func content(s permalink.State) []any {
	return []any{s.Request.Files, s.Request.Overrides, s.Pipeline, s.Settings, s.Textures, s.Baseline}
}

// branch goes on in a copy of the open workspace, and leaves that as it was last settled.
func (m *Model) branch() *workspace {
	old := m.workspaces.current
	w := &workspace{header: old.header, state: old.state, offers: old.offers}
	old.offers = nil
	m.enter(w)
	m.keep(w)
	m.address.push = true
	return w
}

// enter makes a workspace the open one.
func (m *Model) enter(w *workspace) {
	m.workspaces.current = w
	m.workspaces.requests++
	if w.serial == 0 {
		w.serial = m.workspaces.requests
	}
}

// openWorkspace opens one of the list, and says so if it cannot. prepare may change the state before
// it is shown, or refuse it.
func (m *Model) openWorkspace(w *workspace, prepare func(*permalink.State) (wanted bool)) {
	m.workspaces.requests++
	request := m.workspaces.requests
	m.read(w, func(err error) {
		if request != m.workspaces.requests {
			return
		}
		if err != nil {
			m.notice = fmt.Sprintf("“%s” did not open: %v.", w.Name, err)
		} else if s := *w.state; prepare == nil || prepare(&s) {
			m.load(s, w)
		}
		m.address.arrived()
	})
}

// Workspaces is the menu of workspaces and examples.
type Workspaces struct {
	Title    string // of the one that is open
	Saved    Status // whether a reload would bring it back
	Rows     []WorkspaceRow
	Examples []playground.Choice
	Example  string // the one that is open and unchanged
}

// A WorkspaceRow is a line of the list.
type WorkspaceRow struct {
	ID, Name               string
	Detail, FirstLine      string // to tell it from others of a like name
	Open, Deleted, Unsaved bool
}

// Workspaces returns the menu's content.
func (m *Model) Workspaces() Workspaces {
	current := m.workspaces.current
	menu := Workspaces{Title: current.Name, Saved: current.status(), Example: when(current.example != blankExample, current.example)}
	for _, w := range m.workspaces.newestFirst() {
		menu.Rows = append(menu.Rows, WorkspaceRow{
			ID: w.id, Name: w.Name, Detail: w.detail(), FirstLine: w.FirstLine,
			Open: w == current, Deleted: w.deleted, Unsaved: w.atRisk() && w.fault != nil,
		})
	}
	for _, example := range examples.All() {
		menu.Examples = append(menu.Examples, playground.Choice{Value: example.Name, Label: example.Title})
	}
	return menu
}

func (w *workspace) status() Status {
	switch {
	case w.id == "":
		return Status{}
	case w.atRisk() && w.fault != nil:
		return Status{"Not saved", "error"}
	case w.elsewhere:
		return Status{"Open in another tab", "warning"}
	}
	return Status{"Saved", "faint"}
}

// detail has the size, by which to find the workspace that fills the storage.
func (w *workspace) detail() string {
	var names []string
	for _, file := range slices.Concat(w.State.Request.Files, w.State.Request.Overrides) {
		names = append(names, file.Name)
	}
	return time.UnixMilli(w.Saved).Format("2 Jan 15:04") + " · " + Count(w.Size, "byte") + " · " + strings.Join(names, ", ")
}

// OpenWorkspace opens a workspace of the list.
func (m *Model) OpenWorkspace(id string) {
	if w := m.workspaces.withID(id); w != nil && !w.deleted && w != m.workspaces.current {
		m.openWorkspace(w, nil)
	}
}

// NewWorkspace opens an empty workspace.
func (m *Model) NewWorkspace() { m.OpenExample(blankExample) }

// RenameWorkspace names a workspace. With no name, it is named after its shader again.
func (m *Model) RenameWorkspace(id, name string) {
	m.changeWorkspace(id, "renamed", func(w *workspace) {
		w.Named = name != ""
		w.Name = m.workspaces.freeName(cmp.Or(name, stemOf(w.state.Request.Files[0].Name)), w)
		w.edited()
	})
}

// DeleteWorkspace frees a workspace's storage at once. It can be restored while this page is open.
func (m *Model) DeleteWorkspace(id string) {
	m.changeWorkspace(id, "deleted", func(w *workspace) {
		if w == m.workspaces.current {
			m.openFirstExample()
		}
		w.deleted = true
		w.due = true
	})
}

// RestoreWorkspace undoes [Model.DeleteWorkspace].
func (m *Model) RestoreWorkspace(id string) {
	if w := m.workspaces.withID(id); w != nil && w.deleted {
		w.deleted = false
		w.edited()
	}
}

// changeWorkspace calls change once a workspace is in memory, unless it is another tab's. verb is for the refusal.
func (m *Model) changeWorkspace(id, verb string, change func(*workspace)) {
	w := m.workspaces.withID(id)
	if w == nil {
		return
	}
	m.read(w, func(err error) {
		if err == nil && w.elsewhere {
			err = errElsewhere
		}
		if err != nil {
			m.notice = fmt.Sprintf("“%s” was not %s: %v.", w.Name, verb, err)
			return
		}
		change(w)
	})
}
