package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"
	"testing/fstest"
)

var program = fstest.MapFS{"dxplay": {Mode: 0o755, Data: []byte("code")}}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func packed(pack func(io.Writer, fs.FS) error) *bytes.Reader {
	var out bytes.Buffer
	return bytes.NewReader(must(&out, pack(&out, program)).Bytes())
}

func TestTarKeepsTheProgramExecutable(t *testing.T) {
	archive := tar.NewReader(must(gzip.NewReader(packed(packTar))))
	header := must(archive.Next())
	if data := must(io.ReadAll(archive)); header.Name != "dxplay" || header.Mode != 0o755 || string(data) != "code" {
		t.Errorf("got %+v with %q", header, data)
	}
}

func TestZipHoldsTheProgram(t *testing.T) {
	archive := packed(packZip)
	if data := must(fs.ReadFile(must(zip.NewReader(archive, archive.Size())), "dxplay")); string(data) != "code" {
		t.Errorf("got %q", data)
	}
}
