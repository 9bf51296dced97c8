//go:build !js

package browsertest

import (
	"encoding/json"
	"flag"
	"fmt"
	"hash/crc32"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/gotool"
)

var runFile = flag.String("run-shader", "testdata/julia.ll", "the IR `file` that BenchmarkRun runs, with a .yaml of the same name")

// A timedRun is what testdata/timerun reports.
type timedRun struct {
	Milliseconds float64
	Checksum     uint32 // of the buffers
	Messages     string
}

// newRunTimer opens a page that has only testdata/timerun in it.
func newRunTimer(b *testing.B) *chromium {
	startChromium(b)
	folder := b.TempDir()
	_, err := gotool.Run("", []string{"GOOS=js", "GOARCH=wasm"}, "build", "-o", filepath.Join(folder, "timerun.wasm"), "./testdata/timerun")
	check(b, err)
	root, err := gotool.Run("", nil, "env", "GOROOT")
	check(b, err)
	glue, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	check(b, err)
	page := `<link rel="icon" href="data:,"><script>` + string(glue) + `
const go = new Go();
WebAssembly.instantiateStreaming(fetch("timerun.wasm"), go.importObject).then(({ instance }) => go.run(instance));
</script>`
	check(b, os.WriteFile(filepath.Join(folder, "index.html"), []byte(page), 0o666))
	_, base := serve(b, http.FileServer(http.Dir(folder)))
	return newChromiumFor(b, base)
}

// compareRuns runs a shader natively and in a fresh page by turns, and reports the median times. The results must agree.
func compareRuns(b *testing.B, c *chromium, text string, pipeline []byte) (messages string) {
	compiled := playground.Compile(requestFor("shader.ll", text))
	if compiled.Container == nil {
		b.Fatal(compiled.Diagnostics)
	}
	request := playground.RunRequest{Pipeline: playground.File{Data: pipeline}}
	request.Files = []playground.File{{Name: "shader.dxbc", Data: compiled.Container}}
	encoded, err := json.Marshal(request)
	check(b, err)
	var native, browser []float64
	var result playground.RunResult
	for b.Loop() {
		start := time.Now()
		result = playground.RunContainer(request)
		want := timedRun{Milliseconds: time.Since(start).Seconds() * 1000, Messages: result.Diagnostics.String()}
		for _, buffer := range result.Buffers {
			want.Checksum = crc32.Update(want.Checksum, crc32.IEEETable, buffer.Parts[0].Bytes)
		}
		check(b, c.navigate(c.base))
		c.wait("window.timeRun")
		got := get[timedRun](&c.tab, "timeRun(%s)", string(encoded))
		if got.Checksum != want.Checksum || got.Messages != want.Messages {
			b.Fatalf("Chromium gives %+v, and the native run %+v", got, want)
		}
		native = append(native, want.Milliseconds)
		browser = append(browser, got.Milliseconds)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(native), "ms-native")
	b.ReportMetric(median(browser), "ms-in-Chromium")
	if result.Finished {
		b.ReportMetric(float64(result.Steps)/1e6, "million-steps")
	}
	return result.Diagnostics.String()
}

// BenchmarkRun times the interpreter on a picture.
func BenchmarkRun(b *testing.B) {
	text, err := os.ReadFile(*runFile)
	check(b, err)
	pipeline, err := os.ReadFile(strings.TrimSuffix(*runFile, ".ll") + ".yaml")
	check(b, err)
	if messages := compareRuns(b, newRunTimer(b), string(text), pipeline); messages != "" {
		b.Fatal(messages)
	}
}

// endlessShader takes a number of threads, and the body of a loop, which makes %y of %x.
const endlessShader = `target triple = "dxil-pc-shadermodel6.6-compute"
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="THREADS,1,1" {
entry:
  %out = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %texture = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 0, i32 0, i32 1, i32 0, ptr null)
  %sampler = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 0, i32 0, i32 1, i32 0, ptr null)
  %slot = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %out, i32 0)
  br label %loop
loop:
  %x = phi float [ 0.5, %entry ], [ %y, %loop ]
  BODY
  %never = fcmp oeq float %y, -77.0
  br i1 %never, label %done, label %loop
done:
  store float %y, ptr %slot
  ret void
}`

// BenchmarkEndlessLoop times how long the default budget of steps lasts, in loops of cheap and of slow instructions.
func BenchmarkEndlessLoop(b *testing.B) {
	c := newRunTimer(b)
	for _, loop := range []struct{ name, body string }{
		{"add", "%y = fadd float %x, 1.0"},
		{"memory", "%old = load float, ptr %slot\n%y = fadd float %old, %x\nstore float %y, ptr %slot"},
		{"cos", "%y = call float @llvm.cos.f32(float %x)"},
		{"barrier", "call void @llvm.dx.group.memory.barrier.with.group.sync()\n%y = fadd float %x, 1.0"},
		{"sample", `%at = insertelement <2 x float> splat (float 0.25), float %x, i32 0
%y = call float @llvm.dx.resource.samplelevel(target("dx.Texture", float, 0, 0, 0, 2) %texture, target("dx.Sampler", 0) %sampler,
  <2 x float> %at, float 0.0, <2 x i32> zeroinitializer)`},
	} {
		for _, threads := range []string{"1", "1024"} {
			b.Run(fmt.Sprintf("%s/%s-threads", loop.name, threads), func(b *testing.B) {
				text := strings.NewReplacer("THREADS", threads, "BODY", loop.body).Replace(endlessShader)
				if messages := compareRuns(b, c, text, nil); !strings.Contains(messages, "endless loop?") {
					b.Fatalf("the run ends with %q", messages)
				}
			})
		}
	}
}
