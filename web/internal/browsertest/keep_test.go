//go:build !js

package browsertest

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/dxplay/dxplay/container"
)

func TestEditingAContainerKeepsItsParts(t *testing.T) {
	// It has a root signature, reflection, a debug name and private data.
	const shader = "../../../compiler/internal/trailer/testdata/scale.ll"
	original := llc(t, shader)
	c := newChromium(t)
	c.open("")
	c.do("drop(%s, %s)", "scale.dxbc", original)
	c.see(".tabs", "scale.dxbc")
	c.click("#source .cm-line", "define ")
	c.keys(kb.End + " ; edited ")
	c.see("#source", "edited ")
	if !bytes.Equal(c.download("Download .dxbc", "scale.dxbc"), original) {
		t.Error("typing in a comment changes the container")
	}

	text, err := os.ReadFile(shader)
	check(t, err)
	c.paste(strings.Replace(string(text), "numDescriptors=4", "numDescriptors=9", 1))
	edited := c.download("Download .dxbc", "scale.dxbc")
	file, err := container.Read(edited)
	check(t, err)
	var root container.RootSignature
	part, _ := file.Part("RTS0")
	check(t, part.Decode(&root))
	if count := root.Parameters[1].Ranges[0].Count; count != 9 || len(edited) != len(original) || container.CheckDigest(edited) != container.Signed {
		t.Errorf("the table has %d descriptors, and the %v container %d bytes for %d", count, container.CheckDigest(edited), len(edited), len(original))
	}
}
