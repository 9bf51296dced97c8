// Package host loads pass plugins for one compile, and runs their passes and analyses.
// It serves the root package, and may change in any release.
package host

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/dxplay/dxplay/compiler/internal/passes"
	"github.com/dxplay/dxplay/compiler/internal/protocol"
	"github.com/dxplay/dxplay/compiler/plugin"
)

// A Host holds the plugins of one compile.
type Host struct {
	Plugins []*Plugin // in the order of loading

	timeLimit time.Duration
	log       strings.Builder
	owners    map[stepName]*Plugin

	// The results of analyses are kept for as long as the module prints the same, whichever passes ran between.
	analyzed string
	results  map[string]json.RawMessage
}

// A stepName names a pass or an analysis. Its kind is protocol.RunPass or protocol.RunAnalysis.
type stepName struct{ kind, name string }

// New returns a host that gives each call of a plugin file that much time.
func New(timeLimit time.Duration) *Host {
	return &Host{timeLimit: timeLimit, owners: map[stepName]*Plugin{}}
}

// TakeLog returns what plugins have printed since it was last called.
func (h *Host) TakeLog() string {
	defer h.log.Reset()
	return h.log.String()
}

// LoadFile adds a WASI program. If cache names a folder, native code is kept there for later processes.
func (h *Host) LoadFile(name string, data []byte, cache string) error {
	if protocol.CompileFile == nil {
		return errors.New(`this program has no sandbox for plugin files: add import _ "github.com/dxplay/dxplay/compiler/plugin/sandbox"`)
	}
	program, err := protocol.CompileFile(data, cache)
	if err != nil {
		return err
	}
	return h.add(&Plugin{File: name, serve: func(call []byte, out, log io.Writer) error {
		return program.Run(call, out, log, h.timeLimitFor(call))
	}})
}

// Register adds a plugin that runs in this process.
func (h *Host) Register(p plugin.Plugin) error {
	return h.add(&Plugin{serve: func(call []byte, out, log io.Writer) error {
		return p.Serve(bytes.NewReader(call), out, log)
	}})
}

// add asks a plugin for its manifest, and checks that.
func (h *Host) add(p *Plugin) error {
	_, err := h.call(p, protocol.Call{Do: protocol.Describe}, "", &p.Manifest)
	switch {
	// The rest of another version's manifest need not decode.
	case p.API != protocol.Version && (err == nil || p.API != 0):
		return fmt.Errorf("it has API version %d, and this dxplay has version %d", p.API, protocol.Version)
	case err != nil:
		return fmt.Errorf("it %w", err)
	case !isName(p.Name):
		return badName("name", p.Name)
	}
	if twin := h.plugin(p.Name); twin != nil {
		return fmt.Errorf("two plugins are named %q; the first is %s", p.Name, twin.origin())
	}
	h.Plugins = append(h.Plugins, p)
	return cmp.Or(h.addSteps(p, protocol.RunPass, p.Passes), h.addSteps(p, protocol.RunAnalysis, p.Analyses))
}

func (p *Plugin) origin() string {
	if p.File == "" {
		return "registered in process"
	}
	return "in " + p.File
}

// isName keeps names usable in -passes and -plugin-arg.
func isName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	})
}

func badName(what, name string) error {
	return fmt.Errorf("its %s %q must be made of letters, digits, and - _ or a dot", what, name)
}

// addSteps notes that p owns some passes or analyses. It refuses a name that is not theirs alone.
func (h *Host) addSteps(p *Plugin, kind string, steps []protocol.Step) error {
	for _, step := range steps {
		isPass, owner := kind == protocol.RunPass, h.owners[stepName{kind, step.Name}]
		_, isPoint := anchors()[plugin.Point(step.At)]
		switch {
		case !isName(step.Name):
			return badName(kind, step.Name)
		case isPass && slices.ContainsFunc(passes.All(), func(builtIn passes.Pass) bool { return builtIn.Name == step.Name }):
			return fmt.Errorf("its pass %q has the name of a built-in pass", step.Name)
		case owner != nil:
			return fmt.Errorf("its %s %q is already defined by plugin %s", kind, step.Name, owner.Name)
		case isPass && !isPoint:
			return fmt.Errorf("its pass %q is to run at %q, which is none of %s, %s and %s", step.Name, step.At, plugin.Start, plugin.BeforeLowering, plugin.FinalDXIL)
		}
		h.owners[stepName{kind, step.Name}] = p
	}
	return nil
}

func (h *Host) plugin(name string) *Plugin {
	if i := slices.IndexFunc(h.Plugins, func(p *Plugin) bool { return p.Name == name }); i >= 0 {
		return h.Plugins[i]
	}
	return nil
}

// Require fails unless plugins with all these names are loaded.
func (h *Host) Require(names []string) error {
	missing := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return h.plugin(name) != nil })
	if len(missing) > 0 {
		return fmt.Errorf("load these plugins first, since a link only names the plugins that it needs: %q", missing)
	}
	return nil
}

// SetArgs hands out arguments of the form NAME,ARG, and lets each plugin check its own.
func (h *Host) SetArgs(args []string) error {
	for _, arg := range args {
		name, value, ok := strings.Cut(arg, ",")
		p := h.plugin(name)
		switch {
		case !ok:
			return fmt.Errorf("the plugin argument %q must be a plugin's name, a comma, and the argument", arg)
		case p == nil:
			return fmt.Errorf("the plugin argument %q is for the unknown plugin %q; %s", arg, name, h.loadedNames())
		case !p.TakesArgs:
			return fmt.Errorf("plugin %s takes no arguments, but was given %q", name, value)
		default:
			p.args = append(p.args, value)
		}
	}
	for _, p := range h.Plugins {
		if len(p.args) == 0 {
			continue
		}
		var reply protocol.Reply
		if _, err := h.call(p, protocol.Call{Do: protocol.CheckArgs}, "", &reply); err != nil {
			return fmt.Errorf("plugin %s, checking its arguments, %w", p.Name, err)
		}
		if reply.Error != nil {
			return errors.New("plugin " + p.Name + " refuses its arguments: " + reply.Error.Message)
		}
	}
	return nil
}

func (h *Host) loadedNames() string {
	if len(h.Plugins) == 0 {
		return "no plugin is loaded"
	}
	var names []string
	for _, p := range h.Plugins {
		names = append(names, p.Name)
	}
	return "the loaded plugins are: " + strings.Join(names, ", ")
}
