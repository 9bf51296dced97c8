//go:build !js

package browsertest

import (
	"bytes"
	"encoding/base64"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/web/permalink"
)

// examplePlugin returns the very file that the site serves.
func examplePlugin(t testing.TB, folder string) []byte {
	t.Helper()
	names, _ := fs.Glob(siteFiles(t), "assets/plugin-"+folder+"-*.wasm")
	if len(names) != 1 {
		t.Fatalf("the site has %v for the plugin %s", names, folder)
	}
	data, err := fs.ReadFile(siteFiles(t), names[0])
	check(t, err)
	return data
}

func (t *tab) dropPlugin(name string, data []byte) {
	t.Helper()
	t.do("drop(%s, %s)", name, base64.StdEncoding.EncodeToString(data))
}

func (c *chromium) fetchedAPlugin() bool {
	return slices.ContainsFunc(c.requested(), func(url string) bool { return strings.Contains(url, "/plugin-") })
}

func TestTwoPluginsGiveWhatTheCommandLineGives(t *testing.T) {
	c := newChromium(t)
	request := example(t, "waves")
	shader := writeFile(t, "waves.ll", request.Files[0].Data)
	c.open(fragment(t, permalink.State{Request: request}))
	plain := c.download("Download .dxbc", "waves.dxbc")

	c.press("Plugins")
	c.press("Load Duplicate")
	c.see("#problems", `needs the analysis "reachable-integers"`)
	c.dropPlugin("mine.wasm", examplePlugin(t, "reachable"))
	c.see("#dxil", "nonzero:")
	c.checkAccessibility("plugins")
	c.screenshot("plugins")

	want := llc(t, shader, "-Werror", "-plugin-cache=", "-plugin-timeout=2m",
		"-load-pass-plugin", writeFile(t, "duplicate.wasm", examplePlugin(t, "duplicate")),
		"-load-pass-plugin", writeFile(t, "mine.wasm", examplePlugin(t, "reachable")))
	if got := c.download("Download .dxbc", "waves.dxbc"); !bytes.Equal(got, want) || bytes.Equal(got, plain) {
		t.Error("the download is not what dxplay llc makes with the same plugins")
	}

	c.press("Load OpCount")
	c.view("Passes")
	c.see(".pass-list", "duplicate-blocks")
	c.see(".pass-log", "2  dx.op.bufferStore.i32")
	c.screenshot("plugin-passes")
	if command := c.value("Equivalent command"); !strings.Contains(command, "-load-pass-plugin duplicate.wasm -load-pass-plugin mine.wasm") {
		t.Errorf("the command is %q", command)
	}
	c.view("Run")
	c.see("#view td", "-12")
}

func TestALinkNamesItsPluginAndLoadsNone(t *testing.T) {
	c := newChromium(t)
	request := example(t, "squares")
	request.PluginArgs = []string{"Bye,-wave-goodbye"}
	c.open(fragment(t, permalink.State{Request: request, Plugins: []string{"Bye"}, View: "passes"}))
	c.see("#problems", `["Bye"]`)
	c.wait("navigator.serviceWorker.controller")
	if kept := get[string](&c.tab, `(await (await caches.open((await caches.keys())[0])).keys()).map(r => r.url).join()`); c.fetchedAPlugin() ||
		strings.Contains(kept, "plugin-") || !strings.Contains(kept, "playground-") {
		t.Errorf("a plugin was fetched unasked. Requests: %v. Kept offline: %s", c.requested(), kept)
	}

	c.press("Plugins •")
	c.press("Load Bye")
	c.see(".pass-log", "Bye: main")
	c.fill("Arguments of Bye", "-wave-goodbye a,b")
	c.see("#problems", `expected -wave-goodbye, not "a,b"`)

	c.press("Share")
	state, err := permalink.Decode(c.value("Link"))
	if err != nil || !slices.Equal(state.Plugins, []string{"Bye"}) || !slices.Equal(state.Request.PluginArgs, []string{"Bye,-wave-goodbye", "Bye,a,b"}) {
		t.Errorf("the link has %q and %q: %v", state.Plugins, state.Request.PluginArgs, err)
	}
	c.press("Plugins •")
	c.press("Use Bye 1.0")
	c.see("#verdict", "Valid container")
}

// pluginThatRuns returns a WASI program whose _start is these instructions.
func pluginThatRuns(code string) []byte {
	const upToCode = "\x00asm\x01\x00\x00\x00" + "\x01\x04\x01\x60\x00\x00" + "\x03\x02\x01\x00" + "\x05\x03\x01\x00\x01" + "\x07\x0a\x01\x06_start\x00\x00"
	return append([]byte(upToCode), append([]byte{0x0a, byte(len(code) + 4), 1, byte(len(code) + 2), 0}, code+"\x0b"...)...)
}

func TestBadPluginsAreMessages(t *testing.T) {
	c := newChromium(t)
	c.open("")
	for _, bad := range []struct {
		data []byte
		want string
	}{
		{[]byte("MZ"), "is not WebAssembly"},
		{pluginThatRuns("\xff"), "is not valid WebAssembly"},
		{pluginThatRuns("\x00"), "crashed: RuntimeError: unreachable"},
		// It grows its memory by 8,192 pages, and divides by one more than the answer, which is -1 for a refusal.
		{pluginThatRuns("\x41\x01\x41\x80\xc0\x00\x40\x00\x41\x01\x6a\x6e\x1a"), "divide by zero"},
		{pluginThatRuns("\x03\x40\x0c\x00\x0b"), "a plugin ran past the time limit of 10s"},
	} {
		c.dropPlugin("bad.wasm", bad.data)
		c.see(".notice", bad.want)
	}
	c.paste(squaresWith(t, "%id, %id", "%id, 77"))
	c.see("#dxil", "%id, 77")
}

func TestPluginInFirefox(t *testing.T) {
	f := newFirefox(t)
	f.open("")
	f.view("Passes")
	f.press("Plugins")
	f.press("Load Bye")
	f.fill("Arguments of Bye", "-wave-goodbye")
	f.see(".pass-log", "Bye: main")
}
