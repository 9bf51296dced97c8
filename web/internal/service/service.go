// Package service declares what the page may ask of its two workers.
package service

import (
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/wire"
	"github.com/dxplay/dxplay/web/permalink"
)

// The compile worker's methods.
const (
	Compile = wire.Method[playground.Request, Compiled](iota)
	Open    = wire.Method[playground.File, Opened](iota)
	Link    = wire.Method[permalink.State, Text](iota)

	DescribePlugin   = wire.Method[playground.File, Plugin](iota)
	CompileToCompare = wire.Method[playground.Request, ToCompare](iota)
)

// The run worker's methods.
const (
	Run     = wire.Method[RunCall, Ran](iota)
	Compare = wire.Method[playground.CompareRequest, playground.Comparison](iota)
)

// Compiled is a result and how long it took.
type Compiled struct {
	playground.Result
	Time time.Duration
}

// Opened is a file as the editor shows it. Text is empty if the file has no such form.
type Opened struct {
	Text   string
	Binary bool
}

// Plugin is what a plugin file states about itself, or why it did not load.
type Plugin struct {
	playground.PluginInfo
	Error string
}

// Text is a reply that is either text or an error's message.
type Text struct{ Text, Error string }

// TextOf makes a reply from what a function returned.
func TextOf(text string, err error) Text {
	if err != nil {
		return Text{Error: err.Error()}
	}
	return Text{Text: text}
}
