// Mksite builds the playground's static site. "dxplay site" and "dxplay serve" run it for you.
// Run it in the root of the module, which it does not write to:
//
//	go run ./web/cmd/mksite -o DIR
package main

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dxplay/dxplay/web/internal/script"
	"github.com/dxplay/dxplay/web/site"
	"github.com/pelletier/go-toml/v2"
)

// asset is a file whose name holds a hash of its content. The scripts know it as Asset.
type asset struct {
	Name string `json:"name"`
	Size int    `json:"size"`
}

// A builder collects the site's files in memory.
type builder struct {
	packages string // a node_modules folder
	policy   string // the content security policy
	assets   map[string]asset
	files    map[string][]byte // the site, by slash-separated path
}

func main() {
	out := flag.String("o", "dist", "the `folder` to write")
	flag.Parse()
	script.Main("mksite", func() {
		// Each step may name the files of those before it.
		b := &builder{assets: map[string]asset{}, files: map[string][]byte{}}
		b.addHeaders()
		b.addPrograms()
		b.addScripts()
		b.addPages()
		b.addServiceWorker()
		b.write(*out)
	})
}

// addAsset adds a file under a name that changes with its content: main.js becomes assets/main-HASH.js.
func (b *builder) addAsset(stem, extension string, data []byte) {
	name := fmt.Sprintf("%s-%.6x%s", stem, sha256.Sum256(data), extension)
	b.assets[stem] = asset{name, len(data)}
	b.files["assets/"+name] = data
}

// addHeaders copies netlify.toml's header rules for "dxplay serve", and takes the policy for the pages to repeat.
func (b *builder) addHeaders() {
	var config struct{ Headers []site.HeaderRule }
	if err := toml.Unmarshal(script.Must(os.ReadFile("netlify.toml")), &config); err != nil {
		script.Check(fmt.Errorf("netlify.toml: %w", err))
	}
	for _, rule := range config.Headers {
		if rule.For == "/*" {
			b.policy = rule.Values["Content-Security-Policy"]
		}
	}
	b.files[site.HeadersFile] = script.Must(json.MarshalIndent(config.Headers, "", "  "))
}

func (b *builder) write(dir string) {
	script.Check(os.MkdirAll(filepath.Join(dir, "assets"), 0o777))
	for name, data := range b.files {
		script.Check(os.WriteFile(filepath.Join(dir, name), data, 0o666))
	}
}
