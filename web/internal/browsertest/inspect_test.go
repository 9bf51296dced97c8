//go:build !js

package browsertest

import (
	"bytes"
	"testing"

	"github.com/dxplay/dxplay/container"
)

func TestInspectingAnOpenedContainer(t *testing.T) {
	signed := llc(t, "../../../compiler/internal/trailer/testdata/scale.ll")
	unsigned := bytes.Clone(signed)
	container.Sign(unsigned, container.Unsigned)
	c := newChromium(t)
	c.open("")
	c.do("drop(%s, %s)", "scale.dxbc", unsigned)
	c.see("#source", "@dx.op.")

	c.view("Summary")
	for _, text := range []string{"Constant buffer ", "Root signature", "numDescriptors=4"} {
		c.see(".sheet", text)
	}
	c.click(".sheet .place", "")
	c.wait(`$("#source .cm-focused .cursor-line")`)
	c.screenshot("summary-of-a-container")

	c.press("Other formats")
	if !bytes.Equal(c.download("The opened file, signed", "scale.signed.dxbc"), signed) {
		t.Error("signing changes more than the digest")
	}

	c.view("Hex")
	c.fill("Go to offset", "FFFFF")
	c.see(".hex-bar .path", "Give an offset")
	c.click("#fields .label", "SFI0")
	c.see(".hex-bar .path", "SFI0")
	if part := c.download("Save SFI0", "scale.SFI0.bin"); len(part) != 8 {
		t.Errorf("the feature flags have %d bytes", len(part))
	}

	c.view("Passes")
	c.see(".pass-list", "not needed")
	c.see(".pass-list", "dxil-embed")
	c.fill("Pipeline", "")
	c.eventually("the default pipeline", func() bool { return c.value("Pipeline") != "" })
}
