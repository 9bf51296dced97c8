package view

import (
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Notice is a message that stays until it is dismissed. It is empty if there is none.
func Notice(text string, dismiss func()) app.UI {
	return app.Div().Role("alert").Body(when[app.UI](text != "", app.Div().Class("notice").Body(
		app.P().Text(text),
		ui.Button("Dismiss", dismiss).Class("quiet"))))
}

// StatusBar gives the verdict on the last compile. Prerendered, it shows the download's progress.
func StatusBar(s model.StatusBar) app.UI {
	if app.IsServer {
		return app.Footer().Class("status").Body(app.Label().Body(app.Text("Loading the compiler"), app.Progress().Value(0)))
	}
	return app.Footer().Class("status").Body(
		app.Span().ID("verdict").Role("status").Class(s.Verdict.Class).Text(s.Verdict.Text),
		app.Span().Hidden(s.Facts == nil).Text(strings.Join(s.Facts, " · ")),
		app.Span().Hidden(s.Time == 0).Text(milliseconds(s.Time)),
		app.Span().Class("gap").Role("status").Text(s.Flash),
		app.Span().Class("version").Text("Nothing leaves this tab · "+playground.Version))
}
