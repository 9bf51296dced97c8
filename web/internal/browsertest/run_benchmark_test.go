//go:build !js

package browsertest

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/gotool"
	"github.com/dxplay/dxplay/web/internal/shrink"
)

var runFile = flag.String("run-shader", "testdata/julia.ll", "the IR `file` that BenchmarkRun runs, with a .yaml of the same name")

// A bareRunner has testdata/bare built for this machine, and served to a tab.
type bareRunner struct {
	*chromium
	program string
}

func newBareRunner(b *testing.B) bareRunner {
	startChromium(b)
	folder := b.TempDir()
	program := filepath.Join(folder, "bare.exe")
	_, err := gotool.Run("", nil, "build", "-o", program, "./testdata/bare")
	check(b, err)
	wasmFile := filepath.Join(folder, "bare.wasm")
	_, err = gotool.Run("", []string{"GOOS=js", "GOARCH=wasm"}, "build", "-o", wasmFile, "./testdata/bare")
	check(b, err)
	wasm, err := os.ReadFile(wasmFile)
	check(b, err)
	wasm, err = shrink.Program(wasm, "github.com/dxplay/dxplay") // as the site's builder does, which also makes it faster
	check(b, err)
	check(b, os.WriteFile(wasmFile, wasm, 0o666))
	root, err := gotool.Run("", nil, "env", "GOROOT")
	check(b, err)
	glue, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	check(b, err)
	page := `<link rel="icon" href="data:,"><script>` + string(glue) + `
const go = new Go();
WebAssembly.instantiateStreaming(fetch("bare.wasm"), go.importObject).then(({ instance }) => go.run(instance));
</script>`
	check(b, os.WriteFile(filepath.Join(folder, "index.html"), []byte(page), 0o666))
	_, base := serve(b, http.FileServer(http.Dir(folder)))
	return bareRunner{newChromiumFor(b, base), program}
}

// natively returns what the program prints, and the processor time of its whole process in seconds.
func (r bareRunner) natively(request []byte) (string, float64) {
	command := exec.Command(r.program)
	command.Stdin = bytes.NewReader(request)
	report, err := command.Output()
	check(r, err)
	return string(report), (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds()
}

// inChromium is the same in a fresh page. The time is that of the page's thread, during the call.
func (r bareRunner) inChromium(request []byte) (string, float64) {
	check(r, r.navigate(r.base))
	r.wait("window.runBare")
	_, err := chromedp.Call(r.ctx, performance.Enable, performance.EnableParams{})
	check(r, err)
	start := r.threadTime()
	report := get[string](&r.tab, "runBare(%s)", string(request))
	return report, r.threadTime() - start
}

func (r bareRunner) threadTime() float64 {
	reply, err := chromedp.Call(r.ctx, performance.GetMetrics, cdp.Empty{})
	check(r, err)
	for _, metric := range reply.Metrics {
		if metric.Name == "ThreadTime" {
			return metric.Value
		}
	}
	r.Fatal("Chromium has no ThreadTime")
	return 0
}

// compare runs a shader in both ways by turns, and reports the median times. The results must agree.
func (r bareRunner) compare(b *testing.B, text string, pipeline []byte) (report string) {
	compiled := playground.Compile(requestFor("shader.ll", text))
	if compiled.Container == nil {
		b.Fatal(compiled.Diagnostics)
	}
	request := playground.RunRequest{Pipeline: playground.File{Data: pipeline}}
	request.Files = []playground.File{{Name: "shader.dxbc", Data: compiled.Container}}
	encoded, err := json.Marshal(request)
	check(b, err)
	var native, browser []float64
	for b.Loop() {
		want, nativeTime := r.natively(encoded)
		got, browserTime := r.inChromium(encoded)
		if got != want {
			b.Fatalf("Chromium gives %q, and the native run %q", got, want)
		}
		report = want
		native = append(native, nativeTime)
		browser = append(browser, browserTime)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(native), "s-native")
	b.ReportMetric(median(browser), "s-in-Chromium")
	return report
}

// BenchmarkRun times the interpreter on a picture.
func BenchmarkRun(b *testing.B) {
	text, err := os.ReadFile(*runFile)
	check(b, err)
	pipeline, err := os.ReadFile(strings.TrimSuffix(*runFile, ".ll") + ".yaml")
	check(b, err)
	report := newBareRunner(b).compare(b, string(text), pipeline)
	b.Log(report)
	if strings.Contains(report, "error:") {
		b.Fail()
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
	runner := newBareRunner(b)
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
				report := runner.compare(b, text, nil)
				if !strings.Contains(report, "endless loop?") {
					b.Fatalf("the run ends with %q", report)
				}
			})
		}
	}
}
