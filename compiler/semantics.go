package compiler

import "github.com/dxplay/dxplay/compiler/internal/passes/unit"

// Semantics name every input and output of a vertex or pixel shader, as Request.Inputs and Request.Outputs take them.
type Semantics struct{ Inputs, Outputs []string }

// Flags spells the semantics as -inputs and -outputs, quoted for bash, cmd and PowerShell alike.
func (s Semantics) Flags() string { return unit.Semantics(s).Flags() }
