//go:build !release

package site

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/dxplay/dxplay/web/internal/gotool"
)

// findSource returns the root of dxplay's source: where this program was compiled (a checkout, or
// the module cache after "go install"), else the same version fetched again, else the checkout
// that holds the working directory.
func findSource() (string, error) {
	for _, find := range []func() string{compiledFrom, downloaded, workingCheckout} {
		if dir := find(); filepath.IsAbs(dir) && hasBuilder(dir) {
			return dir, nil
		}
	}
	return "", errors.New("building the site needs Go and dxplay's source: run this in a checkout, or use a release archive, which has the site built in")
}

func hasBuilder(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "web", "cmd", "mksite"))
	return err == nil
}

func compiledFrom() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "..", "..", "..")
}

func downloaded() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Sum == "" { // only a module that was fetched has a sum
		return ""
	}
	var module struct{ Dir string }
	described, err := gotool.Run(os.TempDir(), nil, "mod", "download", "-json", info.Main.Path+"@"+info.Main.Version)
	if err != nil || json.Unmarshal([]byte(described), &module) != nil {
		return ""
	}
	return module.Dir
}

func workingCheckout() string {
	dir, _ := gotool.Run("", nil, "list", "-m", "-f", "{{.Dir}}")
	return dir
}
