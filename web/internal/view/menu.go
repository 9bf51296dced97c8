package view

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Menu opens an example, a draft or a file, and deletes the open draft.
type Menu struct {
	app.Compo
	model.Menu
	Do interface {
		OpenFromMenu(value string)
		DeleteDraft()
	}
}

// Render draws the menu and its buttons.
func (v *Menu) Render() app.UI {
	return app.Div().Class("contents").Body(
		ui.DropDown("Examples and drafts", v.Do.OpenFromMenu,
			app.Option().Value("").Disabled(true).Selected(v.Chosen == "").Text("Examples and drafts"),
			app.OptGroup().Label("Your drafts").Hidden(len(v.Drafts) == 0).Body(ui.Items(v.Drafts, v.Chosen)...),
			app.OptGroup().Label("Examples").Body(ui.Items(v.Examples, v.Chosen)...),
		).Disabled(app.IsServer),
		ui.UntilLoaded(app.Div()).Body(ui.FileButton(string(model.ToOpen), "Open…", "Open a file")),
		ui.Button("Delete draft", v.deleteDraft).Class("quiet delete-draft").Hidden(!v.InDraft))
}

func (v *Menu) deleteDraft() {
	if ui.Confirm("Delete this draft for good?") {
		v.Do.DeleteDraft()
	}
}
