package page

import (
	"fmt"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

type passesView struct {
	chosen        string // a step's key; "" leaves the choice to the page
	showUnchanged bool
	diff          app.Value
	before, after string // what the diff shows
}

// A step is one place in the pipeline, whether or not its pass ran.
type step struct {
	name, key     string // a pass may be in a pipeline twice, so the key counts them
	off           bool
	run           *playground.PassRun
	before, after string
}

func (s *step) unchanged() bool { return s.run != nil && !s.run.Changed && !s.run.Failed }

func (s *step) log() string {
	if s.run == nil {
		return ""
	}
	return s.run.Log
}

func (p *Page) defaultPipeline() (names []string) {
	added := p.pluginPasses()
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

func (p *Page) pipeline() []string {
	if chosen := p.state.Request.Passes; chosen != nil {
		return chosen
	}
	return p.defaultPipeline()
}

func (p *Page) aboutPass(name string) string {
	known := playground.Passes()
	for _, pass := range p.pluginPasses() {
		known = append(known, pass.Pass)
	}
	for _, pass := range known {
		if pass.Name == name {
			return pass.Doc
		}
	}
	return "There is no pass of this name."
}

// steps lines up the passes that ran with the pipeline that was asked for.
func (p *Page) steps() []step {
	request, result := &p.state.Request, &p.compiled.shown
	var steps []step
	runs, text, seen := result.Passes, result.Input, map[string]int{}
	for _, name := range p.pipeline() {
		name, _, _ = strings.Cut(name, "<") // parameters, as in scalarizer<load-store>
		seen[name]++
		s := step{name: name, key: fmt.Sprint(name, " ", seen[name]), off: slices.Contains(request.Skip, name), before: text}
		if len(runs) > 0 && runs[0].Name == name {
			if s.run, runs = &runs[0], runs[1:]; s.run.Changed {
				text = s.run.Text
			}
		}
		s.after = text
		steps = append(steps, s)
	}
	return steps
}

// choose returns the user's choice, or else the pass that failed, or else the first that printed or changed anything.
func (v *passesView) choose(steps []step) *step {
	for _, wanted := range []func(step) bool{
		func(s step) bool { return s.key == v.chosen },
		func(s step) bool { return s.run != nil && s.run.Failed },
		func(s step) bool { return s.log() != "" },
		func(s step) bool { return s.run != nil && s.run.Changed },
		func(step) bool { return true },
	} {
		if i := slices.IndexFunc(steps, wanted); i >= 0 {
			return &steps[i]
		}
	}
	return &step{}
}

func (p *Page) showDiff() {
	v := &p.passes
	if s := v.choose(p.steps()); s.before != v.before || s.after != v.after {
		v.before, v.after = s.before, s.after
		v.diff.Call("show", s.before, s.after)
	}
}

func (p *Page) setPipeline(text string) {
	names := splitList(text)
	p.state.Request.Passes = when(!slices.Equal(names, p.defaultPipeline()), names)
	p.state.Request.Skip, p.state.Request.StopAfter = nil, ""
	p.changed()
}

func (p *Page) switchPass(name string, on bool) {
	r := &p.state.Request
	r.Skip = slices.DeleteFunc(slices.Clone(r.Skip), func(skipped string) bool { return skipped == name })
	if !on {
		r.Skip = append(r.Skip, name)
		r.StopAfter = when(r.StopAfter != name, r.StopAfter)
	}
	p.changed()
}

func (p *Page) renderPasses(open bool) []app.UI {
	bar, list, about, commandBar := app.Div(), app.Ul(), app.Div(), app.Div()
	if open {
		r, steps := &p.state.Request, p.steps()
		chosen := p.passes.choose(steps)
		bar.Class("bar pipeline").Body(
			field("Pipeline", textInput("Pipeline", strings.Join(p.pipeline(), ","), p.setPipeline)),
			button("Reset", func() { p.setPipeline("") }).Disabled(r.Passes == nil && len(r.Skip) == 0 && r.StopAfter == ""),
			checkField("Show unchanged", p.passes.showUnchanged, func(on bool) { p.passes.showUnchanged = on }))
		list.Class("pass-list").Aria("label", "Passes").Body(p.renderSteps(steps, chosen)...)
		about.Class("bar pass-about").Hidden(len(steps) == 0).Body(p.renderAboutStep(chosen)...)
		commandBar.Class("bar command").Body(
			copyable("Equivalent command", command(p.requestWithPlugins())),
			button("Copy command", func() { p.copyText("the command", command(p.requestWithPlugins())) }))
	}
	return []app.UI{bar, app.Div().Class("split").Body(list, app.Div().Class("stack").Body(about, editorHost(diffID, ""))), commandBar}
}

func (p *Page) renderSteps(steps []step, chosen *step) (items []app.UI) {
	if p.compiled.shownView != passesTab {
		return nil
	}
	folded := func(s *step) bool {
		return !p.passes.showUnchanged && s.unchanged() && s.log() == "" && s != chosen && s.name != p.state.Request.StopAfter
	}
	for i := 0; i < len(steps); {
		start := i
		for i < len(steps) && folded(&steps[i]) {
			i++
		}
		if i > start {
			unfold := button(fmt.Sprint(i-start, " unchanged"), func() { p.passes.showUnchanged = true })
			items = append(items, app.Li().Body(unfold.Class("fold")))
			continue
		}
		items = append(items, p.renderStep(&steps[i], &steps[i] == chosen))
		i++
	}
	return items
}

func (s *step) outcome() (text, class string) {
	switch {
	case s.off:
		return "off", "idle"
	case s.run == nil:
		return "not run", "idle"
	case s.run.Failed:
		return "failed", "error"
	}
	return milliseconds(s.run.Time), when(s.unchanged(), "idle")
}

func (p *Page) renderStep(s *step, chosen bool) app.UI {
	name, key := s.name, s.key
	outcome, class := s.outcome()
	return app.Li().Class(when(chosen, "chosen")).Body(
		checkbox("Run "+name, !s.off, func(on bool) {
			p.passes.chosen = key
			p.switchPass(name, on)
		}),
		button(key, func() {
			p.passes.chosen = key
			p.showDiff()
		}).Aria("current", chosen).Body(
			app.Span().Class("name", class).Text(name),
			app.Span().Class("time").Text(outcome)))
}

func (p *Page) renderAboutStep(s *step) []app.UI {
	name := s.name
	stop := checkField("Stop after this pass", p.state.Request.StopAfter == name, func(on bool) {
		setter(p, &p.state.Request.StopAfter)(when(on, name))
	}, name)
	return []app.UI{
		app.H2().Class("gap").Text(name),
		stop.Hidden(s.off),
		app.P().Text(p.aboutPass(name) + when(s.unchanged(), " It changed nothing here.")),
		app.Pre().Class("pass-log mono").Role("group").Aria("label", "What the pass printed").TabIndex(0).Hidden(s.log() == "").Text(s.log()),
	}
}
