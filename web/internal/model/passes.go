package model

import (
	"fmt"
	"slices"

	playground "github.com/dxplay/dxplay"
)

// Passes is what the Passes view shows.
type Passes struct {
	Pipeline      []string
	IsDefault     bool // nothing is typed, switched off or stopped after
	ShowUnchanged bool
	Unlisted      []string  // plugins' passes that would run, were the pipeline not typed
	Rows          []PassRow // none until a compile for this view has ended
	Chosen        PassRow
	About         string // the chosen pass
	Command       string
}

// A PassRow is one place in the pipeline, whether or not its pass ran.
type PassRow struct {
	Name          string
	Key           string // a pass may be in a pipeline twice, so the key counts them
	Off, Ran      bool
	IsLast        bool // the pipeline is set to stop after it
	Folds         bool // it is of so little interest that it may be hidden
	Run           playground.PassRun
	Before, After string // the IR
}

// Unchanged reports whether the pass ran and left the IR as it was.
func (r PassRow) Unchanged() bool { return r.Ran && !r.Run.Changed && !r.Run.Failed }

// Passes returns the Passes view's content.
func (m *Model) Passes() Passes {
	r, rows := m.request(), m.passRows()
	chosen := choosePass(rows, m.chosenPass)
	return Passes{
		Pipeline:      m.pipeline(),
		IsDefault:     r.Passes == nil && len(r.Skip) == 0 && r.StartBefore+r.StartAfter+r.StopBefore+r.StopAfter == "",
		ShowUnchanged: m.showUnchanged,
		Unlisted:      m.unlistedPasses(),
		Rows:          when(m.compiled.isFor(PassesView), rows),
		Chosen:        chosen,
		About:         m.aboutPass(chosen.Name),
		Command:       playground.Command(&r),
	}
}

func (m *Model) pluginPasses() (passes []playground.PluginPass) {
	for _, plugin := range m.pluginsInUse() {
		passes = append(passes, plugin.Passes...)
	}
	return passes
}

// defaultPipeline is the built-in one, with each plugin's passes at the places that they ask for.
func (m *Model) defaultPipeline() (names []string) {
	added := m.pluginPasses()
	for _, pass := range playground.Passes() {
		for _, extra := range added {
			if extra.Before == pass.Name {
				names = append(names, extra.Name)
			}
		}
		names = append(names, pass.Name)
	}
	return names
}

// pipeline is the one that is typed, or else the default.
func (m *Model) pipeline() []string {
	if m.state.Request.Passes != nil {
		return m.state.Request.Passes
	}
	return m.defaultPipeline()
}

func (m *Model) aboutPass(name string) string {
	if pass := m.describePass(name); pass.Name != "" {
		return pass.Doc
	}
	return "There is no pass of this name."
}

// fewPasses is as many as are listed in full.
const fewPasses = 6

// passNames lists the passes of the pipeline. The compile reports a list that is malformed.
func (m *Model) passNames() []string {
	names, _ := playground.FlattenPasses(m.pipeline())
	return names
}

// passRows lines up the passes that ran with the pipeline that was asked for.
func (m *Model) passRows() (rows []PassRow) {
	runs := m.compiled.shown.Passes
	text := m.compiled.shown.Input
	r := &m.state.Request
	seen := map[string]int{}
	for _, name := range m.passNames() {
		seen[name]++
		instance := instanceOf(name, seen[name])
		row := PassRow{Name: name, Key: fmt.Sprint(name, " ", seen[name]), Before: text}
		row.Off = slices.Contains(r.Skip, name) || slices.Contains(r.Skip, instance)
		row.IsLast = r.StopAfter == instance || r.StopAfter == name && seen[name] == 1
		if !row.Off && len(runs) > 0 && runs[0].Name == name {
			row.Ran = true
			row.Run = runs[0]
			runs = runs[1:]
		}
		if row.Run.Changed {
			text = row.Run.Text
		}
		row.After = text
		// Input that is DXIL already needs few passes. Those that it goes through are then all shown.
		isPassedOver := !row.Ran && !row.Off && len(runs) > 0
		isOneOfMany := row.Unchanged() && row.Run.Log == "" && len(m.compiled.shown.Passes) > fewPasses
		row.Folds = !row.IsLast && (isPassedOver || isOneOfMany)
		rows = append(rows, row)
	}
	return rows
}

// choosePass returns the user's choice, or else the pass that failed, or else the first that printed or changed anything.
func choosePass(rows []PassRow, key string) PassRow {
	for _, wanted := range []func(PassRow) bool{
		func(r PassRow) bool { return r.Key == key },
		func(r PassRow) bool { return r.Run.Failed },
		func(r PassRow) bool { return r.Run.Log != "" },
		func(r PassRow) bool { return r.Run.Changed },
		func(r PassRow) bool { return r.Ran },
		func(PassRow) bool { return true },
	} {
		if i := slices.IndexFunc(rows, wanted); i >= 0 {
			return rows[i]
		}
	}
	return PassRow{}
}

// ChoosePass shows the changes of the pass in a row.
func (m *Model) ChoosePass(key string) { m.chosenPass = key }

// ShowUnchanged says whether passes that changed nothing are listed.
func (m *Model) ShowUnchanged(show bool) { m.showUnchanged = show }
