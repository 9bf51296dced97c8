package main

import (
	"bytes"
	"errors"
	"flag"
	"image/png"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/picture"
)

// pictureOptions are the flags of run that read and write PNG files.
type pictureOptions struct {
	inputs, outputs []bufferFile
	width           int
}

// A bufferFile is a flag's BUFFER=FILE.
type bufferFile struct{ buffer, path string }

func (o *pictureOptions) define(flags *flag.FlagSet) {
	appendTo := func(list *[]bufferFile) func(string) error {
		return func(value string) error {
			buffer, path, _ := strings.Cut(value, "=")
			if buffer == "" || path == "" {
				return errors.New("expected BUFFER=FILE, such as Output=out.png")
			}
			*list = append(*list, bufferFile{buffer, path})
			return nil
		}
	}
	flags.Func("png", "write a buffer as a picture after the run, given as `BUFFER=FILE`; may be repeated", appendTo(&o.outputs))
	flags.IntVar(&o.width, "png-width", 0, "the `elements` in a row, for -png of a buffer that is no texture")
	flags.Func("texture", "fill a buffer from a PNG file before the run, given as `BUFFER=FILE`; may be repeated", appendTo(&o.inputs))
}

func (o *pictureOptions) takesStandardOutput() bool {
	return slices.ContainsFunc(o.outputs, func(f bufferFile) bool { return f.path == standardStream })
}

func (o *pictureOptions) readTextures() (textures []playground.Texture) {
	for _, input := range o.inputs {
		file := must(readInput(input.path))
		texture, err := picture.Texture(input.buffer, file.Data)
		if err != nil {
			fail("%s: %v", file.Name, err)
		}
		textures = append(textures, texture)
	}
	return textures
}

func (o *pictureOptions) write(buffers []playground.RunBuffer) {
	var names []string
	for _, b := range buffers {
		names = append(names, b.Name)
	}
	for _, output := range o.outputs {
		i := slices.Index(names, output.buffer)
		if i < 0 {
			failUsage("-png: no buffer is named %q; the pipeline has %s", output.buffer, strings.Join(names, ", "))
		}
		if buffers[i].Width == 0 && o.width < 1 {
			failUsage("-png: %s is no texture, so give its width with -png-width", output.buffer)
		}
		var data bytes.Buffer
		check(png.Encode(&data, must(picture.Image(buffers[i], o.width))))
		writeOutput(output.path, data.Bytes())
	}
}
