// Package examples holds the shaders in the page's menu. Each is a file NN-name.ll whose first line is its title.
//
// name.hlsl is its source. The IR is in the form that Clang gives, cut down to what matters and with its values named.
package examples

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	playground "github.com/dxplay/dxplay"
)

//go:embed *.ll *.hlsl
var files embed.FS

// An Example teaches one thing.
type Example struct {
	Name, Title string
	View        string // the one that shows it best; "" for the default
	Request     playground.Request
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
		for _, file := range e.Request.Files {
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
