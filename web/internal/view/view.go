// Package view holds the page's components, a file for each.
//
// A component takes plain data from package model, and in its field Do the few operations that it
// may call. It reaches nothing else, and is drawn again only when its data changes.
package view

import (
	"fmt"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// when returns the value if the condition holds, and otherwise zero, which go-app leaves out.
func when[T any](condition bool, value T) (otherwise T) {
	if condition {
		return value
	}
	return otherwise
}

// milliseconds is as exact as a browser's clock.
func milliseconds(d time.Duration) string {
	if d < 100*time.Microsecond {
		return "<0.1 ms"
	}
	return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
}

// empty says why a view has nothing to show.
func empty(why string) app.HTMLP { return app.P().Class("empty").Text(why) }

// placeButton returns a button that moves the cursor to a place, or nil if the place has no line.
func placeButton(place playground.Place, goTo func(playground.Place)) app.UI {
	if place.Line == 0 {
		return nil
	}
	label := fmt.Sprintf("%s:%d:%d", place.File, place.Line, max(place.Column, 1))
	return ui.Button(label, func() { goTo(place) }).Class("place mono")
}

// subjectPicker chooses between the opened file and the output. It is nil if there is no such choice.
func subjectPicker(subject model.Subject, showOutput func(bool)) app.UI {
	if subject.OutputName == "" {
		return nil
	}
	files := []playground.Choice{{Label: "Opened file"}, {Value: "output", Label: subject.OutputName}}
	set := func(value string) { showOutput(value != "") }
	return ui.DropDown("Container to show", set, ui.Items(files, when(subject.ShowsOutput, "output"))...)
}

// underPicker puts a view below the choice of file, if there is one.
func underPicker(picker, content app.UI) app.UI {
	return app.Div().Class("stack").Body(when[app.UI](picker != nil, app.Div().Class("bar").Body(picker)), content)
}
