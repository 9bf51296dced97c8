package page

import (
	"fmt"

	playground "github.com/dxplay/dxplay"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// awaitsSemantics reports whether a proposal stands between the shader and its container.
func (p *Page) awaitsSemantics() bool {
	return p.compiled.shown.Proposal != nil && !p.state.Request.GuessSemantics
}

func (p *Page) acceptSemantics() {
	p.semantics.accept(&p.state.Request)
	p.changed()
}

// editSemantic leaves a proposal waiting for its click. Semantics that are in use change at once.
func (p *Page) editSemantic(row semanticsRow, semantic string) {
	p.semantics.set(row, semantic)
	if !p.awaitsSemantics() {
		p.acceptSemantics()
	}
}

// renderSemantics stays after a proposal is accepted, since the semantics then apply to whatever is pasted next.
func (p *Page) renderSemantics() app.UI {
	panel := app.Div().ID("semantics").Class("semantics").Role("group").Aria("label", "Semantics")
	var text string
	var action app.UI
	switch {
	case p.awaitsSemantics():
		panel.Class("proposed")
		text = "The IR does not name its semantics. Check this guess against your HLSL."
		action = button("Accept semantics", p.acceptSemantics).Class("primary")
	case givesSemantics(&p.state.Request):
		text = "These semantics are in use where the IR names none."
		action = button("Discard semantics", func() {
			discardSemantics(&p.state.Request)
			p.changed()
		})
	default:
		return panel.Hidden(true)
	}
	return panel.Body(
		app.Div().Class("bar").Body(app.P().Class("gap").Text(text), action),
		semanticsTable(p.semantics.rows, p.editSemantic))
}

func semanticsTable(semantics playground.Semantics, edit func(semanticsRow, string)) app.UI {
	var rows [][]app.UI
	add := func(name string, output bool, list []string) {
		for i, semantic := range list[:min(len(list), maxTableRows)] {
			label := fmt.Sprint(name, " ", i)
			input := textInput(label, semantic, func(text string) { edit(semanticsRow{output, i}, text) })
			rows = append(rows, append(cells(label), app.Td().Body(input)))
		}
	}
	add("Input", false, semantics.Inputs)
	add("Output", true, semantics.Outputs)
	if len(rows) == 0 {
		return app.P().Class("faint").Text("The guess is for several shaders, so it cannot be edited here.")
	}
	return app.Div().Class("rows").Body(table([]string{"Element", "Type and semantic"}, rows))
}
