package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
	flags.DurationVar(&r.PluginTimeout, "plugin-timeout", playground.DefaultPluginTimeout, "`time` that each call of a plugin has")
	if dir, err := os.UserCacheDir(); err == nil {
		r.PluginCache = filepath.Join(dir, "dxplay", "plugins")
	}
	flags.Func("plugin-cache", "`folder` for plugins' native code, or empty for none (default: dxplay/plugins in the user's cache folder)", func(dir string) error {
		r.PluginCache = dir
		return nil
	})
}

// pluginNames loads the plugins, to learn what they call themselves.
func (o *compileOptions) pluginNames() (names []string, err error) {
	request := o.request
	request.PluginArgs = nil // a link's may be for plugins that are not loaded
	infos, diagnostics := playground.Plugins(request)
	for _, info := range infos {
		names = append(names, info.Name)
	}
	return names, report(diagnostics)
}

// checkLinkPlugins refuses to compile a link without the plugins that it names.
func (o *compileOptions) checkLinkPlugins() error {
	if len(o.link.Plugins) == 0 {
		return nil
	}
	loaded, err := o.pluginNames()
	missing := slices.DeleteFunc(slices.Clone(o.link.Plugins), func(name string) bool { return slices.Contains(loaded, name) })
	if err != nil || len(missing) == 0 {
		return err
	}
	return fmt.Errorf("the link needs the plugin %q, and holds no plugin's code: load it with -load-pass-plugin", strings.Join(missing, ", "))
}
