package main

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"time"

	playground "github.com/dxplay/dxplay"
)

func (o *compileOptions) definePluginFlags(flags *flag.FlagSet) {
	r := &o.request
	flags.Func("load-pass-plugin", "load the plugin in this WebAssembly `file`; may be repeated", func(path string) error {
		o.plugins = append(o.plugins, path)
		return nil
	})
	flags.Func("plugin-arg", "`NAME,ARG` gives ARG to the plugin NAME; may be repeated", func(arg string) error {
		r.PluginArgs = append(r.PluginArgs, arg)
		return nil
	})
	flags.DurationVar(&r.PluginTimeout, "plugin-timeout", 0, "`time` that each call of a plugin has (default "+playground.DefaultPluginTimeout.String()+")")
	flags.Func("plugin-cache", "`folder` for plugins' native code, or empty for none (default: dxplay/plugins in the user's cache folder)", func(dir string) error {
		r.PluginCache, o.choseCache = dir, true
		return nil
	})
}

func (o *compileOptions) readPlugins() (err error) {
	if len(o.plugins) > 0 && !o.choseCache {
		if dir, err := os.UserCacheDir(); err == nil {
			o.request.PluginCache = filepath.Join(dir, "dxplay", "plugins")
			trimCache(o.request.PluginCache)
		}
	}
	o.request.PluginFiles, err = readInputs(o.plugins)
	return err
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
func (o *compileOptions) pluginNames() (names []string, err error) {
	infos, diagnostics := playground.Plugins(o.request)
	for _, info := range infos {
		names = append(names, info.Name)
	}
	return names, report(diagnostics)
}
