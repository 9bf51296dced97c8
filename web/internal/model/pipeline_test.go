package model

import (
	"slices"
	"testing"

	playground "github.com/dxplay/dxplay"
)

// rowsWhere lists the keys of the Passes view's rows for which a condition holds.
func (b *tab) rowsWhere(holds func(PassRow) bool) (keys []string) {
	b.wait()
	for _, row := range b.Passes().Rows {
		if holds(row) {
			keys = append(keys, row.Key)
		}
	}
	return keys
}

func ran(row PassRow) bool { return row.Ran }

func TestARepeatedPassIsSwitchedAndStoppedAtByItsRow(t *testing.T) {
	b := openTab(memory{}, "")
	b.OpenView(PassesView)
	b.SetPasses("dce,scalarizer,dce,sroa")
	b.SwitchPass("dce 1", false)
	expect(t, "the passes that ran", b.rowsWhere(ran), []string{"scalarizer 1", "dce 2", "sroa 1"})
	b.StopAfter("dce 2")
	expect(t, "the passes that ran", b.rowsWhere(ran), []string{"scalarizer 1", "dce 2"})
	expect(t, "the last pass", b.rowsWhere(func(row PassRow) bool { return row.IsLast }), []string{"dce 2"})

	b.ResetPasses()
	b.SetPasses("dce,dce")
	b.set("disable-pass", "dce")
	b.SwitchPass("dce 2", true)
	expect(t, "the passes that ran", b.rowsWhere(ran), []string{"dce 2"})
}

func TestEditingThePipelineKeepsItsSwitches(t *testing.T) {
	b := openTab(memory{}, "")
	b.OpenView(PassesView)
	b.SwitchPass("dce 1", false)
	b.SwitchPass("inline 1", false)
	b.SetPasses("sroa,dce")
	expect(t, "the passes that are off", b.Options().Skip, []string{"dce"})
	expectText(t, b.SetPasses(" "), "dxil-finalize-linkage,")
}

func TestDXILShowsTheFewPassesThatItNeeds(t *testing.T) {
	b := openTab(memory{}, "")
	b.EditSource(playground.Compile(b.request()).Text)
	b.OpenView(PassesView)
	shown := b.rowsWhere(func(row PassRow) bool { return !row.Folds })
	expect(t, "the rows that show", shown, []string{"dxil-prepare 1", "dxil-debug-info 1", "dxil-embed 1"})
}

func TestDoingWithoutAPluginForgetsItsPasses(t *testing.T) {
	b := openTab(memory{}, "")
	b.state.Plugins = []string{"Absent"}
	b.SetPasses("sroa,its-pass,its-other,dce")
	b.SwitchPass("its-other 1", false)
	b.StopAfter("its-pass 1")
	b.UsePlugin("Absent", false)
	b.wait()
	expect(t, "the pipeline", b.Options().Passes, []string{"sroa", "dce"})
	expect(t, "the problems", len(b.Problems().List), 0)
}

func TestAPluginsPassThatATypedPipelineLacksIsNamed(t *testing.T) {
	b := openTab(memory{}, "")
	pass := playground.PluginPass{Pass: playground.Pass{Name: "mine"}, Before: "dce"}
	b.plugins.loaded = []loadedPlugin{{PluginInfo: playground.PluginInfo{Name: "Mine", Passes: []playground.PluginPass{pass}}}}
	b.SetPasses("dce")
	b.UsePlugin("Mine", true)
	expectText(t, b.Notice(), "does not name mine")
	b.ResetPasses()
	if !slices.Contains(b.Passes().Pipeline, "mine") || b.Passes().Unlisted != nil {
		t.Errorf("the default pipeline is %v", b.Passes().Pipeline)
	}
}
