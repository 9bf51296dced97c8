package view

import (
	"slices"
	"strconv"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Options has a control for each option that has a label in the table of options. Those of the
// target stand in the bar, and the others in a popover, under the names of their groups.
type Options struct {
	app.Compo
	Request  playground.Request
	Resolved map[string]string // by flag: what the compile took
	Only     []string          // flags, for their controls alone
	Do       interface {
		SetOption(option playground.Option, text string)
	}
}

// Render draws the controls.
func (v *Options) Render() app.UI {
	if v.Only != nil {
		return v.renderOnly()
	}
	var bar, more []app.UI
	var moreInUse bool
	for _, group := range []string{playground.TargetGroup, playground.OutputGroup, playground.SemanticsGroup, playground.LinkingGroup} {
		if len(more) > 0 {
			more = append(more, app.H2().Text(group))
		}
		for _, option := range playground.Options() {
			switch {
			case option.Group != group || option.Label == "":
			case group == playground.TargetGroup:
				bar = append(bar, v.renderControl(option))
			default:
				more = append(more, v.renderControl(option))
				moreInUse = moreInUse || option.IsSet(&v.Request)
			}
		}
	}
	return app.Div().Class("contents").Body(append(bar,
		ui.PopoverButton("More options", "more").Class(when(moreInUse, "in-use")),
		ui.Popover("more", "More options", more...))...)
}

func (v *Options) renderOnly() app.UI {
	var controls []app.UI
	for _, option := range playground.Options() {
		if option.Label != "" && slices.Contains(v.Only, option.Flag) {
			controls = append(controls, v.renderControl(option))
		}
	}
	return app.Div().Class("contents").Body(controls...)
}

func (v *Options) renderControl(option playground.Option) app.UI {
	set := func(text string) { v.Do.SetOption(option, text) }
	switch option.Kind() {
	case playground.SwitchOption:
		return ui.CheckField(option.Label, option.IsSet(&v.Request), func(on bool) { set(strconv.FormatBool(on)) })
	case playground.MenuOption:
		return ui.Picker(option.Label, v.choices(option), option.Text(&v.Request), set)
	}
	return ui.Field(option.Label, ui.TextInput(option.Label, option.Text(&v.Request), set).Attr("placeholder", option.Hint))
}

// choices names the choice that leaves an option of the target to the IR after the value that this gave.
func (v *Options) choices(option playground.Option) []playground.Choice {
	if option.Group != playground.TargetGroup {
		return option.Choices
	}
	choices := slices.Clone(option.Choices)
	choices[0].Label = "auto"
	if value := v.Resolved[option.Flag]; value != "" && !option.IsSet(&v.Request) {
		choices[0].Label = value + " (auto)"
	}
	return choices
}
