package compiler

import (
	"errors"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/archive"
	"github.com/dxplay/dxplay/compiler/internal/link"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Link joins a request's files as llvm-link does, and returns the module as text.
// Of the request it reads only Files, Overrides, OnlyNeeded and Internalize.
func Link(request Request) (text string, diagnostics Diagnostics) {
	c := &compilation{request: &request}
	c.step("link", func() error {
		err := c.link()
		if err == nil {
			text = c.module.String()
		}
		return err
	})
	return text, c.result.Diagnostics
}

// readModule makes c.module of the request's files. One module by itself is not linked, so it loses nothing.
func (c *compilation) readModule() (err error) {
	r := c.request
	if len(r.Files) != 1 || len(r.Overrides) > 0 || archive.Is(r.Files[0].Data) {
		if err := c.link(); err != nil {
			return err
		}
		// A declaration links with a definition of any type, and only now does a call show the difference.
		return ir.Verify(c.module)
	}
	if len(r.Files[0].Data) == 0 {
		return inFile(r.Files[0], errors.New("the input is empty"))
	}
	if err = checkFiles(r.Files...); err == nil {
		c.module, err = load(r.Files[0])
	}
	return err
}

func (c *compilation) link() error {
	r := c.request
	if len(r.Files) == 0 {
		return errors.New("there is no input file")
	}
	files := slices.Concat(r.Files, r.Overrides)
	if err := checkFiles(files...); err != nil {
		return err
	}
	inputs := make([]link.Input, len(files))
	for i, file := range files {
		if err := c.loadInput(&inputs[i], file); err != nil {
			return err
		}
	}
	m, warnings, err := link.Link(inputs[:len(r.Files)],
		link.Options{OnlyNeeded: r.OnlyNeeded, Internalize: r.Internalize, Overrides: inputs[len(r.Files):]})
	c.module = m
	for _, warning := range warnings {
		c.report(Warning, "link", warning)
	}
	return err
}

// loadInput reads a module or an archive. After an error, c.module is the one that resolves its positions.
func (c *compilation) loadInput(input *link.Input, file File) (err error) {
	input.Name = file.Name
	if !archive.Is(file.Data) {
		c.module, err = load(file)
		input.Module = c.module
		return err
	}
	members, err := archive.Read(file.Data)
	if err != nil {
		return inFile(file, err)
	}
	for _, member := range members {
		part := File{file.Name + "(" + member.Name + ")", member.Data}
		if !holdsModule(part.Data) {
			return inFile(part, errors.New("this member of the archive is not bitcode: remove it, or if it is IR text, run llvm-as on it"))
		}
		if c.module, err = load(part); err != nil {
			return err
		}
		input.Members = append(input.Members, c.module)
	}
	return nil
}
