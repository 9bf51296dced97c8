//go:build !js

package browsertest

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/dxplay/dxplay/web/permalink"
)

func TestPermalinks(t *testing.T) {
	c := newChromium(t)
	c.open("")
	c.paste("; shared\n" + exampleText(t, "pixel"))
	c.fill("Shader model", "6.2")
	c.press("More options")
	c.fill("Inputs", "TINT3")
	c.fill("Outputs", "SV_Target")
	c.view("Summary")
	c.see(".sheet", "TINT")
	c.press("Share")
	link := c.copied("Copy link")
	c.see("#link-length", fmt.Sprint(len(link), " characters"))
	report := c.copied("Copy bug report")
	for _, want := range []string{"(" + link + ")", "Version: ", "6.2", "TINT3", "Diagnostics"} {
		if !strings.Contains(report, want) {
			t.Errorf("the bug report lacks %q:\n%s", want, report)
		}
	}

	other := newChromiumFor(t, c.base)
	other.open(strings.TrimPrefix(link, c.base))
	other.see("#source", "; shared")
	other.see(".sheet", "TINT")
	other.see(".sheet", "6.2")
	other.wait(`!$(".notice")`)

	other.do("location.hash = %s", fragment(t, permalink.State{Request: example(t, "squares"), Version: "v0.0.1"}))
	other.see(".notice", "made with dxplay v0.0.1")
	other.open(strings.TrimPrefix(link[:len(link)-20], c.base))
	other.see(".notice", "cut short")
}

func TestLongLinkBecomesAFile(t *testing.T) {
	c := newChromium(t)
	text := "; long\n"
	for range 200 {
		text += "; " + rand.Text() + "\n"
	}
	c.open(fragment(t, permalink.State{Request: requestFor("long.ll", text)}))
	c.press("Share")
	c.see("#link-length", "too long")
	file := writeFile(t, "long.dxplay", c.download("Save as file", "long.dxplay"))
	c.fill("Examples", "squares")
	c.see("#source", "A first compute shader")
	c.act(chromedp.SetUploadFiles("#open", []string{file}))
	c.see("#source", "; long")
}

func TestEmbed(t *testing.T) {
	c := newChromium(t)
	c.open("")
	c.press("Share")
	snippet := c.copied("Copy embed snippet")

	// A post with the snippet far below the fold, and loaded eagerly so that only the embed itself holds back.
	check(t, c.navigate(c.base+"guide.html"))
	c.do(`($("main").innerHTML = "<p>text</p>".repeat(200) + %s)`, strings.Replace(snippet, `loading="lazy"`, "", 1))
	const inFrame = `$("iframe").contentDocument`
	c.wait(inFrame + `.defaultView.dxplay`)
	if get[bool](&c.tab, `$("iframe").contentWindow.performance.getEntries().some(e => e.name.endsWith(".wasm"))`) {
		t.Error("the embed fetched the compiler before it was scrolled to")
	}
	c.do(`$("iframe").scrollIntoView()`)
	c.wait(inFrame + `.querySelector("#dxil").textContent.includes("dx.op.threadId")`)

	c.open("embed.html" + fragment(t, permalink.State{Request: example(t, "squares")}))
	// The click comes straight after the edit, and the address is read as the browser is about to follow it.
	followed := get[string](&c.tab, `new Promise(resolve => {
		addEventListener("click", e => (e.preventDefault(), resolve(e.target.href)));
		paste("LLVM IR", "; edited");
		control("Open in playground").click();
	})`)
	if state, err := permalink.Decode(followed); err != nil || string(state.Request.Files[0].Data) != "; edited" {
		t.Errorf("the link lacks the edit: %+v, %v", state, err)
	}
	if get[int](&c.tab, "(await dxplay.store.list()).value.length") != 0 {
		t.Error("the embed saved a workspace")
	}
}

func TestExamplesAndGuide(t *testing.T) {
	c := newChromium(t)
	c.open("")
	names := get[[]string](&c.tab, `all("[aria-label=Examples] option:enabled").map(e => e.value)`)
	if len(names) < 12 {
		t.Errorf("the menu has only %q", names)
	}
	for _, name := range slices.Backward(names) {
		c.fill("Examples", name)
		c.see(".tabs", name+".ll")
		c.see("#verdict", "Valid container")
		c.settle()
		c.wait(`$("#problems").hidden`)
	}
	c.press("Guide")
	c.see("pre", "-emit-llvm")
	c.do(`$("iframe").scrollIntoView()`)
	c.wait(`$("iframe").contentDocument.querySelector("#verdict").textContent === "Valid container"`)
	c.checkAccessibility("the guide")
}

func TestMarkupStaysText(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)><b class=injected>`
	c := newChromium(t)
	text := strings.NewReplacer(
		`[8 x i8] c"Squares\00"`, fmt.Sprintf(`[%d x i8] c"%s\00"`, len(markup)+1, markup),
		"@main", `@"`+markup+`"`, "%id", `%"`+markup+`"`).Replace(exampleText(t, "squares"))
	state := permalink.State{Request: requestFor(markup+".ll", text), Version: markup}
	c.open(fragment(t, state))
	stillText := func(selector string) {
		t.Helper()
		c.see(selector, markup)
		if get[bool](&c.tab, `!!$(".injected, img[onerror]")`) {
			t.Fatalf("markup became elements, at %s", selector)
		}
	}
	stillText(".notice")
	stillText(".tabs")
	stillText("#dxil")
	c.view("Summary")
	stillText(".sheet td")
	c.view("Passes")
	stillText("#diff")
	c.view("Hex")
	c.fill("Go to offset", "300")
	c.view("Run")
	c.paste(`@a = global i32 0` + "\n" + `@b = global ptr @"` + markup + `"`)
	stillText("#problems")
	stillText("#workspace-name")

	state.Request.Stage = markup
	c.do("location.hash = %s", fragment(t, state))
	stillText(".options")
}
