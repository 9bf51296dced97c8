package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
	"github.com/dxplay/dxplay/web/site"
)

// localBase is where "dxplay serve" serves the playground.
const localBase = "http://127.0.0.1:8080/"

var shareCommand = command{
	name: "share", arguments: "IN [LIBRARY...] [-base URL] [flags]",
	summary: "Print a link that opens the input and its options in the playground. Nothing is uploaded.",
	examples: []string{
		"shader.ll -T cs_6_6",
		"shader.ll -run pipeline.yaml -base https://example.com/dxplay/",
		"shader.ll -check -embed -view passes -base https://example.com/dxplay/",
	},
	setUp: func(flags *flag.FlagSet) func([]string) {
		var how sharing
		options := defineCompileOptions(flags)
		flags.StringVar(&how.base, "base", "", "the `URL` at which the playground is served (default: "+localBase+")")
		flags.StringVar(&how.pipeline, "run", "", "pipeline `file` to include, for running the shader")
		flags.StringVar(&how.view, "view", "", "the `name` of the view that the link opens: "+strings.Join(site.Views(), ", "))
		flags.BoolVar(&how.embed, "embed", false, "print an <iframe> that embeds the link")
		flags.StringVar(&how.panes, "panes", "", "with -embed, the `panes` to show: input, and output or up to two views' names (default: input,output)")
		flags.StringVar(&how.theme, "theme", "", "with -embed, the `theme`: light or dark (default: the reader's)")
		flags.BoolVar(&how.check, "check", false, "print nothing, and exit 1, unless the input compiles as for llc")
		return func(operands []string) { share(options, operands, how) }
	},
}

// sharing holds the flags that only share has.
type sharing struct {
	base, pipeline, view string
	panes, theme         string
	embed, check         bool
}

func share(options *compileOptions, operands []string, how sharing) {
	if how.view != "" && !slices.Contains(site.Views(), how.view) {
		failUsage("-view must be one of %s, not %s", strings.Join(site.Views(), ", "), how.view)
	}
	look := how.embedLook()
	options.readFilesOf(operands)
	options.compileHLSL()
	options.openLink()
	if how.check {
		// It refuses what llc would write no container for, though a pipeline may stop short of one.
		checked := *options
		checked.chooseOpenShader()
		checked.mustBeValid = checked.request.Signing == playground.SignIfValid
		refuseGuess(&checked.request, checked.compile())
	}
	fragment := must(permalink.Encode(options.linkState(how)))
	base, _, _ := strings.Cut(how.base, "#")
	if base == "" {
		base = localBase
		fmt.Fprintln(os.Stderr, `dxplay: note: this link works only on this machine, while "dxplay serve" runs; -base names a site that others can reach`)
	}
	text := base + "#" + fragment
	if how.embed {
		text = site.EmbedSnippet(base, fragment, look)
	}
	writeOutput(standardStream, []byte(text+"\n"))
}

// embedLook checks -panes and -theme, since an embed passes over what it does not know.
func (how sharing) embedLook() permalink.Embed {
	look := permalink.Embed{Panes: strings.Fields(strings.ReplaceAll(how.panes, ",", " ")), Theme: how.theme}
	if !how.embed && look.Query() != "" {
		failUsage("-panes and -theme need -embed")
	}
	if !slices.Contains([]string{"", "light", "dark"}, look.Theme) {
		failUsage("-theme must be light or dark, not %s", look.Theme)
	}
	known := append([]string{permalink.InputPane, permalink.OutputPane}, site.Views()...)
	outputs := 0
	for _, pane := range look.Panes {
		if !slices.Contains(known, pane) {
			failUsage("-panes takes %s, not %s", strings.Join(known, ", "), pane)
		}
		if pane != permalink.InputPane {
			outputs++
		}
	}
	if outputs > 2 {
		failUsage("-panes takes at most two views")
	}
	return look
}

// linkState returns what the link is to hold.
func (o *compileOptions) linkState(how sharing) permalink.State {
	state := o.link
	state.Request = o.request
	state.View = cmp.Or(how.view, state.View)
	state.Version = playground.Version
	if len(o.request.PluginFiles) > 0 {
		state.Plugins = o.pluginNames()
	}
	// The folders on this machine are no business of whoever opens the link.
	for _, files := range [][]playground.File{state.Request.Files, state.Request.Overrides} {
		for i := range files {
			files[i].Name = filepath.Base(files[i].Name)
		}
	}
	if how.pipeline != "" {
		file := must(readInput(how.pipeline))
		state.Pipeline = playground.DecodeText(file.Data)
		state.Settings = nil
	}
	return state
}

// isLink reports whether an operand is a link. A file of that name wins.
func isLink(operand string) bool {
	if !permalink.Is(operand) {
		return false
	}
	_, err := os.Stat(operand)
	return err != nil
}

// holdsLink reports whether an input's text is a link.
func holdsLink(data []byte) bool {
	return (bytes.HasPrefix(data, []byte("http")) || bytes.HasPrefix(data, []byte("#v"))) && permalink.Is(string(data))
}

// openLink replaces a first input that is a link with the link's files. The link supplies each option that no flag gave.
func (o *compileOptions) openLink() {
	first := o.request.Files[0].Data
	if !holdsLink(first) {
		return
	}
	o.link = must(permalink.Decode(string(first)))
	o.request.Files = slices.Concat(o.link.Request.Files, o.request.Files[1:])
	for _, option := range playground.Options() {
		if option.Tag != 0 && !o.given[option.Flag] {
			option.Copy(&o.request, &o.link.Request)
		}
	}
	if o.given["load-pass-plugin"] && len(o.request.PluginFiles) == 0 {
		o.link.Plugins = nil
	}
	o.request.NeededPlugins = o.link.Plugins
	if o.link.Version != playground.Version {
		fmt.Fprintf(os.Stderr, "dxplay: warning: the link was made by version %q, and this is %s\n", o.link.Version, playground.Version)
	}
}
