package compiler

import (
	"github.com/dxplay/dxplay/compiler/internal/validate"
	"github.com/dxplay/dxplay/compiler/ir"
)

func diagnoseFinding(severity Severity, m *ir.Module, finding validate.Finding) Diagnostic {
	d := diagnose(severity, "validate", m, finding.Error)
	d.Rule = finding.Rule.Name()
	return d
}
