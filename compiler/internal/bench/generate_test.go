package main

import (
	"testing"

	"github.com/dxplay/dxplay/compiler"
)

func request(s shape, instructions int) compiler.Request {
	return compiler.Request{Files: []compiler.File{{Name: s.name, Data: []byte(s.generate(instructions))}}, OmitText: true}
}

func TestShapesAreValidShaders(t *testing.T) {
	for _, s := range shapes {
		if result := compiler.Compile(request(s, 5000)); !result.Valid || len(result.Diagnostics) > 0 {
			t.Errorf("%s:\n%v", s.name, result.Diagnostics)
		}
	}
}

func BenchmarkCompile(b *testing.B) {
	for _, s := range shapes {
		b.Run(s.name, func(b *testing.B) {
			r := request(s, 100_000)
			for b.Loop() {
				compiler.Compile(r)
			}
		})
	}
}
