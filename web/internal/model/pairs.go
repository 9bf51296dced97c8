package model

import (
	"strings"

	playground "github.com/dxplay/dxplay"
)

// pairColours is the number of the classes pair-1, pair-2 and so on in the style sheet.
const pairColours = 6

// Colours tint a text's lines, so that an instruction and the DXIL that it became look alike.
type Colours struct {
	Serial int    // changes when they are worked out again; an editor moves them along with edits until then
	ByLine []byte // from line 1: a colour from 1 to pairColours, or 0 for none
}

// pairLines colours one input file and the output. Instructions take the colours in turn, so neighbours differ.
func pairLines(file, text string, origins []playground.Origin) (input, output []byte) {
	starts := instructionStarts(text)
	origins = dropping(origins, func(o playground.Origin) bool {
		return o.File != file || o.InputLine > len(starts)
	})
	if len(origins) == 0 {
		return nil, nil
	}
	hasOutput := make([]bool, len(starts))
	for _, origin := range origins {
		hasOutput[starts[origin.InputLine-1]-1] = true
	}

	input = make([]byte, len(starts))
	var colour byte
	for i, start := range starts {
		if !hasOutput[start-1] {
			continue
		}
		if start == i+1 {
			colour = colour%pairColours + 1
		}
		input[i] = colour
	}

	output = make([]byte, origins[len(origins)-1].Line)
	for _, origin := range origins {
		output[origin.Line-1] = input[origin.InputLine-1]
	}
	return input, output
}

// instructionStarts gives, for each line of a text, the line on which its instruction starts.
// It takes deeper indentation to mean that a line continues the one before.
func instructionStarts(text string) (starts []int) {
	start, startIndent := 0, 0
	for line := range strings.Lines(text) {
		code := strings.TrimLeft(line, " \t")
		indent := len(line) - len(code)
		isCode := strings.TrimSpace(code) != "" && !strings.HasPrefix(code, ";")
		if !isCode || startIndent == 0 || indent <= startIndent {
			start = len(starts) + 1
			startIndent = when(isCode, indent)
		}
		starts = append(starts, start)
	}
	return starts
}

// instructionLines returns all the lines of the instruction that a line is part of.
func instructionLines(text string, line int) (lines []int) {
	starts := instructionStarts(text)
	if line < 1 || line > len(starts) {
		return nil
	}
	for n := starts[line-1]; n <= len(starts) && starts[n-1] == starts[line-1]; n++ {
		lines = append(lines, n)
	}
	return lines
}
