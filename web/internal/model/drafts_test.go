package model

import (
	"errors"
	"os"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
)

func stateOf(text string) permalink.State {
	return permalink.State{Request: playground.Request{Files: []playground.File{{Name: "a.ll", Data: []byte(text)}}}}
}

func readText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// storedState is what the files in testdata hold: every field that the page could set.
func storedState() permalink.State {
	return permalink.State{
		Request: playground.Request{
			Files:      []playground.File{{Name: "a.ll", Data: []byte("; größe\n")}, {Name: "b.bc", Data: []byte("BC\xc0\xde")}},
			Overrides:  []playground.File{{Name: "c.ll", Data: []byte("; c\n")}},
			OnlyNeeded: true, Internalize: true,
			Triple: "dxil-pc-shadermodel6.6-pixel", Stage: "pixel", ShaderModel: "6.2", ValidatorVersion: "1.7", Entry: "main",
			Inputs: []string{"COLOR", ""}, Outputs: []string{"SV_Target"},
			StripDebug: true, Signing: playground.SignBypass, WarningsAsErrors: true,
			Passes: []string{"scalarizer", "dce"}, Skip: []string{"dce"}, StopAfter: "scalarizer", VerifyEach: true,
			PluginArgs: []string{"Bye,-wave-goodbye"},
		},
		Pipeline: "Buffers: []\n", WaveSize: 8, View: "run", Plugins: []string{"Bye"}, Version: playground.Version,
	}
}

func browserWithDraft(t *testing.T) *browser {
	in := newBrowser()
	in.drafts[draftPrefix+"a"] = readText(t, "testdata/draft-1.json")
	return in
}

// The file is a draft as the first release stored it. If it stops opening whole, it needs a migration.
func TestDraftOfFormatOneBecomesAWorkspace(t *testing.T) {
	in := browserWithDraft(t)
	others := localStorage{draftPrefix + "b": `{"Format":2}`, draftPrefix + "c": "{", "other": in.drafts[draftPrefix+"a"]}
	for key, text := range others {
		in.drafts[key] = text
	}
	b := in.open("")
	expect(t, "state", b.snapshot(), storedState())
	expect(t, "what is left in local storage", in.drafts, others)
	b = b.reload()
	expect(t, "state from the store", b.snapshot(), storedState())
	expect(t, "workspaces", b.names(), []string{"a"})
}

// The file is the header of a workspace. If it stops opening whole, the format needs a new number and a migration.
func TestWorkspaceOfFormatTwoOpensWhole(t *testing.T) {
	files := [][]byte{[]byte("; größe\n"), []byte("BC\xc0\xde"), []byte("; c\n"), []byte("Buffers: []\n")}
	newer := Record{ID: "b", Digest: "2", Header: `{"Format":3}`}
	b := openTab(memory{"a": {ID: "a", Digest: "1", Header: readText(t, "testdata/workspace-2.json"), Files: files}, "b": newer}, "")
	want := storedState()
	want.File, want.Selection, want.Pass, want.Request.GuessSemantics = "c.ll", "1:2-1:3", "dce 1", true
	expect(t, "state", b.snapshot(), want)
	expect(t, "workspaces", b.names(), []string{"Mine"})
	expect(t, "a record of a newer format", b.storage["b"], newer)
}

func TestDraftStaysUntilItsCopyIsStored(t *testing.T) {
	for name, hinder := range map[string]func(*browser){
		"full":    func(in *browser) { in.room = 1 },
		"blocked": func(in *browser) { in.broken = errors.New("blocked") },
	} {
		in := browserWithDraft(t)
		hinder(in)
		b := in.open("").reload()
		expect(t, name+": state", b.snapshot(), storedState())
		expect(t, name+": drafts", len(in.drafts), 1)
		expect(t, name+": a reason to ask before closing", b.HasUnsavedWork(), false)
		expectText(t, b.SaveFault(), "kept as they were")

		in.room, in.broken = 0, nil
		b.RetrySaving()
		b.wait()
		expect(t, name+": drafts, records and fault afterwards", []any{len(in.drafts), len(in.storage), b.SaveFault()}, []any{0, 1, ""})
	}
}

func TestDraftIsCopiedOnce(t *testing.T) {
	in := browserWithDraft(t)
	in.open("").close()
	// As if the tab had died between storing the copy and removing the draft.
	in.drafts = browserWithDraft(t).drafts
	expect(t, "workspaces", in.open("").names(), []string{"a"})
	expect(t, "drafts", len(in.drafts), 0)
}

func TestDraftThatAnOldTabChangesMeanwhileStays(t *testing.T) {
	in := browserWithDraft(t)
	in.room = 1
	b := in.open("")
	in.drafts[draftPrefix+"a"] = strings.Replace(in.drafts[draftPrefix+"a"], "6.2", "6.3", 1)
	in.room = 0
	b.RetrySaving()
	b.wait()
	expect(t, "drafts", len(in.drafts), 1)
	expect(t, "workspaces on the next visit", len(b.reload().names()), 2)
}
