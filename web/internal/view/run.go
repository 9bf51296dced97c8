package view

import (
	"strconv"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Run shows a shader's buffers after a run, with fields to change their data, and the trace of one thread.
type Run struct {
	app.Compo
	model.Run
	Do interface {
		bufferOperations
		traceOperations
		RunAgain()
		CancelRun()
		SetWaveSize(int)
		ResetData()
		ShowPipeline(bool)
		EditPipeline(text string)
		RemovePipeline()
	}
}

// Render draws the view.
func (v *Run) Render() app.UI {
	buffers := ui.Each(v.Buffers, func(b model.Buffer) app.UI { return &Buffer{Buffer: b, Do: v.Do} })
	return app.Div().Class("stack run").Body(
		v.renderBar(),
		app.Div().Class("bar pipeline-bar").Hidden(!v.ShowPipeline && !v.OwnPipeline).Body(
			app.Span().Class("faint gap").Text(v.aboutPipeline()),
			ui.Button("Remove the file", v.Do.RemovePipeline).Hidden(!v.OwnPipeline)),
		&Editor{
			ID: "pipeline", Class: "run-data", Label: "Pipeline file", Language: "none", Hidden: !v.ShowPipeline,
			Content: v.Pipeline, OnChange: v.Do.EditPipeline,
		},
		app.Div().ID("results").Class("sheet").TabIndex(0).Body(
			app.Div().Class("outcome").Body(
				app.P().Role("status").Class("gap", v.Outcome.Class).Text(v.Outcome.Text),
				ui.Button("Reset data", v.Do.ResetData).Disabled(!v.Changed)),
			app.Div().Class("buffers", when(v.OutOfDate, "out-of-date")).Body(buffers...)),
		&Trace{Trace: v.Trace, Do: v.Do})
}

func (v *Run) aboutPipeline() string {
	if v.OwnPipeline {
		return "The data is from your pipeline file."
	}
	return "The data is made up. Edit this file, or paste your own."
}

func (v *Run) renderBar() app.UI {
	var waveSizes []playground.Choice
	for size := 4; size <= 128; size *= 2 {
		label := strconv.Itoa(size) + when(v.OwnWaveSize && size == v.WaveSize, " (the shader's own)")
		waveSizes = append(waveSizes, playground.Choice{Value: strconv.Itoa(size), Label: label})
	}
	action := ui.Button("Run again", v.Do.RunAgain)
	if v.Running {
		action = ui.Button("Cancel", v.Do.CancelRun)
	}
	caption, hint := "Trace thread", "x, y, z"
	if v.Trace.IsPixel {
		caption, hint = "Trace pixel", "x, y"
	}
	return app.Div().Class("bar run-bar").Body(
		textField("Groups", v.Groups, v.Do.Set),
		ui.Picker("Wave size", waveSizes, strconv.Itoa(v.WaveSize), func(text string) {
			size, _ := strconv.Atoi(text)
			v.Do.SetWaveSize(size)
		}),
		ui.Field(caption, ui.TextInput(caption, v.Trace.Thread, v.Do.SetThread).Attr("placeholder", hint)),
		ui.CheckField("Pipeline file", v.ShowPipeline, v.Do.ShowPipeline),
		action.Class("run-action"))
}

// textField is hidden for a nil field, so that those after it keep their places.
func textField(caption string, field *model.Field, set func(offload.Setting)) app.HTMLLabel {
	if field == nil {
		return ui.Field(caption, nil).Hidden(true)
	}
	return ui.Field(caption, describeInput(ui.TextInput(field.Label, field.Values, setter(field, set)), field))
}

func setter(field *model.Field, set func(offload.Setting)) func(string) {
	setting := field.Setting
	return func(values string) {
		setting.Values = values
		set(setting)
	}
}

func describeInput(input app.HTMLInput, field *model.Field) app.HTMLInput {
	return input.Attr("placeholder", field.Hint).Attr("title", field.Fault).Aria("invalid", field.Fault != "")
}
