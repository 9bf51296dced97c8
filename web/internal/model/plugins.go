package model

import (
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/worker"
)

// plugins are those that the user has loaded in this tab. The state only names those that it uses,
// so neither a link nor a workspace can bring in code.
type plugins struct {
	loaded  []loadedPlugin
	loading int
	shown   bool // their popover is open
	fault   string
	// isOneDropped says that the options may still name the passes of a plugin that the state no longer uses.
	isOneDropped bool
}

type loadedPlugin struct {
	playground.PluginInfo
	file playground.File
}

func (p *plugins) index(name string) int {
	return slices.IndexFunc(p.loaded, func(l loadedPlugin) bool { return l.Name == name })
}

// pluginsInUse returns those of the state's plugins that are loaded, in the state's order.
func (m *Model) pluginsInUse() (used []loadedPlugin) {
	for _, name := range m.state.Plugins {
		if i := m.plugins.index(name); i >= 0 {
			used = append(used, m.plugins.loaded[i])
		}
	}
	return used
}

// Plugins is what the popover of plugins shows.
type Plugins struct {
	InUse   bool
	Missing []string // the state needs them, and they are not loaded
	Loaded  []Plugin
	Loading bool
	Fault   string
}

// A Plugin is one that is loaded.
type Plugin struct {
	playground.PluginInfo
	Used bool
	Args []string
}

// Plugins returns the content of the popover of plugins.
func (m *Model) Plugins() Plugins {
	p := Plugins{InUse: len(m.state.Plugins) > 0, Loading: m.plugins.loading > 0, Fault: m.plugins.fault}
	p.Missing = dropping(m.state.Plugins, func(name string) bool { return m.plugins.index(name) >= 0 })
	for _, loaded := range m.plugins.loaded {
		used := slices.Contains(m.state.Plugins, loaded.Name)
		p.Loaded = append(p.Loaded, Plugin{loaded.PluginInfo, used, m.pluginArgs(loaded.Name)})
	}
	return p
}

// ShowPlugins says whether the popover of plugins is open.
func (m *Model) ShowPlugins(shown bool) { m.plugins.shown = shown }

// loadPlugin replaces any plugin of the same name, which is how its author tries a new build.
func (m *Model) loadPlugin(file playground.File) {
	p := &m.plugins
	p.loading++
	p.fault = ""
	worker.Call(m.compiler, "", service.DescribePlugin, file, func(reply service.Plugin, err error) {
		p.loading--
		if err != nil {
			reply.Error = err.Error()
		}
		if reply.Error != "" {
			m.pluginFailed(file.Name + ": " + reply.Error + ".")
			return
		}
		if i := p.index(reply.Name); i >= 0 {
			p.loaded[i] = loadedPlugin{reply.PluginInfo, file}
		} else {
			p.loaded = append(p.loaded, loadedPlugin{reply.PluginInfo, file})
		}
		m.flash("Loaded the plugin " + reply.Name + ".")
		m.UsePlugin(reply.Name, true)
	})
}

// pluginFailed shows a message in the popover, or in the notice if a file was dropped while that is closed.
func (m *Model) pluginFailed(message string) {
	if m.plugins.shown {
		m.plugins.fault = message
	} else {
		m.complain(message)
	}
}

// LoadExamplePlugin fetches a plugin from the site and loads it.
func (m *Model) LoadExamplePlugin(example examples.Plugin) {
	m.plugins.loading++
	m.host.Transfer.Fetch(example.Asset(), func(data []byte) {
		m.plugins.loading--
		if data == nil {
			m.pluginFailed(example.Name + " could not be fetched. The example plugins are not kept for use offline.")
			return
		}
		m.loadPlugin(playground.File{Name: example.Folder + ".wasm", Data: data})
	})
}

// UsePlugin adds a plugin to the state, or takes it out with its arguments and every mention of its passes.
func (m *Model) UsePlugin(name string, on bool) {
	s := &m.state
	if !on {
		s.Plugins = without(s.Plugins, name)
		m.SetPluginArgs(name, nil)
		m.plugins.isOneDropped = true
	} else if !slices.Contains(s.Plugins, name) {
		s.Plugins = append(slices.Clip(s.Plugins), name)
	}
	// Only a plugin that is loaded says which passes are its own. So a dropped one's are those that no other has.
	if m.plugins.isOneDropped && len(m.pluginsInUse()) == len(s.Plugins) {
		m.plugins.isOneDropped = false
		m.forgetUnknownPasses()
	}
	if on && m.unlistedPasses() != nil {
		m.notice = WhyUnlisted(m.unlistedPasses())
	}
}

// pluginArgs picks one plugin's arguments out of the request's, which have the form NAME,ARG.
func (m *Model) pluginArgs(name string) (own []string) {
	for _, arg := range m.state.Request.PluginArgs {
		if value, ok := strings.CutPrefix(arg, name+","); ok {
			own = append(own, value)
		}
	}
	return own
}

// SetPluginArgs replaces one plugin's arguments.
func (m *Model) SetPluginArgs(name string, own []string) {
	r := &m.state.Request
	r.PluginArgs = dropping(r.PluginArgs, func(arg string) bool { return strings.HasPrefix(arg, name+",") })
	for _, value := range own {
		r.PluginArgs = append(r.PluginArgs, name+","+value)
	}
}
