package view

import (
	"github.com/dxplay/dxplay/compiler/diff"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Compare shows how the shader in the editor differs from another.
type Compare struct {
	app.Compo
	model.Compare
	Do interface {
		KeepShader()
		KeepOptions()
		SwapSides()
		EndComparison()
		ChooseSection(name string)
		UseComparedData()
	}
}

// Render draws the view. An editor's language is fixed, so there is one for code and one for the other sections.
func (v *Compare) Render() app.UI {
	var code, facts []diff.Line
	isCode, isEmpty := false, true
	if len(v.Sections) > 0 {
		section := v.Sections[v.Section]
		isCode = section.IsIR
		isEmpty = len(section.Lines) == 0
		code, facts = when(isCode, section.Lines), when(!isCode, section.Lines)
	}
	return app.Div().Class("stack").Body(
		v.renderChoices(),
		renderCompareHelp().Hidden(v.HasBaseline),
		app.Dl().Class("compare-sides").Hidden(!v.HasBaseline).Body(
			app.Dt().Text("− A"), app.Dd().Class("mono").Text(v.A),
			app.Dt().Text("+ B"), app.Dd().Class("mono").Text(v.B)),
		app.Div().Class("bar").Hidden(!v.HasBaseline).Body(
			app.P().ID("compared").Role("status").Class(v.Outcome.Class).Text(v.Outcome.Text),
			ui.Button("Run B on this data", v.Do.UseComparedData).Hidden(!v.MadeUpData)),
		app.Div().Class("bar compare-sections").Role("group").Aria("label", "Aspects").Hidden(len(v.Sections) == 0).Body(v.renderSections()...),
		empty("Neither shader has any.").Hidden(!isEmpty || len(v.Sections) == 0),
		&Diff{ID: "compared-code", Label: "Differences in the code", Lines: code, Hidden: isEmpty || !isCode},
		&Diff{ID: "compared-facts", Label: "Differences", Lines: facts, Language: "none", Hidden: isEmpty || isCode})
}

func (v *Compare) renderChoices() app.UI {
	return app.Div().Class("bar").Body(
		ui.FileButton(string(model.ToCompare), "Open A…", "Open a shader to compare with"),
		ui.Button("Keep shader as A", v.Do.KeepShader).Hidden(v.HasBaseline),
		ui.Button("Keep options as A", v.Do.KeepOptions).Hidden(v.HasBaseline),
		ui.Button("Swap", v.Do.SwapSides).Attr("title", "Edit A, and keep B as it is").Hidden(!v.HasBaseline),
		ui.Button("Forget A", v.Do.EndComparison).Hidden(!v.HasBaseline))
}

func renderCompareHelp() app.HTMLDiv {
	return app.Div().Class("empty compare-help").Body(
		app.P().Text("The shader in the editor is B. Choose a shader A to compare it with: their code, bindings, signatures, flags and parts, "+
			"and for compute shaders their results on the data of the Run view."),
		app.P().Text("Open a container or IR as A. Or keep a copy of this shader, then edit it or paste another. "+
			"Or keep only these options, then change them, to see one shader compiled both ways."))
}

func (v *Compare) renderSections() (buttons []app.UI) {
	for i, section := range v.Sections {
		name := section.Name // a handler that held the section would keep its lines alive
		label, class := name+" ≠", ""
		if section.Same() {
			label, class = name+" =", "same"
		}
		tally := name + ": " + diff.Tally(section.Lines)
		buttons = append(buttons, ui.Button(label, func() { v.Do.ChooseSection(name) }).
			Class(class).Aria("pressed", i == v.Section).Aria("label", tally).Attr("title", tally))
	}
	return buttons
}
