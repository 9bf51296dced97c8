package model

import (
	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/container"
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/dxplay/dxplay/web/internal/worker"
)

// A Format is something that can be downloaded. Its value is the file's extension.
type Format string

// The formats.
const (
	Container Format = ".dxbc"
	Bitcode   Format = ".bc"
	Text      Format = ".dxil.ll"
	CHeader   Format = ".h"
)

// contents is empty if the compile did not get as far as the format. stem names a C header's array.
func (f Format) contents(result *playground.Result, stem string) []byte {
	switch f {
	case Bitcode:
		return result.Bitcode
	case Text:
		return []byte(result.Text)
	case CHeader:
		return when(result.Container != nil, playground.CHeader(stem, result.Container))
	}
	return result.Container
}

// Downloads is the state of the download button.
type Downloads struct {
	Rebuilt  bool // the container is a copy of one that was opened
	Possible bool // there is a container, or may be one soon
}

// Downloads returns the state of the download button.
func (m *Model) Downloads() Downloads {
	return Downloads{Rebuilt: m.rebuilds(), Possible: m.compiled.latest.Container != nil || m.compiled.pending()}
}

// rebuilds reports whether the shader is a container that has not been edited, so that the output is a copy of it.
func (m *Model) rebuilds() bool { return container.Is(m.shader().Data) }

// Download compiles afresh, so that the file matches the text even straight after a keystroke.
func (m *Model) Download(format Format) {
	stem := m.stem()
	name := stem + when(m.rebuilds(), ".rebuilt") + string(format)
	worker.Call(m.compiler, "", service.Compile, m.request(), func(reply service.Compiled, err error) {
		contents := format.contents(&reply.Result, stem)
		switch {
		case err != nil:
			m.complain("Nothing was downloaded: " + err.Error() + ".")
		case len(contents) == 0 && reply.Proposal != nil:
			m.complain("Nothing was downloaded, because the proposed semantics are not accepted yet.")
		case len(contents) == 0:
			m.complain("Nothing was downloaded, because the compile did not get that far.")
		default:
			m.save(name, contents)
		}
	})
}

// DownloadSigned saves the container that was opened, with a digest and no other change.
func (m *Model) DownloadSigned() {
	signed, diagnostics := playground.Sign(m.shader().File)
	if signed == nil {
		m.complain("Nothing was downloaded, because only a valid container is signed: " + diagnostics[0].Message + ".")
		return
	}
	m.save(m.stem()+".signed.dxbc", signed)
}

// stem is the shader's file name without its folder or extension.
func (m *Model) stem() string { return stemOf(m.shader().Name) }
