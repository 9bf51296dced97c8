package model

import (
	"fmt"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// Passes is what the Passes view shows.
type Passes struct {
	Pipeline      []string
	IsDefault     bool // nothing is typed, switched off or stopped after
	ShowUnchanged bool
	StopAfter     string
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
		StopAfter:     r.StopAfter,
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

func (m *Model) pipeline() []string {
	if m.state.Request.Passes != nil {
		return m.state.Request.Passes
	}
	return m.defaultPipeline()
}

func (m *Model) aboutPass(name string) string {
	known := slices.Concat(playground.Passes(), playground.OtherPasses())
	for _, pass := range m.pluginPasses() {
		known = append(known, pass.Pass)
	}
	for _, pass := range known {
		if pass.Name == name {
			return pass.Doc
		}
	}
	return "There is no pass of this name."
}

// passRows lines up the passes that ran with the pipeline that was asked for.
func (m *Model) passRows() (rows []PassRow) {
	runs := m.compiled.shown.Passes
	text := m.compiled.shown.Input
	seen := map[string]int{}
	names, _ := playground.FlattenPasses(m.pipeline()) // the compile reports a list that is malformed
	for _, name := range names {
		seen[name]++
		row := PassRow{Name: name, Key: fmt.Sprint(name, " ", seen[name]), Off: slices.Contains(m.state.Request.Skip, name), Before: text}
		if len(runs) > 0 && runs[0].Name == name {
			row.Ran = true
			row.Run = runs[0]
			runs = runs[1:]
		}
		if row.Run.Changed {
			text = row.Run.Text
		}
		row.After = text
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

// SetPasses replaces the pipeline with names that are parted by commas or spaces. None means the default.
func (m *Model) SetPasses(text string) {
	names := strings.Fields(strings.ReplaceAll(text, ",", " "))
	r := &m.state.Request
	r.Passes = when(len(names) > 0 && !slices.Equal(names, m.defaultPipeline()), names)
	r.Skip = nil
	r.StartBefore = ""
	r.StartAfter = ""
	r.StopBefore = ""
	r.StopAfter = ""
}

// SwitchPass switches a pass on or off.
func (m *Model) SwitchPass(name string, on bool) {
	r := &m.state.Request
	r.Skip = without(r.Skip, name)
	if !on {
		r.Skip = append(r.Skip, name)
		r.StopAfter = when(r.StopAfter != name, r.StopAfter)
	}
}

// StopAfter ends the pipeline after a pass, or runs all of it if the name is "".
func (m *Model) StopAfter(name string) {
	m.state.Request.StopBefore = ""
	m.state.Request.StopAfter = name
}
