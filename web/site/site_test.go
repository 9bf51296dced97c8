//go:build !release

package site

import (
	"bytes"
	"net/http/httptest"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestHandlerSendsTheHeaders(t *testing.T) {
	handler, err := Handler(fstest.MapFS{
		HeadersFile: {Data: []byte(`[{"for": "/*", "values": {"Content-Security-Policy": "strict"}},
			{"for": "/assets/*", "values": {"Cache-Control": "immutable"}}]`)},
		"index.html":    {},
		"assets/a.js":   {},
		"assets/a.wasm": {},
	})
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string][2]string{
		"/":              {"no-cache", "text/html; charset=utf-8"},
		"/assets/a.js":   {"immutable", "text/javascript; charset=utf-8"},
		"/assets/a.wasm": {"immutable", "application/wasm"},
	} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest("GET", path, nil))
		got := response.Header()
		if got.Get("Content-Security-Policy") != "strict" || [2]string{got.Get("Cache-Control"), got.Get("Content-Type")} != want {
			t.Errorf("%s: got %v, want %q", path, got, want)
		}
	}
}

func TestOnlyTheSourceChangesTheKey(t *testing.T) {
	empty, _ := hashSource(fstest.MapFS{})
	for name, matters := range map[string]bool{
		"go.sum": true, "netlify.toml": true, "playground.go": true, "compiler/ir/value.go": true, "web/glue/page.ts": true,
		"README.md": false, "docs/a.md": false, "dist/index.html": false, "cmd/dxplay/main.go": false,
		"compiler/a_test.go": false, "container/testdata/a.ll": false, "web/node_modules/a/a.js": false,
	} {
		key, err := hashSource(fstest.MapFS{name: {}})
		if err != nil || bytes.Equal(key, empty) == matters {
			t.Errorf("%s: matters should be %v (error %v)", name, matters, err)
		}
	}
}

func TestFindsThisCheckout(t *testing.T) {
	want, _ := filepath.Abs("../..")
	if got, err := findSource(); got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}

}
