package compiler

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/internal/passes"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/plugin/host"
)

// Passes returns the built-in passes, in the order of the default pipeline.
func Passes() []passes.Pass { return passes.All() }

// A Pass is ready to run on one compilation.
type Pass struct {
	Name string
	Run  func()
}

// Pipeline returns the passes that the options ask for, out of the built-in ones and the plugins'.
func (c *Compilation) Pipeline(plugins *host.Host) ([]Pass, error) {
	u := c.unit
	named := u.Options.List("passes")
	skipped := u.Options.List("disable-pass")
	stopAfter := u.Options.Text("stop-after")
	chosen, byNameOnly := plugins.Passes()
	known := slices.Concat(chosen, byNameOnly)
	for _, name := range slices.Concat(named, skipped, []string{stopAfter}) {
		if name != "" && indexOfPass(known, name) < 0 {
			return nil, fmt.Errorf("unknown pass %q", name)
		}
	}
	if named != nil {
		chosen = nil
		for _, name := range named {
			if name != "" {
				chosen = append(chosen, known[indexOfPass(known, name)])
			}
		}
	}
	if stopAfter != "" {
		last := indexOfPass(chosen, stopAfter)
		if last < 0 {
			return nil, fmt.Errorf("cannot stop after %s, which is not in the pipeline", stopAfter)
		}
		chosen = chosen[:last+1]
	}
	var pipeline []Pass
	for _, pass := range chosen {
		if !slices.Contains(skipped, pass.Name) && (named != nil || pass.IsNeeded(u)) {
			pipeline = append(pipeline, Pass{pass.Name, func() { pass.Apply(u) }})
		}
	}
	return pipeline, nil
}

// indexOfPass ignores parameters, as in LLVM's scalarizer<load-store>.
func indexOfPass(list []passes.Pass, name string) int {
	name, _, _ = strings.Cut(name, "<")
	return slices.IndexFunc(list, func(pass passes.Pass) bool { return pass.Name == name })
}

// VerifyAfter runs the IR's verifier, and blames a pass for what it finds.
func (c *Compilation) VerifyAfter(pass Pass) error {
	err := ir.Verify(c.unit.Module)
	if broken, ok := errors.AsType[*ir.Error](err); ok {
		bug := fault.Internal{Cause: pass.Name + " broke the module: " + broken.Message}
		broken.Message = bug.Error()
	}
	return err
}
