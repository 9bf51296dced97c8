package main

import (
	"flag"
	"os"
	"path/filepath"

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
		}
	}
	o.request.PluginFiles, err = readInputs(o.plugins)
	return err
}

// pluginNames loads the plugins, to learn what they call themselves.
func (o *compileOptions) pluginNames() (names []string, err error) {
	infos, diagnostics := playground.Plugins(o.request)
	for _, info := range infos {
		names = append(names, info.Name)
	}
	return names, report(diagnostics)
}
