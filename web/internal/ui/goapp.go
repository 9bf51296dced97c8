// Package ui is what the page adds to go-app: a way to run it, and plain controls.
//
// All that works around go-app is in this package, and in web/glue/go-app.ts. Whoever
// writes a component must know three of its habits:
//
//   - A component is drawn again only after one of its own events, or when an exported field is not
//     deeply equal to what it was. Unexported fields keep the values of the first instance.
//   - Children are matched by position, so an element that holds an editor must keep its place.
//     Hide what comes before it; do not leave it out.
//   - An element keeps its old handler unless the handler's code or scope differs. Each control here
//     puts its label in the scope, and a caller adds whatever else its closure captures.
package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// root is the one component that go-app routes to.
type root struct {
	app.Compo
	render func() app.UI
	ctx    app.Context
	early  []func() // calls of Later from before the page was mounted
}

var page root

// Run shows a page, and never returns. render is called after every event.
func Run(render func() app.UI) {
	page.render = render
	app.RouteWithRegexpFunc("", func() app.Composer { return &page })
	app.RunWhenOnBrowser()
}

func (r *root) Render() app.UI { return r.render() }

// OnMount takes links and history back from go-app's router, since there is one route.
func (r *root) OnMount(ctx app.Context) {
	r.ctx = ctx
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	for _, f := range r.early {
		Later(f)
	}
	r.early = nil
}

// Later runs f where go-app's event handlers run, then draws the page at once. Left alone, go-app
// would wait up to 8 ms for its next tick, which is half of a frame.
func Later(f func()) {
	if page.ctx == nil {
		page.early = append(page.early, f)
		return
	}
	dispatcher := page.ctx.Dispatcher()
	dispatcher.Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) {
		f()
		page.Update()
		dispatcher.(app.ClientDispatcher).Consume()
	}})
}

// Callback makes a JavaScript function that calls f through [Later].
func Callback(f func(args []app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		Later(func() { f(args) })
		return nil
	})
}

// Await calls f through [Later] with the value of a promise.
func Await(promise app.Value, f func(app.Value)) {
	promise.Then(func(value app.Value) { Later(func() { f(value) }) })
}

// AfterDrawing runs f once the elements show the present state. Before the page is live it does nothing.
func AfterDrawing(f func()) {
	if page.ctx != nil {
		page.ctx.Defer(func(app.Context) { f() })
	}
}

// Panels keep components mounted while they are hidden, with their editors and scroll positions.
type Panels map[string]app.UI

// Content returns the content of a panel. While the panel is hidden, that is the mounted component
// itself, which go-app then leaves alone. build must always give a component of one type.
func (p Panels) Content(name string, shown bool, build func() app.UI) app.UI {
	if !shown {
		return p[name]
	}
	component := build()
	if p[name] == nil {
		p[name] = component
	}
	return component
}

// Glue calls a function of web/glue/page.ts.
func Glue(function string, args ...any) app.Value {
	return app.Window().Get("dxplay").Call(function, args...)
}

// BytesToJS copies data to a Uint8Array.
func BytesToJS(data []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}
