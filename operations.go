package playground

import "github.com/dxplay/dxplay/compiler"

// An Operation describes what a dx.op call does.
type Operation struct {
	Name        string
	Doc         string   // one sentence
	Operands    []string // the names of the arguments after the opcode
	ShaderModel string   // the first that has it
}

// LookUpOperation describes the operation with that opcode, which is a dx.op call's first argument.
func LookUpOperation(opcode uint32) (Operation, bool) {
	op := compiler.Operation(opcode)
	described := Operation{Name: op.String(), Doc: op.Doc(), ShaderModel: op.MinModel().String()}
	for _, operand := range op.Operands() {
		described.Operands = append(described.Operands, operand.Name)
	}
	return described, op.Known()
}
