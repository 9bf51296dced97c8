package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The fault is the sine of a double. All else can go.
const reducible = `target triple = "dxil-pc-shadermodel6.6-compute"
define double @f(double %x, i32 %n) {
  %scale = sitofp i32 %n to double
  %sine = call double @llvm.sin.f64(double %x)
  %y = fmul double %sine, %scale
  ret double %y
}
`

// TestManualsRecipeReduces runs the two scripts of the manual's recipe for llvm-reduce.
func TestManualsRecipeReduces(t *testing.T) {
	for _, tool := range []string{"llvm-reduce-22", "sh"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not on the PATH", tool)
		}
	}
	manual, err := os.ReadFile(filepath.Join("..", "..", "docs", "llvm-tests.md"))
	if err != nil {
		t.Fatal(err)
	}
	scripts := regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(string(manual), -1)
	if len(scripts) != 2 {
		t.Fatalf("the manual has %d scripts, want 2", len(scripts))
	}
	archive := "exec sh -e recipe.sh\ngrep 'call double @llvm.sin' reduced.ll\n! grep 'fmul|sitofp' reduced.ll\n" +
		"-- still-fails.sh --\n" + scripts[0][1] +
		"-- recipe.sh --\n" + strings.Replace(scripts[1][1], "llvm-reduce", "llvm-reduce-22", 1) +
		"-- shader.ll --\n" + reducible
	path := filepath.Join(t.TempDir(), "reduce.txtar")
	if err := os.WriteFile(path, []byte(archive), 0o666); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Files: []string{path}})
}
