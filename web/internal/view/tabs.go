package view

import (
	"slices"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Tabs chooses the first view.
type Tabs struct {
	app.Compo
	Views  []playground.Choice
	Chosen string
	Stale  bool
	CanAdd bool // a second view
	Do     interface {
		SetView(name string)
		AddSecondView()
	}
}

// Render draws the tabs.
func (v *Tabs) Render() app.UI {
	var tabs []app.UI
	for _, tab := range v.Views {
		chosen := tab.Value == v.Chosen
		tabs = append(tabs, ui.Button(tab.Label, func() { v.Do.SetView(tab.Value) }).ID("tab-"+tab.Value).
			Role("tab").Aria("selected", chosen).Aria("controls", "view").TabIndex(when(!chosen, -1)))
	}
	return ui.UntilLoaded(app.Div().Class("tabs")).Body(
		app.Div().Role("tablist").Aria("label", "Views").Body(tabs...).OnKeyDown(ui.Keys(v.onKey)),
		app.Span().Class("gap"),
		app.Span().Class("stale warning").Hidden(!v.Stale).Text("Out of date"),
		ui.Button("Split", v.Do.AddSecondView).Class("add-view").Attr("title", "Show a second view beside this one").Hidden(!v.CanAdd))
}

func (v *Tabs) onKey(key string) bool {
	from := slices.IndexFunc(v.Views, func(tab playground.Choice) bool { return tab.Value == v.Chosen })
	i, known := model.MoveByKey(key, from, 0, 0, len(v.Views))
	if known {
		v.Chosen = v.Views[i].Value // the next key may come before the next drawing
		v.Do.SetView(v.Chosen)
		app.Window().GetElementByID("tab-" + v.Chosen).Call("focus")
	}
	return known
}

// SecondViewBar chooses the view beside the first, and closes it.
type SecondViewBar struct {
	app.Compo
	Views  []playground.Choice
	Chosen string // "" hides the bar
	Do     interface{ SetSecondView(name string) }
}

// Render draws the bar.
func (v *SecondViewBar) Render() app.UI {
	return app.Div().Class("tabs second").Hidden(v.Chosen == "").Body(
		ui.DropDown("Second view", v.Do.SetSecondView, ui.Items(v.Views, v.Chosen)...),
		app.Span().Class("gap"),
		ui.Button("×", func() { v.Do.SetSecondView("") }).Aria("label", "Close the second view"))
}
