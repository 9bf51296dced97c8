// Package testenv finds the outside tools and data that some tests use, and skips those tests without them.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Shared returns the files that match pattern in the folder named shared beside the repository.
func Shared(t testing.TB, pattern string) []string {
	t.Helper()
	dir, err := os.Getwd()
	for err == nil && dir != filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			break
		}
		dir = filepath.Dir(dir)
	}
	files, _ := filepath.Glob(filepath.Join(dir, "..", "shared", filepath.FromSlash(pattern)))
	if len(files) == 0 {
		t.Skipf("../shared/%s is absent", pattern)
	}
	return files
}

// Tool returns the path of a program such as lli-22.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Skipf("%s is not on PATH", name)
	}
	return path
}

// DXCTool returns the path of dxc, dxa or another program that stands beside Microsoft's validator.
func DXCTool(t testing.TB, name string) string {
	t.Helper()
	return Tool(t, filepath.Join(filepath.Dir(dxvPath(t)), name))
}

func dxvPath(t testing.TB) string {
	t.Helper()
	path := os.Getenv("DXV")
	if path == "" {
		t.Skip("DXV is not set")
	}
	return path
}

// DXVAccepts checks that Microsoft's validator accepts a container, and returns false if it does not.
// It asks in a subtest named dxv, so that without the validator only that subtest skips.
func DXVAccepts(t *testing.T, container []byte) bool {
	t.Helper()
	return t.Run("dxv", func(t *testing.T) {
		t.Helper()
		if valid, said := DXV(t, container); !valid {
			t.Errorf("dxv refuses the container: %s", said)
		}
	})
}

// DXV asks Microsoft's validator about a container, and returns its verdict and what it said.
// Without the validator it skips the whole of t.
func DXV(t testing.TB, container []byte) (valid bool, said string) {
	t.Helper()
	dxv := dxvPath(t)
	path := filepath.Join(t.TempDir(), "shader.dxbc")
	if err := os.WriteFile(path, container, 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.Command(dxv, path)
	output, err := command.CombinedOutput()
	if command.ProcessState == nil {
		t.Fatalf("cannot start DXV: %v", err)
	}
	return err == nil, string(output)
}
