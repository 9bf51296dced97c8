package view

import (
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/dxplay/dxplay/web/permalink"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

var (
	embedPanes = []playground.Choice{
		{Label: "Input and output"},
		{Value: permalink.InputPane, Label: "Input"},
		{Value: permalink.OutputPane, Label: "Output"},
		{Value: model.DXILView + "," + model.HexView, Label: "DXIL and Hex"},
	}
	embedThemes = []playground.Choice{{Label: "The reader's"}, {Value: "light", Label: "Light"}, {Value: "dark", Label: "Dark"}}
)

// Snippet gives the HTML of an embed, with the panes and the theme that its author picks.
type Snippet struct {
	app.Compo
	Link model.Link
	Do   interface{ Copy(what, text string) }

	panes, theme string
}

func (v *Snippet) text() string {
	return v.Link.Snippet(permalink.Embed{Panes: strings.Split(v.panes, ","), Theme: v.theme})
}

// Render draws the pickers and the snippet.
func (v *Snippet) Render() app.UI {
	return app.Div().Class("contents").Body(
		app.Div().Class("bar").Body(
			ui.Picker("Panes", embedPanes, v.panes, func(panes string) { v.panes = panes }),
			ui.Picker("Theme", embedThemes, v.theme, func(theme string) { v.theme = theme })),
		ui.Copyable("Embed snippet", v.text()),
		app.Div().Class("bar").Body(ui.Button("Copy embed snippet", func() { v.Do.Copy("the snippet", v.text()) })))
}
