package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/web/internal/gotool"
	"github.com/dxplay/dxplay/web/internal/npm"
	"github.com/dxplay/dxplay/web/internal/script"
	"github.com/evanw/esbuild/pkg/api"
)

// addScripts bundles from a copy of the glue, so that a node_modules beside the original plays no part.
func (b *builder) addScripts() {
	b.packages = script.Must(npm.Install("web", "--omit=dev"))
	goRoot := script.Must(gotool.Run("", nil, "env", "GOROOT"))
	for _, folder := range []string{"web/glue", "web/styles", filepath.Join(goRoot, "lib", "wasm")} { // the last has wasm_exec.js
		script.Check(os.CopyFS(script.Scratch, os.DirFS(folder)))
	}
	// An entry's ASSETS are those added before it.
	b.addAsset("worker", ".js", b.bundle("worker.ts", api.FormatIIFE, "ASSETS", b.assets))
	b.addAsset("layout", ".js", b.bundle("layout.ts", api.FormatESModule, "ASSETS", b.assets))
	b.addAsset("page", ".js", b.bundle("page.ts", api.FormatESModule, "ASSETS", b.assets))
	b.addAsset("theme", ".js", b.bundle("theme.ts", api.FormatIIFE, "ASSETS", b.assets))
	b.addAsset("site", ".css", b.bundle("site.css", api.FormatDefault, "ASSETS", b.assets))
}

// startingAssets are those that the page needs for its first result. The offline copy takes any other when it is first used.
var startingAssets = []string{"icon", "site", "theme", "page", "worker", "playground"}

// addServiceWorker comes last, because the worker changes when any other file does.
func (b *builder) addServiceWorker() {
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
	b.files["service-worker.js"] = b.bundle("service-worker.ts", api.FormatIIFE, "SITE", listing)
}

// bundle minifies an entry point with all it imports, replacing the name of a constant with its value.
func (b *builder) bundle(entry string, format api.Format, constant string, value any) []byte {
	result := api.Build(api.BuildOptions{
		AbsWorkingDir:     script.Scratch,
		EntryPoints:       []string{entry},
		NodePaths:         []string{b.packages},
		Alias:             map[string]string{"go-wasm-exec": "./wasm_exec.js"},
		Define:            map[string]string{constant: string(script.Must(json.Marshal(value)))},
		Format:            format,
		Target:            api.ES2022,
		Bundle:            true,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		LogLevel:          api.LogLevelWarning,
	})
	if len(result.Errors) > 0 {
		script.Check(fmt.Errorf("bundling %s: %s", entry, result.Errors[0].Text))
	}
	return result.OutputFiles[0].Contents
}
