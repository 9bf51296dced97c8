package model

import (
	"bytes"
	"path"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// This file gives PNG files to a run's textures. Only the runner decodes them.

const texturePurpose = "texture-"

// TexturePurpose is the purpose of a picture that is picked for one buffer, or dropped on it.
func TexturePurpose(buffer string) Purpose { return Purpose(texturePurpose + buffer) }

// isPicture also takes the formats that are not read, so that they are refused as pictures and do not replace the shader.
func isPicture(file playground.File, purpose Purpose) bool {
	extensions := []string{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tga", ".dds"}
	return isPNG(file) || slices.Contains(extensions, strings.ToLower(path.Ext(file.Name))) || strings.HasPrefix(string(purpose), texturePurpose)
}

func isPNG(file playground.File) bool { return bytes.HasPrefix(file.Data, []byte("\x89PNG")) }

// openPictures gives each file to the texture that it was meant for, or else leaves the choice until the form is known.
func (m *Model) openPictures(files []playground.File, purpose Purpose) {
	for i, file := range files {
		if !isPNG(file) {
			m.notice = file.Name + " was not used, because it is not a PNG file."
			continue
		}
		m.OpenView(RunView)
		if buffer, isNamed := strings.CutPrefix(string(purpose), texturePurpose); isNamed && i == 0 {
			m.SetTexture(buffer, file.Data)
		} else {
			m.run.data.dropped = append(m.run.data.dropped, file)
		}
	}
}

func (m *Model) placeDroppedPictures() {
	s := &m.run
	if s.form.Pipeline == "" && (s.call == nil || s.running) {
		return
	}
	for _, file := range s.data.dropped {
		if buffer := m.textureToFill(); buffer != "" {
			m.SetTexture(buffer, file.Data)
		} else {
			m.notice = file.Name + " was not used, because this shader has no texture."
		}
	}
	s.data.dropped = nil
}

// textureToFill prefers a texture that the shader only reads, and among those one that has no picture yet.
func (m *Model) textureToFill() string {
	var free, taken, written []string
	for _, b := range m.run.form.Buffers {
		switch {
		case !b.TakesPicture():
		case b.Writable:
			written = append(written, b.Name)
		case m.hasTexture(b.Name):
			taken = append(taken, b.Name)
		default:
			free = append(free, b.Name)
		}
	}
	return slices.Concat(free, taken, written, []string{""})[0]
}

func (m *Model) hasTexture(buffer string) bool {
	return slices.ContainsFunc(m.state.Textures, func(f playground.File) bool { return f.Name == buffer })
}

// SetTexture fills a buffer from a PNG file, or with nil stops doing so.
func (m *Model) SetTexture(buffer string, png []byte) {
	m.state.Textures = dropping(m.state.Textures, func(f playground.File) bool { return f.Name == buffer })
	if png != nil {
		m.state.Textures = append(m.state.Textures, playground.File{Name: buffer, Data: png})
	}
}
