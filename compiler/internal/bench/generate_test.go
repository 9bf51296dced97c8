package main

import (
	"testing"

	playground "github.com/dxplay/dxplay"
)

func request(s shape, instructions int) playground.Request {
	return playground.Request{Files: []playground.File{{Name: s.name, Data: []byte(s.generate(instructions))}}, OmitText: true}
}

func TestShapesAreValidShaders(t *testing.T) {
	for _, s := range shapes {
		if result := playground.Compile(request(s, 5000)); !result.Valid || len(result.Diagnostics) > 0 {
			t.Errorf("%s:\n%v", s.name, result.Diagnostics)
		}
	}
}

func BenchmarkCompile(b *testing.B) {
	for _, s := range shapes {
		b.Run(s.name, func(b *testing.B) {
			r := request(s, 100_000)
			for b.Loop() {
				playground.Compile(r)
			}
		})
	}
}
