package playground

import (
	"cmp"
	"fmt"
	"time"

	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/plugin/host"
)

// DefaultPluginTimeout is the time that each call of a plugin file has, unless the request says otherwise.
const DefaultPluginTimeout = 10 * time.Second

// A PluginInfo is what a plugin states about itself.
type PluginInfo struct {
	Name, Version string
	TakesArgs     bool
	Passes        []PluginPass
	Analyses      []string
}

// A PluginPass is a pass of a plugin.
type PluginPass struct {
	Pass
	Before string // the built-in pass that it precedes in the default pipeline; empty if it runs only by name
}

// Plugins loads the request's plugins, files first, checks their arguments, and describes them. It runs no pass.
func Plugins(request Request) ([]PluginInfo, Diagnostics) {
	j := &job{request: &request}
	j.step(pluginsStep, j.loadPlugins)
	if j.failed() {
		return nil, j.result.Diagnostics
	}
	var infos []PluginInfo
	for _, p := range j.plugins.Plugins {
		info := PluginInfo{Name: p.Name, Version: p.Version, TakesArgs: p.TakesArgs}
		for _, pass := range p.Passes {
			info.Passes = append(info.Passes, PluginPass{Pass{pass.Name, pass.Doc}, host.Before(pass.At)})
		}
		for _, analysis := range p.Analyses {
			info.Analyses = append(info.Analyses, analysis.Name)
		}
		infos = append(infos, info)
	}
	return infos, nil
}

func (j *job) loadPlugins() error {
	r := j.request
	j.plugins = host.New(cmp.Or(r.PluginTimeout, DefaultPluginTimeout))
	for _, file := range r.PluginFiles {
		err := checkFiles(file)
		if err == nil {
			err = j.plugins.LoadFile(file.Name, file.Data, r.PluginCache)
		}
		if err != nil {
			return j.withLog(&ir.Error{Message: "cannot load the plugin: " + err.Error(), Location: ir.Location{File: file.Name}})
		}
	}
	for _, p := range r.Plugins {
		if err := j.plugins.Register(p); err != nil {
			return fmt.Errorf("cannot register the plugin %q: %w", p.Name, err)
		}
	}
	if err := j.plugins.Require(r.NeededPlugins); err != nil {
		return err
	}
	if err := j.plugins.SetArgs(r.PluginArgs); err != nil {
		return j.withLog(ir.Errorf(0, "%v", err))
	}
	return nil
}

// withLog adds what the plugins printed to an error that no pass will report.
func (j *job) withLog(err *ir.Error) error {
	if log := j.plugins.TakeLog(); log != "" {
		return err.WithNote(0, "it printed: %s", log)
	}
	return err
}

func (r *Request) hasPlugins() bool {
	return len(r.PluginFiles)+len(r.Plugins)+len(r.NeededPlugins)+len(r.PluginArgs) > 0
}
