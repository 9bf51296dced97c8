package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"
)

var program = member{"dxplay-v1/dxplay", 0o755, []byte("code")}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTarKeepsTheProgramExecutable(t *testing.T) {
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(packTar([]member{program}))))))
	header := must(archive.Next())
	if data := must(io.ReadAll(archive)); header.Name != program.name || header.Mode != 0o755 || string(data) != "code" {
		t.Errorf("got %+v with %q", header, data)
	}
}

func TestZipHoldsTheProgram(t *testing.T) {
	packed := must(packZip([]member{program}))
	if data := must(fs.ReadFile(must(zip.NewReader(bytes.NewReader(packed), int64(len(packed)))), program.name)); string(data) != "code" {
		t.Errorf("got %q", data)
	}
}
