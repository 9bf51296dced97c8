//go:build !release

package site

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/dxplay/dxplay/web/internal/gotool"
)

// findSource returns the root of dxplay's source. A program built with -trimpath does not know where
// it was compiled, so there are several places to look. The network comes last.
func findSource() (string, error) {
	for _, find := range []func() string{compiledFrom, inModuleCache, aroundProgram, aroundWorkingFolder, downloaded} {
		if dir := find(); isRoot(dir) {
			return dir, nil
		}
	}
	return "", errors.New("building the site needs Go and dxplay's source: run this in a checkout, or use a release archive, which has the site built in")
}

func isRoot(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "web", "cmd", "mksite"))
	return err == nil && filepath.IsAbs(dir)
}

// compiledFrom gives a folder, or with -trimpath the module's path, with its version if it was fetched.
func compiledFrom() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "..", "..", "..")
}

func inModuleCache() string {
	cache, _ := gotool.Run("", nil, "env", "GOMODCACHE")
	return filepath.Join(cache, compiledFrom())
}

func aroundProgram() string {
	program, _ := os.Executable()
	return rootAround(program)
}

func aroundWorkingFolder() string {
	dir, _ := os.Getwd()
	return rootAround(dir)
}

func rootAround(path string) string {
	for !isRoot(path) && path != filepath.Dir(path) {
		path = filepath.Dir(path)
	}
	return path
}

func downloaded() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || !strings.HasPrefix(info.Main.Version, "v") || strings.HasSuffix(info.Main.Version, "+dirty") {
		return ""
	}
	var module struct{ Dir string }
	described, err := gotool.Run(os.TempDir(), nil, "mod", "download", "-json", info.Main.Path+"@"+info.Main.Version)
	if err != nil || json.Unmarshal([]byte(described), &module) != nil {
		return ""
	}
	return module.Dir
}
