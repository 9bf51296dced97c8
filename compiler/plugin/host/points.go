package host

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/passes"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/plugin"
)

// An anchor places a point: before a built-in pass, and on input that is DXIL already or not.
type anchor struct {
	before string
	input  passes.Input
}

// anchors is no variable, since that would link the passes into programs that only run shaders.
func anchors() map[plugin.Point]anchor {
	return map[plugin.Point]anchor{
		plugin.ByName: {"", passes.AnyIR},
		plugin.Start:  {passes.All()[0].Name, passes.DXIL},
		// Resources that a pass adds here still get registers, and are checked for overlaps.
		plugin.BeforeLowering: {"dxil-resource-implicit-binding", passes.AnyIR},
		plugin.FinalDXIL:      {passes.Embed, passes.DXIL},
	}
}

// Before returns the built-in pass that follows a point, or "" for none.
func Before(point string) string { return anchors()[plugin.Point(point)].before }

// Passes returns the default pipeline with the plugins' passes at their points, in the order of loading,
// and then the passes that run only by name.
func (h *Host) Passes() (pipeline, byName []passes.Pass) {
	pipeline = passes.All()
	for _, p := range h.Plugins {
		for _, step := range p.Passes {
			at := anchors()[plugin.Point(step.At)]
			pass := passes.Pass{Name: step.Name, Input: at.input, Doc: step.Doc, Run: func(u *unit.Unit) { h.runPass(u, p, step) }}
			if at.before == "" {
				byName = append(byName, pass)
				continue
			}
			next := slices.IndexFunc(pipeline, func(pass passes.Pass) bool { return pass.Name == at.before })
			pipeline = slices.Insert(pipeline, next, pass)
		}
	}
	return pipeline, byName
}
