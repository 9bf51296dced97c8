//go:build !release

package site

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/dxplay/dxplay/web/internal/cache"
	"github.com/dxplay/dxplay/web/internal/gotool"
)

// Files returns the site. It is built, with progress on standard error, unless the user's cache
// folder holds one made from the same source.
func Files() (fs.FS, error) {
	source, err := findSource()
	if err != nil {
		return nil, err
	}
	key, err := hashSource(os.DirFS(source))
	if err != nil {
		return nil, err
	}
	dir, err := cache.Dir("site", key, func(dir string) error { return build(source, dir) })
	if err != nil {
		return nil, err
	}
	return os.DirFS(dir), nil
}

func build(source, dir string) error {
	fmt.Fprintln(os.Stderr, "Building the site. The first build takes a few minutes; later runs reuse it.")
	start := time.Now()
	_, err := gotool.Run(source, nil, "run", "./web/cmd/mksite", "-o", dir)
	if err != nil {
		return fmt.Errorf("building the site: %w", err)
	}
	fmt.Fprintf(os.Stderr, "Built in %v.\n", time.Since(start).Round(time.Second))
	return nil
}

// hashSource returns a hash of everything that the site is made from.
func hashSource(source fs.FS) ([]byte, error) {
	hash := sha256.New()
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && !holdsSource(name):
			return fs.SkipDir
		case !entry.Type().IsRegular() || !isSource(name):
			return nil
		}
		data, err := fs.ReadFile(source, name)
		fmt.Fprintln(hash, name, len(data))
		hash.Write(data)
		return err
	})
	return hash.Sum(nil), err
}

func holdsSource(dir string) bool {
	top, _, _ := strings.Cut(dir, "/")
	isAside := path.Base(dir) == "node_modules" || path.Base(dir) == "testdata"
	return !isAside && slices.Contains([]string{".", "compiler", "container", "wasm", "web"}, top)
}

// isSource takes any file of those folders but the tests. Of the root's files it takes only code and settings.
func isSource(name string) bool {
	isCode := slices.Contains([]string{".go", ".mod", ".sum", ".toml"}, path.Ext(name))
	return !strings.HasSuffix(name, "_test.go") && (isCode || path.Dir(name) != ".")
}
