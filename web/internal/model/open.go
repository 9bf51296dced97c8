package model

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/permalink"
)

// The page draws a tab for each file and a row for each pass.
const (
	maxFiles  = 100
	maxPasses = 1000
)

var errTooMany = errors.New("the page takes at most 100 files and 1,000 passes; the command line takes more")

const (
	// blankExample is what New opens. Like any example, it is kept only once the user has changed its files.
	blankExample = "new"
	blankShader  = "shader.ll"
)

// load shows a state as that of a workspace. The one that was open stays in the list, saved or not.
func (m *Model) load(s permalink.State, w *workspace) {
	if m.workspaces.current != nil {
		m.settleWorkspace()
		m.writeEntry()
		m.address.push = true
	}
	m.address.arrived()
	m.enter(w)
	m.stopRun(Status{}, nil)
	m.loads++
	m.session = session{chosenPass: s.Pass}
	for _, file := range s.Request.Files {
		m.addDocument(file, false)
	}
	if len(m.documents) == 0 {
		m.addDocument(playground.File{Name: blankShader}, false)
	}
	for _, file := range s.Request.Overrides {
		m.addDocument(file, true)
	}
	m.open = m.documents[0]
	m.ShowFile(s.File)
	m.open.selection = s.Selection
	s.Request.Files, s.Request.Overrides = nil, nil
	if !isView(s.View) {
		s.View = DXILView
	}
	m.state = s
	m.semantics.follow(nil, m.givenSemantics())

	shown := m.snapshot()
	w.state = &shown
	if w.Name == "" {
		w.Name = m.stem()
	}
}

// snapshot is what a link or a workspace holds.
func (m *Model) snapshot() permalink.State {
	s := m.state
	s.Version = playground.Version
	s.File = when(m.open != m.documents[0], m.open.Name)
	s.Selection = m.open.selection
	s.Pass = m.chosenPass
	for _, d := range m.documents {
		if d.override {
			s.Request.Overrides = append(s.Request.Overrides, d.File)
		} else {
			s.Request.Files = append(s.Request.Files, d.File)
		}
	}
	return s
}

func exampleState(name string) (s permalink.State, found bool) {
	example, found := examples.Named(name)
	return example.State(), found || name == blankExample
}

// OpenExample opens an example.
func (m *Model) OpenExample(name string) {
	if s, found := exampleState(name); found {
		m.load(s, &workspace{example: name})
	}
}

func (m *Model) openFirstExample() { m.OpenExample(examples.All()[0].Name) }

// openAsWorkspace shows and keeps a state that has no address, such as a file's. If the list has
// the same work already, that is opened instead. shown is called once either is.
func (m *Model) openAsWorkspace(s permalink.State, shown func()) {
	wanted := digest(s)
	i := slices.IndexFunc(m.workspaces.list, func(w *workspace) bool {
		return !w.deleted && (w.state == nil && w.stored == wanted || w.state != nil && digest(*w.state) == wanted)
	})
	if i < 0 {
		m.openAsNew(s)
		shown()
		return
	}
	w := m.workspaces.list[i]
	m.read(w, func(err error) {
		if err != nil || w.deleted || digest(*w.state) != wanted {
			m.openAsNew(s)
		} else {
			m.load(s, w)
		}
		shown()
	})
}

// openAsNew shows a state as a new workspace of the list.
func (m *Model) openAsNew(s permalink.State) {
	earlier, w := m.workspaces.current, &workspace{}
	m.load(s, w)
	m.keep(w)
	// An embed has no list to find the earlier work in.
	if m.host.Store == nil {
		m.offerUndo("Opened "+m.documents[0].Name+".", func() { m.load(*earlier.state, earlier) })
	}
}

// decodeLink also refuses a link that holds more than the page can draw.
func decodeLink(link string) (permalink.State, error) {
	s, err := permalink.Decode(link)
	if err == nil && (hasTooMany(&s.Request) || s.Baseline != nil && hasTooMany(s.Baseline)) {
		err = errTooMany
	}
	return s, err
}

func hasTooMany(r *playground.Request) bool {
	return len(r.Files)+len(r.Overrides) > maxFiles || len(r.Passes)+len(r.Skip) > maxPasses
}

func (m *Model) noteVersion(link permalink.State) {
	if link.Version != "" && link.Version != playground.Version {
		m.notice = fmt.Sprintf("This link was made with dxplay %s. This is %s, so the output may differ.", link.Version, playground.Version)
	}
}

// PastesLink reports whether pasted text is a link to open. before is the line up to the cursor:
// a link that is pasted as the next word of a comment stays text.
func PastesLink(text, before string) bool {
	quotesIt := strings.Contains(before, ";") && strings.ContainsAny(before[len(before)-1:], "; (<")
	return !quotesIt && permalink.IsWhole(text)
}

// OpenLink opens a link that was pasted.
func (m *Model) OpenLink(link string) { m.openLink("The link", link) }

// openLink names the link as what, if it is bad.
func (m *Model) openLink(what, link string) {
	s, err := decodeLink(link)
	if err != nil {
		m.notice = what + " did not open: " + err.Error() + "."
		return
	}
	m.openAsWorkspace(s, func() { m.noteVersion(s) })
}
