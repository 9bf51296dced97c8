package examples

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

// What each compute example leaves in its writable buffer, run on made-up data.
var results = map[string]string{
	"squares":       "0 1 4 9 16 25 36 49",
	"vectors":       "0.75 1.5 2.25 3 2.75 3.5",
	"shader-models": "42 0",
	"intrinsics":    "0.2294",
	"cbuffer":       "9 0",
	"groupshared":   "7 6 5 4 3 2 1 0",
	"waves":         "-12 16 -12 16 -12 16 -12 16",
	"unoptimized":   "0 1 3 6 10 15 21 28",
	"odd-integers":  "251 252 253 254 255 255 255 255",
	"flags":         "0.6666666666666666 1 1.3333333333333333",
	"linking":       "0 169 82 127 164 4 255 210",
}

func TestExamplesCompileAndRun(t *testing.T) {
	for _, e := range All() {
		t.Run(e.Name, func(t *testing.T) {
			request := e.Request
			request.Explain = true
			compiled := playground.Compile(request)
			if !compiled.Valid || len(compiled.Diagnostics) > 0 {
				t.Fatalf("valid: %v\n%s", compiled.Valid, compiled.Diagnostics)
			}
			if compiled.Summary.Stage != "compute" || e.Settings != nil { // the model's tests look at those that draw
				return
			}
			ran := playground.Run(playground.RunRequest{Request: e.Request})
			if !ran.Finished {
				t.Fatal(ran.Diagnostics)
			}
			got := strings.Join(ran.Buffers[len(ran.Buffers)-1].Parts[0].Values, " ")
			if want := results[e.Name]; want == "" || !strings.HasPrefix(got, want) {
				t.Errorf("got %s, want it to start with %q", got, want)
			}
		})
	}
}

func TestMicrosoftsValidatorAcceptsTheExamples(t *testing.T) {
	if os.Getenv("DXV") == "" {
		t.Skip("DXV is not set")
	}
	for _, e := range All() {
		path := filepath.Join(t.TempDir(), e.Name+".dxbc")
		if err := os.WriteFile(path, playground.Compile(e.Request).Container, 0o666); err != nil {
			t.Fatal(err)
		}
		if said, err := exec.Command(os.Getenv("DXV"), path).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", e.Name, err, said)
		}
	}
}
