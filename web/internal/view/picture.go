package view

import (
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Picture shows a buffer as an image. web/glue/picture.ts zooms it and follows the pointer.
type Picture struct {
	app.Compo
	Picture   *service.Picture
	Marked    int // an element, or -1
	Traceable bool
	Do        bufferOperations

	handle           app.Value
	shown            *service.Picture
	describe, onPick app.Func
}

// Render draws the element that holds the picture and its controls.
func (p *Picture) Render() app.UI { return app.Div().Class("picture") }

// OnMount makes the canvas.
func (p *Picture) OnMount(ctx app.Context) {
	p.describe = app.FuncOf(func(_ app.Value, args []app.Value) any { return p.Do.ElementText(p.Picture.Buffer, args[0].Int()) })
	p.onPick = ui.Callback(func(args []app.Value) {
		if p.Traceable {
			p.Do.TraceWriter(p.Picture.Buffer, 0, args[0].Int())
		}
	})
	p.handle = ui.Glue("createPicture", p.JSValue(), p.describe, p.onPick)
	p.OnUpdate(ctx)
}

// OnUpdate sends the pixels only if they are new.
func (p *Picture) OnUpdate(app.Context) {
	if p.Picture != p.shown {
		p.shown = p.Picture
		p.handle.Call("show", p.shown.Buffer, p.shown.Width, p.shown.Height, ui.BytesToJS(p.shown.Pixels))
	}
	p.handle.Call("mark", p.Marked, p.Traceable)
}

// OnDismount lets go of the callbacks, which hold the pixels.
func (p *Picture) OnDismount() {
	if p.handle != nil {
		p.handle.Call("close")
		p.describe.Release()
		p.onPick.Release()
	}
}
