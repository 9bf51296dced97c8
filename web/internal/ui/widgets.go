package ui

import (
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Each returns what f makes of each item, such as a row of a table.
func Each[Item, Result any](items []Item, f func(Item) Result) []Result {
	results := make([]Result, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

// ValueOf returns what is typed or chosen in the control that an event is from.
func ValueOf(ctx app.Context) string { return ctx.JSSrc().Get("value").String() }

// Keys returns a handler of keydown. If press reports that it has used the key, the browser does not use it too.
func Keys(press func(key string) (used bool)) app.EventHandler {
	return func(_ app.Context, e app.Event) {
		used := press(e.Get("key").String())
		if used {
			e.PreventDefault()
		}
	}
}

// Button is a button with text.
func Button(label string, press func(), scope ...any) app.HTMLButton {
	return app.Button().Text(label).OnClick(func(app.Context, app.Event) { press() }, append(scope, label)...)
}

// PopoverButton opens and closes the popover with the given ID.
func PopoverButton(label, id string) app.HTMLButton {
	return app.Button().Text(label).Attr("popovertarget", id)
}

// Closing makes a button close the popover with the given ID, as an item of a menu does.
func Closing(id string, button app.HTMLButton) app.HTMLButton {
	return button.Attr("popovertarget", id).Attr("popovertargetaction", "hide")
}

// Popover floats over the page while it is open.
func Popover(id, label string, body ...app.UI) app.HTMLDiv {
	return app.Div().ID(id).Attr("popover", "auto").Role("group").Aria("label", label).Body(body...)
}

// OnToggle reports when a popover opens or closes.
func OnToggle(popover app.HTMLDiv, report func(open bool)) app.HTMLDiv {
	return popover.On("toggle", func(_ app.Context, e app.Event) { report(e.Get("newState").String() == "open") })
}

// Field puts a label before a control.
func Field(label string, control app.UI) app.HTMLLabel {
	return app.Label().Class("field").Body(app.Span().Text(label), control)
}

// TextInput reports its text on Enter, or when it loses the focus.
func TextInput(label, value string, set func(string)) app.HTMLInput {
	return app.Input().Type("text").Class("mono").Spellcheck(false).Attr("autocomplete", "off").Aria("label", label).Value(value).
		OnChange(func(ctx app.Context, _ app.Event) { set(strings.TrimSpace(ValueOf(ctx))) }, label)
}

// Copyable shows text that the user may select but not change.
func Copyable(label, text string) app.HTMLInput {
	return app.Input().Type("text").Class("mono").Attr("readonly", true).Aria("label", label).Value(text).
		OnFocus(func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") })
}

// Checkbox has a label for screen readers only.
func Checkbox(label string, on bool, set func(bool), scope ...any) app.HTMLInput {
	return app.Input().Type("checkbox").Aria("label", label).Checked(on).
		OnChange(func(ctx app.Context, _ app.Event) { set(ctx.JSSrc().Get("checked").Bool()) }, append(scope, label)...)
}

// CheckField is a checkbox with its label after it.
func CheckField(label string, on bool, set func(bool), scope ...any) app.HTMLLabel {
	return app.Label().Class("field check").Body(Checkbox(label, on, set, scope...), app.Text(label))
}

// FileButton opens the file dialog. The glue reports the files under the input's ID.
func FileButton(id, text, label string) app.UI {
	return app.Label().Class("button").Attr("title", label).Body(
		app.Text(text),
		app.Input().ID(id).Class("unseen").Type("file").Multiple(true).Aria("label", label))
}

// Items are the options of a drop-down list.
func Items(all []playground.Choice, chosen string) []app.UI {
	return Each(all, func(c playground.Choice) app.UI {
		return app.Option().Value(c.Value).Selected(c.Value == chosen).Text(c.Label)
	})
}

// DropDown is a drop-down list with a label for screen readers only.
func DropDown(label string, set func(string), items ...app.UI) app.HTMLSelect {
	return app.Select().Aria("label", label).Body(items...).
		OnChange(func(ctx app.Context, _ app.Event) { set(ValueOf(ctx)) }, label)
}

// Picker is a labelled drop-down list. It adds the chosen value if it lacks it, since a link may hold any.
func Picker(label string, all []playground.Choice, chosen string, set func(string)) app.UI {
	if !slices.ContainsFunc(all, func(known playground.Choice) bool { return known.Value == chosen }) {
		all = append(slices.Clip(all), playground.Choice{Value: chosen, Label: chosen})
	}
	return Field(label, DropDown(label, set, Items(all, chosen)...))
}

// Divider parts two panes. web/glue/dividers.ts moves it, and keeps its place under the name share.
func Divider(share, label string) app.HTMLDiv {
	return app.Div().Class("divider").DataSet("share", share).Role("separator").TabIndex(0).
		Aria("label", label).Aria("orientation", "vertical").Aria("valuenow", 50)
}

// Table has a heading for each column, and rows of cells.
func Table(headings []string, rows [][]app.UI) app.UI {
	head := Each(headings, func(heading string) app.UI { return app.Th().Attr("scope", "col").Text(heading) })
	body := Each(rows, func(cells []app.UI) app.UI { return app.Tr().Body(cells...) })
	return app.Table().Body(app.THead().Body(app.Tr().Body(head...)), app.TBody().Body(body...))
}

// Cells are a table's cells that hold text.
func Cells(texts ...string) []app.UI {
	return Each(texts, func(text string) app.UI { return app.Td().Text(text) })
}

// UntilLoaded keeps the prerendered page's controls, which do nothing, out of reach.
func UntilLoaded(controls app.HTMLDiv) app.HTMLDiv {
	if app.IsServer {
		return controls.Attr("inert", "")
	}
	return controls
}
