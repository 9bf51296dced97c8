package page

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const (
	pipelineName = "pipeline.yaml"

	rowsAtFirst = 32 // of a buffer's table; each press of "Show more" makes it four times as long
	mostColumns = 16
)

// A runView runs the shader on the state's pipeline file, or on one that the runner makes up.
type runView struct {
	worker   *worker
	editor   editor
	showFile bool
	running  bool
	result   service.Ran
	madeUp   string // the pipeline file, while the state has none
	rows     int
}

func (v *runView) reset() {
	v.cancel()
	v.result, v.madeUp, v.rows = service.Ran{}, "", 0
}

// cancel ends the run, whether it is running or waiting.
func (v *runView) cancel() {
	if v.running {
		v.worker.queue = nil
		v.worker.abort(errCancelled)
		v.running = false
	}
}

func (p *Page) startRun() {
	v := &p.run
	if p.compiled.latest.Container == nil {
		v.cancel()
		return
	}
	request := playground.RunRequest{
		Request:  p.requestWithPlugins(),
		Pipeline: playground.File{Name: pipelineName, Data: when(p.state.Pipeline != "", []byte(p.state.Pipeline))},
		WaveSize: p.state.WaveSize,
	}
	v.running = true
	call(v.worker, "run", service.Run, request, func(ran service.Ran, err error) {
		v.running = v.worker.busy()
		if err != nil {
			ran.Form = v.result.Form
			ran.Diagnostics = when(!errors.Is(err, errCancelled), diagnose(err))
		}
		if v.result = ran; p.state.Pipeline == "" && ran.Pipeline != "" && ran.Pipeline != v.madeUp {
			v.madeUp = ran.Pipeline
			v.editor.open("", ran.Pipeline)
		}
		v.editor.showProblems(ran.Diagnostics, pipelineName)
		p.source.showProblems(p.problems(), p.open.Name)
	})
}

func (p *Page) onPipelineChange(text string) {
	p.state.Pipeline = text
	p.edited()
}

// setPipelineFile replaces the run's data. With none, the runner makes some up.
func (p *Page) setPipelineFile(text string) {
	p.run.madeUp = ""
	p.run.editor.open("", text)
	p.onPipelineChange(text)
}

func (p *Page) openPipeline(file playground.File) {
	call(p.compiler, "", service.Open, file, func(opened service.Opened, _ error) {
		if opened.Text == "" || opened.Binary {
			p.notice = file.Name + " is empty, or is not text."
			return
		}
		p.state.View = runTab
		p.setPipelineFile(opened.Text)
	})
}

func (p *Page) editForm(field offload.Field, buffer, values string) {
	p.run.cancel()
	edit := offload.Edit{Pipeline: cmp.Or(p.state.Pipeline, p.run.madeUp), Field: field, Buffer: buffer, Values: values}
	call(p.run.worker, "", service.EditForm, edit, func(reply service.Text, err error) {
		if err == nil && reply.Error == "" {
			p.setPipelineFile(reply.Text)
		} else {
			p.notice = "The pipeline file was not changed: " + cmp.Or(reply.Error, fmt.Sprint(err)) + "."
		}
	})
}

func (p *Page) formInput(label, value string, field offload.Field, buffer string) app.HTMLInput {
	return textInput(label, value, func(values string) { p.editForm(field, buffer, values) })
}

func (p *Page) renderRun(open bool) []app.UI {
	v := &p.run
	bar, results := app.Div(), app.Div()
	if open {
		setWaveSize := func(text string) {
			size, _ := strconv.Atoi(text)
			setter(p, &p.state.WaveSize)(size)
		}
		action := button("Run again", p.startRun)
		if v.running {
			action = button("Cancel", v.cancel)
		}
		bar.Class("bar run-bar").Body(
			field("Groups", p.formInput("Groups", cmp.Or(v.result.Form.Groups, "1, 1, 1"), offload.GroupsField, "")),
			&picker{Label: "Wave size", Chosen: strconv.Itoa(cmp.Or(p.state.WaveSize, 32)), set: setWaveSize,
				Choices: choices("", "4", "8", "16", "32", "64", "128")[1:]},
			checkField("Pipeline file", v.showFile, func(on bool) { v.showFile = on }),
			app.Span().Class("gap"),
			button("Reset data", func() { p.setPipelineFile("") }).Hidden(p.state.Pipeline == ""),
			action)
		results.ID("results").Class("sheet").TabIndex(0).Body(p.renderResults()...)
	}
	return []app.UI{bar, editorHost(pipelineID, "").Class("run-data").Hidden(!v.showFile), results}
}

