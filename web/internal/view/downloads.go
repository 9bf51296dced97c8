package view

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Downloads is the button that saves the container, and a menu of other formats.
type Downloads struct {
	app.Compo
	model.Downloads
	NoMenu bool
	Do     interface {
		Download(model.Format)
		DownloadSigned()
	}
}

// Render draws the buttons.
func (v *Downloads) Render() app.UI {
	button := func(label string, format model.Format) app.HTMLButton {
		return ui.Button(label, func() { v.Do.Download(format) })
	}
	container := button("Download "+when(v.Rebuilt, "rebuilt ")+".dxbc", model.Container).Class("primary").Disabled(app.IsServer || !v.Possible)
	if v.NoMenu {
		return container
	}
	item := func(b app.HTMLButton) app.UI { return ui.Closing("downloads", b.Class("quiet")) }
	return app.Div().Class("downloads").Body(
		container,
		ui.PopoverButton("▾", "downloads").Class("primary").Aria("label", "Other formats"),
		ui.Popover("downloads", "Other formats",
			item(ui.Button("The opened file, signed", v.Do.DownloadSigned).Hidden(!v.Rebuilt)),
			item(button("Bitcode (.bc)", model.Bitcode)),
			item(button("Text (.ll)", model.Text)),
			item(button("C header (.h)", model.CHeader))))
}
