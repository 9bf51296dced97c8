package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/internal/gotool"
)

const goApp = "github.com/maxence-charriere/go-app/v9"

// withoutServer stands in for what the rest of go-app uses of its server.
const withoutServer = `package app

type Handler struct{}

func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }
`

func (b *builder) addPrograms() error {
	log.Print("Compiling to WebAssembly")
	workspace, err := b.trimmedWorkspace()
	if err != nil {
		return err
	}
	return b.addWasm([]string{"GOOS=js", "GOWORK=" + workspace}, "./wasm/", "", "playground", "runner")
}

// addPlugins adds the example plugins, which the page fetches only when the user asks for one.
func (b *builder) addPlugins() error {
	log.Print("Compiling the example plugins")
	var folders []string
	for _, example := range examples.Plugins() {
		folders = append(folders, example.Folder)
	}
	return b.addWasm([]string{"GOOS=wasip1"}, "./compiler/plugin/examples/", examples.PluginAssetPrefix, folders...)
}

// addWasm builds the programs in some folders of parent, and adds each under prefix and its folder's name.
func (b *builder) addWasm(env []string, parent, prefix string, folders ...string) error {
	args := []string{"build", "-mod=readonly", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", b.scratch}
	for _, folder := range folders {
		args = append(args, parent+folder)
	}
	if _, err := gotool.Run("", append(env, "GOARCH=wasm"), args...); err != nil {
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

// trimmedWorkspace returns a go.work file that puts a copy of go-app, less its HTTP server, in place of
// the original. The page never calls the server, but importing net/http keeps TLS and its curves
// in the program: a tenth of the download.
func (b *builder) trimmedWorkspace() (string, error) {
	original, listErr := gotool.Run("", nil, "list", "-m", "-f", "{{.Dir}}", goApp)
	root, rootErr := os.Getwd()
	if err := errors.Join(listErr, rootErr); err != nil {
		return "", err
	}
	trimmed := filepath.Join(b.scratch, "go-app")
	app := filepath.Join(trimmed, "pkg", "app")
	err := errors.Join(
		os.CopyFS(filepath.Join(trimmed, "pkg"), os.DirFS(filepath.Join(original, "pkg"))),
		os.WriteFile(filepath.Join(trimmed, "go.mod"), []byte("module "+goApp+"\n\ngo 1.18\n"), 0o666),
		os.WriteFile(filepath.Join(app, "http.go"), []byte(withoutServer), 0o666),
		os.Remove(filepath.Join(app, "resource.go")))
	if err != nil {
		return "", err
	}
	workspace := filepath.Join(b.scratch, "go.work")
	_, err = gotool.Run(b.scratch, []string{"GOWORK=" + workspace}, "work", "init", root, trimmed)
	return workspace, err
}
