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

	Document  string // each keeps its own undo history and scroll position
	Text      string
	Selection string // to make when the document opens
	Problems  model.Problems
	Marks     []int // lines to highlight and scroll to
	Colours   model.Colours
	Values    []model.LineValue // of a traced thread
	Cursor    model.Jump        // moves the cursor and the focus

	OnChange func(text string) // nil makes it read-only
	OnCursor func(line int, text string)
	// The editor of input files has all three of these.
	OnReplace func(text string) // stands in for OnChange when an edit replaces the whole text
	OnSelect  func(selection string)
	OnLink    func(link string) // a link was pasted, and has not become text

	handle app.Value
	shown  editorContent
}

// editorContent is what CodeMirror was last told.
type editorContent struct {
	document, text string
	problems       model.Problems
	marks          []int
	colours        model.Colours
	values         []model.LineValue
	cursor         model.Jump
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
	inHeader := e.OnChange == nil
	for i, line := range slices.Collect(strings.Lines(e.Text)) {
		inHeader = inHeader && strings.HasPrefix(line, ";")
		attribute := when(inHeader, " hidden")
		if i < len(e.Colours.ByLine) && e.Colours.ByLine[i] > 0 {
			attribute = fmt.Sprintf(` class="pair pair-%d"`, e.Colours.ByLine[i])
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
			e.Text = args[0].String() // so that an update which is already due does not undo the edit
			e.shown.text = e.Text
			if e.OnReplace != nil && args[1].Bool() {
				e.OnReplace(e.Text)
			} else {
				e.OnChange(e.Text)
			}
		})
	}
	if e.OnCursor != nil {
		options["onCursor"] = ui.Callback(func(args []app.Value) {
			e.OnCursor(args[0].Int(), args[1].String())
			if e.OnSelect != nil {
				e.OnSelect(args[2].String())
			}
		})
	}
	if e.OnLink != nil {
		options["onPaste"] = app.FuncOf(e.onPaste)
	}
	e.handle = ui.Glue("createEditor", e.JSValue(), options)
	e.OnUpdate(ctx)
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
	old := e.shown
	e.shown = editorContent{e.Document, e.Text, e.Problems, e.Marks, e.Colours, e.Values, e.Cursor}
	replaced := e.Document != old.document || e.Text != old.text
	if replaced && (e.OnChange != nil || e.Document != old.document) {
		e.handle.Call("open", e.Document, e.Text, e.Selection)
	} else if replaced {
		e.handle.Call("replace", e.Text)
	}
	hasProblems := len(e.Problems.List)+len(old.problems.List) > 0
	if replaced && e.OnChange != nil || hasProblems && !reflect.DeepEqual(e.Problems, old.problems) {
		e.handle.Call("showProblems", ui.Each(e.Problems.List, problemToJS))
	}
	if replaced || e.Colours.Serial != old.colours.Serial {
		e.handle.Call("colour", ui.BytesToJS(e.Colours.ByLine))
	}
	if replaced || !slices.Equal(e.Marks, old.marks) {
		e.handle.Call("mark", ui.Each(e.Marks, func(line int) any { return line }))
	}
	if replaced && len(e.Values) > 0 || !slices.Equal(e.Values, old.values) {
		e.showValues(old.values)
	}
	if e.Cursor != old.cursor && e.Cursor.Line > 0 {
		e.handle.Call("goTo", e.Cursor.Line, e.Cursor.Column)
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
