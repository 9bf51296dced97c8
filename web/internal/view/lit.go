package view

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// LitTest offers the RUN lines and parts of a pasted test, shows what its printers print, and says if it came out empty.
type LitTest struct {
	app.Compo
	model.LitTest
	Do interface {
		ChooseRunLine(value string)
		ChoosePart(value string)
		KeepUnused()
	}
}

// Render draws the pieces that have something to say.
func (v *LitTest) Render() app.UI {
	panel := app.Div().ID("lit").Class("lit").Role("group").Aria("label", "Test")
	if v.Lines == nil && v.Parts == nil && v.Printed == "" && v.Emptied == "" {
		return panel.Hidden(true)
	}
	return panel.Body(
		app.Div().Class("bar").Hidden(v.Lines == nil).Body(
			ui.Picker("RUN line", v.Lines, v.Line, v.Do.ChooseRunLine),
			app.P().Role("status").Text(v.Status)),
		app.Div().Class("bar").Hidden(v.Parts == nil).Body(
			ui.Picker("Part", v.Parts, v.Part, v.Do.ChoosePart),
			app.P().Text("This text holds several modules. Only this one is compiled.")),
		app.Div().Class("bar").Hidden(v.Emptied == "").Body(
			app.P().Class("gap").Text(v.Emptied),
			ui.Button("Keep unused calls", v.Do.KeepUnused).Hidden(!v.CanKeep)),
		app.Pre().Class("mono").Role("group").Aria("label", "What the printers printed").TabIndex(0).
			Hidden(v.Printed == "").Text(v.Printed))
}
