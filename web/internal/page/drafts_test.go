package page

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
)

type memory map[string]string

func (m memory) keys() []string             { return slices.Sorted(maps.Keys(m)) }
func (m memory) get(key string) string      { return m[key] }
func (m memory) set(key, value string) bool { m[key] = value; return true }
func (m memory) remove(key string)          { delete(m, key) }

func stateOf(text string) permalink.State {
	return permalink.State{Request: playground.Request{Files: []playground.File{{Name: "a.ll", Data: []byte(text)}}}}
}

// Users' browsers hold drafts like this one. If it stops loading, the format needs a new number and a migration.
const formatOne = `{"Format":1,"Saved":5,"State":{"View":"run","WaveSize":8,"Pipeline":"p",
	"Request":{"Files":[{"Name":"a.ll","Data":"dGV4dA=="}],"ShaderModel":"6.2","Skip":["dce"]}}}`

func TestReadsFormatOneAndLeavesOthersAlone(t *testing.T) {
	ds := drafts{storage: memory{draftPrefix + "a": formatOne, draftPrefix + "b": `{"Format":2}`, draftPrefix + "c": "{", "other": formatOne}}
	if ds.list(); len(ds.menu) != 1 {
		t.Fatalf("the menu is %v", ds.menu)
	}
	s, ok := ds.read(ds.menu[0].value)
	r := s.Request
	if !ok || s.View != "run" || s.WaveSize != 8 || s.Pipeline != "p" || string(r.Files[0].Data) != "text" || r.ShaderModel != "6.2" || r.Skip[0] != "dce" {
		t.Errorf("got %+v", s)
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
	if first.list(); string(kept.Request.Files[0].Data) != "first" || len(first.menu) != 2 || first.menu[0].value != fork {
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
