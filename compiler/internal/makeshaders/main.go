// Makeshaders remakes the IR and the expected values in compiler/testdata/shaders, whose README has its usage.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const sourceName = "shader.hlsl"

var (
	clangProgram = flag.String("clang", "", "the Clang `program` that writes the IR")
	dxc          = flag.String("dxc", "", "the dxc `program` whose containers give the expected values")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() == 0 || *clangProgram == "" && *dxc == "" {
		fmt.Fprintln(os.Stderr, "usage: makeshaders [-clang PROGRAM] [-dxc PROGRAM] FOLDER...")
		flag.PrintDefaults()
		os.Exit(2)
	}
	status := 0
	for _, folder := range shaderFolders(flag.Args()) {
		if err := remake(folder); err != nil {
			log.Printf("%s: %v", folder, err)
			status = 1
		}
	}
	os.Exit(status)
}

// shaderFolders replaces each folder of shaders among the arguments by the shaders' own folders.
func shaderFolders(arguments []string) []string {
	var folders []string
	for _, argument := range arguments {
		sources, _ := filepath.Glob(filepath.Join(argument, "*", sourceName))
		if len(sources) == 0 {
			folders = append(folders, argument)
		}
		for _, source := range sources {
			folders = append(folders, filepath.Dir(source))
		}
	}
	return folders
}

func remake(folder string) error {
	source, err := os.ReadFile(filepath.Join(folder, sourceName))
	if err != nil {
		return err
	}
	s := shader{folder: folder, source: string(source), options: directive(source, "OPTIONS"), clangs: directive(source, "CLANG")}
	if *clangProgram != "" {
		if err := s.writeIR(*clangProgram); err != nil {
			return err
		}
	}
	if *dxc != "" {
		return s.writeExpected(*dxc)
	}
	return nil
}

// A shader is one folder of test data.
type shader struct {
	folder  string
	source  string
	options []string // for both compilers
	clangs  []string // the major versions whose IR is kept
}

// directive returns the words of a comment such as "// CLANG: 22 23".
func directive(source []byte, name string) []string {
	match := regexp.MustCompile(`(?m)^// ` + name + `:(.*)`).FindSubmatch(source)
	if match == nil {
		return nil
	}
	return strings.Fields(string(match[1]))
}
