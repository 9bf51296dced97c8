package view

import (
	"cmp"

	"github.com/dxplay/dxplay/compiler/diff"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A PassDiff shows the changes that a pass made. It is a component so that they are worked out only when a text changes.
type PassDiff struct {
	app.Compo
	Before, After string
}

// Render works out the diff.
func (d *PassDiff) Render() app.UI {
	return &Diff{ID: "diff", Label: "Changes made by the pass", Lines: diff.Pass(d.Before, d.After)}
}

// A Diff is web/glue/diff.ts as a component.
type Diff struct {
	app.Compo
	ID, Label string
	Language  string // as an Editor's; it cannot change
	Lines     []diff.Line
	Hidden    bool

	handle app.Value
}

// Render draws the element that holds the diff.
func (d *Diff) Render() app.UI { return app.Div().ID(d.ID).Class("code diff").Hidden(d.Hidden) }

// OnMount starts CodeMirror.
func (d *Diff) OnMount(ctx app.Context) {
	options := map[string]any{"label": d.Label, "language": cmp.Or(d.Language, "llvm"), "explain": explainer()}
	d.handle = ui.Glue("createDiff", d.JSValue(), options)
	d.OnUpdate(ctx)
}

// OnUpdate shows the new lines. They go as JSON, since a call of JavaScript for each field would be slow.
func (d *Diff) OnUpdate(app.Context) { d.handle.Call("show", model.ToJSON(d.Lines)) }
