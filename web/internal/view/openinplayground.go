package view

import (
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// OpenInPlayground is an embed's link to the whole page.
type OpenInPlayground struct {
	app.Compo
	Link model.Link
	Do   interface{ FinishLink() model.Link }
}

// Render draws the link. It lags behind the typing, so whatever may follow or copy it brings it up to date first.
func (v *OpenInPlayground) Render() app.UI {
	finish := func(ctx app.Context, _ app.Event) { ctx.JSSrc().Set("href", v.Do.FinishLink().Address()) }
	return app.A().Class("button").Attr("href", v.Link.Address()).Target("_blank").Text("Open in playground").
		On("pointerdown", finish).OnFocus(finish).OnClick(finish)
}
