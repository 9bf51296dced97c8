package model

import (
	"fmt"
	"testing"

	"github.com/dxplay/dxplay/web/permalink"
)

func TestEmbedShowsThePanesThatItsAuthorChose(t *testing.T) {
	for query, want := range map[string]string{
		"":                                     "true true [dxil] [shader-model]",
		"?panes=output":                        "false true [dxil] [shader-model]",
		"?panes=input&theme=dark":              "true false [dxil] [shader-model]",
		"?panes=input,hex,dxil":                "true true [hex dxil] [shader-model]",
		"?panes=summary%2Crun&options=sign,E":  "false true [summary run] [sign E]",
		"?panes=hologram,,&options=&%zz&other": "true true [dxil] [shader-model]",
	} {
		b := openTab(memory{}, "")
		layout := b.Embed(permalink.ParseEmbed(query))
		expect(t, query, fmt.Sprint(layout.Input, layout.Output, b.openViews(), layout.Options), want)
	}
}

func TestEmbedQueryReadsBack(t *testing.T) {
	look := permalink.Embed{Panes: []string{"input", "hex"}, Theme: "dark", Options: []string{"sign"}}
	expect(t, "query", look.Query(), "?panes=input,hex&theme=dark&options=sign")
	expect(t, "read back", permalink.ParseEmbed(look.Query()), look)
	expect(t, "query of no choices", permalink.Embed{}.Query(), "")
}
