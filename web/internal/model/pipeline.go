package model

import (
	"fmt"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// This file edits the options that choose passes. They name a pass that comes more than once by its instance.

// instanceOf spells the nth pass of a name as the options do.
func instanceOf(name string, n int) string { return fmt.Sprint(name, "#", n) }

// instances returns the name of the pass in a row, what the options call that row, and what they call the
// other rows of the same name.
func (m *Model) instances(key string) (name, own string, others []string) {
	name, number, _ := strings.Cut(key, " ")
	own = name + "#" + number
	count := len(m.passNames()) - len(without(m.passNames(), name))
	if count < 2 {
		return name, name, nil
	}
	for n := range count {
		others = append(others, instanceOf(name, n+1))
	}
	return name, own, without(others, own)
}

// SetPasses replaces the pipeline with names that are parted by commas or spaces. None means the default.
// Passes that are still in it stay switched off. It returns the pipeline as the field should show it.
func (m *Model) SetPasses(text string) string {
	m.withdrawUnlisted()
	names := strings.Fields(strings.ReplaceAll(text, ",", " "))
	m.state.Request.Passes = when(len(names) > 0 && !slices.Equal(names, m.defaultPipeline()), names)
	m.forgetAbsentPasses()
	return strings.Join(m.pipeline(), ",")
}

// ResetPasses runs the whole default pipeline.
func (m *Model) ResetPasses() {
	m.withdrawUnlisted()
	m.state.Request.Passes = nil
	m.keepPassOptions(func(string) bool { return false })
}

// forgetAbsentPasses clears the options that name a pass which is not in the pipeline.
func (m *Model) forgetAbsentPasses() {
	present := map[string]bool{}
	seen := map[string]int{}
	for _, name := range m.passNames() {
		seen[name]++
		present[name] = true
		present[instanceOf(name, seen[name])] = true
	}
	m.keepPassOptions(func(item string) bool { return present[item] })
}

func (m *Model) keepPassOptions(keep func(item string) bool) {
	r := &m.state.Request
	r.Skip = dropping(r.Skip, func(item string) bool { return !keep(item) })
	for _, limit := range []*string{&r.StartBefore, &r.StartAfter, &r.StopBefore, &r.StopAfter} {
		*limit = when(keep(*limit), *limit)
	}
}

// forgetUnknownPasses takes out of the options every pass that neither dxplay nor a plugin in use has.
func (m *Model) forgetUnknownPasses() {
	r := &m.state.Request
	if r.Passes != nil {
		r.Passes = dropping(m.passNames(), func(name string) bool { return m.describePass(name).Name == "" })
		r.Passes = when(!slices.Equal(r.Passes, m.defaultPipeline()), r.Passes)
	}
	m.forgetAbsentPasses()
}

// describePass returns a built-in pass or that of a plugin in use. It has no Name if there is none.
func (m *Model) describePass(name string) playground.Pass {
	known := slices.Concat(playground.Passes(), playground.OtherPasses())
	for _, pass := range m.pluginPasses() {
		known = append(known, pass.Pass)
	}
	return find(known, func(pass playground.Pass) bool { return pass.Name == name })
}

// unlistedPasses returns the plugins' passes that have a place in the default pipeline, but not in the one that is typed.
func (m *Model) unlistedPasses() (names []string) {
	for _, pass := range m.pluginPasses() {
		if pass.Before != "" && !slices.Contains(m.passNames(), pass.Name) {
			names = append(names, pass.Name)
		}
	}
	return names
}

// WhyUnlisted explains why some passes of plugins do not run, or is "" if there are none.
func WhyUnlisted(names []string) string {
	return when(len(names) > 0, "The pipeline is typed, and does not name "+strings.Join(names, ", ")+", so that does not run. Add it in Passes, or reset the pipeline.")
}

// withdrawUnlisted takes that explanation down before the pipeline changes.
func (m *Model) withdrawUnlisted() {
	if m.notice == WhyUnlisted(m.unlistedPasses()) {
		m.notice = ""
	}
}

// SwitchPass switches the pass in a row on or off.
func (m *Model) SwitchPass(key string, on bool) {
	r := &m.state.Request
	name, own, others := m.instances(key)
	skip := without(r.Skip, own)
	if slices.Contains(skip, name) {
		// The name alone stood for all its rows.
		skip = append(without(skip, name), others...)
	}
	if !on {
		skip = append(skip, own)
		r.StopAfter = when(r.StopAfter != own, r.StopAfter)
	}
	r.Skip = skip
}

// StopAfter ends the pipeline after the pass in a row, or runs all of it if the key is "".
func (m *Model) StopAfter(key string) {
	_, own, _ := m.instances(key)
	m.state.Request.StopBefore = ""
	m.state.Request.StopAfter = own
}
