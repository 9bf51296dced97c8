package page

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// The names of the views. Links hold them, so they never change.
const (
	dxilTab    = "dxil"
	passesTab  = "passes"
	hexTab     = "hex"
	summaryTab = "summary"
	runTab     = "run"
)

var views = [...]choice{{dxilTab, "DXIL"}, {passesTab, "Passes"}, {hexTab, "Hex"}, {summaryTab, "Summary"}, {runTab, "Run"}}

func viewIndex(name string) int {
	return slices.IndexFunc(views[:], func(view choice) bool { return view.value == name })
}

func (p *Page) openView(name string) {
	if name == p.state.View {
		return
	}
	p.state.View = name
	p.source.mark()
	p.showHex()
	if p.origin.draft != "" {
		p.saveDraftSoon()
	}
	p.compile()
	p.refreshLink()
}

// showOutput brings up to date what go-app does not draw.
func (p *Page) showOutput() {
	p.source.showProblems(p.problems(), p.open.Name)
	switch p.state.View {
	case dxilTab:
		p.showDXIL()
	case passesTab:
		p.showDiff()
	case hexTab:
		p.showHex()
	}
}

func (p *Page) hexData() []byte {
	if opened := p.open.binary; opened != nil && !p.hexOfOutput {
		return opened
	}
	return p.compiled.shown.Container
}

func (p *Page) showHex() {
	if data := p.hexData(); data != nil && p.state.View == hexTab {
		p.hex.show(data)
		p.syncLists()
	}
}

// syncLists fits the Hex view's lists to their elements, once those are drawn.
func (p *Page) syncLists() {
	p.afterDrawing(func() {
		if fields, bytes := p.hex.fields.sync(), p.hex.bytes.sync(); fields || bytes {
			p.later(func() {})
		}
	})
}

func (p *Page) renderHex() app.UI {
	var source app.UI
	if p.open.binary != nil {
		files := []choice{{"", "Opened file"}, {"output", "Compiled output"}}
		source = dropDown("Bytes to show", func(value string) {
			p.hexOfOutput = value != ""
			p.showHex()
		}, optionsFor(files, when(p.hexOfOutput, "output"))...)
	}
	if p.hexData() == nil {
		return app.Div().Body(when[app.UI](source != nil, app.Div().Class("bar").Body(source)), p.renderNoContainer())
	}
	p.syncLists()
	return p.hex.render(source)
}

func (p *Page) renderNoContainer() app.UI {
	text := "There is no container, because the pipeline stops before dxil-embed. Passes can reset it."
	if c := &p.compiled; c.shownView != p.state.View {
		text = ""
	} else if c.latest.Diagnostics.Failed() {
		text = "There is no container, because the input did not compile."
	}
	return app.P().Class("empty").Text(text)
}

func (p *Page) renderViewTabs() app.UI {
	tabs := make([]app.UI, len(views))
	for i, view := range views {
		chosen := view.value == p.state.View
		tabs[i] = button(view.text, func() { p.openView(view.value) }).ID("tab-"+view.value).
			Role("tab").Aria("selected", chosen).Aria("controls", "view").TabIndex(when(!chosen, -1))
	}
	return untilLoaded(app.Div().Class("tabs")).Body(
		app.Div().Role("tablist").Aria("label", "Views").Body(tabs...).OnKeyDown(p.onTabKey),
		app.Span().Class("stale warning").Hidden(!p.compiled.stale).Text("Out of date"))
}

func (p *Page) onTabKey(_ app.Context, e app.Event) {
	if i, known := moveByKey(e.Get("key").String(), viewIndex(p.state.View), 0, 0, len(views)); known {
		e.PreventDefault()
		p.openView(views[i].value)
		byID("tab-" + views[i].value).Call("focus")
	}
}

// renderOutput draws only the open view, but keeps the elements that hold the others' editors.
func (p *Page) renderOutput() app.UI {
	view := p.state.View
	var hex, summary app.UI
	switch view {
	case hexTab:
		hex = p.renderHex()
	case summaryTab:
		summary = p.renderSummary()
	}
	panel := func(name string, body ...app.UI) app.UI {
		return app.Div().Class("view").Hidden(name != view).Body(body...)
	}
	return app.Section().Class("pane").Aria("label", "Output").Body(
		p.renderViewTabs(),
		app.Div().ID("view").Class("stack").Role("tabpanel").Aria("labelledby", "tab-"+view).
			Aria("busy", p.compiled.asked != p.compiled.answered || view == runTab && p.run.running).Body(
			panel(dxilTab, p.renderDXIL()...),
			panel(passesTab, p.renderPasses(view == passesTab)...),
			panel(hexTab, hex),
			panel(summaryTab, summary),
			panel(runTab, p.renderRun(view == runTab)...)))
}
