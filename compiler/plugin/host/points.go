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

func anchorOf(point string) (anchor, bool) {
	switch plugin.Point(point) {
	case plugin.Start:
		return anchor{passes.All()[0].Name, passes.DXIL}, true
	case plugin.BeforeLowering:
		// Resources that a pass adds here still get registers, and are checked for overlaps.
		return anchor{"dxil-resource-implicit-binding", passes.AnyIR}, true
	case plugin.FinalDXIL:
		return anchor{passes.Embed, passes.DXIL}, true
	}
	return anchor{input: passes.AnyIR}, false
}

// Before returns the built-in pass that follows a point, or "" for none.
func Before(point string) string {
	at, _ := anchorOf(point)
	return at.before
}

// Passes returns the default pipeline with the plugins' passes at their points, in the order of loading,
// and then the passes that run only by name.
func (h *Host) Passes() (pipeline, byName []passes.Pass) {
	pipeline = passes.All()
	for _, p := range h.Plugins {
		for _, step := range p.Passes {
			at, inPipeline := anchorOf(step.At)
			pass := passes.Pass{Name: step.Name, Input: at.input, Doc: step.Doc, Run: func(u *unit.Unit) { h.runPass(u, p, step) }}
			if !inPipeline {
				byName = append(byName, pass)
				continue
			}
			next := slices.IndexFunc(pipeline, func(pass passes.Pass) bool { return pass.Name == at.before })
			pipeline = slices.Insert(pipeline, next, pass)
		}
	}
	return pipeline, byName
}
