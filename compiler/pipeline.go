package compiler

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/passes"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
)

// A Pass describes one step of the pipeline.
type Pass struct {
	Name string
	Doc  string // one sentence
}

// Passes returns the default pipeline, which holds every built-in pass once.
func Passes() []Pass {
	var list []Pass
	for _, pass := range passes.All() {
		list = append(list, Pass{pass.Name, pass.Doc})
	}
	return list
}

// pipeline returns the passes that a request asks for, out of the default pipeline and those that run only by name.
func pipeline(request *Request, standard, byName []passes.Pass, u *unit.Unit) ([]passes.Pass, error) {
	known := slices.Concat(standard, byName)
	for _, name := range slices.Concat(request.Passes, request.Skip, []string{request.StopAfter}) {
		if name != "" && indexOfPass(known, name) < 0 {
			return nil, fmt.Errorf("unknown pass %q", name)
		}
	}
	chosen := standard
	if request.Passes != nil {
		chosen = nil
		for _, name := range request.Passes {
			if name != "" {
				chosen = append(chosen, known[indexOfPass(known, name)])
			}
		}
	}
	if request.StopAfter != "" {
		last := indexOfPass(chosen, request.StopAfter)
		if last < 0 {
			return nil, fmt.Errorf("cannot stop after %s, which is not in the pipeline", request.StopAfter)
		}
		chosen = chosen[:last+1]
	}
	return slices.DeleteFunc(slices.Clone(chosen), func(pass passes.Pass) bool {
		return slices.Contains(request.Skip, pass.Name) || request.Passes == nil && !pass.IsNeeded(u)
	}), nil
}

// indexOfPass ignores parameters, as in LLVM's scalarizer<load-store>.
func indexOfPass(list []passes.Pass, name string) int {
	name, _, _ = strings.Cut(name, "<")
	return slices.IndexFunc(list, func(pass passes.Pass) bool { return pass.Name == name })
}
