package service

import (
	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
)

// ToCompare is one side of a comparison, compiled.
type ToCompare struct {
	File        playground.File
	Diagnostics playground.Diagnostics
}

// A CompareCall holds two of those files.
type CompareCall struct {
	playground.CompareRequest
	Settings []offload.Setting // of the Run view
}

func compileToCompare(request playground.Request) (reply ToCompare) {
	reply.File, reply.Diagnostics = playground.CompileToCompare(request)
	return reply
}
