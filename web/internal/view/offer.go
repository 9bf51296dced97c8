package view

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Safeguards says what could not be saved, and offers to undo what was discarded.
type Safeguards struct {
	app.Compo
	SaveFault string
	Offer     model.Offer
	Do        interface {
		RetrySaving()
		TakeOffer()
		DismissOffers()
	}
}

// Render draws a bar for each that there is.
func (v *Safeguards) Render() app.UI {
	fault := app.Div().ID("save-fault").Class("notice").Body(
		app.P().Text(v.SaveFault),
		ui.Button("Try again", v.Do.RetrySaving))
	offer := app.Div().ID("offer").Class("offer").Body(
		app.P().Text(v.Offer.Text),
		ui.Button(v.Offer.Action, v.Do.TakeOffer).Hidden(v.Offer.Action == ""),
		ui.Button("×", v.Do.DismissOffers).Class("quiet").Aria("label", "Close the message"))
	return app.Div().Body(
		app.Div().Role("alert").Body(when[app.UI](v.SaveFault != "", fault)),
		app.Div().Role("status").Body(when[app.UI](v.Offer.Text != "", offer)))
}
