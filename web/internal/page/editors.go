package page

import (
	playground "github.com/dxplay/dxplay"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// The IDs of the elements that hold editors.
const (
	sourceID   = "source"
	dxilID     = "dxil"
	diffID     = "diff"
	pipelineID = "pipeline"
)

// An editor is what createEditor in web/glue/editor.ts returns.
type editor struct {
	handle app.Value
	line   int // of the cursor; 0 until the user has put it somewhere
	marked bool
	faulty bool // it shows problems
}

// editorHost is the element for an editor. Prerendered, it holds the text itself.
func editorHost(id, prerendered string) app.HTMLDiv {
	host := app.Div().ID(id).Class("code")
	if app.IsServer {
		host.Body(app.Pre().TabIndex(0).Text(prerendered))
	}
	return host
}

func (p *Page) startEditors() {
	explain := app.FuncOf(func(_ app.Value, args []app.Value) any { return explainLine(args[0].String()).toJS() })
	onChange := func(f func(string)) app.Func { return p.callback(func(args []app.Value) { f(args[0].String()) }) }
	p.source.handle = glue("createEditor", byID(sourceID), map[string]any{
		"label": "LLVM IR", "explain": explain, "onChange": onChange(p.onSourceChange),
		"onCursor": p.quietCallback(func(args []app.Value) { p.onSourceCursor(args[0].Int()) }),
	})
	p.dxil.handle = glue("createEditor", byID(dxilID), map[string]any{
		"label": "Transformed IR", "explain": explain,
		"onCursor": p.callback(func(args []app.Value) { p.onDXILCursor(args[0].Int(), args[1].String()) }),
	})
	p.run.editor.handle = glue("createEditor", byID(pipelineID), map[string]any{
		"label": "Pipeline file", "plain": true, "onChange": onChange(p.onPipelineChange),
	})
	p.passes.diff = glue("createDiff", byID(diffID), map[string]any{"label": "Changes made by the pass", "explain": explain})
}

func (e *editor) open(key, text string) {
	e.handle.Call("open", key, text)
	e.line, e.marked, e.faulty = 0, true, true // a document that was open before still has its marks
	e.mark()
}

func (e *editor) replace(text string) { e.handle.Call("replace", text) }

func (e *editor) goTo(place playground.Place) { e.handle.Call("goTo", place.Line, place.Column) }

func (e *editor) mark(lines ...int) {
	if len(lines) == 0 && !e.marked {
		return
	}
	e.marked = len(lines) > 0
	numbers := make([]any, len(lines))
	for i, line := range lines {
		numbers[i] = line
	}
	e.handle.Call("mark", numbers)
}

func (e *editor) reveal(line int) { e.handle.Call("reveal", line) }

// showProblems underlines the diagnostics that are about one file.
func (e *editor) showProblems(diagnostics playground.Diagnostics, file string) {
	problems := []any{}
	for _, d := range diagnostics {
		if d.File == file && d.Line > 0 {
			problems = append(problems, map[string]any{
				"severity": string(d.Severity), "message": d.Message, "line": d.Line, "column": d.Column,
			})
		}
	}
	if e.faulty || len(problems) > 0 {
		e.faulty = len(problems) > 0
		e.handle.Call("showProblems", problems)
	}
}
