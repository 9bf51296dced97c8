package main

import (
	"cmp"
	"flag"
	"path/filepath"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// llcOutputs are the files that llc is asked for, by LLVM's flags and by DXC's.
type llcOutputs struct {
	path, filetype          string // -o and -filetype, which settle turns into one of the rest
	container, text, header string
}

var containerExtensions = []string{".dxbc", ".dxil", ".cso", ".bin", ".o", ".obj"}

func defineOutputs(flags *flag.FlagSet) *llcOutputs {
	o := new(llcOutputs)
	flags.StringVar(&o.path, "o", "", "output `file` (default: standard output for text, IN with .dxbc for a container)")
	flags.StringVar(&o.filetype, "filetype", "",
		"`type` of output: obj or asm (default: obj if -o names a .dxbc, .dxil, .cso, .bin, .o or .obj, and a C header if it names a .h)")
	flags.StringVar(&o.container, "Fo", "", "write the container to this `file`")
	flags.StringVar(&o.text, "Fc", "", "write the DXIL as text to this `file`")
	flags.StringVar(&o.header, "Fh", "", "write the container as a C header to this `file`")
	return o
}

// settle works out what -o and -filetype ask for.
func (o *llcOutputs) settle(operands []string) {
	extension := strings.ToLower(filepath.Ext(o.path))
	kind, fallback := &o.text, standardStream
	switch {
	case o.filetype != "" && o.filetype != "obj" && o.filetype != "asm":
		failUsage("-filetype must be obj or asm, not %s", o.filetype)
	case o.path == "" && o.filetype == "" && o.container+o.text+o.header != "":
		kind = new(string)
	case o.filetype != "asm" && extension == ".h":
		kind = &o.header
	case o.filetype == "obj" || o.filetype == "" && slices.Contains(containerExtensions, extension):
		kind = &o.container
		fallback = containerName(operands)
	}
	if *kind != "" && o.path != "" {
		failUsage("-o asks for the same kind of output as %s; give only one of them", *kind)
	}
	*kind = cmp.Or(*kind, o.path, fallback)
	if o.container != "" && (o.container == o.text || o.container == o.header) || o.text != "" && o.text == o.header {
		failUsage("two outputs have the same name")
	}
}

func (o *llcOutputs) needsContainer() bool { return o.container != "" || o.header != "" }

// write writes all the outputs, or none.
func (o *llcOutputs) write(request *playground.Request, result playground.Result) {
	if result.Container == nil && o.needsContainer() {
		refuseGuess(request, result)
		failUsage("there is no container unless the pipeline runs dxil-embed; ask for -filetype=asm")
	}
	var outputs []outputFile
	if o.container != "" {
		outputs = append(outputs, outputFile{path: o.container, data: result.Container})
	}
	if o.text != "" {
		outputs = append(outputs, outputFile{path: o.text, data: []byte(result.Text)})
	}
	if o.header != "" {
		name := strings.TrimSuffix(filepath.Base(o.header), filepath.Ext(o.header))
		outputs = append(outputs, outputFile{path: o.header, data: playground.CHeader(name, result.Container)})
	}
	writeOutputs(outputs...)
}

// containerName puts the container beside the input, and never in its place.
func containerName(operands []string) string {
	if len(operands) == 0 || operands[0] == standardStream {
		return standardStream
	}
	if isLink(operands[0]) {
		return "link.dxbc"
	}
	extension := filepath.Ext(operands[0])
	if strings.EqualFold(extension, ".dxbc") {
		return strings.TrimSuffix(operands[0], extension) + ".out.dxbc"
	}
	return strings.TrimSuffix(operands[0], extension) + ".dxbc"
}

// refuseGuess fails if a compile gave no container because the semantics are a guess, and says how to get one.
func refuseGuess(request *playground.Request, result playground.Result) {
	const cause = "no container is written, since the semantics are a guess; accept it with -guess-semantics"
	if result.Container != nil || result.Proposal == nil || request.GuessSemantics {
		return
	}
	if flags := result.Proposal.Flags(); flags != "" {
		fail("%s, or correct these flags and add them:\n  %s", cause, flags)
	}
	fail(cause)
}
