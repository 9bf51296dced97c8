// Package model is the playground's state, and what a user can do to it. It knows nothing of go-app
// or the browser: it reaches the outside through a [Host].
//
// An operation, such as [Model.EditSource], only changes the state. [Model.Settle] then compares the
// state with what was last compiled, run, linked and saved, and starts whatever is out of date. The
// page calls it after every event, so no operation has to know what depends on it.
//
// That comparison rests on one rule: a slice in the state, or in what a view is given, is replaced
// and never changed in place.
//
// Each view has a file here, with a method that returns what the view shows as plain data. views.go lists them.
package model

import (
	"strings"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/worker"
	"github.com/dxplay/dxplay/web/permalink"
)

// A Model is the state of one page. It is not safe for concurrent use.
type Model struct {
	host             Host
	compiler, runner *worker.Queue
	comparer         *worker.Queue // has a thread of its own, so that cancelling a run leaves it alone

	state   permalink.State // all but the files, which are the documents
	loads   int             // counts the states that were loaded, to tell a late reply that is about an earlier one
	replies int             // counts the compiles and runs that were answered
	session

	workspaces workspaces
	address    address
	plugins    plugins
	link       link

	// What the user chose in the views. It outlives a load.
	panes         panes
	hex           HexFile
	showUnchanged bool
	showPipeline  bool

	flashed    string
	flashTimer worker.Timer
}

// A session is all that starts afresh when another state is loaded.
type session struct {
	documents   []*document
	open        *document // the one in the editor
	jump        Jump      // the last request to move the editor's cursor
	compiled    compiled
	showsOutput bool // in Hex and Summary, where there is an opened file to show instead
	semantics   semanticsForm
	dxil        dxilState
	chosenPass  string // a PassRow's key; "" leaves the choice to the page
	run         runState
	compare     compareState
	graph       graphState
	test        testState
	notice      string
	complaint   complaint // the notice, if it is one that goes by itself

	pipelineAwaitsShader bool // a pipeline file was opened alone, so it may be for the shader that is opened next
}

// New returns a model that holds the first example.
func New(host Host) *Model {
	m := &Model{host: host}
	m.compiler = &worker.Queue{Name: "compiler", Program: "playground", TimeLimit: 30 * time.Second, Start: host.StartThread, Clock: host.Clock}
	m.runner = &worker.Queue{Name: "run", Program: "runner", TimeLimit: 2 * time.Minute, Patience: runPatience, Start: host.StartThread, Clock: host.Clock}
	m.comparer = &worker.Queue{Name: "comparison", Program: "runner", TimeLimit: 2 * time.Minute, Start: host.StartThread, Clock: host.Clock}
	m.openFirstExample()
	return m
}

// Prerendered returns a model with the first example compiled, for the HTML that stands in for the
// page while it loads. It has no host, so it can only be looked at.
func Prerendered() *Model {
	m := New(Host{})
	m.compiled.accept(service.Compiled{Result: playground.Compile(m.compileRequest())}, m.openViews())
	m.dxil.Text = m.compiled.shown.Text
	m.dxil.origins = m.compiled.shown.Origins
	m.colour()
	return m
}

// Settle brings everything that follows from the state up to date with it. It is cheap when nothing has changed.
func (m *Model) Settle() {
	m.settleDocuments()
	m.settleTest()
	if !m.address.starting {
		m.settleCompile()
	}
	m.settleComplaint()
	m.settleSemantics()
	m.settleViews()
	m.settleLink()
	m.settleDiscards()
	m.settleWorkspace()
	m.settleStore()
	m.settleAddress()
}

// Options returns the request's options, with no files.
func (m *Model) Options() playground.Request { return m.state.Request }

// SetOption sets an option from the text of its control. A list of no items clears it.
func (m *Model) SetOption(option playground.Option, text string) {
	text = when(strings.Trim(text, ", ") != "", text)
	if err := option.Set(&m.state.Request, text); err != nil {
		m.complain(option.Label + ": " + err.Error() + ".")
	}
}

// Notice is the message above the panes, or "".
func (m *Model) Notice() string { return m.notice }

// DismissNotice removes the notice.
func (m *Model) DismissNotice() { m.notice = "" }

// flash shows a message in the status bar for a moment.
func (m *Model) flash(message string) {
	m.flashed = message
	m.flashTimer.Start(m.host.Clock, 3*time.Second, func() { m.flashed = "" })
}

// Copy puts text on the clipboard, and says so. what is its name, such as "the link".
func (m *Model) Copy(what, text string) {
	m.host.Transfer.Copy(text, func(copied bool) {
		if copied {
			m.withdrawComplaint()
			m.flash("Copied " + what + ".")
		} else {
			m.complain("The browser refused the clipboard. Select the text and copy it by hand.")
		}
	})
}
