package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"github.com/dxplay/dxplay/compiler/clang"
)

// clangOrigin tells where Clang was built, which differs from machine to machine.
var clangOrigin = regexp.MustCompile(`(clang version [\d.]+)[^"]*`)

// writeIR writes the optimized and the unoptimized IR, if the shader asks for this Clang's.
func (s shader) writeIR(program string) error {
	compiler, err := clang.Open(program)
	if err != nil {
		return err
	}
	major := strconv.Itoa(compiler.Version)
	if !slices.Contains(s.clangs, major) {
		return nil
	}
	var options clang.Options
	flags := flag.NewFlagSet("OPTIONS", flag.ContinueOnError)
	flags.StringVar(&options.Profile, "T", "", "the profile")
	flags.BoolVar(&options.Native16Bit, "enable-16bit-types", false, "allow 16-bit types")
	if err := flags.Parse(s.options); err != nil {
		return err
	}
	source := clang.Source{Name: filepath.Join(s.folder, sourceName), Text: s.source}
	for _, suffix := range []string{"", "-O0"} {
		options.Unoptimized = suffix != ""
		text, messages, err := compiler.Compile(source, options)
		if err != nil {
			return fmt.Errorf("%w\n%s", err, messages)
		}
		text = clangOrigin.ReplaceAllString(text, "$1")
		if err := os.WriteFile(filepath.Join(s.folder, "clang"+major+suffix+".ll"), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}
