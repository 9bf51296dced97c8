package host_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
	"github.com/dxplay/dxplay/compiler/internal/probe"
	"github.com/dxplay/dxplay/compiler/internal/progen"
	_ "github.com/dxplay/dxplay/compiler/plugin/sandbox" // runs plugin files
)

// built holds each plugin file, by the name of its folder.
var built = sync.OnceValues(func() (map[string][]byte, error) {
	dir, err := os.MkdirTemp("", "plugins")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", dir, "../../internal/probe/main", "./testdata/shifts", "../examples/...")
	build.Env = append(build.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	if said, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, said)
	}
	files := map[string][]byte{}
	entries, err := os.ReadDir(dir)
	for i := 0; i < len(entries) && err == nil; i++ {
		files[entries[i].Name()], err = os.ReadFile(filepath.Join(dir, entries[i].Name()))
	}
	return files, err
})

const probeFile = "main"

func withFiles(t *testing.T, names ...string) playground.Request {
	t.Helper()
	if testing.Short() {
		t.Skip("building plugin files takes a while")
	}
	files, err := built()
	if err != nil {
		t.Fatal(err)
	}
	r := request(t)
	r.PluginTimeout = 5 * time.Minute // the machine may be busy
	for _, name := range names {
		r.PluginFiles = append(r.PluginFiles, playground.File{Name: name + ".wasm", Data: files[name]})
	}
	return r
}

func TestAFileGivesWhatItsPluginGivesInProcess(t *testing.T) {
	var results []playground.Result
	for _, r := range []playground.Request{withFiles(t, probeFile), request(t, probe.Plugin())} {
		r.PluginArgs, r.Explain, r.Snapshots = []string{"Probe,é,1", "Probe,2"}, true, true
		result := playground.Compile(r)
		for i := range result.Passes {
			result.Passes[i].Time = 0
		}
		results = append(results, result)
	}
	if !reflect.DeepEqual(results[0], results[1]) {
		t.Errorf("the file gives\n%+v\nand in process it is\n%+v", results[0], results[1])
	}
	got := results[0]
	if d := got.Diagnostics; !got.Valid || len(d) != 1 || d[0].Line != 11 || logOf(got) != `["é,1" "2"]`+"\n" || !strings.Contains(got.Text, "add i32 %id, 7") {
		t.Errorf("got %v, %q and\n%s", d, logOf(got), got.Text)
	}
}

func TestLimits(t *testing.T) {
	r := withFiles(t, probeFile)
	r.PluginArgs = []string{"Probe," + shaderPath}
	run := func(pass string) playground.Result {
		r.Passes = []string{pass}
		return playground.Compile(r)
	}
	if got := logOf(run("look-around")); got != "read: false, variables: 0, year: 2022" {
		t.Errorf("the plugin sees %q", got)
	}
	compiletest.Refused(t, run("hoard"), "", "pass hoard of plugin Probe needs more than the limit of 512 MiB of memory")
	quit := run("quit")
	compiletest.Refused(t, quit, "", "pass quit of plugin Probe crashed: exit status 3")
	if logOf(quit) != "last words\n" {
		t.Errorf("the log is %q", logOf(quit))
	}
	r.PluginTimeout = time.Second
	compiletest.Refused(t, run("hang"), "", "was stopped at the time limit of 1s")
}

func TestManualsFirstPlugin(t *testing.T) {
	r := withFiles(t, "shifts")
	r.Files = compiletest.Edited(t, shaderPath, "mul i32 %id, 7", "mul i32 %id, 8")
	result := playground.Compile(r)
	if !result.Valid || logOf(result) != "main: shifted by 3\n" || !strings.Contains(result.Text, "shl i32 %id, 3") {
		t.Errorf("got %v, %q and\n%s", result.Diagnostics, logOf(result), result.Text)
	}
}

func TestBye(t *testing.T) {
	r := withFiles(t, "bye")
	if log := logOf(playground.Compile(r)); log != "" {
		t.Errorf("without its argument, Bye says %q", log)
	}
	r.PluginArgs, r.Passes = []string{"Bye,-wave-goodbye"}, []string{"goodbye"}
	if log := logOf(playground.Compile(r)); log != "Bye: main\n" {
		t.Errorf("Bye says %q", log)
	}
	r.PluginArgs = []string{"Bye,-shout"}
	compiletest.Refused(t, playground.Compile(r), "", `expected -wave-goodbye, not "-shout"`)
	compiletest.Refused(t, playground.Compile(withFiles(t, "bye", "bye")), "", `two plugins are named "Bye"; the first is in bye.wasm`)
}

