// Package site finds or builds the playground's static site, and serves it as Netlify would.
//
// The builder is a program of its own, web/cmd/mksite, so that what it needs stays out of the dxplay binary.
package site

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
)

// HeadersFile is the file of a built site that lists netlify.toml's header rules, as JSON.
const HeadersFile = "headers.json"

// HeaderRule gives the headers of the paths that match For, which may end in "*".
type HeaderRule struct {
	For    string            `json:"for"`
	Values map[string]string `json:"values"`
}

func (r HeaderRule) matches(path string) bool {
	prefix, isPattern := strings.CutSuffix(r.For, "*")
	return path == r.For || isPattern && strings.HasPrefix(path, prefix)
}

// Handler serves a built site with its headers.
func Handler(files fs.FS) (http.Handler, error) {
	data, err := fs.ReadFile(files, HeadersFile)
	if err != nil {
		return nil, err
	}
	var rules []HeaderRule
	if err := json.Unmarshal(data, &rules); err != nil {
		return nil, fmt.Errorf("%s: %w", HeadersFile, err)
	}
	server := http.FileServerFS(files)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		// Going back to older source serves older files, which the browser's copy must not outrank.
		r.Header.Del("If-Modified-Since")
		// On Windows, Go takes types from the registry, where a script is often text/plain.
		if strings.HasSuffix(r.URL.Path, ".js") {
			w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		}
		for _, rule := range rules {
			if rule.matches(r.URL.Path) {
				for name, value := range rule.Values {
					w.Header().Set(name, value)
				}
			}
		}
		server.ServeHTTP(w, r)
	}), nil
}
