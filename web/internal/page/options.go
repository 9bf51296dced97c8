package page

import (
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const asInTheIR = "From the IR"

// setter returns a function that changes one option.
func setter[T any](p *Page, option *T) func(T) {
	return func(value T) {
		*option = value
		p.changed()
	}
}

func (p *Page) picker(label string, option *string, all []choice) app.UI {
	return &picker{Label: label, Chosen: *option, Choices: all, set: setter(p, option)}
}

func (p *Page) shaderModelPicker() app.UI {
	return p.picker("Shader model", &p.state.Request.ShaderModel,
		choices(asInTheIR, "6.0", "6.1", "6.2", "6.3", "6.4", "6.5", "6.6", "6.7", "6.8"))
}

func (p *Page) renderOptions() app.UI {
	r := &p.state.Request
	return untilLoaded(app.Div().Class("bar options")).Body(
		p.picker("Stage", &r.Stage,
			choices(asInTheIR, "compute", "vertex", "pixel", "geometry", "hull", "domain", "mesh", "amplification", "library")),
		p.shaderModelPicker(),
		p.picker("Validator version", &r.ValidatorVersion,
			choices(asInTheIR, "1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6", "1.7", "1.8", "1.9")),
		popoverButton("More options", "more").Class(when(hasMoreOptions(r), "in-use")),
		&moreOptions{Request: *r, page: p},
		p.renderPluginsButton(),
		p.renderPlugins(),
		p.renderDownloads())
}

func hasMoreOptions(r *playground.Request) bool {
	return r.Entry != "" || r.Triple != "" || len(r.Inputs)+len(r.Outputs) > 0 || r.Signing != playground.SignIfValid ||
		r.StripDebug || r.WarningsAsErrors || r.OnlyNeeded || r.Internalize
}

// moreOptions is drawn again only when Request changes.
type moreOptions struct {
	app.Compo
	Request playground.Request
	page    *Page
}

func (m *moreOptions) Render() app.UI {
	p := m.page
	r := &p.state.Request
	text := func(label, hint string, option *string) app.UI {
		return field(label, textInput(label, *option, setter(p, option)).Attr("placeholder", hint))
	}
	list := func(label, hint string, option *[]string) app.UI {
		set := func(text string) { setter(p, option)(splitSemantics(text)) }
		return field(label, textInput(label, strings.Join(*option, ", "), set).Attr("placeholder", hint))
	}
	check := func(label string, option *bool) app.UI { return checkField(label, *option, setter(p, option)) }
	return popover("more", "More options",
		text("Entry point", "the one that the IR marks", &r.Entry),
		text("Triple", "as in the IR", &r.Triple),
		p.picker("Signing", (*string)(&r.Signing), []choice{
			{string(playground.SignIfValid), "Sign if valid"}, {string(playground.SignAlways), "Always sign"},
			{string(playground.SignBypass), "Bypass digest"}, {string(playground.SignNever), "Leave unsigned"},
		}),
		check("Strip debug info", &r.StripDebug),
		check("Treat warnings as errors", &r.WarningsAsErrors),
		app.H2().Text("Semantics, where the IR has none"),
		list("Inputs", "POSITION, TEXCOORD0", &r.Inputs),
		list("Outputs", "SV_Position, COLOR", &r.Outputs),
		app.H2().Text("Linking"),
		check("Take only what is needed from libraries", &r.OnlyNeeded),
		check("Make what libraries define internal", &r.Internalize))
}

// splitSemantics splits at commas only: an item may be "float4 WORLD", or empty to keep its default.
func splitSemantics(text string) []string {
	items := strings.Split(text, ",")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return when(strings.Trim(text, ", ") != "", items)
}
