package view

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// chatLimit is the number of characters in a message on Discord.
const chatLimit = 2_000

// Share is the button and the popover that give the link and the embed.
type Share struct {
	app.Compo
	model.Link
	Do interface {
		ShowLink(bool)
		SaveLink()
		Copy(what, text string)
		CopyBugReport(browser string)
	}
}

// Render draws the button and the popover.
func (v *Share) Render() app.UI {
	return ui.UntilLoaded(app.Div()).Body(
		ui.PopoverButton("Share", "share"),
		ui.OnToggle(ui.Popover("share", "Share", v.renderLink()...), v.Do.ShowLink))
}

func (v *Share) renderLink() []app.UI {
	switch {
	case v.Fault != "":
		return []app.UI{app.P().Class("error").Text("There is no link: " + v.Fault + ".")}
	case v.Fragment == "":
		return []app.UI{app.P().Class("faint").Text("Making the link…")}
	}
	address := v.Address()
	class, advice := "faint", ". The link holds the files, the options and the view; nothing is uploaded."
	if len(address) > chatLimit {
		class, advice = "warning", ", which is too long for some chats. Save it as a file; Open reads that again."
	}
	return []app.UI{
		app.H2().Text("Link"),
		ui.Copyable("Link", address),
		app.P().ID("link-length").Class(class).Text(model.Count(len(address), "character") + advice),
		app.Div().Class("bar").Body(
			ui.Button("Copy link", func() { v.Do.Copy("the link", v.Address()) }).Class("primary"),
			ui.Button("Save as file", v.Do.SaveLink),
			ui.Button("Copy bug report", func() { v.Do.CopyBugReport(app.Window().Get("navigator").Get("userAgent").String()) })),
		app.H2().Text("Embed"),
		&Snippet{Link: v.Link, Do: v.Do},
	}
}
