package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
)

var shareCommand = command{
	name: "share", arguments: "IN [LIBRARY...] [-base URL] [flags]",
	summary:  "Print a link that opens the input and its options in the playground. Nothing is uploaded.",
	examples: []string{"shader.ll -T cs_6_6", "shader.ll -run pipeline.yaml -base https://example.com/dxplay/"},
	setUp: func(flags *flag.FlagSet) func([]string) error {
		options := defineCompileOptions(flags)
		base := flags.String("base", "http://127.0.0.1:8080/", "the `URL` at which the playground is served")
		pipeline := flags.String("run", "", "pipeline `file` to include, for running the shader")
		return func(operands []string) error { return share(options, operands, *base, *pipeline) }
	},
}

func share(options *compileOptions, operands []string, base, pipeline string) error {
	if err := options.readInputs(operands); err != nil {
		return err
	}
	state := options.link
	state.Request = options.request
	state.Version = playground.Version
	if len(options.request.PluginFiles) > 0 {
		names, err := options.pluginNames()
		if err != nil {
			return err
		}
		state.Plugins = names
	}
	// The folders on this machine are no business of whoever opens the link.
	for _, files := range [][]playground.File{state.Request.Files, state.Request.Overrides} {
		for i := range files {
			files[i].Name = filepath.Base(files[i].Name)
		}
	}
	if pipeline != "" {
		file, err := readInput(pipeline)
		if err != nil {
			return err
		}
		state.Pipeline = string(file.Data)
	}
	fragment, err := permalink.Encode(state)
	if err != nil {
		return err
	}
	base, _, _ = strings.Cut(base, "#")
	return writeOutput(standardStream, []byte(base+"#"+fragment+"\n"))
}

// isLink reports whether an operand is a link. A file of that name wins.
func isLink(operand string) bool {
	if !permalink.Is(operand) {
		return false
	}
	_, err := os.Stat(operand)
	return err != nil
}

// openLink replaces a first input that is a link with the link's files. The link supplies each option that no flag gave.
func (o *compileOptions) openLink() (err error) {
	first := o.request.Files[0].Data
	if !bytes.HasPrefix(first, []byte("http")) && !bytes.HasPrefix(first, []byte("#v")) || !permalink.Is(string(first)) {
		return nil
	}
	o.link, err = permalink.Decode(string(first))
	if err != nil {
		return err
	}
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
	return nil
}
