package passes

import (
	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/llvm37"
	"github.com/dxplay/dxplay/compiler/internal/signature"
	"github.com/dxplay/dxplay/compiler/internal/unit"
)

// A Pass changes a unit. It reports a fault in the input by panicking with an *ir.Error.
type Pass struct {
	Name  string
	Input Input
	Run   func(*unit.Unit)
	Doc   string // one sentence, for the page and the manual
}

// Input says what a pass works on.
type Input uint8

// The kinds of input.
const (
	OpaqueIR Input = iota // typed pointers are made opaque first
	AnyIR
	Lowered // runs by default on the output of dxil-op-lower too
	DXIL    // and on input that is DXIL already
)

// Begin writes into the module the options that only a later pass acts on, so that its text is complete before that pass too.
func Begin(u *unit.Unit) error {
	if u.Options.IsOn("strip-debug") {
		debuginfo.Strip(u.Module)
	}
	return signature.Begin(u)
}

// IsNeeded reports whether the default pipeline runs the pass on the unit's input, which may be past it.
func (p Pass) IsNeeded(u *unit.Unit) bool {
	switch {
	case u.IsRootSignature:
		return p.Name == "dxil-root-signature" || p.Name == Embed
	case u.IsDXIL:
		return p.Input == DXIL
	case u.IsLowered:
		return p.Input >= Lowered
	}
	return true
}

// Apply runs the pass.
func (p Pass) Apply(u *unit.Unit) {
	if p.Input == OpaqueIR && u.Module.TypedPointers {
		llvm37.MakePointersOpaque(u.Module)
	}
	p.Run(u)
}
