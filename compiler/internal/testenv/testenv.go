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

// HasDXV reports whether the DXV variable names Microsoft's validator.
func HasDXV() bool { return os.Getenv("DXV") != "" }

// DXV asks Microsoft's validator about a container, and returns its verdict and what it said.
func DXV(t testing.TB, container []byte) (valid bool, said string) {
	t.Helper()
	if !HasDXV() {
		t.Skip("DXV is not set")
	}
	path := filepath.Join(t.TempDir(), "shader.dxbc")
	if err := os.WriteFile(path, container, 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.Command(os.Getenv("DXV"), path)
	output, err := command.CombinedOutput()
	if command.ProcessState == nil {
		t.Fatalf("cannot start DXV: %v", err)
	}
	return err == nil, string(output)
}
