package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"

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
	var size int64
	if info, err := source.Stat(); err == nil {
		inputsRead = append(inputsRead, info)
		size = min(max(info.Size(), 0), playground.MaxInputSize)
	}
	// A buffer with room to spare never grows, so a large file is not copied.
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := data.ReadFrom(io.LimitReader(source, playground.MaxInputSize+1))
	return playground.File{Name: name, Data: data.Bytes()}, err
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
