// Release builds dxplay's archives for Linux, Windows and macOS, each with the site built in, and
// a file of their checksums. Run it in the root of the module:
//
//	go run ./web/cmd/release
package main

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/gotool"
)

const allTargets = "linux/amd64,linux/arm64,windows/amd64,windows/arm64,darwin/amd64,darwin/arm64"

type release struct {
	out     string
	scratch string
}

func main() {
	log.SetFlags(0)
	var r release
	flag.StringVar(&r.out, "o", filepath.Join("dist", "release"), "the `folder` for the archives")
	targets := flag.String("targets", allTargets, "the `GOOS/GOARCH` pairs to build")
	flag.Parse()
	if err := r.build(strings.Split(*targets, ",")); err != nil {
		log.Fatal("release: ", err)
	}
}

func (r *release) build(targets []string) (err error) {
	r.scratch, err = os.MkdirTemp("", "release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(r.scratch)
	overlay, err := r.buildSite()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(r.out, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, archive, err := r.buildArchive(target, overlay)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(r.out, name), archive, 0o666); err != nil {
			return err
		}
		log.Print("Wrote ", filepath.Join(r.out, name))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(r.out, "SHA256SUMS"), sums, 0o666)
}

// buildSite returns an overlay file that makes the go tool see the site in web/site/built, so that
// nothing is written to the checkout.
func (r *release) buildSite() (string, error) {
	dir := filepath.Join(r.scratch, "site")
	if _, err := gotool.Run("", nil, "run", "./web/cmd/mksite", "-o", dir); err != nil {
		return "", err
	}
	replace := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			replace[filepath.Join("web", "site", "built", name)] = filepath.Join(dir, name)
		}
		return err
	})
	if err != nil {
		return "", err
	}
	data, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	overlay := filepath.Join(r.scratch, "overlay.json")
	return overlay, os.WriteFile(overlay, data, 0o666)
}

func (r *release) buildArchive(target, overlay string) (name string, archive []byte, err error) {
	system, arch, _ := strings.Cut(target, "/")
	folder := fmt.Sprintf("dxplay-%s-%s-%s", playground.Version, system, arch)
	program, extension, pack := "dxplay", ".tar.gz", packTar
	if system == "windows" {
		program, extension, pack = "dxplay.exe", ".zip", packZip
	}
	binary := filepath.Join(r.scratch, program)
	_, err = gotool.Run("", []string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0"},
		"build", "-trimpath", "-buildvcs=false", "-tags=release", "-overlay="+overlay,
		"-ldflags=-s -w", "-o", binary, "./cmd/dxplay")
	if err != nil {
		return "", nil, err
	}
	members := []member{{mode: 0o755}, {mode: 0o644}, {mode: 0o644}}
	for i, file := range []string{binary, "README.md", "LICENSE"} {
		members[i].name = folder + "/" + filepath.Base(file)
		members[i].data, err = os.ReadFile(file)
		if err != nil {
			return "", nil, err
		}
	}
	archive, err = pack(members)
	return folder + extension, archive, err
}