func TestReachableIntegers(t *testing.T) {
	r := withFiles(t, "reachable")
	r.Passes = []string{"print-reachable-integers"}
	const want = "@main, block %entry:\n@main, block %then: %id %low\n@main, block %done: %id %low\n"
	if got := logOf(playground.Compile(r)); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestDuplicatingBlocksKeepsResults(t *testing.T) {
	r := withFiles(t, "duplicate", "reachable")
	result := playground.Compile(r)
	compiletest.Accepted(t, result)
	if strings.Count(result.Text, "mul i32 %id, 7") != 2 {
		t.Errorf("the mul is not there twice:\n%s", result.Text)
	}
	if got := firstBuffer(t, r); !slices.Equal(got, []string{"100", "107", "2", "3"}) {
		t.Errorf("the shader writes %v", got)
	}
	for seed := range uint64(4) {
		r.Files = []playground.File{{Name: "random.ll", Data: []byte(progen.Generate(seed).Shader())}}
		got, want := playground.Run(playground.RunRequest{Request: r}), playground.Run(playground.RunRequest{Request: playground.Request{Files: r.Files}})
		if !got.Finished || !reflect.DeepEqual(got.Buffers, want.Buffers) {
			t.Errorf("program %d computes something else: %v", seed, got.Diagnostics)
		}
	}
}

func TestOpCount(t *testing.T) {
	result := playground.Compile(withFiles(t, "opcount"))
	if !bytes.Equal(compiletest.Accepted(t, result), playground.Compile(request(t)).Container) {
		t.Error("counting changed the container")
	}
	for _, want := range []string{" 2  br\n", " 1  dx.op.threadId.i32\n", " 1  mul\n"} {
		if !strings.Contains(logOf(result), want) {
			t.Errorf("%q is not in\n%s", want, logOf(result))
		}
	}
	r := withFiles(t, "opcount")
	r.Files = compiletest.Edited(t, "../../internal/debuginfo/testdata/shader/unoptimized.ll")
	result = playground.Compile(r)
	if !result.Valid || !strings.Contains(logOf(result), " 1  ret\n") {
		t.Errorf("with debug info: %v%s", result.Diagnostics, logOf(result))
	}
}

// program assembles a WASI file that writes output, and then runs some instructions.
func program(output, code string) []byte {
	sized := func(s string) string { return string(binary.AppendUvarint(nil, uint64(len(s)))) + s }
	vector := binary.LittleEndian.AppendUint32([]byte{8, 0, 0, 0}, uint32(len(output)))
	const write = "\x41\x01\x41\x00\x41\x01\x41\x00\x10\x00\x1a" // fd_write(1, 0, 1, 0)
	return []byte("\x00asm\x01\x00\x00\x00" +
		"\x01" + sized("\x02\x60\x04\x7f\x7f\x7f\x7f\x01\x7f\x60\x00\x00") +
		"\x02" + sized("\x01"+sized("wasi_snapshot_preview1")+sized("fd_write")+"\x00\x00") +
		"\x03\x02\x01\x01" + "\x05\x03\x01\x00\x01" +
		"\x07" + sized("\x02"+sized("_start")+"\x00\x01"+sized("memory")+"\x02\x00") +
		"\x0a" + sized("\x01"+sized("\x00"+write+code+"\x0b")) +
		"\x0b" + sized("\x01\x00\x41\x00\x0b"+sized(string(vector)+output)))
}

func TestFilesThatDoNotLoad(t *testing.T) {
	for want, data := range map[string][]byte{
		"it has API version 2, and this dxplay has version 1": program(`{"api":2,"name":"Next","passes":"of another form"}`, ""),
		"it has API version 0, and this dxplay has version 1": program(`{"name":"Old"}`, ""),
		"it did not answer as a plugin does":                  program("Hello, world", ""),
		"wasm error: unreachable":                             program("", "\x00"),
		"it was stopped at the time limit of 1s":              program("", "\x03\x40\x0c\x00\x0b"),
		"it is not valid WebAssembly":                         program("", "\xff"),
		"it is not WebAssembly":                               []byte("\x7fELF"),
		"it is cut short":                                     program("", "")[:30],
		"the limit is 64 MiB":                                 make([]byte, playground.MaxInputSize+1),
	} {
		r := request(t)
		r.PluginFiles, r.PluginTimeout = []playground.File{{Name: "bad.wasm", Data: data}}, time.Second
		result := playground.Compile(r)
		compiletest.Refused(t, result, "", want)
		if result.Diagnostics[0].File != "bad.wasm" {
			t.Errorf("the file is not named in %v", result.Diagnostics)
		}
	}
}
