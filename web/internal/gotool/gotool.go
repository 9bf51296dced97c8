// Package gotool runs the go command.
package gotool

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// Run runs the go command in a folder and returns its output; its messages go to standard error.
// It builds for this machine and ignores the user's workspace, unless env says otherwise.
func Run(dir string, env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	cmd.Env = slices.Concat(cmd.Environ(), []string{"GOWORK=off", "GOOS=", "GOARCH="}, env)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
