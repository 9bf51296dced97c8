package view

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Graph shows a function's control flow graph beside its text.
type Graph struct {
	app.Compo
	model.Graph
	Do interface {
		ChoosePass(key string)
		ChooseFunction(name string)
		ChooseBlock(index int)
		MoveGraphCursor(line int, text string)
	}
}

// Render draws the view.
func (v *Graph) Render() app.UI {
	return app.Div().Class("stack").Body(
		app.Div().Class("bar graph-bar").Hidden(len(v.Passes) == 0).Body(
			ui.Picker("After", v.Passes, v.Pass, v.Do.ChoosePass),
			ui.Picker("Function", v.Functions, v.Function, v.Do.ChooseFunction)),
		empty(v.Empty).Hidden(v.Empty == ""),
		app.Div().Class("graph-panes").Hidden(v.Text == "").Body(
			&drawing{Flow: v.Flow, Chosen: v.Block, OnChoose: v.Do.ChooseBlock},
			&Editor{ID: "graph-text", Label: "The function's text", Content: v.EditorContent, OnCursor: v.Do.MoveGraphCursor}))
}

// A drawing is web/glue/graph.ts as a component.
type drawing struct {
	app.Compo
	Flow     model.FlowGraph
	Chosen   int
	OnChoose func(block int)

	handle app.Value
}

func (d *drawing) Render() app.UI { return app.Div().ID("graph").Class("graph") }

func (d *drawing) OnMount(ctx app.Context) {
	d.handle = ui.Glue("createGraph", d.JSValue(), ui.Callback(func(args []app.Value) { d.OnChoose(args[0].Int()) }))
	d.OnUpdate(ctx)
}

func (d *drawing) OnUpdate(app.Context) {
	d.handle.Call("show", model.ToJSON(d.Flow))
	d.handle.Call("choose", d.Chosen)
}
