package view

import (
	"strings"

	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// DXIL shows the IR after the last pass.
type DXIL struct {
	app.Compo
	model.DXIL
	Do interface{ MoveDXILCursor(line int, text string) }
}

// Render draws the view.
func (v *DXIL) Render() app.UI {
	op := v.Operation
	return app.Div().Class("stack").Body(
		&Editor{ID: "dxil", Label: "Transformed IR", Hidden: v.Empty != "", Content: v.EditorContent, OnCursor: v.Do.MoveDXILCursor},
		empty(v.Empty).Hidden(v.Empty == ""),
		app.P().Class("operation").Aria("live", "polite").Hidden(op.Name == "").
			Text(when(op.Name != "", op.Name+"("+strings.Join(op.Operands, ", ")+"): "+op.Doc)))
}
