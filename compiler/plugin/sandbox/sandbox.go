// Package sandbox lets the compiler load plugin files. A program that gives Request.PluginFiles imports it:
//
//	import _ "github.com/dxplay/dxplay/compiler/plugin/sandbox"
//
// It runs a WASI program that gets nothing but its standard streams: with wazero, or in a page with
// the browser's own WebAssembly. Both give it the same made-up clock and random bytes.
package sandbox

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/dxplay/dxplay/compiler/internal/protocol"
)

func init() { protocol.CompileFile = compileFile }

// A program is a compiled file. Each run starts from a fresh memory, so runs may overlap.
type program struct {
	file []byte
	engine
}

// keptPrograms bounds the compiled code that a long-lived process holds.
const keptPrograms = 8

var recent struct {
	sync.Mutex
	programs []*program // the newest last
}

// compileFile prepares a file, or returns the program that it became not long ago.
func compileFile(file []byte, cache string) (protocol.Program, error) {
	recent.Lock()
	defer recent.Unlock()
	for _, p := range recent.programs {
		if bytes.Equal(p.file, file) {
			return p, nil
		}
	}
	limited, err := limitMemory(file)
	if err != nil {
		return nil, err
	}
	p := &program{file: bytes.Clone(file)}
	if err := p.compile(limited, cache); err != nil {
		return nil, fmt.Errorf("it is not valid WebAssembly: %w", err)
	}
	if len(recent.programs) == keptPrograms {
		recent.programs = slices.Delete(recent.programs, 0, 1)
	}
	recent.programs = append(recent.programs, p)
	return p, nil
}

// Run runs the program to its end. A trap, or an exit status other than 0, is an error.
// Nothing in a browser's worker can stop a program, so there the page keeps the time, and replaces the worker.
func (p *program) Run(stdin []byte, stdout, stderr io.Writer, limit time.Duration) error {
	status, err := p.run(stdin, stdout, stderr, limit)
	if err == nil && status != 0 {
		return fmt.Errorf("exit status %d", status)
	}
	return err
}
