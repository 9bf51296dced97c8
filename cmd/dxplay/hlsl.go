package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/clang"
	"github.com/dxplay/dxplay/compiler/ir"
)

// hlslOptions are the flags for inputs that are HLSL. They are spelled as DXC spells them.
type hlslOptions struct {
	clang.Options
	program  string
	compiled int // how many inputs were HLSL
}

func (h *hlslOptions) define(flags *flag.FlagSet) {
	appendTo := func(list *[]string) func(string) error {
		return func(item string) error {
			*list = append(*list, item)
			return nil
		}
	}
	flags.StringVar(&h.program, "clang", "", "HLSL: the Clang `program` that compiles it (default: clang or clang-23 on the PATH)")
	flags.Func("D", "HLSL: define a `macro`, as NAME or NAME=VALUE; may be repeated", appendTo(&h.Defines))
	flags.Func("I", "HLSL: search this `folder` for includes; may be repeated", appendTo(&h.Includes))
	flags.StringVar(&h.Language, "HV", "", "HLSL: the language's `version`, such as 2021 (default: Clang's)")
	flags.BoolVar(&h.Native16Bit, "enable-16bit-types", false, "HLSL: make half 16 bits wide, and allow int16_t and uint16_t")
	flags.BoolVar(&h.Unoptimized, "Od", false, "HLSL: do not run Clang's optimizer")
	flags.BoolVar(&h.Debug, "Zi", false, "HLSL: keep debug info")
	flags.BoolVar(&h.Strict, "Gis", false, "HLSL: make every float operation precise")
	flags.BoolVar(&h.RowMajor, "Zpr", false, "HLSL: store matrices by rows, unless they say otherwise")
}

// splitJoinedFlags makes two arguments of -DNAME and of -Ifolder, which the flag package would take for other flags.
func splitJoinedFlags(flags *flag.FlagSet, args []string) (split []string) {
	for _, arg := range args {
		isJoined := len(arg) > 2 && arg[2] != '=' && (strings.HasPrefix(arg, "-D") || strings.HasPrefix(arg, "-I"))
		if isJoined && flags.Lookup(arg[1:2]) != nil {
			split = append(split, arg[:2], arg[2:])
		} else {
			split = append(split, arg)
		}
	}
	return split
}

// isHLSL goes by a file's name. With a profile, it takes any other text that looks like HLSL, unless it is named as IR.
func (h *hlslOptions) isHLSL(file playground.File) bool {
	extension := strings.ToLower(filepath.Ext(file.Name))
	switch {
	case playground.IsBinary(file.Data) || len(file.Data) > playground.MaxInputSize:
		return false
	case slices.Contains([]string{".hlsl", ".hlsli", ".fx"}, extension):
		return true
	}
	return h.Profile != "" && extension != ".ll" && ir.LooksLikeHLSL(playground.DecodeText(file.Data))
}

// compileHLSL replaces each input that is HLSL with its IR. The first is the shader, and any other is a library.
func (o *compileOptions) compileHLSL() {
	options := o.clangOptions()
	for _, files := range [][]playground.File{o.request.Files, o.request.Overrides} {
		for i := range files {
			if o.hlsl.isHLSL(files[i]) {
				files[i] = o.hlsl.compile(files[i], options)
			}
			options.Profile = libraryProfile(options.Profile)
			options.Entry = ""
		}
	}
}

// clangOptions returns the options for the first input.
func (o *compileOptions) clangOptions() clang.Options {
	options := o.hlsl.Options
	options.Entry = o.request.Entry
	options.WarningsAsErrors = o.request.WarningsAsErrors
	return options
}

// libraryProfile returns the profile of a library for a shader. Libraries start at shader model 6.3.
func libraryProfile(shader string) string {
	_, model, _ := strings.Cut(shader, "_")
	return "lib_" + max(model, "6_3")
}

// compile runs Clang on one file, and returns its IR.
func (h *hlslOptions) compile(file playground.File, options clang.Options) playground.File {
	if h.Profile == "" {
		failUsage("%s is HLSL, which needs a profile, such as -T cs_6_6", file.Name)
	}
	compiler := must(clang.Find(h.program))
	text, messages, err := compiler.Compile(clang.Source{Name: file.Name, Text: playground.DecodeText(file.Data)}, options)
	fmt.Fprint(os.Stderr, messages)
	exitIf(errors.Is(err, clang.ErrRefused))
	check(err)
	h.compiled++
	// Later messages count the lines of the IR, so they must not name the source.
	return playground.File{Name: file.Name + ".ll", Data: []byte(text)}
}

// emitLLVM writes the IR of an HLSL shader.
func emitLLVM(options *compileOptions, operands []string, output string) {
	if len(operands) > 1 {
		failUsage("-emit-llvm takes one input")
	}
	options.readInputs(operands)
	if options.hlsl.compiled == 0 {
		failUsage("-emit-llvm needs an input that is HLSL")
	}
	writeOutput(output, options.request.Files[0].Data)
}
