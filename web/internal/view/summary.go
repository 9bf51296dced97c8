package view

import (
	"fmt"
	"strconv"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Summary shows the verdict on a container, and tables of what it holds.
type Summary struct {
	app.Compo
	model.Summary
	Do interface {
		ShowOutput(bool)
		GoTo(playground.Place)
	}
}

// Render draws the view.
func (v *Summary) Render() app.UI {
	picker := subjectPicker(v.Subject, v.Do.ShowOutput)
	if v.Verdict == nil {
		return underPicker(picker, empty(v.Empty))
	}
	body := []app.UI{app.H2().Text(v.Title), renderFacts(v.Verdict)}
	if v.Verdict.Summary != nil {
		body = append(body, v.renderSections(v.Verdict.Summary)...)
	}
	return underPicker(picker, app.Div().Class("sheet").TabIndex(0).Body(body...))
}

func (v *Summary) renderSections(s *playground.Summary) (body []app.UI) {
	section := func(title string, rows [][]app.UI, headings ...string) {
		content := app.UI(app.P().Class("faint").Text("None."))
		if len(rows) > 0 {
			content = ui.Table(headings, rows)
		}
		body = append(body, app.H2().Text(title), content)
	}
	section("Entry points", rowsOf(s.Entries, entryRow), "Name", "Stage", "Threads")
	section("Bindings", rowsOf(s.Bindings, bindingRow), "Name", "Class", "Kind", "Register", "Space", "Count")
	section("Signatures", rowsOf(s.Signatures, elementRow), "Signature", "Semantic", "Type", "Register", "Rows", "Mask")
	section("Shader flags", rowsOf(s.Flags, v.flagRow), "Flag", "Set by", "Where")
	return body
}

// maxTableRows bounds the elements drawn on each keystroke.
const maxTableRows = 500

func rowsOf[T any](items []T, row func(T) []app.UI) [][]app.UI {
	var rows [][]app.UI
	for _, item := range items[:min(len(items), maxTableRows)] {
		rows = append(rows, row(item))
	}
	if rest := len(items) - len(rows); rest > 0 {
		rows = append(rows, ui.Cells("and "+model.Count(rest, "more row")))
	}
	return rows
}

func renderFacts(v *playground.Verdict) app.UI {
	verdict := app.Dd().Class("good").Text("Valid by dxplay's own check of Microsoft's rules.")
	if !v.Valid {
		verdict = app.Dd().Class("error").
			Text("Not valid." + when(len(v.Findings) == 0, " The list of problems names each rule that is broken."))
	}
	facts := []app.UI{app.Dt().Text("Verdict"), verdict}
	add := func(name, value string) { facts = append(facts, app.Dt().Text(name), app.Dd().Text(value)) }
	for _, finding := range v.Findings[:min(len(v.Findings), maxProblemsListed)] {
		add("Fault", finding.Message)
	}
	if s := v.Summary; s != nil {
		add("Stage", s.Stage)
		add("Shader model", s.ShaderModel)
		add("Validator", s.ValidatorVersion)
	}
	add("Digest", v.Digest)
	add("Size", model.Count(v.Size, "byte"))
	return app.Dl().Class("facts").Body(facts...)
}

func entryRow(e playground.EntrySummary) []app.UI {
	return ui.Cells(e.Name, e.Stage, when(e.Threads[0] > 0, fmt.Sprintf("%d × %d × %d", e.Threads[0], e.Threads[1], e.Threads[2])))
}

func numberOr(n int, ifNegative string) string {
	if n < 0 {
		return ifNegative
	}
	return strconv.Itoa(n)
}

func bindingRow(b playground.BindingSummary) []app.UI {
	return ui.Cells(b.Name, b.Class, b.Kind, b.Register, fmt.Sprint(b.Space), numberOr(b.Count, "unbounded"))
}

func elementRow(e playground.ElementSummary) []app.UI {
	return ui.Cells(e.Signature, e.Semantic, e.Type, numberOr(e.Register, "none"), strconv.Itoa(e.Rows), e.Mask)
}

func (v *Summary) flagRow(f playground.FlagSummary) []app.UI {
	return append(ui.Cells(f.Name, f.Reason), app.Td().Body(placeButton(f.Place, v.Do.GoTo)))
}
