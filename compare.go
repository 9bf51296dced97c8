package playground

import (
	"errors"
	"slices"

	"github.com/dxplay/dxplay/compiler/diff"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/container"
)

const compareStep = "compare"

// A CompareRequest is two shaders, and what to run them on if they are compute shaders.
type CompareRequest struct {
	// A and B each hold a shader, and say how to compile it. A container is compared as it is.
	A, B Request
	// These are as in a [RunRequest]. If the Pipeline's Data is nil, data is made up for A; or with Settings, which are B's, for B.
	Pipeline File
	Settings []offload.Setting
	WaveSize int
	Steps    int64
}

// A Comparison says how shader B differs from shader A. After an error it has only Diagnostics.
type Comparison struct {
	Diagnostics Diagnostics
	// Sections are the code, the declarations and metadata, and for containers the bindings, signatures, flags and parts.
	// Those of the reflection and the debug info follow, if both containers have that part.
	Sections []Section
	Run      RunComparison
}

// A Section is one aspect of two shaders, as a diff from A's text of it to B's.
type Section struct {
	Name  string
	IsIR  bool        // its lines are those of a module
	Lines []diff.Line // all of them, changed or not
}

// Same reports whether the two shaders agree in this aspect.
func (s Section) Same() bool { return !diff.Changed(s.Lines) }

// Same reports whether the shaders could be compared, and agree in everything.
func (c Comparison) Same() bool {
	differs := slices.ContainsFunc(c.Sections, func(s Section) bool { return !s.Same() })
	return !c.Diagnostics.Failed() && !differs && !c.Run.Differs
}

// Compare compiles two shaders, or takes their containers, and finds where they differ. It ignores the names and
// numbers of values, the order of metadata, functions and parts, and the hashes that follow from those.
// A request that stops before the container is compared by its text alone.
func Compare(request CompareRequest) Comparison {
	var said Diagnostics
	for _, side := range []*Request{&request.A, &request.B} {
		file, diagnostics := CompileToCompare(*side)
		said = append(said, diagnostics...)
		if diagnostics.Failed() {
			return Comparison{Diagnostics: said}
		}
		*side = Request{Files: []File{file}}
	}
	c := CompareCompiled(request)
	c.Diagnostics = append(said, c.Diagnostics...)
	return c
}

// CompileToCompare is the first half of Compare, for one shader. It gives a container, or else the text after the last pass.
// Semantics that the IR lacks are guessed.
func CompileToCompare(request Request) (File, Diagnostics) {
	if len(request.Files) == 1 && container.Is(request.Files[0].Data) && !request.hasPlugins() {
		return request.Files[0], nil
	}
	request.GuessSemantics = true
	request.OmitText = false
	result := Compile(request)
	if result.Diagnostics.Failed() {
		return File{}, result.Diagnostics
	}
	file := File{Name: request.Files[0].Name, Data: result.Container}
	if file.Data == nil {
		file.Data = []byte(result.Text)
	}
	return file, result.Diagnostics
}

// CompareCompiled is the second half of Compare. Each request's one file must be what CompileToCompare gave.
// A program that calls only this links no passes.
func CompareCompiled(request CompareRequest) Comparison {
	if len(request.A.Files) != 1 || len(request.B.Files) != 1 {
		return Comparison{Diagnostics: Diagnostics{diagnose(Error, compareStep, nil, errors.New("each shader must be one file"))}}
	}
	var sides [2]comparedShader
	for i, file := range []File{request.A.Files[0], request.B.Files[0]} {
		if faults := inspect(compareStep, file, func() error { return sides[i].read(file) }); faults != nil {
			return Comparison{Diagnostics: faults}
		}
	}
	a, b := &sides[0], &sides[1]
	var c Comparison
	c.Diagnostics = inspect(compareStep, b.file, func() error {
		c.Sections = compareSections(a, b)
		return nil
	})
	if c.Diagnostics == nil {
		c.Run, c.Diagnostics = compareRuns(a, b, &request)
	}
	if c.Diagnostics.Failed() {
		return Comparison{Diagnostics: c.Diagnostics}
	}
	return c
}
