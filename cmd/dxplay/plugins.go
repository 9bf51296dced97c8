package main

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	playground "github.com/dxplay/dxplay"
	_ "github.com/dxplay/dxplay/compiler/plugin/sandbox" // runs plugin files
)

// defaultPluginCache returns the folder for plugins' native code, after trimming it, or "" if the user has none.
func defaultPluginCache() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	dir = filepath.Join(dir, "dxplay", "plugins")
	trimCache(dir)
	return dir
}

// cachedPlugins bounds the default cache, where each build of a plugin leaves tens of megabytes.
const cachedPlugins = 12

// trimCache removes all but the newest files from the folders that wazero makes in dir.
func trimCache(dir string) {
	paths, _ := filepath.Glob(filepath.Join(dir, "wazero-*", "*"))
	written := map[string]time.Time{}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			written[path] = info.ModTime()
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return written[b].Compare(written[a]) })
	for _, path := range paths[min(len(paths), cachedPlugins):] {
		_ = os.Remove(path) // another process may have it open
	}
}

// pluginNames loads the plugins, to learn what they call themselves.
func (o *compileOptions) pluginNames() (names []string) {
	infos, diagnostics := playground.Plugins(o.request)
	for _, info := range infos {
		names = append(names, info.Name)
	}
	report(diagnostics)
	return names
}
