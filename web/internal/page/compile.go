package page

import (
	"path"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/container"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// compiled is what the compiler has said of the state.
type compiled struct {
	era      int // counts states loaded, to tell a late reply that is about another
	asked    int // counts compiles
	answered int
	latest   service.Compiled

	// While the input does not parse, the views keep the last output, so that typing does not blank them.
	shown     playground.Result
	shownView string
	stale     bool

	codeRevealed bool // the DXIL has been scrolled past the comments at its top
}

func (c *compiled) accept(reply service.Compiled, view string) {
	c.latest = reply
	c.stale = len(reply.Passes) == 0 && reply.Diagnostics.Failed() && c.shownView == view && len(c.shown.Passes) > 0
	if !c.stale {
		c.shown, c.shownView = reply.Result, view
	}
}

// request asks for only what the open view shows.
func (p *Page) request() playground.Request {
	r, view := p.requestWithPlugins(), p.state.View
	r.OmitText = view != dxilTab
	r.Snapshots = view == passesTab
	// An opened container's summary is kept for after its text is edited.
	r.Explain = view == dxilTab || view == summaryTab ||
		slices.ContainsFunc(p.documents, func(d *document) bool { return container.Is(d.Data) })
	return r
}

func (p *Page) compile() {
	c := &p.compiled
	c.asked++
	era, asked, view := c.era, c.asked, p.state.View
	call(p.compiler, "compile", service.Compile, p.request(), func(reply service.Compiled, err error) {
		if era != c.era {
			return
		}
		if err != nil {
			reply.Diagnostics = diagnose(err)
		}
		if c.answered == 0 && !p.embedded {
			glue("keepOffline")
		}
		c.answered = asked
		c.accept(reply, view)
		p.keepVerdicts(reply.Opened)
		if asked == c.asked {
			p.semantics.follow(c.shown.Proposal, &p.state.Request)
		}
		p.showOutput()
		if view == runTab && asked == c.asked {
			p.startRun()
		}
	})
}

func diagnose(err error) playground.Diagnostics {
	return playground.Diagnostics{{Severity: playground.Error, Message: err.Error()}}
}

// keepVerdicts gives each opened container its verdict, which outlives edits to its text.
func (p *Page) keepVerdicts(verdicts []playground.Verdict) {
	for i, verdict := range verdicts {
		if d := p.documentNamed(verdict.File); d != nil {
			d.verdict = &verdicts[i]
		}
	}
}

// rebuilds reports whether the shader is a container that has not been edited, so that the output is a copy of it.
func (p *Page) rebuilds() bool { return container.Is(p.documents[0].Data) }

// A format is something that can be downloaded.
type format struct {
	label, extension string
	contents         func(r *playground.Result, stem string) []byte
}

func containerOf(r *playground.Result, _ string) []byte { return r.Container }

var (
	containerFormat = format{"Download .dxbc", ".dxbc", containerOf}
	otherFormats    = [...]format{
		{"Bitcode (.bc)", ".bc", func(r *playground.Result, _ string) []byte { return r.Bitcode }},
		{"Text (.ll)", ".dxil.ll", func(r *playground.Result, _ string) []byte { return []byte(r.Text) }},
		{"C header (.h)", ".h", func(r *playground.Result, stem string) []byte { return cHeader(stem, r.Container) }},
	}
)

// download compiles afresh, so that the file matches the text even straight after a keystroke.
func (p *Page) download(f format) {
	stem := p.stem()
	name := stem + when(p.rebuilds(), ".rebuilt") + f.extension
	call(p.compiler, "", service.Compile, p.requestWithPlugins(), func(reply service.Compiled, err error) {
		contents := f.contents(&reply.Result, stem)
		switch {
		case err != nil:
			p.notice = "Nothing was downloaded: " + err.Error() + "."
		case len(contents) == 0 && reply.Proposal != nil:
			p.notice = "Nothing was downloaded, because the proposed semantics are not accepted yet."
		case len(contents) == 0:
			p.notice = "Nothing was downloaded, because the compile did not get that far."
		default:
			glue("save", name, bytesToJS(contents))
		}
	})
}

// stem is the shader's file name without its folder or extension.
func (p *Page) stem() string {
	name := path.Base(strings.ReplaceAll(p.documents[0].Name, `\`, "/"))
	return strings.TrimSuffix(name, path.Ext(name))
}

func (p *Page) renderDownloadButton() app.UI {
	c := &p.compiled
	label := containerFormat.label
	if p.rebuilds() {
		label = "Download rebuilt .dxbc"
	}
	return button(label, func() { p.download(containerFormat) }).Class("primary").
		Disabled(app.IsServer || c.latest.Container == nil && c.asked == c.answered)
}

func (p *Page) renderDownloads() app.UI {
	var others []app.UI
	for _, f := range otherFormats {
		others = append(others, button(f.label, func() { p.download(f) }).Class("quiet").
			Attr("popovertarget", "downloads").Attr("popovertargetaction", "hide"))
	}
	return app.Div().Class("downloads").Body(
		p.renderDownloadButton(),
		popoverButton("▾", "downloads").Class("primary").Aria("label", "Other formats"),
		popover("downloads", "Other formats", others...))
}
