package page

import (
	"fmt"
	"path"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const pluginInput = "plugin-files"

// A shelf holds the plugins that the user has loaded in this tab. The state only names those that it
// uses, so neither a link nor a draft can bring in code.
type shelf struct {
	plugins []loadedPlugin
	loading int
	fault   string
}

type loadedPlugin struct {
	playground.PluginInfo
	file playground.File
}

func (s *shelf) index(name string) int {
	return slices.IndexFunc(s.plugins, func(l loadedPlugin) bool { return l.Name == name })
}

// requestWithPlugins is the state's request as a worker needs it.
func (p *Page) requestWithPlugins() playground.Request {
	r := p.currentState().Request
	r.NeededPlugins = p.state.Plugins
	for _, name := range p.state.Plugins {
		if i := p.shelf.index(name); i >= 0 {
			r.PluginFiles = append(r.PluginFiles, p.shelf.plugins[i].file)
		}
	}
	return r
}

// takePlugins loads the plugins among the files that the user opened, and returns the other files.
func (p *Page) takePlugins(files []playground.File, inputID string) (others []playground.File) {
	for _, file := range files {
		if inputID == pluginInput || strings.EqualFold(path.Ext(file.Name), ".wasm") {
			p.loadPlugin(file)
		} else {
			others = append(others, file)
		}
	}
	return others
}

// loadPlugin replaces any plugin of the same name, which is how its author tries a new build.
func (p *Page) loadPlugin(file playground.File) {
	s := &p.shelf
	s.loading, s.fault = s.loading+1, ""
	call(p.compiler, "", service.DescribePlugin, file, func(reply service.Plugin, err error) {
		s.loading--
		if err != nil {
			reply.Error = err.Error()
		}
		if reply.Error != "" {
			p.pluginFailed(file.Name + ": " + reply.Error + ".")
			return
		}
		if i := s.index(reply.Name); i >= 0 {
			s.plugins[i] = loadedPlugin{reply.PluginInfo, file}
		} else {
			s.plugins = append(s.plugins, loadedPlugin{reply.PluginInfo, file})
		}
		p.flash("Loaded the plugin " + reply.Name + ".")
		p.usePlugin(reply.Name, true)
	})
}

// pluginFailed shows a message in the popover, or in the notice if a file was dropped while that is closed.
func (p *Page) pluginFailed(message string) {
	if isOpen("plugins") {
		p.shelf.fault = message
	} else {
		p.notice = message
	}
}

func (p *Page) fetchPlugin(example examples.Plugin) {
	p.shelf.loading++
	glue("fetchAsset", examples.PluginAssetPrefix+example.Folder).Then(func(bytes app.Value) {
		p.later(func() {
			if p.shelf.loading--; bytes.IsNull() {
				p.pluginFailed(example.Name + " could not be fetched. The example plugins are not kept for use offline.")
				return
			}
			p.loadPlugin(playground.File{Name: example.Folder + ".wasm", Data: bytesFromJS(bytes)})
		})
	})
}

// usePlugin adds a plugin to the state, or takes it out with its arguments and every mention of its passes.
func (p *Page) usePlugin(name string, on bool) {
	s, r := &p.state, &p.state.Request
	switch {
	case on && !slices.Contains(s.Plugins, name):
		s.Plugins = append(slices.Clip(s.Plugins), name)
	case !on:
		s.Plugins = without(s.Plugins, name)
		r.PluginArgs = withPluginArgs(r.PluginArgs, name, nil)
		if i := p.shelf.index(name); i >= 0 {
			for _, pass := range p.shelf.plugins[i].Passes {
				r.Passes, r.Skip = without(r.Passes, pass.Name), without(r.Skip, pass.Name)
				r.StopAfter = when(r.StopAfter != pass.Name, r.StopAfter)
			}
		}
	}
	p.changed()
}

func without(list []string, unwanted string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(item string) bool { return item == unwanted })
}

// pluginArgs picks one plugin's arguments out of those of the form NAME,ARG.
func pluginArgs(all []string, name string) (own []string) {
	for _, arg := range all {
		if value, ok := strings.CutPrefix(arg, name+","); ok {
			own = append(own, value)
		}
	}
	return own
}

func withPluginArgs(all []string, name string, own []string) []string {
	all = slices.DeleteFunc(slices.Clone(all), func(arg string) bool { return strings.HasPrefix(arg, name+",") })
	for _, value := range own {
		all = append(all, name+","+value)
	}
	return all
}

// pluginPasses returns the passes of the plugins in use, in the order of loading.
func (p *Page) pluginPasses() (passes []playground.PluginPass) {
	for _, name := range p.state.Plugins {
		if i := p.shelf.index(name); i >= 0 {
			passes = append(passes, p.shelf.plugins[i].Passes...)
		}
	}
	return passes
}

func (p *Page) renderPluginsButton() app.UI {
	return popoverButton("Plugins"+when(len(p.state.Plugins) > 0, " •"), "plugins")
}

func (p *Page) renderPlugins() app.UI {
	s := &p.shelf
	var items, offers []app.UI
	for _, name := range p.state.Plugins {
		if s.index(name) < 0 {
			items = append(items, app.Li().Body(
				app.P().Class("warning").Text(name+" is needed, and not loaded. A link or a draft holds no plugin's code."),
				button("Do without "+name, func() { p.usePlugin(name, false) })))
		}
	}
	for _, loaded := range s.plugins {
		items = append(items, p.renderPlugin(loaded.PluginInfo))
	}
	for _, example := range examples.Plugins() {
		offers = append(offers, app.Li().Body(
			button("Load "+example.Name, func() { p.fetchPlugin(example) }),
			app.Span().Class("faint").Text(example.About)))
	}
	return popover("plugins", "Plugins",
		app.H2().Text("Pass plugins"),
		app.Ul().Class("loaded").Hidden(len(items) == 0).Body(items...),
		app.Div().Class("bar").Body(
			fileButton(pluginInput, "Load a .wasm file…", "Load a plugin file"),
			app.Span().Role("status").Class("faint").Text(when(s.loading > 0, "Loading…"))),
		app.P().Role("alert").Class("error").Hidden(s.fault == "").Text(s.fault),
		app.H2().Text("Examples"),
		app.Ul().Class("offers").Body(offers...))
}

func (p *Page) renderPlugin(info playground.PluginInfo) app.UI {
	name, r := info.Name, &p.state.Request
	used := slices.Contains(p.state.Plugins, name)
	var parts []string
	for _, pass := range info.Passes {
		parts = append(parts, "pass "+pass.Name+when(pass.Before == "", " (by name only)"))
	}
	for _, analysis := range info.Analyses {
		parts = append(parts, "analysis "+analysis)
	}
	args := textInput("Arguments of "+name, strings.Join(pluginArgs(r.PluginArgs, name), " "), func(text string) {
		setter(p, &r.PluginArgs)(withPluginArgs(r.PluginArgs, name, strings.Fields(text)))
	})
	return app.Li().Body(
		checkField(strings.TrimSpace(fmt.Sprint("Use ", name, " ", info.Version)), used, func(on bool) { p.usePlugin(name, on) }),
		app.P().Class("faint").Text(strings.Join(parts, ", ")),
		field("Arguments", args.Attr("placeholder", "with spaces between them")).Hidden(!used || !info.TakesArgs))
}
