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
	"log"
	"os"
	"path"
	"path/filepath"

	"github.com/dxplay/dxplay/web/site"
	"github.com/pelletier/go-toml/v2"
)

// asset is a file whose name holds a hash of its content. The scripts know it as Asset.
type asset struct {
	Name string `json:"name"`
	Size int    `json:"size"`
}

type builder struct {
	scratch  string // a temporary folder
	packages string // a node_modules folder
	policy   string // the content security policy
	assets   map[string]asset
	files    map[string][]byte // the site, by slash-separated path
}

func main() {
	log.SetFlags(0)
	out := flag.String("o", "dist", "the `folder` to write")
	flag.Parse()
	if err := run(*out); err != nil {
		log.Fatal("mksite: ", err)
	}
}

func run(out string) error {
	scratch, err := os.MkdirTemp("", "mksite")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b := &builder{scratch: scratch, assets: map[string]asset{}, files: map[string][]byte{}}
	steps := []func() error{b.addHeaders, b.addPrograms, b.addPlugins, b.addScripts, b.addPages, b.addServiceWorker}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return b.write(out)
}

// addAsset adds a file under a name that changes with its content: main.js becomes assets/main-HASH.js.
func (b *builder) addAsset(stem, extension string, data []byte) {
	name := fmt.Sprintf("%s-%.6x%s", stem, sha256.Sum256(data), extension)
	b.assets[stem] = asset{name, len(data)}
	b.files[path.Join("assets", name)] = data
}

func (b *builder) addHeaders() error {
	data, err := os.ReadFile("netlify.toml")
	if err != nil {
		return err
	}
	var config struct{ Headers []site.HeaderRule }
	if err := toml.Unmarshal(data, &config); err != nil {
		return fmt.Errorf("netlify.toml: %w", err)
	}
	for _, rule := range config.Headers {
		if rule.For == "/*" {
			b.policy = rule.Values["Content-Security-Policy"]
		}
	}
	b.files[site.HeadersFile], err = json.MarshalIndent(config.Headers, "", "  ")
	return err
}

func (b *builder) write(dir string) error {
	if err := os.MkdirAll(filepath.Join(dir, "assets"), 0o777); err != nil {
		return err
	}
	for name, data := range b.files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
