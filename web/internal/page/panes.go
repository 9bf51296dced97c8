package page

import (
	"cmp"

	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/dxplay/dxplay/web/internal/view"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Widths of the window, in pixels.
const (
	twoViewsFit       = 1100
	twoViewsByDefault = 1800
)

const (
	secondViewPreference = "second-view"
	noSecondView         = "none" // the user has closed it
)

// startPanes opens the second view that the user last had, and keeps the model told whether there is room for it.
func (p *page) startPanes() {
	m := p.model
	width := func() int { return app.Window().Get("innerWidth").Int() }
	if kept := ui.Glue("recall", secondViewPreference).String(); kept != "" {
		m.SetSecondView(kept)
	} else if width() >= twoViewsByDefault {
		m.AddSecondView()
	}
	p.second = m.ChosenSecondView()
	tell := func() { m.SetNarrow(width() < twoViewsFit) }
	tell()
	listen("resize", tell)
}

func (p *page) rememberSecondView() {
	if chosen := p.model.ChosenSecondView(); chosen != p.second {
		p.second = chosen
		ui.Glue("remember", secondViewPreference, cmp.Or(chosen, noSecondView))
	}
}

// renderPanes lays out the input, and beside it one view or two.
func (p *page) renderPanes() app.UI {
	m := p.model
	// The input's width is kept apart for each number of views.
	class, share := "one-view", "input"
	if m.SecondView() != "" {
		class, share = "two-views", "input-of-three"
	}
	onePane := p.embedded && p.layout.Input != p.layout.Output
	if onePane {
		class += " one-pane"
	}
	return app.Div().Class("panes", class, "showing-"+m.View()).Body(
		p.renderInput(),
		ui.Divider(share, "Width of the input").Hidden(onePane),
		p.renderOutput())
}

// renderOutput draws only the open views. One that was open before stays as it was left, hidden.
// All have one parent, and the style sheet places them, so a view that changes panes keeps its state.
func (p *page) renderOutput() app.UI {
	m := p.model
	second := m.SecondView()
	var panels []app.UI
	for _, tab := range model.Views {
		name := tab.Value
		content := p.panels.Content(name, m.Shows(name), func() app.UI { return components[name](m) })
		class, role := "view", "tabpanel"
		if name == second {
			class, role = "view second", "region"
		}
		panels = append(panels, app.Div().Class(class).Role(role).Aria("label", tab.Label+" view").Hidden(!m.Shows(name)).Body(content))
	}
	return app.Section().Class("output").Aria("label", "Output").Hidden(p.embedded && !p.layout.Output).Body(
		&view.Tabs{Views: model.Views, Chosen: m.View(), Stale: m.Stale(), CanAdd: m.HasRoomForSecondView(), Do: m},
		ui.Divider("first-view", "Width of the first view").Hidden(second == ""),
		&view.SecondViewBar{Views: model.Views, Chosen: second, Do: m},
		app.Div().ID("view").Class("contents").Aria("busy", m.Busy()).Body(panels...))
}
