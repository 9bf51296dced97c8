package model

import (
	"errors"
	"maps"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
)

type memory map[string]string

func (m memory) Keys() []string             { return slices.Sorted(maps.Keys(m)) }
func (m memory) Get(key string) string      { return m[key] }
func (m memory) Set(key, value string) bool { m[key] = value; return true }
func (m memory) Remove(key string)          { delete(m, key) }

func stateOf(text string) permalink.State {
	return permalink.State{Request: playground.Request{Files: []playground.File{{Name: "a.ll", Data: []byte(text)}}}}
}

// The file is a draft as the first release stored it, with every field that the page could set.
// If it stops opening whole, the format needs a new number and a migration.
func TestDraftOfFormatOneOpensWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/draft-1.json")
	if err != nil {
		t.Fatal(err)
	}
	b := openTab(memory{draftPrefix + "a": string(stored), draftPrefix + "b": `{"Format":2}`, draftPrefix + "c": "{", "other": string(stored)}, "")
	want := permalink.State{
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
	if got := b.snapshot(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	if len(b.Menu().Drafts) != 1 || len(b.storage) != 4 || b.storage[draftPrefix+"a"] != string(stored) {
		t.Errorf("the menu is %v, and the storage holds %v", b.Menu().Drafts, b.storage)
	}
}

func TestTwoTabsNeverOverwriteEachOther(t *testing.T) {
	shared := memory{}
	first, second := drafts{storage: shared}, drafts{storage: shared}
	key, _ := first.write("", stateOf("start"), time.UnixMilli(1))
	second.read(key)
	if again, _ := first.write(key, stateOf("first"), time.UnixMilli(2)); again != key {
		t.Error("a tab's own draft moved")
	}
	fork, _ := second.write(key, stateOf("second"), time.UnixMilli(3))
	kept, _ := first.read(key)
	first.list()
	if string(kept.Request.Files[0].Data) != "first" || len(first.menu) != 2 || first.menu[0].Value != fork {
		t.Errorf("the storage holds %v", shared)
	}
}

func TestTooLargeADraftKeepsTheOldOne(t *testing.T) {
	ds := drafts{storage: memory{}}
	key, _ := ds.write("", stateOf("small"), time.Now())
	_, err := ds.write(key, stateOf(string(make([]byte, maxDraftSize+1))), time.Now())
	if kept, _ := ds.read(key); !errors.Is(err, errNoRoom) || string(kept.Request.Files[0].Data) != "small" {
		t.Errorf("got error %v", err)
	}
}
