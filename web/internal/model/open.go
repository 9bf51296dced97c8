package model

import (
	"errors"
	"fmt"
	"path"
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

// An origin says where the state came from. With neither field set, it came from a link or a file.
type origin struct {
	example string // its name
	draft   string // its key in storage
}

// load replaces the files, the options and the view. The work in hand is saved first, and stays in the menu.
func (m *Model) load(s permalink.State, from origin) {
	if m.loads > 0 {
		m.SaveDraft()
	}
	m.CancelRun()
	m.loads++
	m.session = session{}
	for _, file := range s.Request.Files {
		m.addDocument(file)
	}
	if len(m.documents) == 0 {
		m.addDocument(playground.File{Name: "shader.ll"})
	}
	for _, file := range s.Request.Overrides {
		m.addDocument(file).override = true
	}
	m.open = m.documents[0]
	s.Request.Files, s.Request.Overrides = nil, nil
	if !isView(s.View) {
		s.View = DXILView
	}
	m.state = s
	m.origin = from
	m.drafts.clean = m.snapshot()
	m.semantics.follow(nil, &s.Request)
}

// snapshot is what a link or a draft holds.
func (m *Model) snapshot() permalink.State {
	s := m.state
	s.Version = playground.Version
	for _, d := range m.documents {
		if d.override {
			s.Request.Overrides = append(s.Request.Overrides, d.File)
		} else {
			s.Request.Files = append(s.Request.Files, d.File)
		}
	}
	return s
}

// Menu is the menu of examples and drafts. An item's value is a draft's key or an example's name.
type Menu struct {
	Drafts, Examples []playground.Choice
	Chosen           string
	InDraft          bool
}

// Menu returns the menu of examples and drafts.
func (m *Model) Menu() Menu {
	menu := Menu{Drafts: m.drafts.menu, Chosen: m.origin.draft + m.origin.example, InDraft: m.origin.draft != ""}
	for _, example := range examples.All() {
		menu.Examples = append(menu.Examples, playground.Choice{Value: example.Name, Label: example.Title})
	}
	return menu
}

// OpenFromMenu opens a draft or an example.
func (m *Model) OpenFromMenu(value string) {
	m.host.Address.ClearFragment()
	if strings.HasPrefix(value, draftPrefix) {
		m.openDraft(value)
	} else if example, found := examples.Named(value); found {
		m.openExample(example)
	}
}

func (m *Model) openExample(example examples.Example) {
	m.load(permalink.State{Request: example.Request, View: example.View}, origin{example: example.Name})
}

func (m *Model) openFirstExample() { m.openExample(examples.All()[0]) }

// OpenAddress opens the link in the address bar, and reports whether there was a good one.
func (m *Model) OpenAddress() bool {
	fragment := m.host.Address.Fragment()
	if fragment == "" {
		return false
	}
	err := m.openLink(fragment)
	if errors.Is(err, permalink.ErrNoLink) {
		err = permalink.ErrDamaged
	}
	if err != nil {
		m.notice = "The link did not open: " + err.Error() + "."
		return false
	}
	if m.link.shown {
		m.link.Fragment = fragment
	}
	return true
}

func (m *Model) openLink(link string) error {
	s, err := permalink.Decode(link)
	if err != nil {
		return err
	}
	r := &s.Request
	if len(r.Files)+len(r.Overrides) > maxFiles || len(r.Passes)+len(r.Skip) > maxPasses {
		return errTooMany
	}
	m.load(s, origin{})
	if s.Version != "" && s.Version != playground.Version {
		m.notice = fmt.Sprintf("This link was made with dxplay %s. This is %s, so the output may differ.", s.Version, playground.Version)
	}
	return nil
}

// A Purpose says what the user picked files for. It is also the ID of the file input.
type Purpose string

// The purposes. A file that is dropped has none, and is taken as for ToOpen.
const (
	ToOpen   Purpose = "open"
	ToLink   Purpose = "add-library"
	AsPlugin Purpose = "plugin-files"
)

// A PickedFile is a file from the user's machine. Its Data is nil if it is too large or could not be read.
type PickedFile struct {
	playground.File
	TooLarge bool
}

// OpenFiles opens files that were picked or dropped: plugins, a pipeline file, and a saved link or the inputs.
func (m *Model) OpenFiles(files []PickedFile, purpose Purpose) {
	var plugins, pipelines, inputs []playground.File
	for _, file := range files {
		extension := strings.ToLower(path.Ext(file.Name))
		switch {
		case file.TooLarge:
			m.notice = fmt.Sprintf("%s is larger than the limit of %d MiB.", file.Name, playground.MaxInputSize>>20)
			return
		case file.Data == nil:
			m.notice = file.Name + " could not be read."
			return
		case purpose == AsPlugin || extension == ".wasm":
			plugins = append(plugins, file.File)
		case slices.Contains([]string{".yaml", ".yml"}, extension):
			pipelines = append(pipelines, file.File)
		default:
			inputs = append(inputs, file.File)
		}
	}
	for _, plugin := range plugins {
		m.loadPlugin(plugin)
	}
	if len(inputs) > 0 {
		if refusal := m.openInputs(inputs, purpose == ToLink); refusal != "" {
			m.notice = refusal
			return
		}
		m.drafts.clean = permalink.State{} // an opened file is kept as a draft, though it has not been edited
	}
	if len(pipelines) > 0 {
		m.openPipeline(pipelines[0])
	}
}

// openInputs returns a notice if it opens nothing.
func (m *Model) openInputs(inputs []playground.File, asLibraries bool) (refusal string) {
	switch {
	case len(inputs)+when(asLibraries, len(m.documents)) > maxFiles:
		return "Nothing was opened: " + errTooMany.Error() + "."
	case path.Ext(inputs[0].Name) == linkFileExtension:
		if err := m.openLink(string(inputs[0].Data)); err != nil {
			return inputs[0].Name + " did not open: " + err.Error() + "."
		}
	case asLibraries:
		for _, file := range inputs {
			m.show(m.addDocument(file))
		}
	default:
		view := m.state.View
		if playground.IsBinary(inputs[0].Data) {
			view = HexView
		}
		m.load(permalink.State{Request: playground.Request{Files: inputs}, View: view}, origin{})
		m.test.isFresh = true
	}
	return ""
}
