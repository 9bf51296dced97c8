package model

import (
	"testing"

	"github.com/dxplay/dxplay/web/permalink"
)

func TestLinkKeepsWhereTheUserLooks(t *testing.T) {
	b := openTab(memory{}, "")
	b.OpenExample("linking")
	b.ShowFile("hash.ll")
	b.SelectSource("3:1-4:2")
	b.OpenView(PassesView)
	b.wait()
	chosen := b.Passes().Rows[5].Key
	b.ChoosePass(chosen)
	b.do(func() { b.ShowLink(true) })

	other := openTab(memory{}, b.Link().Fragment)
	expect(t, "file, selection and pass", []any{other.snapshot().File, other.Source().Selection, other.Passes().Chosen.Key}, []any{"hash.ll", "3:1-4:2", chosen})
}

func TestFinishedLinkHasTheLatestKeystroke(t *testing.T) {
	b := openTab(memory{}, "")
	b.do(func() { b.ShowLink(true) })
	b.EditSource("; latest")
	b.Settle()
	s, err := permalink.Decode(b.FinishLink().Address())
	if err != nil || string(s.Request.Files[0].Data) != "; latest" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestPastedLinkOpens(t *testing.T) {
	fragment, _ := permalink.Encode(stateOf("; theirs"))
	link := "https://example.com/#" + fragment + "\n"
	for before, opens := range map[string]bool{"": true, "  ret void": true, "; A first": true, "; see ": false, ";": false} {
		expect(t, "opens after "+before, PastesLink(link, before), opens)
	}
	b := openTab(memory{}, "")
	b.typeText("; mine")
	b.do(func() { b.OpenLink(link[:len(link)-9]) })
	expectText(t, b.Notice(), "cut short")
	b.do(func() { b.OpenLink(link) })
	b.pick("", "link.txt", link)
	b = b.reload()
	expect(t, "text and workspaces", []any{b.Source().Text, b.names()}, []any{"; theirs", []string{"a", "squares"}})
}

func TestBugReportHasTheOpenViewsCommand(t *testing.T) {
	b := openTab(memory{}, "")
	b.set("shader-model", "6.2")
	b.SetWaveSize(8)
	expectCommands := func(commands map[string]string) {
		for view, command := range commands {
			b.OpenView(view)
			b.CopyBugReport("a browser")
			expectText(t, b.copied, "```\n"+command+"\n```")
		}
	}
	expectCommands(map[string]string{
		DXILView:    "dxplay llc squares.ll -shader-model 6.2 -filetype=asm",
		PassesView:  "dxplay llc squares.ll -shader-model 6.2 -filetype=asm -print-after-all",
		HexView:     "dxplay llc squares.ll -shader-model 6.2 -filetype=obj -o out.dxbc\ndxplay dump out.dxbc",
		SummaryView: "dxplay llc squares.ll -shader-model 6.2 -filetype=obj",
		RunView:     "dxplay run squares.ll -shader-model 6.2 > pipeline.yaml\ndxplay run pipeline.yaml squares.ll -shader-model 6.2 -wave-size 8",
	})
	b.do(func() { b.Download(Container) })
	b.pick(ToOpen, "my game.cso", string(b.saved["squares.dxbc"]))
	expectCommands(map[string]string{HexView: "dxplay dump 'my game.cso'", SummaryView: "dxplay validate 'my game.cso'"})
}
