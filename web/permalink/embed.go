package permalink

import (
	"net/url"
	"slices"
	"strings"
)

// An Embed is how an author wants an embed to look. It is the query of embed.html, and no part of the link's state.
// A reader passes over names that it does not know.
type Embed struct {
	// Panes lists what is shown: InputPane, and OutputPane or the names of up to two views. None means the input and the output.
	Panes []string
	// Theme is "light" or "dark". With "" the embed follows the reader's system.
	Theme string
	// Options lists the flags of the options that have a control in the bar. None means the shader model.
	Options []string
}

// The panes that are not named after a view.
const (
	InputPane  = "input"
	OutputPane = "output" // the link's own view
)

// Query spells e with its "?", or is "" if nothing is chosen.
func (e Embed) Query() string {
	var fields []string
	for _, field := range [][2]string{{"panes", strings.Join(e.Panes, ",")}, {"theme", e.Theme}, {"options", strings.Join(e.Options, ",")}} {
		if field[1] != "" {
			fields = append(fields, field[0]+"="+field[1])
		}
	}
	if fields == nil {
		return ""
	}
	return "?" + strings.Join(fields, "&")
}

// ParseEmbed reads what [Embed.Query] wrote.
func ParseEmbed(query string) Embed {
	values, _ := url.ParseQuery(strings.TrimPrefix(query, "?")) // a faulty field is left out, and the rest still count
	list := func(name string) []string {
		return slices.DeleteFunc(strings.Split(values.Get(name), ","), func(item string) bool { return item == "" })
	}
	return Embed{Panes: list("panes"), Theme: values.Get("theme"), Options: list("options")}
}
