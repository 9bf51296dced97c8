//go:build !release

package site

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/dxplay/dxplay/web/internal/gotool"
)

const modulePath = "github.com/dxplay/dxplay"

// findSource asks the go command for the folder of the module that this program was built from.
func findSource() (string, error) {
	question := []string{"list", "-m", "-json", modulePath}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		// `go install` fetched this version, which the module cache still has or can fetch again.
		question = []string{"mod", "download", "-json", modulePath + "@" + info.Main.Version}
	}
	answer, err := gotool.Run(compiledIn(), nil, question...)
	var module struct{ Dir string }
	if err == nil {
		err = json.Unmarshal([]byte(answer), &module)
	}
	if err != nil {
		return "", fmt.Errorf("building the site needs Go on the PATH and dxplay's source: run this in a checkout, or use a release archive, which has the site built in (%w)", err)
	}
	return module.Dir, nil
}

// compiledIn returns the folder of this file. If that is gone, or -trimpath hid it, "" stands for the working folder.
func compiledIn() string {
	_, file, _, _ := runtime.Caller(0)
	if _, err := os.Stat(file); err != nil {
		return ""
	}
	return filepath.Dir(file)
}
