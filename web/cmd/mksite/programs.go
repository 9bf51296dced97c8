package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/internal/gotool"
)

func (b *builder) addPrograms() error {
	log.Print("Compiling to WebAssembly")
	return b.addWasm("js", "./wasm/", "", "playground", "runner")
}

// addPlugins adds the example plugins, which the page fetches only when the user asks for one.
func (b *builder) addPlugins() error {
	log.Print("Compiling the example plugins")
	var folders []string
	for _, example := range examples.Plugins() {
		folders = append(folders, example.Folder)
	}
	return b.addWasm("wasip1", "./compiler/plugin/examples/", examples.PluginAssetPrefix, folders...)
}

// addWasm builds the programs in some folders of parent, and adds each under prefix and its folder's name.
func (b *builder) addWasm(system, parent, prefix string, folders ...string) error {
	args := []string{"build", "-mod=readonly", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", b.scratch}
	for _, folder := range folders {
		args = append(args, parent+folder)
	}
	if _, err := gotool.Run("", []string{"GOOS=" + system, "GOARCH=wasm"}, args...); err != nil {
		return err
	}
	for _, folder := range folders {
		data, err := os.ReadFile(filepath.Join(b.scratch, folder))
		if err != nil {
			return err
		}
		b.addAsset(prefix+folder, ".wasm", data)
	}
	return nil
}
