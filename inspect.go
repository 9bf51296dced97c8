package playground

import (
	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/container"
)

// Disassemble prints a container or bitcode as DXC does. After an error the text still shows what could be read.
// An archive gives the one module that its members link to.
func Disassemble(file File) (text string, diagnostics Diagnostics) {
	if compiler.IsArchive(file.Data) {
		return Link(Request{Files: []File{file}})
	}
	diagnostics = inspect("dis", file, func() (err error) {
		text, err = compiler.Disassemble(file.Data)
		return err
	})
	return text, diagnostics
}

// Describe names every byte of a container, down to the records of its bitcode, or of bare bitcode.
// After an error the fields still show what could be read.
func Describe(file File) (root container.Field, diagnostics Diagnostics) {
	diagnostics = inspect("describe", file, func() (err error) {
		root, err = compiler.Describe(file.Data)
		return err
	})
	return root, diagnostics
}

// Validate checks a container, or DXIL as text or bitcode, and gives an error for each finding.
// The lines of a binary file are those of its disassembly. A wrong digest is an error; a blank or bypass one is not.
func Validate(file File) Diagnostics {
	var diagnostics Diagnostics
	failure := inspect(ValidateStep, file, func() error {
		m, findings, err := compiler.Validate(file.Name, file.Data)
		for _, finding := range findings {
			d := diagnoseFinding(Error, m, finding)
			d.File = file.Name
			d.Bytes = finding.Bytes
			diagnostics = append(diagnostics, d)
		}
		diagnostics = append(diagnostics, checkDigest(file)...)
		return err
	})
	return append(diagnostics, failure...)
}

// checkDigest passes over a file that is no whole container, since its digest says nothing more.
func checkDigest(file File) Diagnostics {
	_, err := container.Read(file.Data)
	if err != nil || container.CheckDigest(file.Data) != container.Wrong {
		return nil
	}
	digest := container.ByteRange{Offset: 4, Size: 16}
	return Diagnostics{{
		Severity: Error, Pass: ValidateStep, Place: Place{File: file.Name},
		Message: "the digest is wrong: the file changed after it was signed, and Direct3D will refuse it",
		Bytes:   []container.ByteRange{digest},
	}}
}

// inspect runs work on a file that is within the size limit, and reports its error.
func inspect(step string, file File, work func() error) Diagnostics {
	err := checkFiles(file)
	if err == nil {
		err = compiler.Guard(work)
	}
	if err != nil {
		return Diagnostics{diagnose(Error, step, nil, compiler.InFile(file.Name, err))}
	}
	return nil
}
