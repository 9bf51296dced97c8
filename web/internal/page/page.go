// Package page puts the playground together: it gives the model a browser, and lays out the components.
package page

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/dxplay/dxplay/web/internal/view"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A page is the whole playground, or its compact form in an embed.
type page struct {
	model    *model.Model
	embedded bool
	layout   model.EmbedLayout // if embedded
	panels   ui.Panels
	second   string // the second view, as it was last remembered
}

// Prerender returns the HTML that stands in for the page until its program has loaded: the first example, compiled.
func Prerender() string {
	p := page{model: model.Prerendered(), panels: ui.Panels{}}
	return app.HTMLString(p.render())
}

// Show replaces the prerendered page with the live one, and never returns.
func Show() {
	document := app.Window().Get("document")
	embedded := document.Get("body").Get("classList").Call("contains", "embed").Bool()
	m := model.New(browserHost(embedded))
	m.ShowLink(embedded) // an embed always links to the playground
	prerendered := ""
	if dxil := document.Call("querySelector", "#dxil pre"); dxil.Truthy() {
		prerendered = dxil.Get("textContent").String()
	}
	m.Start(prerendered)

	onFiles(m.OpenFiles)
	listen("popstate", m.FollowAddress) // which a new fragment causes too

	p := page{model: m, embedded: embedded, panels: ui.Panels{}}
	if embedded {
		p.layout = startEmbed(m)
	} else {
		p.startPanes()
		guardWorkspaces(m)
	}
	wantsOfflineCopy := !embedded
	ui.Run(func() app.UI {
		m.Settle()
		p.rememberSecondView()
		if wantsOfflineCopy && m.HasResult() {
			wantsOfflineCopy = false
			ui.Glue("keepOffline")
		}
		return p.render()
	})
}

func (p *page) render() app.UI {
	m := p.model
	if p.embedded {
		return p.renderEmbed()
	}
	options := ui.UntilLoaded(app.Div().Class("bar options")).Body(
		&view.Options{Request: m.Options(), Resolved: m.Resolved(), Do: m},
		&view.Plugins{Plugins: m.Plugins(), Do: m},
		&view.Downloads{Downloads: m.Downloads(), Do: m})
	return app.Div().Class("app").Body(
		p.renderMasthead(),
		app.Main().Class("stack").Body(
			options,
			view.Notice(m.Notice(), m.DismissNotice),
			&view.Safeguards{SaveFault: m.SaveFault(), Offer: m.Offer(), Do: m},
			p.renderPanes()),
		view.StatusBar(m.StatusBar()))
}

func (p *page) renderMasthead() app.UI {
	m := p.model
	return app.Header().Class("masthead").Body(
		app.H1().Class("brand").Text("dxplay"),
		app.Span().Class("tagline").Text("LLVM IR to DXIL, in this tab"),
		&view.Menu{Workspaces: m.Workspaces(), Do: m},
		app.Span().Class("gap"),
		app.A().Href("guide.html").Text("Guide"),
		&view.Share{Link: m.Link(), Do: m},
		app.Button().ID("theme").Class("quiet").Aria("label", "Switch between light and dark").Text("◐"))
}

func (p *page) renderInput() app.UI {
	m := p.model
	return app.Section().Class("pane").Aria("label", "Input").Hidden(p.embedded && !p.layout.Input).Body(
		&view.Source{Source: m.Source(), Do: m},
		&view.HLSL{Text: m.HLSL(), Closed: p.embedded},
		&view.LitTest{LitTest: m.LitTest(), Do: m},
		&view.Semantics{Semantics: m.Semantics(), Do: m},
		&view.Problems{List: m.Problems().List, Do: m})
}
