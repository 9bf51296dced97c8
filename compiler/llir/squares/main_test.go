package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
)

func TestTheFileHoldsAShaderThatSquares(t *testing.T) {
	path := filepath.Join(t.TempDir(), "squares.dxbc")
	if err := write(path); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	compiletest.Accepted(t, playground.Result{Container: data, Valid: true})
	run := playground.Run(playground.RunRequest{Request: playground.Request{Files: []playground.File{{Data: data}}}})
	if !run.Finished {
		t.Fatal(run.Diagnostics)
	}
	if got := strings.Join(run.Buffers[0].Parts[0].Values[:8], " "); got != "0 1 4 9 16 25 36 49" {
		t.Errorf("the buffer holds %s", got)
	}
}
