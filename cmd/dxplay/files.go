package main

import (
	"bytes"
	"io"
	"os"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// standardStream is the path that stands for standard input or output.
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
func readFiles(files []playground.File) {
	for i := range files {
		files[i] = must(readInput(files[i].Name))
	}
}

// fileOptions returns the fields of a request that flags fill with files, such as that of -override.
func fileOptions(request *playground.Request) (fields []*[]playground.File) {
	for _, option := range playground.Options() {
		if files, ok := option.Field(request).(*[]playground.File); ok {
			fields = append(fields, files)
		}
	}
	return fields
}
