package view

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// HLSL shows the source of an example, under its IR.
type HLSL struct {
	app.Compo
	Text   string // "" hides it
	Closed bool   // at first
}

// Render draws the panel.
func (v *HLSL) Render() app.UI {
	return app.Details().Class("hlsl").Open(!v.Closed).Hidden(v.Text == "").Body(
		app.Summary().Body(app.Text("HLSL"), app.Span().Class("faint").Text("the source of this example; edit the IR above")),
		&Editor{ID: "hlsl", Label: "HLSL of the example", Language: "hlsl", Content: model.EditorContent{Text: v.Text}})
}
