package model

import (
	"slices"

	"github.com/dxplay/dxplay/web/permalink"
)

// An offer tells the user what an operation did beyond the obvious, and may offer a way back.
// Taking it puts back only what was discarded, so it is safe after other changes.
type offer struct {
	text, action string
	act          func()
}

func (m *Model) offer(o offer) {
	w := m.workspaces.current
	w.offers = append(slices.Clip(w.offers), o)
}

func (m *Model) offerUndo(text string, undo func()) { m.offer(offer{text, "Undo", undo}) }

// An Offer is a message with a button, unless Action is "". There is none if Text is "".
type Offer struct{ Text, Action string }

// Offer returns the open workspace's newest offer.
func (m *Model) Offer() Offer {
	offers := m.workspaces.current.offers
	if len(offers) == 0 {
		return Offer{}
	}
	newest := offers[len(offers)-1]
	return Offer{newest.text, newest.action}
}

// TakeOffer does what the newest offer says, and shows the one before it.
func (m *Model) TakeOffer() {
	w := m.workspaces.current
	if m.Offer().Action == "" {
		return
	}
	last := len(w.offers) - 1
	taken := w.offers[last]
	w.offers = w.offers[:last]
	taken.act()
}

// DismissOffers drops all of the open workspace's offers.
func (m *Model) DismissOffers() { m.workspaces.current.offers = nil }

// discardable lists the settings that take effort to make and one press to drop.
var discardable = []struct {
	text    string
	present func(*permalink.State) bool
	restore func(to, from *permalink.State)
}{
	{
		"The run data was reset.",
		hasRunData,
		func(to, from *permalink.State) {
			to.Pipeline = from.Pipeline
			to.Settings = from.Settings
			to.Textures = from.Textures
		},
	},
	{
		"The pipeline of passes was reset.",
		func(s *permalink.State) bool { return s.Request.Passes != nil },
		func(to, from *permalink.State) {
			to.Request.Passes = from.Request.Passes
			to.Request.Skip = from.Request.Skip
			to.Request.StopAfter = from.Request.StopAfter
		},
	},
	{
		"The semantics were discarded.",
		func(s *permalink.State) bool { return len(s.Request.Inputs)+len(s.Request.Outputs) > 0 },
		func(to, from *permalink.State) {
			to.Request.Inputs = from.Request.Inputs
			to.Request.Outputs = from.Request.Outputs
		},
	},
	{
		"The plugins' arguments were dropped.",
		func(s *permalink.State) bool { return len(s.Request.PluginArgs) > 0 },
		func(to, from *permalink.State) {
			to.Plugins = from.Plugins
			to.Request.PluginArgs = from.Request.PluginArgs
		},
	},
}

// settleDiscards offers to undo whatever has dropped a setting since the workspace was last settled.
// The offer lapses when the user makes that setting anew.
func (m *Model) settleDiscards() {
	w := m.workspaces.current
	before := *w.state
	for _, setting := range discardable {
		if setting.present(&m.state) {
			w.offers = slices.DeleteFunc(w.offers, func(o offer) bool { return o.text == setting.text })
		} else if setting.present(&before) {
			m.offerUndo(setting.text, func() { setting.restore(&m.state, &before) })
		}
	}
}
