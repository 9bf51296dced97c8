package view

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Menu lists the workspaces, and starts one from nothing, a file or an example.
type Menu struct {
	app.Compo
	model.Workspaces
	Do interface {
		OpenWorkspace(id string)
		RenameWorkspace(id, name string)
		DeleteWorkspace(id string)
		RestoreWorkspace(id string)
		NewWorkspace()
		OpenExample(name string)
	}

	shown    bool   // the list is drawn only while it is open, since it changes with each keystroke
	renaming string // the ID of the row that is a text field
}

// Render draws the menu and its buttons.
func (v *Menu) Render() app.UI {
	return ui.UntilLoaded(app.Div().Class("menu")).Body(
		app.Button().Class("workspace").Attr("popovertarget", "workspaces").Aria("label", "Workspace: "+v.Title).Attr("title", v.Title).Body(
			app.Span().ID("workspace-name").Text(v.Title), app.Text("▾")),
		ui.OnToggle(ui.Popover("workspaces", "Your workspaces", v.renderList()...), func(open bool) { v.shown = open }),
		ui.Button("New", v.Do.NewWorkspace).Attr("title", "Start an empty workspace"),
		ui.FileButton(string(model.ToOpen), "Open…", "Open a file"),
		ui.DropDown("Examples", v.Do.OpenExample, append(
			[]app.UI{app.Option().Value("").Disabled(true).Selected(v.Example == "").Text("Examples")},
			ui.Items(v.Examples, v.Example)...)...),
		app.Span().ID("saved").Class(v.Saved.Class).Text(v.Saved.Text))
}

func (v *Menu) renderList() []app.UI {
	if !v.shown {
		return nil
	}
	rows := ui.Each(v.Rows, v.renderRow)
	advice := "They are kept in this browser only."
	if len(rows) == 0 {
		advice = "There are none yet. What you type, paste or open is saved here, in this browser only."
	}
	return []app.UI{app.H2().Text("Workspaces"), app.Ul().Hidden(len(rows) == 0).Body(rows...), app.P().Class("faint").Text(advice)}
}

func (v *Menu) renderRow(row model.WorkspaceRow) app.UI {
	button := func(label string, press func(id string)) app.HTMLButton {
		return ui.Button(label, func() { press(row.ID) }, row.ID).Class("quiet").Aria("label", label+" "+row.Name)
	}
	summary := ui.Closing("workspaces", ui.Button("", func() { v.Do.OpenWorkspace(row.ID) }, row.ID)).Class("quiet summary").
		Aria("current", row.Open).Disabled(row.Deleted).Body(
		app.Span().Body(app.Strong().Text(row.Name), app.Code().Class("faint").Text(row.FirstLine)),
		app.Span().Class("faint").Body(
			app.Span().Class("error").Text(when(row.Unsaved, "Not saved · ")),
			app.Text(when(row.Deleted, "Deleted · ")+row.Detail)))
	switch {
	case row.Deleted:
		// Restore takes the place of Delete, and so keeps the focus.
		return app.Li().Body(summary, button("Rename", v.startRenaming).Hidden(true), button("Restore", v.Do.RestoreWorkspace))
	case row.ID == v.renaming:
		rename := func(name string) { v.Do.RenameWorkspace(row.ID, name) }
		return app.Li().Body(nameField("Workspace name", row.Name, row.ID, rename, func() { v.renaming = "" }))
	}
	return app.Li().Body(summary, button("Rename", v.startRenaming), button("Delete", v.Do.DeleteWorkspace))
}

func (v *Menu) startRenaming(id string) {
	v.renaming = id
	focusNameField()
}
