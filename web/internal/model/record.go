package model

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
)

// recordFormat follows that of drafts. A record of another format is left alone, for the version that wrote it.
const recordFormat = 2

var errUnreadable = errors.New("it is damaged, or a newer dxplay stored it")

// A Record is a workspace as it is stored.
type Record struct {
	ID     string
	Digest string   // of the work in it, so it tells whether another tab has changed that
	Header string   // JSON
	Files  [][]byte // the inputs, the overrides, the textures, and last the pipeline file
	// Elsewhere is not stored. [Store.Read] sets it if another tab has claimed the record.
	Elsewhere bool
}

// A header is all of a workspace but its files' contents. Its JSON spells the names of Go's fields,
// so renaming one here, in permalink.State or in playground.Request needs a new format and a migration.
type header struct {
	Format    int
	Name      string
	Named     bool   // by the user; otherwise the name follows the shader's
	Saved     int64  // when the work last changed, as Unix time in milliseconds
	Size      int    // of the files together
	FirstLine string // of the shader
	State     permalink.State
}

// describe makes the header that of a state, and returns the contents that it leaves out.
func (h *header) describe(s permalink.State) (files [][]byte) {
	h.Format = recordFormat
	h.State, files = withoutContents(s)
	h.FirstLine = firstLine(files[0])
	h.Size = 0
	for _, data := range files {
		h.Size += len(data)
	}
	return files
}

// firstLine returns the start of a text's first line that is not blank, or "" for a binary file.
func firstLine(data []byte) string {
	line, _, _ := bytes.Cut(bytes.TrimSpace(data[:min(len(data), 120)]), []byte("\n"))
	line = bytes.ToValidUTF8(bytes.TrimSpace(line), nil)
	return when(!playground.IsBinary(data) && isPlainText(line), string(line))
}

// withoutContents empties a state's files, and returns what they held in the order of [Record.Files].
func withoutContents(s permalink.State) (bare permalink.State, contents [][]byte) {
	for _, files := range []*[]playground.File{&s.Request.Files, &s.Request.Overrides, &s.Textures} {
		*files = slices.Clone(*files)
		for i, file := range *files {
			contents = append(contents, file.Data)
			(*files)[i].Data = nil
		}
	}
	contents = append(contents, []byte(s.Pipeline))
	s.Pipeline = ""
	return s, contents
}

// record returns the workspace as it is to be stored.
func (w *workspace) record() Record {
	files := w.describe(*w.state)
	return Record{ID: w.id, Digest: digest(*w.state), Header: ToJSON(w.header), Files: files}
}

func (r Record) header() (h header, ok bool) {
	err := json.Unmarshal([]byte(r.Header), &h)
	return h, err == nil && h.Format == recordFormat && len(h.State.Request.Files) > 0
}

func (r Record) state() (permalink.State, error) {
	h, ok := r.header()
	s, contents := h.State, r.Files
	if !ok || len(contents) != len(s.Request.Files)+len(s.Request.Overrides)+len(s.Textures)+1 {
		return s, errUnreadable
	}
	for _, files := range [][]playground.File{s.Request.Files, s.Request.Overrides, s.Textures} {
		for i := range files {
			files[i].Data = contents[0]
			contents = contents[1:]
		}
	}
	s.Pipeline = string(contents[0])
	return s, nil
}

// digest is the same for states that hold the same work.
func digest(s permalink.State) string {
	bare, contents := withoutContents(work(s))
	return hashOf(append(contents, []byte(ToJSON(bare)))...)
}

func hashOf(pieces ...[]byte) string {
	hash := fnv.New64a()
	for _, piece := range pieces {
		fmt.Fprintln(hash, len(piece))
		hash.Write(piece)
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// ToJSON is for data that always has a form in JSON.
func ToJSON(plainData any) string {
	text, err := json.Marshal(plainData)
	if err != nil {
		panic(err) // only functions, channels and cycles fail
	}
	return string(text)
}
