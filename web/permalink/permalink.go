// Package permalink packs the playground's whole state into the fragment of a
// URL, which a browser never sends to a server. docs/links.md gives the format.
package permalink

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
)

// A State is everything that a link restores.
type State struct {
	// Request holds the input files and the options. OmitText, Snapshots and
	// Explain only choose what a compile reports, so a link leaves them out.
	Request playground.Request
	// Pipeline is the YAML that a run takes its buffers from.
	Pipeline string
	WaveSize int
	// Settings are what was typed in the Run view's fields. They change the pipeline, or the one that is made up.
	Settings []offload.Setting `json:",omitempty"`
	// Textures are PNG files, each named after the buffer that it fills.
	Textures []playground.File `json:",omitempty"`
	// Thread is the one that is traced, as in "3, 1, 0". Step counts its steps from 1, and is 0 for the last.
	Thread string `json:",omitempty"`
	Step   int    `json:",omitempty"`
	// SecondInputs and SecondOutputs are the semantics of a draw's second shader. The request has those of the first file.
	SecondInputs, SecondOutputs []string `json:",omitempty"`
	// Baseline is shader A of the Compare view, to which Request is B. It may have options alone: see BaselineFor.
	Baseline *playground.Request `json:",omitempty"`
	// View names the open view.
	View string
	// File names the file in the editor, unless that is the first.
	File string
	// Selection is the editor's, as in "12:3-14:1": the line and column where it starts, and those of the cursor.
	// A cursor alone is "12:3". Columns count UTF-16 units from 1.
	Selection string
	// Pass is the one whose changes are shown, as in "dce 2" for the second dce of the pipeline.
	Pass string
	// Plugins names the plugins that the request needs. A link never holds their code.
	Plugins []string
	// Version is that of the compiler that made the link.
	Version string
}

// The ways in which a link can fail.
var (
	ErrNoLink   = errors.New("this is not a dxplay link")
	ErrNewer    = errors.New("this link was made by a newer dxplay")
	ErrDamaged  = errors.New("this link is cut short or damaged; copy the whole of it again")
	ErrTooLarge = fmt.Errorf("the link's contents are larger than the limit of %d MiB", playground.MaxInputSize>>20)
)

const formatVersion = "v1"

// Encode returns the fragment for s, without "#". It fails only with [ErrTooLarge].
func Encode(s State) (string, error) {
	if s.tooLarge() {
		return "", ErrTooLarge
	}
	fields, err := s.marshal()
	if err != nil {
		return "", err
	}
	packed, err := compress(fields)
	if err != nil {
		return "", err
	}
	return formatVersion + "." + base64.RawURLEncoding.EncodeToString(packed), nil
}

// Is reports whether text looks like a link, of any version, and not like a file's name.
func Is(text string) bool {
	_, _, ok := split(text)
	return ok && strings.Contains(text, "#")
}

// IsWhole reports whether text is a link and nothing else, apart from what [Decode] overlooks.
func IsWhole(text string) bool {
	text = strings.TrimLeft(text, "\uFEFF \t\r\n<>([\"'`“‘")
	address, _, _ := strings.Cut(text, "#")
	isAddress := address == "" || strings.HasPrefix(address, "http") && !strings.Contains(address, " ")
	return isAddress && Is(text)
}

// Decode reads a whole link, or its fragment with or without "#". It overlooks the line breaks
// and the punctuation that mail and chat put in and around links, even if a browser has percent-encoded them.
func Decode(link string) (State, error) {
	version, text, ok := split(link)
	if !ok {
		return State{}, ErrNoLink
	}
	if version != formatVersion {
		return State{}, fmt.Errorf("%w: its format is %s, and this one reads %s", ErrNewer, version, formatVersion)
	}
	packed, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return State{}, ErrDamaged
	}
	fields, err := decompress(packed)
	if err != nil {
		return State{}, err
	}
	return unmarshal(fields)
}

// split returns a link's version, such as "v1", and its base64 text.
func split(link string) (version, text string, ok bool) {
	fragment := link[strings.LastIndexByte(link, '#')+1:]
	if unescaped, err := url.PathUnescape(fragment); err == nil {
		fragment = unescaped
	}
	// Mail starts each line of a quotation with ">".
	fragment = strings.Join(strings.Fields(strings.ReplaceAll(fragment, ">", "")), "")
	version, text, dotted := strings.Cut(fragment, ".")
	number, marked := strings.CutPrefix(version, "v")
	ok = dotted && marked && len(number) > 0 && len(number) < 5 && strings.Trim(number, "0123456789") == ""
	return version, strings.TrimRight(text, ".,;:!?)]}*\"'`”’"), ok
}

func (s *State) tooLarge() bool {
	files := slices.Concat(s.Request.Files, s.Request.Overrides, s.Textures)
	if s.Baseline != nil {
		files = slices.Concat(files, s.Baseline.Files, s.Baseline.Overrides)
	}
	size := 0
	for _, f := range files {
		size += len(f.Data)
	}
	return size > playground.MaxInputSize
}