func (v *runView) outcome() (text, class string) {
	r := &v.result
	failed := slices.ContainsFunc(r.Checks, func(c offload.Check) bool { return !c.Passed })
	switch steps := count(int(r.Steps), "instruction"); {
	case v.running:
		return "Running…", "faint"
	case r.Finished && failed:
		return "Ran " + steps + ". Some values are not those expected.", "error"
	case r.Finished && len(r.Checks) > 0:
		return "Ran " + steps + ". Every value is as expected.", "good"
	case r.Finished:
		return "Ran " + steps + ".", "faint"
	case r.Diagnostics.Failed():
		return "The run stopped. The list of problems says why.", "error"
	}
	return "Not run.", "faint"
}

func (p *Page) renderResults() []app.UI {
	if p.compiled.shown.Container == nil {
		return []app.UI{p.renderNoContainer()}
	}
	outcome, class := p.run.outcome()
	body := []app.UI{app.P().Role("status").Class(class).Text(outcome)}
	for _, form := range p.run.result.Form.Buffers {
		body = append(body, p.renderBuffer(form))
	}
	return body
}

// renderBuffer shows a buffer's fields even after a failed run, since they may be what is wrong.
func (p *Page) renderBuffer(form offload.FormBuffer) app.UI {
	r := &p.run.result
	var buffer playground.RunBuffer
	if i := slices.IndexFunc(r.Buffers, func(b playground.RunBuffer) bool { return b.Name == form.Name }); i >= 0 {
		buffer = r.Buffers[i]
	}
	about := buffer.Format + ", " + count(buffer.Len, "value") + when(!buffer.Writable, ", read-only")
	data := p.formInput("Data of "+form.Name, form.Data, offload.DataField, form.Name)
	expected := p.formInput("Expected values of "+form.Name, form.Expected, offload.ExpectedField, form.Name)
	body := []app.UI{
		app.H2().Body(app.Text(form.Name), app.Span().Class("faint").Text(when(r.Finished, about))),
		field("Data", data.Attr("placeholder", "all "+cmp.Or(form.Fill, "0"))),
		field("Expected", expected.Placeholder("values to check, such as 0, 1, 4")).Hidden(!buffer.Writable && form.Expected == ""),
	}
	for i, part := range buffer.Parts {
		if len(buffer.Parts) > 1 {
			body = append(body, app.H3().Textf("%s[%d]", buffer.Name, i))
		}
		if part.Counter != nil {
			body = append(body, app.P().Textf("Counter: %d", *part.Counter))
		}
		body = append(body, p.renderValues(&buffer, i)...)
	}
	return app.Div().Class("buffer").Body(body...)
}

// wrongValues maps the index of each wrong value of a buffer's part to the value expected.
func wrongValues(checks []offload.Check, buffer string, part int) map[int]string {
	wrong := map[int]string{}
	for _, check := range checks {
		for _, m := range check.Mismatches {
			if check.Actual == buffer && m.Part == part {
				wrong[m.Index] = m.Expected
			}
		}
	}
	return wrong
}

// renderValues puts one element in each row, or several where elements are single values.
func (p *Page) renderValues(buffer *playground.RunBuffer, part int) []app.UI {
	values, wrong := buffer.Parts[part].Values, wrongValues(p.run.result.Checks, buffer.Name, part)
	columns := buffer.Columns
	if columns <= 1 || columns > mostColumns {
		columns = 8
	}
	headings := []string{"Index"}
	for i := range min(columns, len(values)) {
		headings = append(headings, "+"+strconv.Itoa(i))
	}
	shown := min(len(values), max(p.run.rows, rowsAtFirst)*columns)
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
	more := button("Show more", func() { p.run.rows = 4 * max(p.run.rows, rowsAtFirst) }).Hidden(shown == len(values))
	rest := app.P().Class("faint").Hidden(shown == buffer.Len).Text(count(buffer.Len-shown, "more value") + " not shown.")
	return []app.UI{table(headings, rows), rest, more}
}
