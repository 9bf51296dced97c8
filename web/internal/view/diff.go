package view

import (
	"encoding/json"

	"github.com/dxplay/dxplay/compiler/diff"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Diff shows the changes that a pass made.
type Diff struct {
	app.Compo
	ID, Label     string
	Before, After string

	handle app.Value
}

// Render draws the element that holds the diff.
func (d *Diff) Render() app.UI { return app.Div().ID(d.ID).Class("code diff") }

// OnMount starts CodeMirror.
func (d *Diff) OnMount(ctx app.Context) {
	d.handle = createDiff(d, d.Label, "llvm")
	d.OnUpdate(ctx)
}

// OnUpdate shows the new texts.
func (d *Diff) OnUpdate(app.Context) { d.handle.Call("show", toJSON(diff.Pass(d.Before, d.After))) }

// DiffLines shows a diff that is already worked out.
type DiffLines struct {
	app.Compo
	ID, Label     string
	Lines         []diff.Line
	Plain, Hidden bool // Plain text is not coloured as IR; it cannot change

	handle app.Value
}

// Render draws the element that holds the diff.
func (d *DiffLines) Render() app.UI { return app.Div().ID(d.ID).Class("code diff").Hidden(d.Hidden) }

// OnMount starts CodeMirror.
func (d *DiffLines) OnMount(ctx app.Context) {
	language := "llvm"
	if d.Plain {
		language = "none"
	}
	d.handle = createDiff(d, d.Label, language)
	d.OnUpdate(ctx)
}

// OnUpdate shows the new lines.
func (d *DiffLines) OnUpdate(app.Context) { d.handle.Call("show", toJSON(d.Lines)) }

func createDiff(host app.UI, label, language string) app.Value {
	return ui.Glue("createDiff", host.JSValue(), map[string]any{"label": label, "language": language, "explain": explainer()})
}

// toJSON hands much data to JavaScript in one call, where a call for each field would be slow.
func toJSON(plainData any) string {
	text, err := json.Marshal(plainData)
	if err != nil {
		panic(err) // only functions, channels and cycles fail
	}
	return string(text)
}
