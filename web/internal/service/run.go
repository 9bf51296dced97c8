package service

import (
	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
)

// A RunCall asks for a run of containers, on the data that the user has set up.
type RunCall struct {
	playground.RunRequest
	PNGs     []playground.File // each named after the buffer that it fills
	FormOnly bool              // run nothing
}

// Ran is the result of a run, or a part of it. The first part has only the Form, and later ones only Pictures and Percent.
// The result's buffers have Bytes and no Values, and its trace has no Text.
type Ran struct {
	playground.RunResult
	Form     *offload.Form // nil if the shaders cannot be run; it has no Buffers if the pipeline file is at fault
	Pictures []Picture
	Percent  int
}

// A Picture shows a buffer.
type Picture struct {
	Buffer        string
	Width, Height int
	Pixels        []byte // red, green, blue and alpha
}
