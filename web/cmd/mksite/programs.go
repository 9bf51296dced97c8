package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/internal/gotool"
	"github.com/dxplay/dxplay/web/internal/script"
	"github.com/dxplay/dxplay/web/internal/shrink"
)

const module = "github.com/dxplay/dxplay"

// coldPackages take little of a compile's or a run's time, so the page's programs are built without inlining in them.
// An inlined call takes more room in the runtime's tables than it saves in code.
var coldPackages = []string{
	"crypto/...", "encoding/asn1", "encoding/json", "fmt", "log", "math/big", "mime/...", "net/...", "os", "regexp/...", "text/...", "time", "vendor/...",
	"github.com/google/uuid",
	"github.com/maxence-charriere/go-app/...",
	module + "/compiler/internal/archive",
	module + "/compiler/internal/link",
	module + "/compiler/internal/parts",
	module + "/compiler/internal/passes/alone",
	module + "/compiler/internal/passes/libraryparameters",
	module + "/compiler/internal/passes/rootsignature",
	module + "/compiler/internal/printer",
	module + "/compiler/internal/reflection",
	module + "/compiler/internal/rootsyntax",
	module + "/compiler/internal/signature",
	module + "/compiler/lit",
	module + "/compiler/plugin/...",
	module + "/container",
	module + "/web/internal/...",
	module + "/web/permalink",
}

// hotPackages are the exceptions to those patterns.
var hotPackages = []string{
	"crypto/md5",
	module + "/web/internal/wire",
}

// addPrograms adds the page's two programs, and the example plugins, which the page fetches only when the user asks for one.
func (b *builder) addPrograms() {
	log.Print("Compiling to WebAssembly")
	for _, name := range []string{"playground", "runner"} {
		program := buildWasm("js", "./wasm/"+name, inliningFlags()...)
		b.addAsset(name, ".wasm", script.Must(shrink.Program(program, module)))
	}
	log.Print("Compiling the example plugins")
	for _, example := range examples.Plugins {
		b.addAsset(example.Asset(), ".wasm", buildWasm("wasip1", "./compiler/plugin/examples/"+example.Folder))
	}
}

// inliningFlags names the hot packages last, since a package gets the flags of the last pattern that matches it.
func inliningFlags() (flags []string) {
	for _, pattern := range coldPackages {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	for _, pattern := range hotPackages {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

// buildWasm builds the program in a folder for a GOOS.
func buildWasm(system, folder string, flags ...string) []byte {
	file := filepath.Join(script.Scratch, filepath.Base(folder))
	args := []string{"build", "-mod=readonly", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", file}
	args = append(append(args, flags...), folder)
	script.Must(gotool.Run("", []string{"GOOS=" + system, "GOARCH=wasm"}, args...))
	return script.Must(os.ReadFile(file))
}
