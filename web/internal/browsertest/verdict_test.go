//go:build !js

package browsertest

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/container"
)

func TestDamagedContainerGetsItsOwnVerdict(t *testing.T) {
	c := newChromium(t)
	whole := playground.Compile(example(t, "cbuffer")).Container
	damaged := slices.Clone(whole)
	file, err := container.Read(damaged)
	check(t, err)
	psv, _ := file.Part("PSV0")
	const threadsInX = 40
	psv.Data[threadsInX] = 0x7B

	c.open("")
	c.do("drop(%s, %s)", "game.cso", damaged)
	c.see("#verdict", "The opened file is not valid")
	c.see(".status", "Digest wrong")
	c.see(".status", "Rebuilt container: valid")
	c.see("#problems", "in the input container, part PSV0")
	c.see(".hex-bar .path", "Threads in X")
	c.see("#fields .damaged", "Threads in X")
	c.wait(`all("#bytes .digits .damaged").some(e => e.textContent === "7B ")`)
	c.checkAccessibility("a damaged container")
	c.screenshot("damaged-hex")

	c.view("Summary")
	for _, text := range []string{"Opened file", "Not valid", "part PSV0", "wrong", "compute"} {
		c.see(".sheet", text)
	}
	c.screenshot("damaged-summary")
	c.fill("Container to show", "output")
	for _, text := range []string{"Rebuilt container", "Valid by", "signed"} {
		c.see(".sheet", text)
	}
	c.view("Hex")
	c.wait(`$("#bytes .run") && !$("#bytes .damaged")`)
	c.press("offset 0x4")
	c.see("#bytes .chosen.damaged", fmt.Sprintf("% X", damaged[4:8]))
	rebuilt := playground.Compile(playground.Request{Files: []playground.File{{Name: "game.cso", Data: damaged}}}).Container
	if !bytes.Equal(c.download("Download rebuilt .dxbc", "game.rebuilt.dxbc"), rebuilt) {
		t.Error("the download is not the rebuilt container")
	}

	// After an edit the status is about the text, and the file keeps its own verdict.
	c.paste(exampleText(t, "squares"))
	c.see("#verdict", "Valid container")
	c.view("Summary")
	c.fill("Container to show", "")
	c.see(".sheet", "part PSV0")
	c.see(".sheet", "Params")

	c.do("drop(%s, %s)", "cut.dxbc", whole[:200])
	c.see(".status", "Not rebuilt")
	c.see("#verdict", "The opened file is not valid")
	c.wait(`$("#bytes .damaged")`)
	c.screenshot("cut-hex")
	c.view("Summary")
	c.see(".sheet", "200 bytes")
}

func TestProposedSemanticsAreEditedAndAccepted(t *testing.T) {
	c := newChromium(t)
	c.open("")
	c.paste(exampleText(t, "pixel"))
	c.see("#verdict", "No container until the semantics are accepted")
	c.see("#dxil", "dx.op.loadInput")
	c.wait(`control("Download .dxbc").disabled`)
	c.checkAccessibility("a proposal")
	c.screenshot("proposal")

	expect := func(inputs ...string) {
		t.Helper()
		request := example(t, "pixel")
		request.Inputs = inputs
		c.see("#verdict", "Valid container")
		if !bytes.Equal(c.download("Download .dxbc", "squares.dxbc"), playground.Compile(request).Container) {
			t.Errorf("the download does not have the inputs %q", inputs)
		}
	}
	proposed := c.value("Input 0")
	c.press("Accept semantics")
	expect(proposed)

	c.press("Discard semantics")
	c.see("#verdict", "No container")
	c.fill("Input 0", "float4 TINT3")
	c.settle()
	c.see("#verdict", "No container")
	c.press("Accept semantics")
	expect("TINT3")

	// A mistake can be mended in the table.
	c.fill("Input 0", "SV_Nonsense")
	c.see("#problems", "SV_Nonsense")
	c.fill("Input 0", "COLOR")
	expect("COLOR")
	c.screenshot("accepted")
}
