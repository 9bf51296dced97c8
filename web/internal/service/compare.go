package service

import playground "github.com/dxplay/dxplay"

// ToCompare is one side of a comparison, compiled.
type ToCompare struct {
	File        playground.File
	Diagnostics playground.Diagnostics
}

func compileToCompare(request playground.Request) (reply ToCompare) {
	reply.File, reply.Diagnostics = playground.CompileToCompare(request)
	return reply
}
