package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/web/internal/gotool"
	"github.com/dxplay/dxplay/web/internal/npm"
	"github.com/evanw/esbuild/pkg/api"
)

// addScripts bundles from a copy of the glue, so that a node_modules beside the original plays no part.
func (b *builder) addScripts() (err error) {
	b.packages, err = npm.Install("web", false)
	if err != nil {
		return err
	}
	goRoot, err := gotool.Run("", nil, "env", "GOROOT")
	if err != nil {
		return err
	}
	support, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	err = errors.Join(
		os.WriteFile(filepath.Join(b.scratch, "wasm_exec.js"), support, 0o666),
		os.CopyFS(b.scratch, os.DirFS("web/glue")),
		os.CopyFS(b.scratch, os.DirFS("web/styles")))
	if err != nil {
		return err
	}
	// An entry's ASSETS are those added before it.
	for _, entry := range []struct {
		stem, from, to string
		format         api.Format
	}{
		{"worker", ".ts", ".js", api.FormatIIFE},
		{"layout", ".ts", ".js", api.FormatESModule},
		{"page", ".ts", ".js", api.FormatESModule},
		{"theme", ".ts", ".js", api.FormatIIFE},
		{"site", ".css", ".css", api.FormatDefault},
	} {
		data, err := b.bundle(entry.stem+entry.from, entry.format, "ASSETS", b.assets)
		if err != nil {
			return err
		}
		b.addAsset(entry.stem, entry.to, data)
	}
	return nil
}

// startingAssets are those that the page needs for its first result. The offline copy takes any other when it is first used.
var startingAssets = []string{"icon", "site", "theme", "page", "worker", "playground"}

// addServiceWorker comes last, because the worker changes when any other file does.
func (b *builder) addServiceWorker() (err error) {
	names := slices.Sorted(maps.Keys(b.files))
	hash := sha256.New()
	for _, name := range names {
		hash.Write(b.files[name])
	}
	needed := slices.DeleteFunc(names, func(name string) bool { return !strings.HasSuffix(name, ".html") })
	for _, stem := range startingAssets {
		needed = append(needed, "assets/"+b.assets[stem].Name)
	}
	listing := map[string]any{"version": fmt.Sprintf("%.6x", hash.Sum(nil)), "files": needed}
	b.files["service-worker.js"], err = b.bundle("service-worker.ts", api.FormatIIFE, "SITE", listing)
	return err
}

// bundle minifies an entry point with all it imports, replacing the name of a constant with its value.
func (b *builder) bundle(entry string, format api.Format, constant string, value any) ([]byte, error) {
	definition, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	result := api.Build(api.BuildOptions{
		AbsWorkingDir:     b.scratch,
		EntryPoints:       []string{entry},
		NodePaths:         []string{b.packages},
		Alias:             map[string]string{"go-wasm-exec": "./wasm_exec.js"},
		Define:            map[string]string{constant: string(definition)},
		Format:            format,
		Target:            api.ES2022,
		Bundle:            true,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		LogLevel:          api.LogLevelWarning,
	})
	if len(result.Errors) > 0 {
		return nil, fmt.Errorf("bundling %s: %s", entry, result.Errors[0].Text)
	}
	return result.OutputFiles[0].Contents, nil
}
