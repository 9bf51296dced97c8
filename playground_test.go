package playground_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	playground "github.com/dxplay/dxplay"
)

const squares = `define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %buffer = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %slot = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %buffer, i32 %id)
  %square = mul i32 %id, %id
  store i32 %square, ptr %slot
  ret void
}
`

func request() playground.Request {
	return playground.Request{Files: []playground.File{{Name: "squares.ll", Data: []byte(squares)}}}
}

func ExampleCompile() {
	result := playground.Compile(playground.Request{
		Files:       []playground.File{{Name: "squares.ll", Data: []byte(squares)}},
		ShaderModel: "6.6",
	})
	fmt.Print(result.Diagnostics)
	fmt.Println(string(result.Container[:4]), result.Valid)
	// Output: DXBC true
}

func ExampleRun() {
	result := playground.Run(playground.RunRequest{Request: request()})
	fmt.Println(result.Buffers[0].Parts[0].Values[:4])
	// Output: [0 1 4 9]
}

func TestTextIsWhatTheContainerHolds(t *testing.T) {
	code := func(text string) string {
		text, _, _ = strings.Cut(text, "\n; dxplay:")
		return text[strings.Index(text, "target datalayout"):]
	}
	for minor := range 9 {
		r := request()
		r.ShaderModel = fmt.Sprint("6.", minor)
		result := playground.Compile(r)
		text, diagnostics := playground.Disassemble(playground.File{Data: result.Container})
		if !result.Valid || diagnostics.Failed() {
			t.Fatal(r.ShaderModel, result.Diagnostics, diagnostics)
		}
		if code(text) != code(result.Text) {
			t.Errorf("%s: the container holds\n%s\nbut the text is\n%s", r.ShaderModel, code(text), code(result.Text))
		}
	}
}

func TestAskingForMoreChangesNoByte(t *testing.T) {
	want := playground.Compile(request()).Container
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			r := request()
			r.OmitText, r.Snapshots, r.Explain = i&1 != 0, i&2 != 0, i&4 != 0
			if got := playground.Compile(r).Container; len(got) == 0 || !bytes.Equal(got, want) {
				t.Errorf("%+v gives other bytes", r)
			}
		})
	}
	group.Wait()
}

func TestExplain(t *testing.T) {
	r := request()
	r.Explain = true
	result := playground.Compile(r)
	if b := result.Summary.Bindings; len(b) != 1 || b[0].Register != "u3" || result.Summary.Entries[0].Threads != [3]int{4, 1, 1} {
		t.Errorf("the summary is %+v", result.Summary)
	}
	line := 1 + slices.IndexFunc(strings.Split(result.Text, "\n"), func(line string) bool { return strings.Contains(line, "call void @dx.op.rawBufferStore") })
	if !slices.ContainsFunc(result.Origins, func(o playground.Origin) bool { return o.Line == line && o.File == "squares.ll" && o.InputLine == 6 }) {
		t.Errorf("line %d does not lead back to the store: %v", line, result.Origins)
	}
}

func TestFailingPassKeepsEarlierSnapshots(t *testing.T) {
	r := request()
	r.Stage, r.Snapshots = "pixel", true
	result := playground.Compile(r)
	last := result.Passes[len(result.Passes)-1]
	if d := result.Diagnostics; !last.Failed || len(d) != 1 || d[0].Pass != last.Name || d[0].Line != 2 || result.Container != nil {
		t.Fatalf("%+v failed with %v", last, d)
	}
	if !slices.ContainsFunc(result.Passes, func(p playground.PassRun) bool { return p.Changed && strings.Contains(p.Text, "store.rawbuffer") }) {
		t.Error("no snapshot shows the lowered store")
	}
}

func TestOversizedInputIsRefused(t *testing.T) {
	result := playground.Compile(playground.Request{Files: []playground.File{{Data: make([]byte, playground.MaxInputSize+1)}}})
	if !strings.Contains(result.Diagnostics.String(), "the limit is 64 MiB") {
		t.Errorf("got %v", result.Diagnostics)
	}
}

func TestOnlyTheSandboxLinksWazero(t *testing.T) {
	linked, err := exec.Command("go", "list", "-deps", ".", "./compiler/llir", "./compiler/plugin").Output()
	if err != nil || bytes.Contains(linked, []byte("wazero")) {
		t.Errorf("go list gives %v:\n%s", err, linked)
	}
	r := request()
	r.PluginFiles = []playground.File{{Name: "a.wasm", Data: []byte("\x00asm")}}
	if said := playground.Compile(r).Diagnostics; !said.Failed() || !strings.Contains(said.String(), `import _ "github.com/dxplay/dxplay/compiler/plugin/sandbox"`) {
		t.Errorf("without the sandbox, a plugin file gives %v", said)
	}
}

func TestOriginsLeadARunOfAContainerBackToTheInput(t *testing.T) {
	withDebugInfo, err := os.ReadFile("compiler/internal/debuginfo/testdata/shader/unoptimized.ll")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{squares, string(withDebugInfo)} {
		input := playground.Request{Files: []playground.File{{Name: "input.ll", Data: []byte(text)}}, Explain: true}
		compiled := playground.Compile(input)
		built := playground.Request{Files: []playground.File{{Name: "built.dxbc", Data: compiled.Container}}}
		// Too few steps make the run fail at an instruction.
		for steps := int64(1); steps < 8; steps++ {
			want := playground.Run(playground.RunRequest{Request: input, Steps: steps}).Diagnostics
			got := playground.RunContainer(playground.RunRequest{Request: built, Steps: steps, Origins: compiled.Origins}).Diagnostics
			if len(got) != 1 || len(want) != 1 || got[0].File != "input.ll" || got[0].Line == 0 || got[0].Line != want[0].Line {
				t.Errorf("after %d steps got\n%vwant\n%v", steps, got, want)
			}
		}
	}
}

// The linker drops the passes only while no variable that is set at start-up refers to them.
func TestRunContainerLinksNoPass(t *testing.T) {
	program := filepath.Join(t.TempDir(), "runonly")
	if said, err := exec.Command("go", "build", "-ldflags=-w", "-o", program, "./testdata/runonly").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	data, err := os.ReadFile(program)
	if err != nil {
		t.Fatal(err)
	}
	// A program holds the name of each of its functions.
	if !bytes.Contains(data, []byte("internal/interp.Run")) {
		t.Fatal("the interpreter is not in the program")
	}
	if pass := regexp.MustCompile(`internal/passes/\w+\.Run\b`).Find(data); pass != nil {
		t.Errorf("the program links %s", pass)
	}
}
