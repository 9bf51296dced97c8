package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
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

// TestREADME runs the README's dxplay commands as they are typed, in a folder that has the manual in it.
func TestREADME(t *testing.T) {
	needClang(t)
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	commands := regexp.MustCompile(`(?m)^    dxplay [^\r\n]*`).FindAllString(string(readme), -1)
	if len(commands) == 0 || !strings.Contains(commands[0], ".hlsl") {
		t.Fatalf("the README does not start by compiling HLSL: %q", commands)
	}
	script := filepath.Join(t.TempDir(), "readme.txtar")
	if err := os.WriteFile(script, []byte("exec"+strings.Join(commands, "\nexec")+"\nstdout dx.op.rawBufferStore\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Files: []string{script},
		Setup: func(env *testscript.Env) error {
			return os.CopyFS(filepath.Join(env.WorkDir, "docs"), os.DirFS("../../docs"))
		},
	})
}
