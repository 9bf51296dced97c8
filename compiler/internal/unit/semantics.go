package unit

import "strings"

// Semantics name a shader's inputs and outputs in order, each as in "nointerpolation float2 CELL1".
type Semantics struct{ Inputs, Outputs []string }

// Flags spells the semantics as a command line does. Double quotes are the ones that bash, cmd and PowerShell all read.
func (s Semantics) Flags() string {
	var flags []string
	if len(s.Inputs) > 0 {
		flags = append(flags, `-inputs "`+strings.Join(s.Inputs, ",")+`"`)
	}
	if len(s.Outputs) > 0 {
		flags = append(flags, `-outputs "`+strings.Join(s.Outputs, ",")+`"`)
	}
	return strings.Join(flags, " ")
}
