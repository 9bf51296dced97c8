package model

import (
	"fmt"
	"reflect"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/worker"
	"github.com/dxplay/dxplay/web/permalink"
)

const (
	embedPage         = "embed.html"
	linkFileExtension = ".dxplay"

	linkDelay   = 250 * time.Millisecond
	reportLimit = 60_000 // characters; an issue on GitHub holds 65,536
)

// link keeps a Link true to the state. Compressing takes time, so there is one only while it is shown.
type link struct {
	Link
	shown bool
	state *permalink.State // that the link is, or is about to be, made of
	made  *permalink.State // that it is made of
	due   worker.Timer
}

// A Link is the state as an address.
type Link struct {
	Folder   string // the site's address
	Fragment string // "" until the link is made
	Fault    string // why there is none
}

// Address opens the link in the playground.
func (l Link) Address() string { return l.Folder + "#" + l.Fragment }

// Snippet is the HTML that embeds the link in another page.
func (l Link) Snippet(look permalink.Embed) string {
	return embedSnippet(l.Folder + embedPage + look.Query() + "#" + l.Fragment)
}

// Link returns the link, which is made only after [Model.ShowLink].
func (m *Model) Link() Link { return m.link.Link }

// ShowLink says whether the link is on show. It forgets the link, so that none of an earlier state is ever shown.
func (m *Model) ShowLink(shown bool) {
	m.link.due.Stop()
	m.link = link{shown: shown, Link: Link{Folder: m.host.Address.Folder()}}
}

// settleLink makes the first link at once, and later ones after a pause in the typing.
func (m *Model) settleLink() {
	l, state := &m.link, m.snapshot()
	if !l.shown || reflect.DeepEqual(l.state, &state) {
		return
	}
	l.state = &state
	if l.Fragment == "" && l.Fault == "" {
		m.makeLink()
	} else {
		l.due.Start(m.host.Clock, linkDelay, m.makeLink)
	}
}

// makeLink has the worker compress the state, and drops the reply if the state has changed meanwhile.
func (m *Model) makeLink() {
	l, state := &m.link, m.link.state
	worker.Call(m.compiler, "link", service.Link, *state, func(reply service.Text, err error) {
		if l.state != state {
			return
		}
		if err != nil {
			reply.Error = err.Error()
		}
		l.accept(reply)
	})
}

// FinishLink returns the link with the latest keystroke in it. It does not wait for the worker,
// so it can be called while a click is on its way to the link.
func (m *Model) FinishLink() Link {
	l, state := &m.link, m.snapshot()
	if !reflect.DeepEqual(l.made, &state) {
		l.due.Stop()
		l.state = &state
		l.accept(service.TextOf(permalink.Encode(state)))
	}
	return l.Link
}

func (l *link) accept(reply service.Text) {
	l.made = l.state
	l.Fragment = reply.Text
	l.Fault = reply.Error
}

// SaveLink downloads the link as a file.
func (m *Model) SaveLink() {
	m.host.Transfer.Save(m.stem()+linkFileExtension, []byte(m.FinishLink().Address()+"\n"))
}

// CopyBugReport copies a report with the link, the options and the problems. browser is its user agent.
func (m *Model) CopyBugReport(browser string) {
	address := m.FinishLink().Address()
	m.Copy("the bug report", bugReport(when(len(address) <= reportLimit, address), browser, m.viewCommand(), m.Problems().List))
}

// ExampleEmbed returns the relative address of an embed that shows an example in a view.
func ExampleEmbed(name, view string, look permalink.Embed) (string, error) {
	example, found := examples.Named(name)
	if !found || !isView(view) {
		return "", fmt.Errorf("there is no example %q, or no view %q", name, view)
	}
	state := example.State()
	state.View = view
	state.Version = playground.Version
	fragment, err := permalink.Encode(state)
	return embedPage + look.Query() + "#" + fragment, err
}
