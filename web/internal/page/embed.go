package page

import (
	"runtime/debug"

	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/view"
	"github.com/dxplay/dxplay/web/permalink"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// startEmbed reads the author's choices from the address, and keeps the model told whether the reader is in the frame.
func startEmbed(m *model.Model) model.EmbedLayout {
	debug.SetGCPercent(25) // a post may hold many embeds, and a WebAssembly memory never shrinks
	listen("focus", func() { m.SetInUse(true) })
	listen("blur", func() { m.SetInUse(false) })
	return m.Embed(permalink.ParseEmbed(location("search")))
}

// renderEmbed gives the panes all the room but for one bar below them.
func (p *page) renderEmbed() app.UI {
	m := p.model
	verdict := m.StatusBar().Verdict
	return app.Div().Class("app").Body(
		app.Main().Class("stack").Body(
			view.Notice(m.Notice(), m.DismissNotice),
			&view.Safeguards{Offer: m.Offer(), Do: m},
			p.renderPanes()),
		app.Footer().Class("status").Body(
			app.H1().Class("brand").Text("dxplay"),
			app.Span().ID("verdict").Role("status").Class("gap", verdict.Class).Text(verdict.Text),
			&view.Options{Request: m.Options(), Resolved: m.Resolved(), Only: p.layout.Options, Do: m},
			&view.Downloads{Downloads: m.Downloads(), NoMenu: true, Do: m},
			&view.OpenInPlayground{Link: m.Link(), Do: m}))
}
