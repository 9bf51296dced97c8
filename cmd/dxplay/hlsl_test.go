package main

import (
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/dxplay/dxplay/compiler/clang"
)

func needClang(t *testing.T) {
	t.Helper()
	if _, err := clang.Find(""); err != nil {
		t.Skip(err)
	}
}

func TestHLSLScripts(t *testing.T) {
	needClang(t)
	testscript.Run(t, testscript.Params{Dir: filepath.Join("testdata", "hlsl")})
}
