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

// showsOpened reports whether Hex and Summary are about the file in the editor, as it was opened.
func (p *Page) showsOpened() bool { return p.open.binary != nil && !p.showsOutput }

func (p *Page) hexData() ([]byte, damage) {
	if p.showsOpened() {
		return p.open.binary, damageOf(p.open.verdict)
	}
	return p.compiled.shown.Container, nil
}

func (p *Page) showHex() {
	if data, damage := p.hexData(); data != nil && p.state.View == hexTab {
		p.hex.show(data)
		p.hex.mark(damage)
		p.syncLists()
	}
}

// showByte opens Hex on a byte of an opened file.
func (p *Page) showByte(file string, offset int) {
	d := p.documentNamed(file)
	if d == nil {
		return
	}
	p.showsOutput = false
	p.openView(hexTab)
	p.showDocument(d)
	p.hex.chooseByte(offset)
}

// syncLists fits the Hex view's lists to their elements, once those are drawn.
func (p *Page) syncLists() {
	p.afterDrawing(func() {
		if fields, bytes := p.hex.fields.sync(), p.hex.bytes.sync(); fields || bytes {
			p.later(func() {})
		}
	})
}

// outputName tells what was built from an opened file.
func (p *Page) outputName() string {
	if p.rebuilds() {
		return "Rebuilt container"
	}
	return "Compiled output"
}

// renderSourcePicker chooses between the opened file and the output. It is nil if no file was opened.
func (p *Page) renderSourcePicker() app.UI {
	if p.open.binary == nil {
		return nil
	}
	files := []choice{{"", "Opened file"}, {"output", p.outputName()}}
	return dropDown("Container to show", func(value string) {
		p.showsOutput = value != ""
		p.showHex()
	}, optionsFor(files, when(p.showsOutput, "output"))...)
}

// underPicker puts a view below the choice of file, if there is one.
func underPicker(picker, view app.UI) app.UI {
	return app.Div().Class("stack").Body(when[app.UI](picker != nil, app.Div().Class("bar").Body(picker)), view)
}

func (p *Page) renderHex() app.UI {
	if data, _ := p.hexData(); data == nil {
		return underPicker(p.renderSourcePicker(), p.renderNoContainer())
	}
	p.syncLists()
	return p.hex.render(p.renderSourcePicker())
}

func (p *Page) renderNoContainer() app.UI {
	c := &p.compiled
	return app.P().Class("empty").Text(when(c.shownView == p.state.View, whyNoContainer(&c.latest.Result)))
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
