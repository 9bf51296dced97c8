// Package page is the playground's user interface, on go-app.
//
// One component, Page, holds all the state, and each file draws and handles one part of it. The
// editors are CodeMirror's, reached through web/glue; go-app only makes the elements that hold them.
package page

import (
	"fmt"
	"strings"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/permalink"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// How long a worker may take over one job.
const (
	compilePatience = 30 * time.Second
	runPatience     = 2 * time.Minute
)

// Page is the whole playground, or its compact form in an embed.
type Page struct {
	app.Compo
	ctx      app.Context
	embedded bool

	state     permalink.State // all but the files, which are the documents
	documents []*document
	open      *document // the one in the editor
	origin    origin
	drafts    drafts

	compiler *worker
	compiled compiled

	source, dxil editor
	operation    string // explains the DXIL at the cursor
	passes       passesView
	hex          *hexView
	showsOutput  bool // in Hex and Summary, where there is an opened file to show instead
	semantics    semanticsForm
	run          runView
	share        share
	shelf        shelf

	notice, flashed string
}

func newPage() *Page {
	p := &Page{hex: newHexView()}
	first := examples.All()[0]
	p.setState(permalink.State{Request: first.Request}, origin{example: first.Name})
	return p
}

// Prerender returns the HTML that stands in for the page until its program has loaded: the first example, compiled.
func Prerender() string {
	p := newPage()
	p.compiled.accept(service.Compiled{Result: playground.Compile(p.request())}, p.state.View)
	return app.HTMLString(p)
}

// Show replaces the prerendered page with the live one, and never returns.
func Show() {
	p := newPage()
	document := app.Window().Get("document")
	p.embedded = document.Get("body").Get("classList").Call("contains", "embed").Bool()
	if prerendered := document.Call("querySelector", "#dxil pre"); prerendered.Truthy() {
		p.compiled.shown.Text = prerendered.Get("textContent").String()
	}
	app.RouteWithRegexpFunc("", func() app.Composer { return p })
	app.RunWhenOnBrowser()
}

// OnMount starts the editors and the compiler, and opens the link, the latest draft or the first example.
func (p *Page) OnMount(ctx app.Context) {
	p.ctx = ctx
	// There is one route, so links and history are left to the browser.
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	p.compiler = p.newWorker("compiler", "playground", compilePatience)
	p.run.worker = p.newWorker("run", "runner", runPatience)
	p.startEditors()
	glue("onFiles", playground.MaxInputSize, p.callback(p.onFiles))
	p.listen("hashchange", func() { p.openAddress() })
	app.Window().Get("ResizeObserver").New(p.callback(func([]app.Value) { p.syncLists() })).Call("observe", byID("view"))
	if !p.embedded {
		p.listen("pagehide", p.saveDraft)
		p.listen("storage", p.drafts.list)
		p.drafts.storage = localStorage{}
		p.drafts.list()
	}
	if !p.openAddress() && !p.openLatestDraft() {
		p.showState()
	}
}

func (p *Page) listen(event string, f func()) {
	app.Window().Call("addEventListener", event, p.callback(func([]app.Value) { f() }))
}

// flash shows a message in the status bar for a moment.
func (p *Page) flash(message string) {
	p.flashed = message
	p.after(3*time.Second, func() {
		if p.flashed == message {
			p.flashed = ""
		}
	})
}

// Render draws the page. go-app matches children by position, so what holds an editor keeps its place.
func (p *Page) Render() app.UI {
	masthead, options := p.renderMasthead, p.renderOptions
	if p.embedded {
		masthead, options = p.renderEmbedMasthead, func() app.UI { return nil }
	}
	return app.Div().Class("app").Body(
		masthead(),
		app.Main().Class("stack").Body(
			options(),
			p.renderNotice(),
			app.Div().Class("panes", "showing-"+p.state.View).Body(p.renderInput(), p.renderOutput())),
		p.renderStatus())
}

// untilLoaded keeps the prerendered page's controls, which do nothing, out of reach.
func untilLoaded(controls app.HTMLDiv) app.HTMLDiv {
	if app.IsServer {
		return controls.Attr("inert", "")
	}
	return controls
}

func (p *Page) renderMasthead() app.UI {
	return app.Header().Class("masthead").Body(
		app.H1().Class("brand").Text("dxplay"),
		app.Span().Class("tagline").Text("LLVM IR to DXIL, in this tab"),
		p.renderOriginMenu(),
		untilLoaded(app.Div()).Body(fileButton(openInput, "Open…", "Open a file")),
		button("Delete draft", p.deleteDraft).Class("quiet delete-draft").Hidden(p.origin.draft == ""),
		app.Span().Class("gap"),
		app.A().Href("guide.html").Text("Guide"),
		untilLoaded(app.Div()).Body(popoverButton("Share", "share"), p.renderShare()),
		app.Button().ID("theme").Class("quiet").Aria("label", "Switch between light and dark").Text("◐"))
}

func (p *Page) renderEmbedMasthead() app.UI {
	return app.Header().Class("masthead").Body(
		app.H1().Class("brand").Text("dxplay"),
		p.shaderModelPicker(),
		app.Span().Class("gap"),
		p.renderDownloadButton(),
		app.A().Class("button").Attr("href", "./#"+p.share.fragment).Target("_blank").Text("Open in playground"))
}

func (p *Page) renderNotice() app.UI {
	return app.Div().Role("alert").Body(when[app.UI](p.notice != "", app.Div().Class("notice").Body(
		app.P().Text(p.notice),
		button("Dismiss", func() { p.notice = "" }).Class("quiet"))))
}

func (p *Page) renderStatus() app.UI {
	if app.IsServer {
		return app.Footer().Class("status").Body(app.Label().Body(app.Text("Loading the compiler"), app.Progress().Value(0)))
	}
	latest := &p.compiled.latest
	verdict, facts := statusLine(&latest.Result, p.documents[0].Name)
	if p.compiled.answered == 0 {
		verdict = status{text: "Compiling…"}
	}
	return app.Footer().Class("status").Body(
		app.Span().ID("verdict").Role("status").Class(verdict.class).Text(verdict.text),
		app.Span().Hidden(facts == nil).Text(strings.Join(facts, " · ")),
		app.Span().Hidden(latest.Time == 0).Text(milliseconds(latest.Time)),
		app.Span().Class("gap").Role("status").Text(p.flashed),
		app.Span().Class("version").Text("Nothing leaves this tab · "+playground.Version))
}

// milliseconds is as exact as a browser's clock.
func milliseconds(d time.Duration) string {
	if d < 100*time.Microsecond {
		return "<0.1 ms"
	}
	return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
}
