package view

import (
	"strings"

	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Plugins is the button and the popover that load plugins and take their arguments.
type Plugins struct {
	app.Compo
	model.Plugins
	Do interface {
		ShowPlugins(bool)
		LoadExamplePlugin(examples.Plugin)
		UsePlugin(name string, on bool)
		SetPluginArgs(name string, args []string)
	}
}

// Render draws the button and the popover.
func (v *Plugins) Render() app.UI {
	var items []app.UI
	for _, name := range v.Missing {
		items = append(items, app.Li().Body(
			app.P().Class("warning").Text(name+" is needed, and not loaded. A link or a workspace holds no plugin's code."),
			ui.Button("Do without "+name, func() { v.Do.UsePlugin(name, false) })))
	}
	items = append(items, ui.Each(v.Loaded, v.renderPlugin)...)
	offers := ui.Each(examples.Plugins, func(example examples.Plugin) app.UI {
		return app.Li().Body(
			ui.Button("Load "+example.Name, func() { v.Do.LoadExamplePlugin(example) }),
			app.Span().Class("faint").Text(example.About))
	})
	popover := ui.Popover("plugins", "Plugins",
		app.H2().Text("Pass plugins"),
		app.Ul().Class("loaded").Hidden(len(items) == 0).Body(items...),
		app.Div().Class("bar").Body(
			ui.FileButton(string(model.AsPlugin), "Load a .wasm file…", "Load a plugin file"),
			app.Span().Role("status").Class("faint").Text(when(v.Loading, "Loading…"))),
		app.P().Role("alert").Class("error").Hidden(v.Fault == "").Text(v.Fault),
		app.H2().Text("Examples"),
		app.Ul().Class("offers").Body(offers...))
	return app.Div().Class("contents").Body(
		ui.PopoverButton("Plugins"+when(v.InUse, " •"), "plugins"),
		ui.OnToggle(popover, v.Do.ShowPlugins))
}

func (v *Plugins) renderPlugin(plugin model.Plugin) app.UI {
	name := plugin.Name
	var parts []string
	for _, pass := range plugin.Passes {
		parts = append(parts, "pass "+pass.Name+when(pass.Before == "", " (by name only)"))
	}
	for _, analysis := range plugin.Analyses {
		parts = append(parts, "analysis "+analysis)
	}
	args := ui.TextInput("Arguments of "+name, strings.Join(plugin.Args, " "), func(text string) {
		v.Do.SetPluginArgs(name, strings.Fields(text))
	})
	return app.Li().Body(
		ui.CheckField(strings.TrimSpace("Use "+name+" "+plugin.Version), plugin.Used, func(on bool) { v.Do.UsePlugin(name, on) }),
		app.P().Class("faint").Text(strings.Join(parts, ", ")),
		ui.Field("Arguments", args.Attr("placeholder", "with spaces between them")).Hidden(!plugin.Used || !plugin.TakesArgs))
}
