package model

import (
	"fmt"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/examples"
)

// The first example stores this for each thread.
const square = "mul i32 %id, %id"

func TestAnEditCompilesLinksAndSaves(t *testing.T) {
	b := openTab(memory{}, "")
	b.ShowLink(true)
	b.wait()
	b.edit(square, "mul i32 %id, 1001")
	b.wait()
	expectText(t, b.DXIL().Text, "1001")
	expectText(t, openTab(memory{}, b.Link().Fragment).Source().Text, "1001")
	expectText(t, openTab(b.storage, "").Source().Text, "1001")

	calls := b.calls["playground"]
	b.MoveSourceCursor(3)
	b.ShowUnchanged(true)
	b.wait()
	expect(t, "calls after changes that no compile depends on", b.calls["playground"], calls)
}

func TestOutputStaysWhileTheTextDoesNotParse(t *testing.T) {
	b := openTab(memory{}, "")
	before := b.DXIL().Text
	b.edit(square, "mul i32 %id,")
	b.wait()
	expect(t, "DXIL", b.DXIL().Text, before)
	expect(t, "stale", b.Stale(), true)
	expect(t, "underlines", len(b.Source().Problems.List), 1)
	b.Download(Container)
	b.wait()
	expect(t, "downloads", len(b.saved), 0)
	expectText(t, b.Notice(), "Nothing was downloaded")
}

func TestCursorsMarkTheirCounterparts(t *testing.T) {
	b := openTab(memory{}, "")
	input, output := lineOf(b.Source().Text, square), lineOf(b.DXIL().Text, "= mul")
	b.MoveSourceCursor(input)
	b.wait()
	expect(t, "marks in the DXIL", b.DXIL().Marks, []int{output})
	b.MoveDXILCursor(output, "")
	expect(t, "marks in the input", b.Source().Marks, []int{input})
}

func TestSwitchedPassesReachTheCommandAndTheReport(t *testing.T) {
	b := openTab(memory{}, "")
	b.OpenView(PassesView)
	b.SetPasses("scalarizer dce, dce")
	b.SwitchPass("scalarizer", false)
	b.set("verify-each", "true")
	b.wait()
	var rows []string
	for _, row := range b.Passes().Rows {
		rows = append(rows, fmt.Sprint(row.Key, " ", row.Ran))
	}
	expect(t, "rows", rows, []string{"scalarizer 1 false", "dce 1 true", "dce 2 true"})
	expectText(t, b.Passes().Command, "-disable-pass scalarizer")
	b.CopyBugReport("a browser")
	expectText(t, b.copied, "-verify-each")
}

func TestOpenedContainerKeepsItsVerdictThroughAnEdit(t *testing.T) {
	b := openTab(memory{}, "")
	b.Download(Container)
	b.wait()
	data := b.saved["squares.dxbc"]
	b.OpenFiles([]PickedFile{{File: playground.File{Name: "game.cso", Data: data}}}, "")
	b.wait()
	expect(t, "bytes in Hex", b.Hex().File.Data, data)
	expectText(t, b.Source().Text, "dx.op.threadId")

	b.edit("= mul", "= add")
	b.OpenView(SummaryView)
	b.wait()
	expect(t, "title", b.Summary().Title, "Compiled output")
	b.ShowOutput(false)
	expect(t, "size", b.Summary().Verdict.Size, len(data))
	b.GoToByte("game.cso", 5)
	expectText(t, b.Hex().File.Caption(), "Digest")
}

func TestPluginsFaultShowsWhereTheUserLooks(t *testing.T) {
	b := openTab(memory{}, "")
	b.ShowPlugins(true)
	b.LoadExamplePlugin(examples.Plugins[0])
	b.wait()
	expectText(t, b.Plugins().Fault, "could not be fetched")
	b.ShowPlugins(false)
	b.OpenFiles([]PickedFile{{File: playground.File{Name: "bad.wasm", Data: []byte("text")}}}, "")
	b.wait()
	expectText(t, b.Notice(), "bad.wasm: ")
}
