package page

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// glue calls a function of web/glue/page.ts.
func glue(function string, args ...any) app.Value {
	return app.Window().Get("dxplay").Call(function, args...)
}

func byID(id string) app.Value { return app.Window().GetElementByID(id) }

func isOpen(popoverID string) bool {
	popover := byID(popoverID)
	return popover.Truthy() && popover.Call("matches", ":popover-open").Bool()
}

func bytesToJS(data []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}

func bytesFromJS(array app.Value) []byte {
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}

// later runs f where go-app's event handlers run, then draws the page at once. Left alone,
// go-app would wait up to 8 ms for its next tick, which is half of a frame.
func (p *Page) later(f func()) {
	p.dispatch(func() {
		f()
		p.Update()
		p.ctx.Dispatcher().(app.ClientDispatcher).Consume()
	})
}

// dispatch runs f where go-app's event handlers run, and draws nothing.
func (p *Page) dispatch(f func()) {
	p.ctx.Dispatcher().Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) { f() }})
}

// callback makes a JavaScript function that calls f through later.
func (p *Page) callback(f func(args []app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		p.later(func() { f(args) })
		return nil
	})
}

// quietCallback is for a function that changes nothing that go-app draws.
func (p *Page) quietCallback(f func(args []app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		p.dispatch(func() { f(args) })
		return nil
	})
}

// afterDrawing runs f once the elements show the present state.
func (p *Page) afterDrawing(f func()) {
	p.ctx.Defer(func(app.Context) { f() })
}

// copyText puts text on the clipboard, and says so in the status bar.
func (p *Page) copyText(what, text string) {
	glue("copy", text).Then(func(copied app.Value) {
		p.later(func() {
			if copied.Bool() {
				p.flash("Copied " + what + ".")
			} else {
				p.notice = "The browser refused the clipboard. Select the text and copy it by hand."
			}
		})
	})
}
