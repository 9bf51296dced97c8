package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Passes lists the pipeline's passes beside the changes that one of them made.
type Passes struct {
	app.Compo
	model.Passes
	Do interface {
		SetPasses(text string) string
		ResetPasses()
		SwitchPass(key string, on bool)
		StopAfter(key string)
		ChoosePass(key string)
		ShowUnchanged(bool)
		Copy(what, text string)
	}
}

// Render draws the view.
func (v *Passes) Render() app.UI {
	diff := &PassDiff{Before: v.Chosen.Before, After: v.Chosen.After}
	return app.Div().Class("stack").Body(
		app.Div().Class("bar pipeline").Body(
			ui.Field("Pipeline", ui.CorrectedInput("Pipeline", strings.Join(v.Pipeline, ","), v.Do.SetPasses)),
			ui.Button("Reset", v.Do.ResetPasses).Disabled(v.IsDefault),
			ui.CheckField("Show unchanged", v.ShowUnchanged, v.Do.ShowUnchanged)),
		app.P().Class("bar warning").Hidden(len(v.Unlisted) == 0).Text(model.WhyUnlisted(v.Unlisted)),
		app.Div().Class("split").Body(
			app.Ul().Class("pass-list").Aria("label", "Passes").Body(v.renderRows()...),
			app.Div().Class("stack").Body(v.renderAbout(), diff)),
		app.Div().Class("bar command").Body(
			ui.Copyable("Equivalent command", v.Command),
			ui.Button("Copy command", func() { v.Do.Copy("the command", v.Command) })))
}

func (v *Passes) folds(row model.PassRow) bool {
	return !v.ShowUnchanged && row.Folds && row.Key != v.Chosen.Key
}

// renderRows draws one button in place of each series of rows that fold.
func (v *Passes) renderRows() (items []app.UI) {
	for i := 0; i < len(v.Rows); {
		start := i
		for i < len(v.Rows) && v.folds(v.Rows[i]) {
			i++
		}
		if i > start {
			why := " not needed"
			if slices.ContainsFunc(v.Rows[start:i], model.PassRow.Unchanged) {
				why = " unchanged"
			}
			unfold := ui.Button(fmt.Sprint(i-start, why), func() { v.Do.ShowUnchanged(true) })
			items = append(items, app.Li().Body(unfold.Class("fold")))
			continue
		}
		items = append(items, v.renderRow(v.Rows[i]))
		i++
	}
	return items
}

func passOutcome(row model.PassRow) (text, class string) {
	switch {
	case row.Off:
		return "off", "idle"
	case !row.Ran:
		return "not run", "idle"
	case row.Run.Failed:
		return "failed", "error"
	}
	return milliseconds(row.Run.Time), when(row.Unchanged(), "idle")
}

func (v *Passes) renderRow(row model.PassRow) app.UI {
	name, key := row.Name, row.Key // a handler that held the row would keep its IR alive
	chosen := key == v.Chosen.Key
	outcome, class := passOutcome(row)
	return app.Li().Class(when(chosen, "chosen")).Body(
		ui.Checkbox("Run "+name, !row.Off, func(on bool) {
			v.Do.ChoosePass(key)
			v.Do.SwitchPass(key, on)
		}, key),
		ui.Button(key, func() { v.Do.ChoosePass(key) }).Aria("current", chosen).Body(
			app.Span().Class("name", class).Text(name),
			app.Span().Class("time").Text(outcome)))
}

func (v *Passes) renderAbout() app.UI {
	row := v.Chosen
	stop := ui.CheckField("Stop after this pass", row.IsLast, func(on bool) { v.Do.StopAfter(when(on, v.Chosen.Key)) })
	return app.Div().Class("bar pass-about").Hidden(len(v.Pipeline) == 0).Body(
		app.H2().Class("gap").Text(row.Name),
		stop.Hidden(row.Off),
		app.P().Text(v.About+when(row.Unchanged(), " It changed nothing here.")),
		app.Pre().Class("pass-log mono").Role("group").Aria("label", "What the pass printed").TabIndex(0).
			Hidden(row.Run.Log == "").Text(row.Run.Log))
}
