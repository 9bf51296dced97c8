package view

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Source is the input files: their tabs, and the editor.
type Source struct {
	app.Compo
	model.Source
	Do interface {
		ShowFile(name string)
		EditSource(text string)
		MoveSourceCursor(line int)
		NewLibrary()
		RemoveLibrary()
	}
}

// Render draws the tabs and the editor.
func (v *Source) Render() app.UI {
	noText := "Reading the file…"
	if v.Form == model.NoText {
		noText = "This file cannot be shown as text. Its bytes are in the Hex view."
	}
	editor := &Editor{
		ID: "source", Label: "LLVM IR", Hidden: v.Form != model.HasText,
		Document: v.Files[v.Open].Name, Text: v.Text, Problems: v.Problems, Marks: v.Marks, Colours: v.Colours, Cursor: v.Jump,
		OnChange: v.Do.EditSource,
		OnCursor: func(line int, _ string) { v.Do.MoveSourceCursor(line) },
	}
	return app.Div().Class("contents").Body(v.renderTabs(), editor, empty(noText).Class("gap").Hidden(v.Form == model.HasText))
}

func (v *Source) renderTabs() app.UI {
	var tabs []app.UI
	for i, file := range v.Files {
		tab := ui.Button(file.Name+when(file.Override, " (overrides)"), func() { v.Do.ShowFile(file.Name) }, file.Name)
		tabs = append(tabs, tab.Aria("current", i == v.Open))
		if i > 0 && i == v.Open {
			tabs = append(tabs, ui.Button("×", v.remove).Class("close").Aria("label", "Remove "+file.Name))
		}
	}
	return ui.UntilLoaded(app.Div().Class("tabs")).Role("group").Aria("label", "Files").Body(
		app.Div().Body(tabs...),
		ui.Button("+", v.Do.NewLibrary).Aria("label", "New library").Attr("title", "New library"),
		app.Span().Class("gap"),
		ui.FileButton(string(model.ToLink), "Link a file…", "Link a file"))
}

func (v *Source) remove() {
	if ui.Confirm("Remove " + v.Files[v.Open].Name + "?") {
		v.Do.RemoveLibrary()
	}
}
