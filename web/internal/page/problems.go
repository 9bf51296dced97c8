package page

import (
	"fmt"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const maxProblemsListed = 100

// problems are the compile's diagnostics, and in the Run view those that the run adds.
func (p *Page) problems() playground.Diagnostics {
	compile := p.compiled.latest.Diagnostics
	all := slices.Clip(compile)
	if p.state.View != runTab || p.compiled.latest.Container == nil {
		return all
	}
	for _, d := range p.run.result.Diagnostics {
		if !slices.ContainsFunc(compile, func(c playground.Diagnostic) bool { return c.Message == d.Message && c.Place == d.Place }) {
			all = append(all, d)
		}
	}
	return all
}

func (p *Page) renderProblems() app.UI {
	problems := p.problems()
	var items []app.UI
	for _, d := range problems[:min(len(problems), maxProblemsListed)] {
		message := d.Message + when(d.Rule != "", " ["+d.Rule+"]")
		items = append(items, p.renderProblem(string(d.Severity), message, p.renderWhere(d)))
		for _, note := range d.Notes {
			items = append(items, p.renderProblem("note", note.Message, p.renderPlace(note.Place)))
		}
	}
	if rest := len(problems) - maxProblemsListed; rest > 0 {
		items = append(items, p.renderProblem("note", "and "+count(rest, "more problem"), nil))
	}
	var hint app.UI
	if len(problems) > 0 && strings.Contains(problems[0].Message, "looks like HLSL") {
		hint = app.P().Class("hint").Body(app.A().Href("guide.html#clang").Target("_blank").Text("How to get IR out of Clang"))
	}
	return app.Div().ID("problems").Class("problems").Role("group").Aria("label", "Problems").TabIndex(0).
		Hidden(len(problems) == 0).Body(hint, app.Ul().Body(items...))
}

func (p *Page) renderProblem(severity, message string, where app.UI) app.UI {
	return app.Li().Body(
		app.Strong().Class(severity).Text(severity),
		app.P().Body(where, app.Text(message)))
}

// renderWhere returns a button that goes to a problem's bytes, or else to its line.
func (p *Page) renderWhere(d playground.Diagnostic) app.UI {
	if len(d.Bytes) == 0 {
		return p.renderPlace(d.Place)
	}
	offset := d.Bytes[0].Offset
	return button(fmt.Sprintf("offset 0x%X", offset), func() { p.showByte(d.File, offset) }, d.File).Class("place mono")
}

// renderPlace returns a button that moves the cursor to a place, or nil if the place has no line.
func (p *Page) renderPlace(place playground.Place) app.UI {
	if place.Line == 0 {
		return nil
	}
	label := fmt.Sprintf("%s:%d:%d", place.File, place.Line, max(place.Column, 1))
	return button(label, func() { p.goTo(place) }).Class("place mono")
}

func (p *Page) goTo(place playground.Place) {
	switch d := p.documentNamed(place.File); {
	case d != nil:
		if d != p.open {
			p.showDocument(d)
		}
		p.afterDrawing(func() { p.source.goTo(place) })
	case place.File == pipelineName:
		p.run.showFile = true
		p.afterDrawing(func() { p.run.editor.goTo(place) })
	}
}
