package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// This file has the controls that report while the user is still typing or dragging.

// onInput reads the value and draws the page in one go. Otherwise a late drawing would put back a value from before the last key.
func onInput(input app.HTMLInput, label string, set func(string)) app.HTMLInput {
	return input.Aria("label", label).OnInput(func(ctx app.Context, _ app.Event) {
		Later(func() { set(ValueOf(ctx)) })
	}, label)
}

// LiveInput is a TextInput that also reports each keystroke.
func LiveInput(label, value string, set func(string)) app.HTMLInput {
	return onInput(TextInput(label, value, set), label, set)
}

// Slider picks a whole number from 1 to most.
func Slider(label string, value, most int, set func(int)) app.UI {
	return &slider{Label: label, Value: value, Most: most, Set: set}
}

// A slider sets its value after its range, since go-app sets attributes in any order and a browser clamps the value.
type slider struct {
	app.Compo
	Label       string
	Value, Most int
	Set         func(int)
}

func (s *slider) Render() app.UI {
	return onInput(app.Input().Type("range").Min(1), s.Label, func(text string) {
		value, _ := strconv.Atoi(text)
		s.Set(value)
	})
}

func (s *slider) OnMount(ctx app.Context) { s.OnUpdate(ctx) }

func (s *slider) OnUpdate(app.Context) {
	s.JSValue().Set("max", s.Most)
	s.JSValue().Set("value", s.Value)
}
