package view

import (
	"cmp"
	"slices"
	"strconv"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// mostColumns is the widest element that a buffer's table gives a row of its own.
const mostColumns = 16

// Run shows a compute shader's buffers after a run, with fields to change their data.
type Run struct {
	app.Compo
	model.Run
	Do interface {
		RunAgain()
		CancelRun()
		SetWaveSize(int)
		SetGroups(counts string)
		SetData(buffer, values string)
		SetExpected(buffer, values string)
		SetPipeline(text string)
		EditPipeline(text string)
		ShowPipeline(bool)
		ShowMoreRows()
	}
}

// Render draws the view.
func (v *Run) Render() app.UI {
	return app.Div().Class("stack").Body(
		v.renderBar(),
		&Editor{
			ID: "pipeline", Class: "run-data", Label: "Pipeline file", Plain: true, Hidden: !v.ShowPipeline,
			Text: v.Pipeline, Problems: v.Problems, Cursor: v.Jump, OnChange: v.Do.EditPipeline,
		},
		app.Div().ID("results").Class("sheet").TabIndex(0).Body(v.renderResults()...))
}

func (v *Run) renderBar() app.UI {
	var waveSizes []playground.Choice
	for size := 4; size <= 128; size *= 2 {
		waveSizes = append(waveSizes, playground.Choice{Value: strconv.Itoa(size), Label: strconv.Itoa(size)})
	}
	action := ui.Button("Run again", v.Do.RunAgain)
	if v.Running {
		action = ui.Button("Cancel", v.Do.CancelRun)
	}
	return app.Div().Class("bar run-bar").Body(
		ui.Field("Groups", ui.TextInput("Groups", cmp.Or(v.Result.Form.Groups, "1, 1, 1"), v.Do.SetGroups)),
		ui.Picker("Wave size", waveSizes, strconv.Itoa(v.WaveSize), func(text string) {
			size, _ := strconv.Atoi(text)
			v.Do.SetWaveSize(size)
		}),
		ui.CheckField("Pipeline file", v.ShowPipeline, v.Do.ShowPipeline),
		app.Span().Class("gap"),
		ui.Button("Reset data", func() { v.Do.SetPipeline("") }).Hidden(!v.OwnPipeline),
		action)
}

func (v *Run) renderResults() []app.UI {
	if !v.HasContainer {
		return []app.UI{empty(v.Empty)}
	}
	body := []app.UI{app.P().Role("status").Class(v.Outcome.Class).Text(v.Outcome.Text)}
	for i := range v.Result.Form.Buffers {
		body = append(body, v.renderBuffer(i))
	}
	return body
}

// renderBuffer shows the fields of a buffer of the form even after a failed run, since they may be what is wrong.
func (v *Run) renderBuffer(index int) app.UI {
	r := &v.Result
	form := r.Form.Buffers[index]
	var buffer playground.RunBuffer
	if i := slices.IndexFunc(r.Buffers, func(b playground.RunBuffer) bool { return b.Name == form.Name }); i >= 0 {
		buffer = r.Buffers[i]
	}
	about := buffer.Format + ", " + model.Count(buffer.Len, "value") + when(!buffer.Writable, ", read-only")
	data := ui.TextInput("Data of "+form.Name, form.Data, func(values string) { v.Do.SetData(form.Name, values) })
	expected := ui.TextInput("Expected values of "+form.Name, form.Expected, func(values string) { v.Do.SetExpected(form.Name, values) })
	body := []app.UI{
		app.H2().Body(app.Text(form.Name), app.Span().Class("faint").Text(when(r.Finished, about))),
		ui.Field("Data", data.Attr("placeholder", "all "+cmp.Or(form.Fill, "0"))),
		ui.Field("Expected", expected.Placeholder("values to check, such as 0, 1, 4")).Hidden(!buffer.Writable && form.Expected == ""),
	}
	for i, part := range buffer.Parts {
		if len(buffer.Parts) > 1 {
			body = append(body, app.H3().Textf("%s[%d]", buffer.Name, i))
		}
		if part.Counter != nil {
			body = append(body, app.P().Textf("Counter: %d", *part.Counter))
		}
		body = append(body, v.renderValues(&buffer, i)...)
	}
	return app.Div().Class("buffer").Body(body...)
}

// wrongValues maps the index of each wrong value of a buffer's part to the value expected.
func (v *Run) wrongValues(buffer string, part int) map[int]string {
	wrong := map[int]string{}
	for _, check := range v.Result.Checks {
		for _, m := range check.Mismatches {
			if check.Actual == buffer && m.Part == part {
				wrong[m.Index] = m.Expected
			}
		}
	}
	return wrong
}

// renderValues puts one element in each row, or several where elements are single values.
func (v *Run) renderValues(buffer *playground.RunBuffer, part int) []app.UI {
	values, wrong := buffer.Parts[part].Values, v.wrongValues(buffer.Name, part)
	columns := buffer.Columns
	if columns <= 1 || columns > mostColumns {
		columns = 8
	}
	headings := []string{"Index"}
	for i := range min(columns, len(values)) {
		headings = append(headings, "+"+strconv.Itoa(i))
	}
	shown := min(len(values), v.Rows*columns)
	var rows [][]app.UI
	for i, value := range values[:shown] {
		if i%columns == 0 {
			rows = append(rows, []app.UI{app.Th().Attr("scope", "row").Text(i)})
		}
		cell := app.Td().Text(value)
		if expected, isWrong := wrong[i]; isWrong {
			cell.Class("error").Text(value + ", not " + expected)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], cell)
	}
	more := ui.Button("Show more", v.Do.ShowMoreRows).Hidden(shown == len(values))
	rest := app.P().Class("faint").Hidden(shown == buffer.Len).Text(model.Count(buffer.Len-shown, "more value") + " not shown.")
	return []app.UI{ui.Table(headings, rows), rest, more}
}
