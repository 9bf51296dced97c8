// Release builds dxplay's archives for Linux, Windows and macOS, each with the site built in, and
// a file of their checksums. Run it in the root of the module:
//
//	go run ./web/cmd/release
package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/gotool"
	"github.com/dxplay/dxplay/web/internal/script"
)

const allTargets = "linux/amd64,linux/arm64,windows/amd64,windows/arm64,darwin/amd64,darwin/arm64"

// A fixed time makes an archive depend on its content alone.
var modified = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func main() {
	out := flag.String("o", filepath.Join("dist", "release"), "the `folder` for the archives")
	targets := flag.String("targets", allTargets, "the `GOOS/GOARCH` pairs to build")
	flag.Parse()
	script.Main("release", func() {
		overlay := buildSite()
		script.Check(os.MkdirAll(*out, 0o777))
		var sums []byte
		for target := range strings.SplitSeq(*targets, ",") {
			name, archive := buildArchive(target, overlay)
			script.Check(os.WriteFile(filepath.Join(*out, name), archive, 0o666))
			log.Print("Wrote ", filepath.Join(*out, name))
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		}
		script.Check(os.WriteFile(filepath.Join(*out, "SHA256SUMS"), sums, 0o666))
	})
}

// buildSite returns an overlay file that makes the go tool see the site in web/site/built, so that
// nothing is written to the checkout.
func buildSite() string {
	dir := filepath.Join(script.Scratch, "site")
	script.Must(gotool.Run("", nil, "run", "./web/cmd/mksite", "-o", dir))
	replace := map[string]string{}
	script.Check(fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			replace[filepath.Join("web", "site", "built", name)] = filepath.Join(dir, name)
		}
		return err
	}))
	overlay := filepath.Join(script.Scratch, "overlay.json")
	data := script.Must(json.Marshal(map[string]any{"Replace": replace}))
	script.Check(os.WriteFile(overlay, data, 0o666))
	return overlay
}

// buildArchive packs one folder, which holds the program for a target, the README and the licence.
func buildArchive(target, overlay string) (name string, data []byte) {
	system, arch, _ := strings.Cut(target, "/")
	folder := fmt.Sprintf("dxplay-%s-%s-%s", playground.Version, system, arch)
	program, extension, pack := "dxplay", ".tar.gz", packTar
	if system == "windows" {
		program, extension, pack = "dxplay.exe", ".zip", packZip
	}
	binary := filepath.Join(script.Scratch, program)
	_, err := gotool.Run("", []string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0"},
		"build", "-trimpath", "-buildvcs=false", "-tags=release", "-overlay="+overlay,
		"-ldflags=-s -w", "-o", binary, "./cmd/dxplay")
	if err != nil {
		script.Check(fmt.Errorf("%s: %w", target, err))
	}
	// The modes are stated, because files that were built on Windows have none to copy.
	files := fstest.MapFS{folder: {Mode: fs.ModeDir | 0o755, ModTime: modified}}
	for file, mode := range map[string]fs.FileMode{binary: 0o755, "README.md": 0o644, "LICENSE": 0o644} {
		files[folder+"/"+filepath.Base(file)] = &fstest.MapFile{Data: script.Must(os.ReadFile(file)), Mode: mode, ModTime: modified}
	}
	var archive bytes.Buffer
	script.Check(pack(&archive, files))
	return folder + extension, archive.Bytes()
}
