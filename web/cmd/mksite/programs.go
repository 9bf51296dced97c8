package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/internal/gotool"
	"github.com/dxplay/dxplay/web/internal/script"
)

// addPrograms adds the page's two programs, and the example plugins, which the page fetches only when the user asks for one.
func (b *builder) addPrograms() {
	log.Print("Compiling to WebAssembly")
	b.addWasm("playground", "js", "./wasm/playground")
	b.addWasm("runner", "js", "./wasm/runner")
	log.Print("Compiling the example plugins")
	for _, example := range examples.Plugins {
		b.addWasm(example.Asset(), "wasip1", "./compiler/plugin/examples/"+example.Folder)
	}
}

// addWasm builds the program in a folder for a GOOS, and adds it as an asset.
func (b *builder) addWasm(stem, system, folder string) {
	file := filepath.Join(script.Scratch, stem)
	script.Must(gotool.Run("", []string{"GOOS=" + system, "GOARCH=wasm"},
		"build", "-mod=readonly", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", file, folder))
	b.addAsset(stem, ".wasm", script.Must(os.ReadFile(file)))
}
