//go:build !js

package browsertest

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// patience is long because a loaded machine takes seconds to start the WebAssembly.
const patience = 45 * time.Second

//go:embed testdata/helpers.js
var helpers string

// A browser is what the tests need of both Chromium and Firefox.
type browser interface {
	navigate(url string) error
	// evaluate runs an expression that gives a promise of a string.
	evaluate(expression string) (string, error)
}

// A tab is a page under test. Its scripts may use the functions of testdata/helpers.js.
type tab struct {
	testing.TB
	browser   browser
	base      string // the site's address
	downloads string // a folder
}

// try runs a script, in which each %s stands for an argument as a JavaScript value.
func (t *tab) try(result any, script string, args ...any) error {
	for i, arg := range args {
		value, err := json.Marshal(arg)
		check(t, err)
		args[i] = string(value)
	}
	text, err := t.browser.evaluate("(async () => {" + helpers + "return JSON.stringify((await (" + fmt.Sprintf(script, args...) + ")) ?? null)})()")
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(text), result)
}

func get[T any](t *tab, script string, args ...any) (result T) {
	t.Helper()
	if err := t.try(&result, script, args...); err != nil {
		t.Fatalf("%s: %v", script, err)
	}
	return result
}

func (t *tab) do(script string, args ...any) {
	t.Helper()
	get[any](t, "void await ("+script+")", args...)
}

func (t *tab) eventually(what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s. The page says: %q", what,
				get[[]string](t, `all(".fatal, .notice, #problems, #verdict, #view").map(e => e.innerText.slice(0, 600))`))
		}
	}
}

// wait polls until a script gives something true. An exception counts as "not yet".
func (t *tab) wait(script string, args ...any) {
	t.Helper()
	t.eventually(fmt.Sprint(script, args), func() (holds bool) {
		return t.try(&holds, "!!("+script+")", append([]any(nil), args...)...) == nil && holds
	})
}

// see waits for an element to show some text.
func (t *tab) see(selector, text string) {
	t.Helper()
	t.wait("all(%s).some(e => e.checkVisibility() && e.textContent.includes(%s))", selector, text)
}

func (t *tab) settle() {
	t.Helper()
	t.wait(`$("#source .cm-content") && $("#view").ariaBusy === "false"`)
}

// open loads a page of the site, and waits for its first result.
func (t *tab) open(page string) {
	t.Helper()
	check(t, t.browser.navigate("about:blank"))
	check(t, t.browser.navigate(t.base+page))
	t.wait(`$("#verdict").textContent !== "Compiling…"`)
	t.settle()
}

// press clicks the control with an accessible name.
func (t *tab) press(name string) {
	t.Helper()
	t.wait("!control(%s).disabled", name)
	t.do("control(%s).click()", name)
}

// fill sets the value of the input or drop-down list with an accessible name.
func (t *tab) fill(name, value string) {
	t.Helper()
	t.wait("control(%s)", name)
	t.do("fill(%s, %s)", name, value)
}

func (t *tab) value(name string) string {
	t.Helper()
	t.wait("control(%s)", name)
	return get[string](t, "control(%s).value", name)
}

// paste replaces the shader.
func (t *tab) paste(text string) {
	t.Helper()
	t.do(`paste("LLVM IR", %s)`, text)
}

func (t *tab) view(name string) {
	t.Helper()
	t.press(name)
	t.wait(`control(%s).ariaSelected === "true"`, name)
	t.settle()
}

// download presses a control, and returns the file that the browser then saves.
func (t *tab) download(control, file string) (data []byte) {
	t.Helper()
	path := filepath.Join(t.downloads, file)
	t.press(control)
	t.eventually(file, func() bool {
		partial, _ := filepath.Glob(filepath.Join(t.downloads, "*.part"))
		data, _ = os.ReadFile(path)
		return len(data) > 0 && len(partial) == 0
	})
	check(t, os.Remove(path))
	return data
}
