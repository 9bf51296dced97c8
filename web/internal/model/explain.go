package model

import (
	"strconv"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// An Explanation is a dx.op call in words. Its zero value is for any other line.
type Explanation struct {
	playground.Operation
	Opcode    string
	Arguments []string // after the opcode
}

// Explain describes the dx.op call on a line of DXIL.
func Explain(line string) Explanation {
	_, call, _ := strings.Cut(line, "@dx.op.")
	_, list, _ := strings.Cut(call, "(")
	arguments := splitArguments(list)
	opcode := strings.TrimPrefix(arguments[0], "i32 ")
	number, err := strconv.ParseUint(opcode, 10, 32)
	if err != nil {
		return Explanation{}
	}
	operation, known := playground.LookUpOperation(uint32(number))
	return when(known, Explanation{operation, opcode, arguments[1:]})
}

// splitArguments reads a list up to its closing parenthesis. It gives at least one item.
func splitArguments(list string) (arguments []string) {
	depth, start := 0, 0
	for i, c := range list {
		switch {
		case strings.ContainsRune("([{<", c):
			depth++
		case depth > 0 && strings.ContainsRune(")]}>", c):
			depth--
		case depth == 0 && c == ')':
			return append(arguments, strings.TrimSpace(list[start:i]))
		case depth == 0 && c == ',':
			arguments = append(arguments, strings.TrimSpace(list[start:i]))
			start = i + 1
		}
	}
	return append(arguments, strings.TrimSpace(list[start:]))
}
