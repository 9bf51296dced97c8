package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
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

func (o *pictureOptions) readTextures() ([]playground.Texture, error) {
	var textures []playground.Texture
	for _, input := range o.inputs {
		file, err := readInput(input.path)
		if err != nil {
			return nil, err
		}
		texture, err := picture.Texture(input.buffer, file.Data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
		textures = append(textures, texture)
	}
	return textures, nil
}

func (o *pictureOptions) write(buffers []playground.RunBuffer) error {
	var names []string
	for _, b := range buffers {
		names = append(names, b.Name)
	}
	for _, output := range o.outputs {
		i := slices.Index(names, output.buffer)
		if i < 0 {
			return usageError(fmt.Sprintf("-png: no buffer is named %q; the pipeline has %s", output.buffer, strings.Join(names, ", ")))
		}
		if buffers[i].Width == 0 && o.width < 1 {
			return usageError(fmt.Sprintf("-png: %s is no texture, so give its width with -png-width", output.buffer))
		}
		image, err := picture.Image(buffers[i], o.width)
		if err != nil {
			return err
		}
		var data bytes.Buffer
		if err := png.Encode(&data, image); err != nil {
			return err
		}
		if err := writeOutput(output.path, data.Bytes()); err != nil {
			return err
		}
	}
	return nil
}
