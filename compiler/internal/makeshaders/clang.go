package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	// These tell where the shader lay and where Clang was built, which differs from machine to machine.
	sourcePath  = regexp.MustCompile(`(?m)^(; ModuleID = '|source_filename = ").*` + regexp.QuoteMeta(sourceName))
	clangOrigin = regexp.MustCompile(`(clang version [\d.]+)[^"]*`)
)

// writeIR writes the optimized and the unoptimized IR, if the shader asks for this Clang's.
func (s shader) writeIR(clang, headers string) error {
	version, err := exec.Command(clang, "-dumpversion").Output()
	if err != nil {
		return fmt.Errorf("%s: %w", clang, err)
	}
	major, _, _ := strings.Cut(string(version), ".")
	if !slices.Contains(s.clangs, major) {
		return nil
	}
	for _, level := range []struct{ flag, suffix string }{{"-O3", ""}, {"-Od", "-O0"}} {
		options := []string{"--driver-mode=dxc", "--no-default-config", "-Xclang", "-emit-llvm", level.flag}
		if headers != "" {
			options = append(options, "-I", headers)
		}
		text, err := s.compile(clang, "-Fc", options...)
		if err != nil {
			return err
		}
		text = sourcePath.ReplaceAll(text, []byte("${1}"+sourceName))
		text = clangOrigin.ReplaceAll(text, []byte("$1"))
		if err := os.WriteFile(filepath.Join(s.folder, "clang"+major+level.suffix+".ll"), text, 0o600); err != nil {
			return err
		}
	}
	return nil
}
