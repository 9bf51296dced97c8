package view

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Source is the input files: their tabs, and the editor.
type Source struct {
	app.Compo
	model.Source
	Do interface {
		FileOperations
		EditSource(text string)
		ReplaceSource(text string)
		SelectSource(selection string)
		MoveSourceCursor(line int)
		OpenLink(link string)
	}
}

// Render draws the tabs and the editor.
func (v *Source) Render() app.UI {
	noText := "Reading the file…"
	if v.Form == model.NoText {
		noText = "This file cannot be shown as text. Its bytes are in the Hex view."
	}
	editor := &Editor{
		ID: "source", Label: "LLVM IR", Hidden: v.Form != model.HasText, Content: v.EditorContent,
		OnChange: v.Do.EditSource, OnReplace: v.Do.ReplaceSource, OnSelect: v.Do.SelectSource, OnLink: v.Do.OpenLink,
		OnCursor: func(line int, _ string) { v.Do.MoveSourceCursor(line) },
	}
	tabs := &FileTabs{FileTabs: v.FileTabs, Do: v.Do}
	return app.Div().Class("contents").Body(tabs, editor, empty(noText).Class("gap").Hidden(v.Form == model.HasText))
}
