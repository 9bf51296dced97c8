package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	playground "github.com/dxplay/dxplay"
)

const standardStream = "-"

// readInput reads a file, standard input, or a link as its text. It stops just past the size limit, which the compiler then reports.
func readInput(path string) (playground.File, error) {
	if isLink(path) {
		return playground.File{Name: "<link>", Data: []byte(path[strings.LastIndexByte(path, '#'):])}, nil
	}
	source := os.Stdin
	name := "<stdin>"
	if path != standardStream {
		file, err := os.Open(path)
		if err != nil {
			return playground.File{}, err
		}
		defer file.Close()
		source = file
		name = path
	}
	data, err := io.ReadAll(io.LimitReader(source, playground.MaxInputSize+1))
	return playground.File{Name: name, Data: data}, err
}

// readFiles fills in files whose names are their paths.
func readFiles(files []playground.File) (err error) {
	for i := range files {
		files[i], err = readInput(files[i].Name)
		if err != nil {
			return err
		}
	}
	return nil
}

// writeOutput replaces a file whole or not at all. A device or a pipe cannot be replaced, and is written to.
func writeOutput(path string, data []byte) error {
	if path == standardStream {
		_, err := os.Stdout.Write(data)
		return err
	}
	// A link stays a link, and what it leads to is replaced.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	info, err := os.Lstat(path)
	if err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666)
	}
	isNew := err != nil
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil || !isNew {
		return err
	}
	return os.Chmod(path, 0o644)
}

// writeWhatWasRead shows what could be read of a corrupt file, but lets it replace no file.
func writeWhatWasRead(path string, text []byte, corrupt bool) error {
	if corrupt && path != standardStream {
		return nil
	}
	return writeOutput(path, text)
}

// report prints messages, and fails if one of them is an error.
func report(diagnostics playground.Diagnostics) error {
	for _, d := range diagnostics {
		if d.Pass == playground.OptionsStep {
			return usageError(d.Message)
		}
	}
	fmt.Fprint(os.Stderr, diagnostics)
	if diagnostics.Failed() {
		return errReported
	}
	return nil
}
