package compiler

import (
	"errors"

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
	pipeline, byName := plugins.Passes()
	chosen, err := passes.Choose(u, pipeline, byName)
	var ready []Pass
	for _, pass := range chosen {
		ready = append(ready, Pass{pass.Name, func() { pass.Apply(u) }})
	}
	return ready, err
}

// OtherPasses yields what -passes takes besides Passes: LLVM's printers, its analyses, and other names.
func OtherPasses(yield func(name, doc string) bool) {
	for _, pass := range passes.Others() {
		if !yield(pass.Name, pass.Doc) {
			return
		}
	}
}

// FlattenPasses returns the names of the passes that a list in opt's syntax runs.
func FlattenPasses(items []string) ([]string, error) { return passes.Flatten(items) }

// VerifyAfter runs the IR's verifier, and blames a pass for what it finds.
func (c *Compilation) VerifyAfter(pass Pass) error {
	err := ir.Verify(c.unit.Module)
	if broken, ok := errors.AsType[*ir.Error](err); ok {
		bug := fault.Internal{Cause: pass.Name + " broke the module: " + broken.Message}
		broken.Message = bug.Error()
	}
	return err
}
