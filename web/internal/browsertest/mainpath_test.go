//go:build !js

package browsertest

import (
	"bytes"
	"net/http"
	"os"
	"os/exec"
	"testing"
)

// llc returns what the command line makes of a file.
func llc(t testing.TB, args ...string) []byte {
	t.Helper()
	command := exec.Command("go", append([]string{"run", "github.com/dxplay/dxplay/cmd/dxplay", "llc", "-filetype=obj", "-o", "-"}, args...)...)
	command.Stderr = os.Stderr
	container, err := command.Output()
	check(t, err)
	return container
}

func mainPath(t *tab) {
	const shader = "testdata/clang22.ll"
	text, err := os.ReadFile(shader)
	check(t, err)
	t.open("")
	t.see("#dxil", "dx.op.threadId")
	t.paste(string(text))
	// No waiting: the download must be of the text as it now is.
	if !bytes.Equal(t.download("Download .dxbc", "blend.dxbc"), llc(t, shader)) {
		t.Error("the download differs from the output of dxplay llc")
	}
	t.see("#verdict", "Valid container")
	t.view("Hex")
	t.see("#bytes", "44 58 42 43")

	t.fill("Shader model", "6.0")
	t.fill("Validator version", "1.6")
	if !bytes.Equal(t.download("Download .dxbc", "blend.dxbc"), llc(t, shader, "-T", "cs_6_0", "-validator-version", "1.6")) {
		t.Error("with options, the download differs from the output of dxplay llc")
	}
}

func TestMainPathFromPlainStaticFiles(t *testing.T) {
	startChromium(t)
	_, base := serve(t, http.FileServerFS(siteFiles(t)))
	mainPath(&newChromiumFor(t, base).tab)
}

func TestMainPathInFirefox(t *testing.T) {
	firefox := &newFirefox(t).tab
	mainPath(firefox)
	firefox.seeStored(1, "blend.hlsl")
	firefox.reload()
	firefox.see(".tabs", "blend.ll")
}
