package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"dxplay": main}) }

// TestScripts runs each file of testdata/script in a folder of its own, which has shader.ll in it.
func TestScripts(t *testing.T) {
	shader, err := os.ReadFile(filepath.Join("testdata", "shader.ll"))
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:  filepath.Join("testdata", "script"),
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"buildplugin": buildPlugin, "flipbyte": flipByte},
		Setup: func(env *testscript.Env) error {
			return os.WriteFile(filepath.Join(env.WorkDir, "shader.ll"), shader, 0o666)
		},
	})
}

// buildPlugin builds the example plugin that its first argument names, as the file that its second names.
func buildPlugin(script *testscript.TestScript, _ bool, args []string) {
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-o", script.MkAbs(args[1]), "../../compiler/plugin/examples/"+args[0])
	build.Env, build.Stderr = append(build.Environ(), "GOOS=wasip1", "GOARCH=wasm"), script.Stderr()
	script.Check(build.Run())
}

// flipByte inverts, in the file that its first argument names, the byte at the offset that its second gives.
func flipByte(script *testscript.TestScript, _ bool, args []string) {
	data := []byte(script.ReadFile(args[0]))
	offset, err := strconv.Atoi(args[1])
	script.Check(err)
	data[offset] ^= 0xFF
	script.Check(os.WriteFile(script.MkAbs(args[0]), data, 0o666))
}

// dxplay runs the command in a process of its own, since a fault ends the process. TestMain has put it on the PATH.
func dxplay(t *testing.T, args ...string) (output, messages string, status int) {
	t.Helper()
	var stdout, stderr strings.Builder
	process := exec.Command("dxplay", args...)
	process.Stdout, process.Stderr = &stdout, &stderr
	if err := process.Run(); process.ProcessState == nil {
		t.Fatal(err)
	}
	return stdout.String(), stderr.String(), process.ProcessState.ExitCode()
}

func TestExitStatus(t *testing.T) {
	shader, output := filepath.Join("testdata", "shader.ll"), filepath.Join(t.TempDir(), "out.dxbc")
	for _, c := range []struct {
		want int
		args []string
	}{
		{0, []string{"llc", shader, "-o", output}},
		{1, []string{"llc", "absent.ll"}},
		{1, []string{"dump", shader}},
		{1, []string{"llc", shader, "-E", "absent"}},
		{2, []string{"frobnicate"}},
		{2, []string{"llc", shader, "-absent"}},
		{2, []string{"llc", shader, "-T", "cs_5_0"}},
		{2, []string{"llc", shader, "-validator-version=7"}},
		{2, []string{"opt", shader, "-passes=absent"}},
		{2, []string{"dis"}},
	} {
		if _, _, got := dxplay(t, c.args...); got != c.want {
			t.Errorf("%v exits with %d, want %d", c.args, got, c.want)
		}
	}
}
