package view

import (
	"fmt"
	"strconv"
	"strings"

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
	section("Entry points", rowsOf(s.Entries, entryRow), "Name", "Stage", "Threads", "Properties")
	if len(s.Exports) > 0 {
		section("Exports", rowsOf(s.Exports, exportRow), "Name", "Symbol")
	}
	section("Bindings", rowsOf(s.Bindings, bindingRow), "Name", "Class", "Kind", "Register", "Space", "Count")
	for _, buffer := range s.ConstantBuffers[:min(len(s.ConstantBuffers), maxTables)] {
		if len(buffer.Variables) > 0 {
			title := fmt.Sprintf("Constant buffer %s, %s", buffer.Name, model.Count(buffer.Size, "byte"))
			section(title, rowsOf(buffer.Variables, variableRow), "Variable", "Type", "Offset", "Size")
		}
	}
	for _, elements := range byEntry(s.Signatures) {
		section("Signatures of "+elements[0].Entry, rowsOf(elements, elementRow), "Signature", "Semantic", "Type", "Register", "Rows", "Mask")
	}
	if s.RootSignature != "" {
		body = append(body, app.H2().Text("Root signature"), app.Pre().Class("mono").Text(s.RootSignature))
	}
	if len(s.Subobjects) > 0 {
		section("Subobjects", rowsOf(s.Subobjects, subobjectRow), "Name", "Kind", "Contents")
	}
	section("Shader flags", rowsOf(s.Flags, v.flagRow), "Flag", "Set by", "Where")
	return body
}

// byEntry cuts the elements into those of each entry point.
func byEntry(elements []playground.ElementSummary) (groups [][]playground.ElementSummary) {
	for len(elements) > 0 && len(groups) < maxTables {
		end := 1
		for end < len(elements) && elements[end].Entry == elements[0].Entry {
			end++
		}
		groups = append(groups, elements[:end])
		elements = elements[end:]
	}
	return groups
}

// These bound the elements drawn on each keystroke.
const (
	maxTableRows = 500
	maxTables    = 50 // of one kind
)

// rowsOf draws the first items, and a row that counts the rest.
func rowsOf[T any](items []T, row func(T) []app.UI) [][]app.UI {
	rows := ui.Each(items[:min(len(items), maxTableRows)], row)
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
	threads := when(e.Threads[0] > 0, fmt.Sprintf("%d × %d × %d", e.Threads[0], e.Threads[1], e.Threads[2]))
	var properties []string
	for _, property := range e.Properties {
		properties = append(properties, property.Name+": "+property.Value)
	}
	return append(ui.Cells(e.Name, e.Stage, threads), linesCell(strings.Join(properties, "\n")))
}

// linesCell is a cell that keeps its text's line breaks.
func linesCell(text string) app.UI { return app.Td().Class("lines").Text(text) }

func exportRow(e playground.ExportSummary) []app.UI {
	return ui.Cells(e.Name, strings.TrimPrefix(e.Symbol, "\x01"))
}

func subobjectRow(s playground.SubobjectSummary) []app.UI {
	return append(ui.Cells(s.Name, s.Kind), linesCell(s.Contents))
}

func variableRow(v playground.VariableSummary) []app.UI {
	return ui.Cells(v.Name, v.Type+when(v.Elements > 0, fmt.Sprintf("[%d]", v.Elements)), strconv.Itoa(v.Offset), strconv.Itoa(v.Size))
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
