// Package examples holds the shaders in the page's menu. Each is a file NN-name.ll whose first line is its title.
//
// name.hlsl is its source. The IR is in the form that Clang gives, cut down to what matters and with its values named.
package examples

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/permalink"
)

//go:embed *.ll *.hlsl
var files embed.FS

// An Example teaches one thing.
type Example struct {
	Name, Title string
	View        string // the one that shows it best; "" for the default
	Request     playground.Request
	Pixel       []playground.File // the pixel shader of a draw whose vertex shader is in Request
	Settings    []offload.Setting
}

// State returns the example as the page opens it.
func (e Example) State() permalink.State {
	s := permalink.State{Request: e.Request, View: e.View, Settings: e.Settings}
	s.Request.Files = slices.Concat(e.Request.Files, e.Pixel)
	return s
}

// constants sets the variables of a constant buffer, each given as "name = values".
func constants(buffer string, assignments ...string) (settings []offload.Setting) {
	for _, assignment := range assignments {
		name, values, _ := strings.Cut(assignment, " = ")
		settings = append(settings, offload.Setting{Field: offload.VariableField, Buffer: buffer, Variable: name, Values: values})
	}
	return settings
}

// All returns the examples in the order of the menu. Callers must not change them.
var All = sync.OnceValue(func() (all []Example) {
	paths, _ := fs.Glob(files, "[0-9]*.ll")
	for _, path := range paths {
		_, fileName, _ := strings.Cut(path, "-")
		shader := read(path, fileName)
		e := Example{Name: strings.TrimSuffix(fileName, ".ll"), Title: titleOf(string(shader.Data))}
		e.Request.Files = []playground.File{shader}
		switch e.Name {
		case "vectors", "unoptimized":
			e.View = "passes"
		case "groupshared", "waves":
			e.View = "run"
		case "flags":
			e.View = "summary"
		case "pixel":
			e.View, e.Request.Inputs, e.Request.Outputs = "summary", []string{"COLOR"}, []string{"SV_Target"}
		case "linking":
			e.Request.Files = append(e.Request.Files, read("hash.ll", "hash.ll"))
		case "mandelbrot":
			e.View = "run"
			e.Settings = constants("View", "Centre = -0.65, 0", "Span = 2.6", "Iterations = 64")
			e.Settings = append(e.Settings, offload.Setting{Field: offload.GroupsField, Values: "32, 32, 1"})
		case "rings":
			e.View = "run"
			e.Settings = constants("Style", "Tint = 1, 0.6, 0.2", "Frequency = 40")
		case "triangle":
			e.View = "run"
			e.Pixel = []playground.File{read("shade.ll", "shade.ll")}
			e.Settings = constants("Pose", "Angle = 0.2")
		}
		all = append(all, e)
	}
	return all
})

// Named returns the example with a name, if there is one.
func Named(name string) (Example, bool) {
	for _, e := range All() {
		if e.Name == name {
			return e, true
		}
	}
	return Example{}, false
}

// HLSLOf returns the source of an example's file, which it knows by its first line. For other IR it returns "".
func HLSLOf(ir string) string { return hlslByTitle()[titleOf(ir)] }

var hlslByTitle = sync.OnceValue(func() map[string]string {
	sources := map[string]string{}
	for _, e := range All() {
		for _, file := range e.State().Request.Files {
			source := read(strings.TrimSuffix(file.Name, ".ll")+".hlsl", "")
			sources[titleOf(string(file.Data))] = strings.TrimSpace(string(source.Data))
		}
	}
	return sources
})

func titleOf(ir string) string {
	line, _, _ := strings.Cut(ir, "\n")
	return strings.Trim(line, "; \r")
}

func read(path, name string) playground.File {
	data, err := files.ReadFile(path)
	if err != nil {
		panic(err) // the files are built in
	}
	return playground.File{Name: name, Data: data}
}
