package view

import (
	"fmt"

	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Semantics is the table of a shader's proposed or given semantics.
type Semantics struct {
	app.Compo
	model.Semantics
	Do interface {
		AcceptSemantics()
		DiscardSemantics()
		EditSemantic(output bool, index int, semantic string)
	}
}

// Render draws the table, under a line that says what it is.
func (v *Semantics) Render() app.UI {
	panel := app.Div().ID("semantics").Class("semantics").Role("group").Aria("label", "Semantics")
	var text string
	var action app.UI
	switch {
	case v.Proposed:
		panel.Class("proposed")
		text = "The IR does not name its semantics. Check this guess against your HLSL."
		action = ui.Button("Accept semantics", v.Do.AcceptSemantics).Class("primary")
	case v.InUse:
		text = "These semantics are in use where the IR names none."
		action = ui.Button("Discard semantics", v.Do.DiscardSemantics)
	default:
		return panel.Hidden(true)
	}
	return panel.Body(app.Div().Class("bar").Body(app.P().Class("gap").Text(text), action), v.renderTable())
}

func (v *Semantics) renderTable() app.UI {
	var rows [][]app.UI
	add := func(name string, output bool, list []string) {
		for i, semantic := range list[:min(len(list), maxTableRows)] {
			label := fmt.Sprint(name, " ", i)
			input := ui.TextInput(label, semantic, func(text string) { v.Do.EditSemantic(output, i, text) })
			rows = append(rows, append(ui.Cells(label), app.Td().Body(input)))
		}
	}
	add("Input", false, v.Rows.Inputs)
	add("Output", true, v.Rows.Outputs)
	if len(rows) == 0 {
		return app.P().Class("faint").Text("The guess is for several shaders, so it cannot be edited here.")
	}
	return app.Div().Class("rows").Body(ui.Table([]string{"Element", "Type and semantic"}, rows))
}
