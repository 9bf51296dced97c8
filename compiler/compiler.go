// Package compiler is dxplay's pipeline, in terms of modules, errors and bytes:
//
//	Load, or a Linker -> Begin -> the passes of Pipeline -> Assemble
//
// It serves the root package, which turns a request into these calls and their errors into diagnostics.
// Programs import that one: this package may change in any release.
package compiler

import (
	"errors"

	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/listing"
	"github.com/dxplay/dxplay/compiler/internal/passes"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A Compilation is one module on its way through the passes.
type Compilation struct {
	*unit.Unit // its Module is the one of the moment, since a plugin's pass replaces it

	busy map[string]bool // the functions of the input that do something

	snapshot *listing.Listing // the latest, if any
}

// CheckOptions refuses options that could suit no module.
func CheckOptions(options unit.Options) error { return options.Check() }

// Begin settles the target of a verified module. The options must have passed CheckOptions.
// An error may come with a compilation, which has the warnings so far.
func Begin(m *ir.Module, options unit.Options) (*Compilation, error) {
	u, err := unit.New(m, options)
	if u == nil {
		return nil, err
	}
	if err == nil {
		err = Guard(func() error { return passes.Begin(u) })
	}
	return &Compilation{Unit: u, busy: busyFunctions(m)}, err
}

// CheckIntrinsics refuses the calls of intrinsics that the passes could not lower.
func (c *Compilation) CheckIntrinsics() error { return intrinsic.Check(c.Module) }

// HasContainer reports whether the passes have left all that Assemble needs.
func (c *Compilation) HasContainer() bool {
	return c.Bitcode != nil || c.IsRootSignature && c.Program.RootSignature != nil
}

// TakeLog returns what printing passes have written since it was last called.
func (c *Compilation) TakeLog() string {
	log := c.Log
	c.Log = ""
	return log
}

// SemanticsFlags spells semantics as -inputs and -outputs.
func SemanticsFlags(inputs, outputs []string) string {
	return unit.Semantics{Inputs: inputs, Outputs: outputs}.Flags()
}

// TakeWarnings returns the warnings since it was last called.
func (c *Compilation) TakeWarnings() []*ir.Error {
	warnings := c.Warnings
	c.Warnings = nil
	return warnings
}

// Guard runs work, and returns as an error what it fails or panics with.
// Passes and readers report bad input by panicking, so every call into this package needs it.
func Guard(work func() error) error { return fault.Guard[*ir.Error](work) }

// Stack returns where the compiler itself panicked, if that is the cause of err.
func Stack(err error) string {
	if bug, ok := errors.AsType[*fault.Internal](err); ok {
		return bug.Stack
	}
	return ""
}
