package view

import (
	"cmp"
	"fmt"
	"html"
	"reflect"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// An Editor is CodeMirror as a component: it makes the calls of web/glue/editor.ts that its fields imply.
type Editor struct {
	app.Compo
	ID, Class, Label string
	Language         string // "hlsl", "none", or "" for IR
	Hidden           bool
	Content          model.EditorContent

	OnChange func(text string) // nil makes it read-only
	OnCursor func(line int, text string)
	// The editor of input files has all three of these.
	OnReplace func(text string) // stands in for OnChange when an edit replaces the whole text
	OnSelect  func(selection string)
	OnLink    func(link string) // a link was pasted, and has not become text

	handle app.Value
	shown  model.EditorContent // what CodeMirror was last told
}

// Render draws the element that holds the editor. Prerendered, it holds the text itself.
func (e *Editor) Render() app.UI {
	host := app.Div().ID(e.ID).Class("code", e.Class).Hidden(e.Hidden)
	if app.IsServer {
		host.Body(e.prerender())
	}
	return host
}

// prerender looks as CodeMirror will, so that little moves when that takes over. It folds the comments
// that a disassembly starts with.
func (e *Editor) prerender() app.UI {
	var lines strings.Builder
	colours := e.Content.Colours.ByLine
	inHeader := e.OnChange == nil
	for i, line := range slices.Collect(strings.Lines(e.Content.Text)) {
		inHeader = inHeader && strings.HasPrefix(line, ";")
		attribute := when(inHeader, " hidden")
		if i < len(colours) && colours[i] > 0 {
			attribute = fmt.Sprintf(` class="pair pair-%d"`, colours[i])
		}
		fmt.Fprintf(&lines, "<span%s>%s</span>", attribute, html.EscapeString(line))
	}
	// go-app would put line breaks between elements of its own.
	return app.Raw(`<pre tabindex="0">` + lines.String() + "</pre>")
}

// OnMount starts CodeMirror.
func (e *Editor) OnMount(ctx app.Context) {
	options := map[string]any{"label": e.Label, "language": cmp.Or(e.Language, "llvm")}
	if e.Language == "" {
		options["explain"] = explainer()
	}
	if e.OnChange != nil {
		options["onChange"] = ui.Callback(func(args []app.Value) {
			text := args[0].String()
			e.Content.Text = text // so that an update which is already due does not undo the edit
			e.shown.Text = text
			if e.OnReplace != nil && args[1].Bool() {
				e.OnReplace(text)
			} else {
				e.OnChange(text)
			}
			e.reportCursor(args[2:])
		})
	}
	if e.OnCursor != nil {
		options["onCursor"] = ui.Callback(e.reportCursor)
	}
	if e.OnLink != nil {
		options["onPaste"] = app.FuncOf(e.onPaste)
	}
	e.handle = ui.Glue("createEditor", e.JSValue(), options)
	e.OnUpdate(ctx)
}

// reportCursor takes a Cursor of web/glue/editor.ts.
func (e *Editor) reportCursor(cursor []app.Value) {
	if e.OnCursor != nil {
		e.OnCursor(cursor[0].Int(), cursor[1].String())
	}
	if e.OnSelect != nil {
		e.OnSelect(cursor[2].String())
	}
}

// onPaste answers at once, since CodeMirror must know whether to insert the text.
func (e *Editor) onPaste(_ app.Value, args []app.Value) any {
	text := args[0].String()
	isLink := model.PastesLink(text, args[1].String())
	if isLink {
		ui.Later(func() { e.OnLink(text) })
	}
	return isLink
}

// OnUpdate tells CodeMirror what has changed.
func (e *Editor) OnUpdate(app.Context) {
	old, now := e.shown, e.Content
	e.shown = now
	replaced := now.Key != old.Key || now.Text != old.Text
	if replaced && (e.OnChange != nil || now.Key != old.Key) {
		e.handle.Call("open", now.Key, now.Text, now.Selection)
	} else if replaced {
		e.handle.Call("replace", now.Text)
	}
	hasProblems := len(now.Problems.List)+len(old.Problems.List) > 0
	if replaced && e.OnChange != nil || hasProblems && !reflect.DeepEqual(now.Problems, old.Problems) {
		e.handle.Call("showProblems", ui.Each(now.Problems.List, problemToJS))
	}
	if replaced || now.Colours.Serial != old.Colours.Serial {
		e.handle.Call("colour", ui.BytesToJS(now.Colours.ByLine))
	}
	if replaced || !slices.Equal(now.Marks, old.Marks) {
		e.handle.Call("mark", ui.Each(now.Marks, func(line int) any { return line }))
	}
	if replaced && len(now.Values) > 0 || !slices.Equal(now.Values, old.Values) {
		e.showValues(now.Values, old.Values)
	}
	if now.Jump != old.Jump && now.Jump.Line > 0 {
		e.handle.Call("goTo", now.Jump.Line, now.Jump.Column)
	}
}

// problemToJS gives a Problem of web/glue/editor.ts.
func problemToJS(d playground.Diagnostic) any {
	return map[string]any{"severity": string(d.Severity), "message": d.Message, "line": d.Line, "column": d.Column}
}

// explainer returns the function that gives an Explanation of web/glue/editor.ts for a line.
func explainer() app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		e := model.Explain(args[0].String())
		if e.Name == "" {
			return nil
		}
		operands := []any{}
		for i := range min(len(e.Operands), len(e.Arguments)) {
			operands = append(operands, []any{e.Operands[i], e.Arguments[i]})
		}
		title := e.Name + " · operation " + e.Opcode + " · shader model " + e.ShaderModel
		return map[string]any{"title": title, "summary": e.Doc, "operands": operands}
	})
}
