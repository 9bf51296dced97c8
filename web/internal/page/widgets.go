package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// go-app keeps an element's old handler unless the handler's code or scope differs. So each widget
// puts its label in the scope, and a caller adds whatever else its closure captures.

func button(label string, press func(), scope ...any) app.HTMLButton {
	return app.Button().Text(label).OnClick(func(app.Context, app.Event) { press() }, append(scope, label)...)
}

// popoverButton opens and closes the popover with the given ID.
func popoverButton(label, id string) app.HTMLButton {
	return app.Button().Text(label).Attr("popovertarget", id)
}

func popover(id, label string, body ...app.UI) app.HTMLDiv {
	return app.Div().ID(id).Attr("popover", "auto").Role("group").Aria("label", label).Body(body...)
}

func field(label string, control app.UI) app.HTMLLabel {
	return app.Label().Class("field").Body(app.Span().Text(label), control)
}

// textInput reports its text on Enter, or when it loses the focus.
func textInput(label, value string, set func(string)) app.HTMLInput {
	return app.Input().Type("text").Class("mono").Spellcheck(false).Attr("autocomplete", "off").Aria("label", label).Value(value).
		OnChange(func(ctx app.Context, _ app.Event) {
			set(strings.TrimSpace(ctx.JSSrc().Get("value").String()))
		}, label)
}

// copyable shows text that the user may select but not change.
func copyable(label, text string) app.HTMLInput {
	return app.Input().Type("text").Class("mono").Attr("readonly", true).Aria("label", label).Value(text).
		OnFocus(func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") })
}

func checkbox(label string, on bool, set func(bool), scope ...any) app.HTMLInput {
	return app.Input().Type("checkbox").Aria("label", label).Checked(on).
		OnChange(func(ctx app.Context, _ app.Event) { set(ctx.JSSrc().Get("checked").Bool()) }, append(scope, label)...)
}

func checkField(label string, on bool, set func(bool), scope ...any) app.HTMLLabel {
	return app.Label().Class("field check").Body(checkbox(label, on, set, scope...), app.Text(label))
}

// fileButton opens the file dialog. The glue reports the files under the input's ID.
func fileButton(id, text, label string) app.UI {
	return app.Label().Class("button").Attr("title", label).Body(
		app.Text(text),
		app.Input().ID(id).Class("unseen").Type("file").Multiple(true).Aria("label", label))
}

type choice struct{ value, text string }

func choices(defaultText string, values ...string) []choice {
	all := []choice{{"", defaultText}}
	for _, value := range values {
		all = append(all, choice{value, value})
	}
	return all
}

func optionsFor(all []choice, chosen string) []app.UI {
	options := make([]app.UI, len(all))
	for i, c := range all {
		options[i] = app.Option().Value(c.value).Selected(c.value == chosen).Text(c.text)
	}
	return options
}

func dropDown(label string, set func(string), options ...app.UI) app.HTMLSelect {
	return app.Select().Aria("label", label).Body(options...).
		OnChange(func(ctx app.Context, _ app.Event) { set(ctx.JSSrc().Get("value").String()) }, label)
}

// A picker is a labelled drop-down list. As a component, it is drawn again only when its exported fields change.
type picker struct {
	app.Compo
	Label, Chosen string
	Choices       []choice
	set           func(string)
}

func (c *picker) Render() app.UI {
	all := c.Choices
	if !slices.ContainsFunc(all, func(known choice) bool { return known.value == c.Chosen }) {
		all = append(slices.Clip(all), choice{c.Chosen, c.Chosen}) // a link may hold any value
	}
	return field(c.Label, dropDown(c.Label, c.set, optionsFor(all, c.Chosen)...))
}

func table(headings []string, rows [][]app.UI) app.UI {
	head := make([]app.UI, len(headings))
	for i, heading := range headings {
		head[i] = app.Th().Attr("scope", "col").Text(heading)
	}
	body := make([]app.UI, len(rows))
	for i, cells := range rows {
		body[i] = app.Tr().Body(cells...)
	}
	return app.Table().Body(app.THead().Body(app.Tr().Body(head...)), app.TBody().Body(body...))
}

func cells(texts ...string) []app.UI {
	row := make([]app.UI, len(texts))
	for i, text := range texts {
		row[i] = app.Td().Text(text)
	}
	return row
}

// when returns the value if the condition holds, and otherwise zero, which go-app leaves out.
func when[T any](condition bool, value T) (otherwise T) {
	if condition {
		return value
	}
	return otherwise
}

// count writes a number of things, as in "1 byte" or "1,024 bytes".
func count(n int, thing string) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	if n == 1 {
		return text + " " + thing
	}
	return text + " " + thing + when(strings.HasSuffix(thing, "s"), "e") + "s"
}

// splitList reads a list with commas or spaces between its items. It gives nil for none.
func splitList(text string) []string {
	items := strings.Fields(strings.ReplaceAll(text, ",", " "))
	return when(len(items) > 0, items)
}
