package model

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/worker"
)

// A document is an input file in a tab. Until it is edited, the compiler gets its own bytes, as it
// would on the command line; the editor shows them decoded or disassembled.
type document struct {
	playground.File
	override bool
	form     TextForm
	text     string
	binary   []byte              // the container or bitcode that was opened
	verdict  *playground.Verdict // on binary, if that is a container and has been compiled
	stage    stageCache

	key       string // the editor keeps its undo history and scroll position under this, through renames
	selection string
	// arrived says that it was opened or pasted whole on this visit and has not been edited, so the user has it elsewhere.
	arrived bool
}

// A TextForm says whether the editor can show a file.
type TextForm int

// A file that is not plain text goes from undecoded through Decoding to HasText or NoText.
const (
	undecoded TextForm = iota
	Decoding
	HasText
	NoText
)

func isPlainText(data []byte) bool {
	return !playground.IsBinary(data) && utf8.Valid(data) && bytes.IndexByte(data, 0) < 0
}

// newDocument changes a name that is taken, because messages tell files apart by name.
func (m *Model) newDocument(file playground.File, override bool) *document {
	d := &document{File: file, override: override}
	if isPlainText(file.Data) {
		d.form = HasText
		d.text = string(file.Data)
	}
	extension := path.Ext(file.Name)
	for n := 2; m.documentNamed(d.Name) != nil || d.Name == ""; n++ {
		d.Name = fmt.Sprint(strings.TrimSuffix(file.Name, extension), n, extension)
	}
	d.key = fmt.Sprint(m.workspaces.current.serial, " ", d.Name)
	for slices.ContainsFunc(m.documents, func(other *document) bool { return other.key == d.key }) {
		d.key += "'"
	}
	return d
}

// addDocument keeps the tabs in the order of linking, where overrides come last.
func (m *Model) addDocument(file playground.File, override bool) *document {
	d := m.newDocument(file, override)
	at := slices.IndexFunc(m.documents, func(other *document) bool { return other.override })
	if override || at < 0 {
		at = len(m.documents)
	}
	m.documents = slices.Insert(slices.Clip(m.documents), at, d)
	return d
}

func (m *Model) documentNamed(name string) *document {
	return find(m.documents, func(d *document) bool { return d.Name == name })
}

// settleDocuments has the worker turn each new file that is not plain text into text.
func (m *Model) settleDocuments() {
	for _, d := range m.documents {
		if d.form != undecoded {
			continue
		}
		d.form = Decoding
		d.binary = d.Data
		// An error needs no notice, since compiling the file reports whatever is wrong with it.
		worker.Call(m.compiler, "", service.Open, d.File, func(opened service.Opened, _ error) {
			d.text = opened.Text
			d.form = HasText
			if opened.Text == "" {
				d.form = NoText
			} else if !opened.Binary {
				d.binary = nil
			}
		})
	}
}

// show puts a document in the editor.
func (m *Model) show(d *document) {
	if d != m.open {
		m.open = d
		m.dxil.cursor = 0
		m.dxil.sourceMarks = nil
	}
}

// EditorContent is a text, and all that an editor shows with it.
type EditorContent struct {
	Key       string // under which the editor keeps an undo history and a scroll position
	Text      string
	Selection string // to make when the text opens
	Problems  Problems
	Marks     []int // lines to highlight and scroll to
	Colours   Colours
	Values    []LineValue // of a traced thread
	Jump      Jump
}

// Source is what the editor and the tabs above it show.
type Source struct {
	FileTabs
	EditorContent
	Form TextForm
}

// FileTabs are the tabs above the editor.
type FileTabs struct {
	Files []FileTab
	Open  int // an index of Files

	CanMoveLeft, CanMoveRight, CanRemove bool // the open file
}

// A FileTab names an input file.
type FileTab struct {
	Name     string
	Override bool
}

// A Jump asks an editor to go to a place, once. Serial tells a second request for the same place from the first.
type Jump struct{ Serial, Line, Column int }

func (j *Jump) to(place playground.Place) { *j = Jump{j.Serial + 1, place.Line, place.Column} }

// Source returns the input pane's content.
func (m *Model) Source() Source {
	tabs := FileTabs{Open: slices.Index(m.documents, m.open), CanMoveLeft: m.canMove(-1), CanMoveRight: m.canMove(1), CanRemove: m.canRemove()}
	for _, d := range m.documents {
		tabs.Files = append(tabs.Files, FileTab{d.Name, d.override})
	}
	content := EditorContent{
		Key: m.open.key, Text: m.open.text, Selection: m.open.selection, Values: m.sourceValues(),
		Problems: m.Problems().in(m.open.Name), Marks: m.dxil.sourceMarks, Colours: m.dxil.sourceColours, Jump: m.jump,
	}
	return Source{tabs, content, m.open.form}
}

// ShowFile puts a file in the editor.
func (m *Model) ShowFile(name string) {
	if d := m.documentNamed(name); d != nil {
		m.show(d)
	}
}

// EditSource replaces the text of the file in the editor.
func (m *Model) EditSource(text string) {
	m.postponeEntry()
	m.test.isFresh = true
	m.open.text = text
	m.open.Data = []byte(text)
	m.open.arrived = false
	m.showsOutput = true
}

// SelectSource records the editor's selection, in the form of permalink.State.Selection.
func (m *Model) SelectSource(selection string) { m.open.selection = selection }
