package view

import (
	"fmt"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const maxProblemsListed = 100

// Problems lists errors and warnings, each with a button that leads to its place.
type Problems struct {
	app.Compo
	List playground.Diagnostics
	Do   interface {
		GoTo(playground.Place)
		GoToByte(file string, offset int)
	}
}

// Render draws the list.
func (v *Problems) Render() app.UI {
	var items []app.UI
	for _, d := range v.List[:min(len(v.List), maxProblemsListed)] {
		message := d.Message + when(d.Rule != "", " ["+d.Rule+"]")
		items = append(items, problem(string(d.Severity), message, v.renderWhere(d)))
		for _, note := range d.Notes {
			items = append(items, problem("note", note.Message, placeButton(note.Place, v.Do.GoTo)))
		}
	}
	if rest := len(v.List) - maxProblemsListed; rest > 0 {
		items = append(items, problem("note", "and "+model.Count(rest, "more problem"), nil))
	}
	var hint app.UI
	if len(v.List) > 0 && strings.Contains(v.List[0].Message, "looks like HLSL") {
		hint = app.P().Class("hint").Body(app.A().Href("guide.html#clang").Target("_blank").Text("How to get IR out of Clang"))
	}
	return app.Div().ID("problems").Class("problems").Role("group").Aria("label", "Problems").TabIndex(0).
		Hidden(len(v.List) == 0).Body(hint, app.Ul().Body(items...))
}

func problem(severity, message string, where app.UI) app.UI {
	return app.Li().Body(
		app.Strong().Class(severity).Text(severity),
		app.P().Body(where, app.Text(message)))
}

// renderWhere returns a button that goes to a problem's bytes, or else to its line.
func (v *Problems) renderWhere(d playground.Diagnostic) app.UI {
	if len(d.Bytes) == 0 {
		return placeButton(d.Place, v.Do.GoTo)
	}
	offset := d.Bytes[0].Offset
	return ui.Button(fmt.Sprintf("offset 0x%X", offset), func() { v.Do.GoToByte(d.File, offset) }, d.File).Class("place mono")
}
