package compiler

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/validate"
)

// A Shader is a module of DXIL, with what its metadata states and what its code needs.
type Shader struct {
	*dxil.Program
	Analysis *dxil.Analysis
}

// ReadShader reads the shader in a container, which may be damaged elsewhere.
func ReadShader(name string, data []byte) (Shader, error) {
	m, err := Load(name, data)
	if err != nil {
		// A damaged part spoils the disassembly. The bitcode may be whole, though it has no lines.
		m, _ = validate.Container(data)
		if m == nil || ir.Verify(m) != nil {
			return Shader{}, err
		}
	}
	p, err := dxil.Load(m)
	if err != nil {
		return Shader{}, err
	}
	return Shader{p, p.Analyze()}, nil
}

// IsDebugInfo reports whether an instruction only describes the source, and does nothing.
func IsDebugInfo(v *ir.Value) bool { return trailer.IsDebugInfo(v) }

// Operation returns the row of DXIL's table for an opcode.
func Operation(opcode uint32) dxil.Opcode { return dxil.Opcode(opcode) }

// StageOf returns the stage that a module declares, or "" if it has no entry function. It may change the module.
func StageOf(m *ir.Module) string {
	u, err := unit.New(m, nil)
	if err != nil || !u.IsLowered && len(u.Entries()) == 0 {
		return ""
	}
	return u.Model.Stage.String()
}
