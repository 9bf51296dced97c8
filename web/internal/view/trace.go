package view

import (
	"fmt"

	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

type traceOperations interface {
	SetThread(text string)
	GoToStep(step int)
	Step(direction int)
	StepIteration(direction int)
	StepToLine(line int)
}

// Trace steps through one thread, above the DXIL with that thread's values.
type Trace struct {
	app.Compo
	model.Trace
	Do traceOperations
}

// Render draws the controls and the listing.
func (v *Trace) Render() app.UI {
	return app.Div().ID("trace").Class(when(v.Listing.Text != "", "with-listing")).Role("group").Aria("label", "Trace").Hidden(v.Steps == 0 && v.Note == "").Body(
		v.renderControls(),
		app.P().Class("note warning").Role("status").Hidden(v.Note == "").Text(v.Note),
		v.renderLanes(),
		&Editor{
			ID: "traced", Label: "Traced DXIL", Hidden: v.Listing.Text == "", Content: v.Listing,
			OnCursor: func(line int, _ string) { v.Do.StepToLine(line) },
		})
}

func (v *Trace) renderControls() app.UI {
	// A disabled button would lose the focus at the end of the trace.
	button := func(symbol, label string, isAtEnd bool, press func()) app.UI {
		return ui.Button(symbol, press).Aria("label", label).Attr("title", label).Aria("disabled", isAtEnd)
	}
	return app.Div().Class("bar").Hidden(v.Steps == 0).Body(
		app.Span().Class("steppers").Body(
			button("«", "Previous iteration", v.Run <= 1, func() { v.Do.StepIteration(-1) }),
			button("‹", "Step back", v.Step <= 1, func() { v.Do.Step(-1) }),
			button("›", "Step forward", v.Step == v.Steps, func() { v.Do.Step(1) }),
			button("»", "Next iteration", v.Run == v.Runs, func() { v.Do.StepIteration(1) })),
		ui.Slider("Step", v.Step, v.Steps, v.Do.GoToStep),
		app.Span().Class("position").Aria("live", "polite").Body(
			app.Text(fmt.Sprintf("Step %d of %d", v.Step, v.Steps)+when(v.Runs > 1, fmt.Sprintf(", iteration %d of %d", v.Run, v.Runs))),
			app.Span().Class("unseen").Text(when(v.Value != "", ": "+v.Value))),
		ui.Button("×", func() { v.Do.SetThread("") }).Class("quiet").Aria("label", "End the trace"))
}

// renderLanes has a box for each lane of the wave, filled if the lane ran this step.
func (v *Trace) renderLanes() app.UI {
	var lanes []app.UI
	for lane := range v.WaveSize {
		lanes = append(lanes, app.I().Class(when(v.Active.Has(lane), "active"), when(lane == v.Lane, "own")))
	}
	return app.P().Class("lanes").Hidden(v.Steps == 0).Body(
		app.Span().Aria("hidden", true).Body(lanes...),
		app.Span().Class("faint").Text(fmt.Sprintf("This is lane %d. Active lanes: %s", v.Lane, v.Active)))
}

// showValues puts a traced thread's values beside the lines, and scrolls to the step's line when that changes.
func (e *Editor) showValues(values, old []model.LineValue) {
	e.handle.Call("showValues", ui.Each(values, func(v model.LineValue) any {
		return map[string]any{"line": v.Line, "text": v.Text, "runs": v.Runs, "current": v.Current}
	}))
	// While the user types, the trace follows the text, and must not scroll it.
	isTyping := e.OnChange != nil && e.JSValue().Call("matches", ":focus-within").Bool()
	if line := currentLine(values); line != 0 && line != currentLine(old) && !isTyping {
		e.handle.Call("revealStep", line)
	}
}

func currentLine(values []model.LineValue) int {
	for _, v := range values {
		if v.Current {
			return v.Line
		}
	}
	return 0
}
