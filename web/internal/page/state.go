package page

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/permalink"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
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

// setState replaces the files, the options and the view.
func (p *Page) setState(s permalink.State, from origin) {
	p.documents = nil
	for _, file := range s.Request.Files {
		p.addDocument(file)
	}
	if len(p.documents) == 0 {
		p.addDocument(playground.File{Name: "shader.ll"})
	}
	for _, file := range s.Request.Overrides {
		p.addDocument(file).override = true
	}
	s.Request.Files, s.Request.Overrides = nil, nil
	if viewIndex(s.View) < 0 {
		s.View = dxilTab
	}
	p.state, p.origin, p.open = s, from, p.documents[0]
	p.semantics = semanticsForm{}
	p.semantics.follow(nil, &s.Request)
}

// currentState is what a link or a draft holds.
func (p *Page) currentState() permalink.State {
	s := p.state
	s.Version = playground.Version
	for _, d := range p.documents {
		if d.override {
			s.Request.Overrides = append(s.Request.Overrides, d.File)
		} else {
			s.Request.Files = append(s.Request.Files, d.File)
		}
	}
	return s
}

// load shows another state. The draft in hand is saved first, and stays in the menu.
func (p *Page) load(s permalink.State, from origin) {
	p.saveDraft()
	p.notice, p.compiled, p.showsOutput = "", compiled{era: p.compiled.era + 1}, false
	p.passes.chosen = ""
	p.run.reset()
	p.setState(s, from)
	p.showState()
}

func (p *Page) showState() {
	for _, d := range p.documents {
		p.decode(d)
	}
	p.showDocument(p.open)
	p.run.editor.open("", p.state.Pipeline)
	p.showOutput()
	p.compile()
	p.refreshLink()
}

// edited follows a change to a file or to the run's data. Such work is always kept as a draft.
func (p *Page) edited() {
	p.origin.example = ""
	p.changed()
}

// changed follows any change to the state. Trying an example's options does not make a draft.
func (p *Page) changed() {
	p.compile()
	p.refreshLink()
	if p.origin.example == "" {
		p.saveDraftSoon()
	}
}

// openAddress opens the link in the address bar, and reports whether there was a good one.
func (p *Page) openAddress() bool {
	fragment := app.Window().Get("location").Get("hash").String()
	if len(fragment) <= len("#") {
		return false
	}
	err := p.openLink(fragment)
	if errors.Is(err, permalink.ErrNoLink) {
		err = permalink.ErrDamaged
	}
	if err != nil {
		// After a fresh load the draft opens next, which would clear the notice.
		p.afterDrawing(func() { p.later(func() { p.notice = "The link did not open: " + err.Error() + "." }) })
		return false
	}
	p.share.fragment = when(p.embedded, fragment[1:])
	return true
}

func (p *Page) openLink(link string) error {
	s, err := permalink.Decode(link)
	if err != nil {
		return err
	}
	if r := &s.Request; len(r.Files)+len(r.Overrides) > maxFiles || len(r.Passes)+len(r.Skip) > maxPasses {
		return errTooMany
	}
	p.load(s, origin{})
	if s.Version != "" && s.Version != playground.Version {
		p.notice = fmt.Sprintf("This link was made with dxplay %s. This is %s, so the output may differ.", s.Version, playground.Version)
	}
	return nil
}

// leaveLink takes a link out of the address bar once the page no longer shows it.
func leaveLink() {
	if location := app.Window().Get("location"); location.Get("hash").String() != "" {
		app.Window().Get("history").Call("replaceState", nil, "", location.Get("pathname"))
	}
}

// ExampleEmbed returns the relative address of an embed that shows an example in a view.
func ExampleEmbed(name, view string) (string, error) {
	example, found := examples.Named(name)
	if !found || viewIndex(view) < 0 {
		return "", fmt.Errorf("there is no example %q, or no view %q", name, view)
	}
	fragment, err := permalink.Encode(permalink.State{Request: example.Request, View: view, Version: playground.Version})
	return embedPage + "#" + fragment, err
}

// originMenu lists the drafts and the examples. An option's value is a draft's key or an example's name.
type originMenu struct {
	app.Compo
	Drafts []choice
	Chosen string
	open   func(string)
}

func (p *Page) renderOriginMenu() app.UI {
	return &originMenu{Drafts: slices.Clone(p.drafts.menu), Chosen: p.origin.draft + p.origin.example, open: p.openFromMenu}
}

func (m *originMenu) Render() app.UI {
	var all []choice
	for _, e := range examples.All() {
		all = append(all, choice{e.Name, e.Title})
	}
	return dropDown("Examples and drafts", m.open,
		app.Option().Value("").Disabled(true).Selected(m.Chosen == "").Text("Examples and drafts"),
		app.OptGroup().Label("Your drafts").Hidden(len(m.Drafts) == 0).Body(optionsFor(m.Drafts, m.Chosen)...),
		app.OptGroup().Label("Examples").Body(optionsFor(all, m.Chosen)...),
	).Disabled(app.IsServer)
}

func (p *Page) openFromMenu(value string) {
	leaveLink()
	if strings.HasPrefix(value, draftPrefix) {
		p.openDraft(value)
	} else if example, found := examples.Named(value); found {
		p.load(permalink.State{Request: example.Request, View: example.View}, origin{example: value})
	}
}
