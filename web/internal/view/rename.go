package view

import (
	"strings"

	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const nameFieldID = "new-name"

// nameField stands in for a name while it is edited. Enter or leaving the field renames, and Escape does not.
// scope identifies what is renamed.
func nameField(label, name, scope string, rename func(string), end func()) app.UI {
	// go-app would put the name back at each drawing if it were the element's value.
	return app.Input().ID(nameFieldID).Type("text").Spellcheck(false).Attr("autocomplete", "off").
		Aria("label", label).DataSet("name", name).
		OnKeyDown(func(ctx app.Context, e app.Event) {
			switch field := ctx.JSSrc(); e.Get("key").String() {
			case "Escape":
				e.PreventDefault() // or a popover would close too
				field.Set("value", field.Get("dataset").Get("name"))
				leave(field)
			case "Enter":
				e.PreventDefault() // or it would press the button that gets the focus
				leave(field)
			}
		}).
		OnBlur(func(ctx app.Context, _ app.Event) {
			field := ctx.JSSrc()
			if typed := strings.TrimSpace(field.Get("value").String()); typed != field.Get("dataset").Get("name").String() {
				rename(typed)
			}
			end()
		}, scope)
}

// leave ends the editing, and gives the focus to the button that takes the field's place.
func leave(field app.Value) {
	row := field.Get("parentElement")
	field.Call("blur")
	ui.AfterDrawing(func() {
		if button := row.Call("querySelector", "button"); button.Truthy() {
			button.Call("focus")
		}
	})
}

// focusNameField fills the field that is about to be drawn, and selects the name up to its extension.
func focusNameField() {
	ui.AfterDrawing(func() {
		field := app.Window().GetElementByID(nameFieldID)
		if !field.Truthy() {
			return
		}
		name := field.Get("dataset").Get("name").String()
		field.Set("value", name)
		field.Call("focus")
		stem, _, _ := strings.Cut(name, ".")
		field.Call("setSelectionRange", 0, len([]rune(stem)))
	})
}
