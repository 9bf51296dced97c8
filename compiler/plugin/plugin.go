// Package plugin is the kit for writing passes and analyses that dxplay loads.
//
// A plugin is a Go program whose main function calls [Main]. Build it with GOOS=wasip1 GOARCH=wasm,
// and give the file to -load-pass-plugin or to the page. A Go program that compiles shaders can put
// the same [Plugin] in its request instead. docs/plugins.md is the guide.
package plugin

import (
	"fmt"
	"os"
	"runtime/debug"

	"github.com/dxplay/dxplay/compiler/internal/protocol"
)

// APIVersion is the version that a plugin built with this kit states. It must be the compiler's own.
const APIVersion = protocol.Version

// A Plugin is a named set of passes and analyses.
//
// A plugin file starts afresh for each call, so its functions must keep nothing in variables between calls.
type Plugin struct {
	Name    string // what -plugin-arg calls it
	Version string // the plugin's own, for people to read

	// CheckArgs gets all of the plugin's arguments, in order, before any pass runs. It is not called
	// if there are none. A plugin without it takes no arguments.
	CheckArgs func(args []string) error

	Passes   []Pass
	Analyses []Analysis
}

// A Pass reads or changes the module.
type Pass struct {
	Name  string
	Doc   string   // one sentence
	At    Point    // where the default pipeline runs it; any pass also runs by name
	Needs []string // the analyses that it reads, of any plugin that is loaded
	// Run may return an *ir.Error, or call ir.Fail, to point at a line of the user's input.
	Run func(c *Context) error
}

// An Analysis works out facts about the module, for passes and other analyses.
type Analysis struct {
	Name  string
	Needs []string
	// Run returns anything that encoding/json can write. Changes that it makes to the module are dropped.
	// Those who read the result parse the same text, so the IDs of values and blocks mean the same to them.
	Run func(c *Context) (any, error)
}

// A Point is a place in the default pipeline.
type Point string

// The points.
const (
	ByName         Point = ""                // none: the pass runs only where it is named
	Start          Point = "start"           // on the linked input
	BeforeLowering Point = "before-lowering" // on scalar, legal IR that still calls llvm.dx intrinsics
	FinalDXIL      Point = "final"           // on the DXIL that is about to be written as bitcode
)

// Main answers the compiler's call on standard input and output. From then on, what the program prints
// to either stream is shown to the user.
func Main(p Plugin) {
	// The program ends with the call, so it collects garbage only when memory runs short.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(protocol.MemoryLimit / 4 * 3)
	out := os.Stdout
	os.Stdout = os.Stderr
	if err := p.Serve(os.Stdin, out, os.Stderr); err != nil {
		fmt.Fprintf(os.Stderr, "%s is a plugin, for dxplay's -load-pass-plugin: %v\n", p.Name, err)
		os.Exit(1)
	}
}
