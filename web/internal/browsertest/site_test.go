//go:build !js

package browsertest

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/examples"
	"github.com/dxplay/dxplay/web/permalink"
	"github.com/dxplay/dxplay/web/site"
)

// Every test runs the site under a sub-path.
const subPath = "/tools/dxplay"

var buildSite = sync.OnceValues(site.Files)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// findProgram returns what the variable names, or the first of the names on the PATH, or skips the test.
func findProgram(t testing.TB, variable string, names ...string) string {
	t.Helper()
	if path := os.Getenv(variable); path != "" {
		return path
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skipf("%s is not on the PATH, and %s is not set", names[0], variable)
	return ""
}

func siteFiles(t testing.TB) fs.FS {
	t.Helper()
	if _, err := exec.LookPath("npm"); err != nil {
		t.Skip("npm, which builds the site, is not on the PATH")
	}
	files, err := buildSite()
	check(t, err)
	return files
}

func siteHandler(t testing.TB) http.Handler {
	t.Helper()
	handler, err := site.Handler(siteFiles(t))
	check(t, err)
	return handler
}

// serve returns the server and the address of the site on it.
func serve(t testing.TB, handler http.Handler) (*httptest.Server, string) {
	server := httptest.NewServer(http.StripPrefix(subPath, handler))
	t.Cleanup(server.Close)
	return server, server.URL + subPath + "/"
}

func example(t testing.TB, name string) playground.Request {
	t.Helper()
	e, found := examples.Named(name)
	if !found {
		t.Fatalf("no example is named %s", name)
	}
	return e.Request
}

func exampleText(t testing.TB, name string) string { return string(example(t, name).Files[0].Data) }

// squaresWith returns the first example with a piece replaced.
func squaresWith(t testing.TB, old, replacement string) string {
	t.Helper()
	text := exampleText(t, "squares")
	if !strings.Contains(text, old) {
		t.Fatalf("the example has no %q", old)
	}
	return strings.Replace(text, old, replacement, 1)
}

func requestFor(name, text string) playground.Request {
	return playground.Request{Files: []playground.File{{Name: name, Data: []byte(text)}}}
}

func fragment(t testing.TB, state permalink.State) string {
	t.Helper()
	text, err := permalink.Encode(state)
	check(t, err)
	return "#" + text
}

func writeFile(t testing.TB, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, data, 0o666))
	return path
}
