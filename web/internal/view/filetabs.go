package view

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// FileOperations are what can be done to the files as a whole.
type FileOperations interface {
	ShowFile(name string)
	NewLibrary()
	RenameFile(name string)
	MoveFile(step int)
	RemoveFile()
}

// FileTabs has a tab for each input file, and a menu for the one that is open. Files that are dropped on it are linked.
type FileTabs struct {
	app.Compo
	model.FileTabs
	Do FileOperations

	renaming bool
}

// Render draws the tabs.
func (v *FileTabs) Render() app.UI {
	var tabs []app.UI
	for i, file := range v.Files {
		tabs = append(tabs, app.Div().Class("file-tab").Body(v.renderTab(file, i == v.Open)...))
	}
	return ui.UntilLoaded(app.Div().Class("tabs")).Role("group").Aria("label", "Files").DataSet("purpose", string(model.ToLink)).Body(
		app.Div().Body(tabs...),
		ui.Button("+", v.Do.NewLibrary).Aria("label", "New library").Attr("title", "New library"),
		app.Span().Class("gap"),
		ui.FileButton(string(model.ToLink), "Link a file…", "Link a file"),
		v.renderMenu())
}

func (v *FileTabs) renderTab(file model.FileTab, open bool) []app.UI {
	if open && v.renaming {
		return []app.UI{nameField("File name", file.Name, "", v.Do.RenameFile, func() { v.renaming = false })}
	}
	tab := ui.Button(file.Name+when(file.Override, " (overrides)"), func() { v.Do.ShowFile(file.Name) }, file.Name).
		Aria("current", open).OnDblClick(func(app.Context, app.Event) { v.startRenaming() })
	menu := ui.PopoverButton("▾", "file-menu").Class("file-actions").Aria("label", "Actions for "+file.Name)
	return []app.UI{tab, when[app.UI](open, menu)}
}

func (v *FileTabs) renderMenu() app.UI {
	item := func(label string, press func()) app.HTMLButton {
		return ui.Closing("file-menu", ui.Button(label, press))
	}
	return ui.Popover("file-menu", "Actions for the open file",
		item("Rename", v.startRenaming),
		ui.FileButton(string(model.ToReplace), "Replace with a file…", "Replace with a file"),
		item(moveLeftLabel(v.Open), func() { v.Do.MoveFile(-1) }).Disabled(!v.CanMoveLeft),
		item("Move right", func() { v.Do.MoveFile(1) }).Disabled(!v.CanMoveRight),
		item("Remove", v.Do.RemoveFile).Disabled(!v.CanRemove))
}

func moveLeftLabel(at int) string { return "Move left" + when(at == 1, ", to be the shader") }

func (v *FileTabs) startRenaming() {
	v.renaming = true
	focusNameField()
}
