package compiler

import (
	"errors"

	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/internal/passes"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/plugin/host"
)

// A Pass is a row of the table of passes, or a plugin's pass.
type Pass = passes.Pass

// Passes returns the built-in passes, in the order of the default pipeline.
func Passes() []Pass { return passes.All() }

// OtherPasses returns what -passes takes besides Passes: LLVM's printers, its analyses, and other names.
func OtherPasses() []Pass { return passes.Others() }

// Pipeline returns the passes that the options ask for, out of the built-in ones and the plugins'.
func (c *Compilation) Pipeline(plugins *host.Host) ([]Pass, error) {
	pipeline, byName := plugins.Passes()
	return passes.Choose(c.Unit, pipeline, byName)
}

// FlattenPasses returns the names of the passes that a list in opt's syntax runs.
func FlattenPasses(items []string) ([]string, error) { return passes.Flatten(items) }

// VerifyAfter runs the IR's verifier, and blames a pass for what it finds.
func (c *Compilation) VerifyAfter(pass Pass) error {
	err := ir.Verify(c.Module)
	if broken, ok := errors.AsType[*ir.Error](err); ok {
		bug := fault.Internal{Cause: pass.Name + " broke the module: " + broken.Message}
		broken.Message = bug.Error()
	}
	return err
}
