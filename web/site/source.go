//go:build !release

package site

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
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
	return moduleDir(goTool(os.TempDir(), "mod", "download", "-json", info.Main.Path+"@"+info.Main.Version))
}

func workingCheckout() string {
	return moduleDir(goTool("", "list", "-m", "-json"))
}

// moduleDir runs a command that describes a module, and returns its folder, or "" on any failure.
func moduleDir(describe *exec.Cmd) string {
	var module struct{ Dir string }
	if out, err := describe.Output(); err != nil || json.Unmarshal(out, &module) != nil {
		return ""
	}
	return module.Dir
}

// goTool returns a go command that builds for this machine and ignores any workspace.
func goTool(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOWORK=off", "GOOS=", "GOARCH=")
	return cmd
}
