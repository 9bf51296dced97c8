package ir

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dxplay/dxplay/compiler/internal/fault"
)

// Pos is a place in one of a module's Sources: the source's Base plus a byte offset. 0 is nowhere.
type Pos int32

// A Source is the text of one input file.
type Source struct {
	Name string
	Text string
	Base Pos

	lineStarts []int32
}

// AddSource registers a file's text and gives it the next free positions. The first Base is 1.
func (m *Module) AddSource(name, text string) *Source {
	source := &Source{Name: name, Text: text, Base: 1}
	if n := len(m.Sources); n > 0 {
		source.Base = m.Sources[n-1].Base + Pos(len(m.Sources[n-1].Text)) + 1
	}
	m.Sources = append(m.Sources, source)
	return source
}

// A Location is a Pos as people read it.
type Location struct {
	File     string
	Line     int // from 1; 0 if the place is unknown
	Column   int // in characters, from 1
	LineText string
}

// Locate resolves pos. If pos is nowhere, only File is set.
func (m *Module) Locate(pos Pos) Location {
	after, _ := slices.BinarySearchFunc(m.Sources, pos+1, func(s *Source, pos Pos) int { return int(s.Base - pos) })
	if after == 0 {
		return Location{File: m.Name}
	}
	return m.Sources[after-1].Locate(pos)
}

// Locate resolves a position inside s.
func (s *Source) Locate(pos Pos) Location {
	if s.Text == "" { // it only names a file
		return Location{File: s.Name}
	}
	if s.lineStarts == nil {
		s.lineStarts = make([]int32, 0, strings.Count(s.Text, "\n")+1)
		start := 0
		for line := range strings.SplitAfterSeq(s.Text, "\n") {
			s.lineStarts = append(s.lineStarts, int32(start))
			start += len(line)
		}
	}
	offset := min(max(int(pos-s.Base), 0), len(s.Text))
	line, _ := slices.BinarySearch(s.lineStarts, int32(offset)+1)
	start := int(s.lineStarts[line-1])
	text, _, _ := strings.Cut(s.Text[start:], "\n")
	return Location{s.Name, line, utf8.RuneCountInString(s.Text[start:offset]) + 1, strings.TrimSuffix(text, "\r")}
}

// An Error is a fault in the IR, with its place.
type Error struct {
	Pos     Pos
	Message string
	Notes   []Note

	// Location is filled in by readers, whose callers get no module to resolve Pos with.
	Location Location
}

// A Note adds a second place or a remedy to an Error.
type Note struct {
	Pos     Pos
	Message string
}

func (e *Error) Error() string {
	if at := e.Location; at.Line > 0 {
		return fmt.Sprintf("%s:%d:%d: %s", at.File, at.Line, at.Column, e.Message)
	}
	return e.Message
}

// Errorf returns an Error at pos.
func Errorf(pos Pos, format string, args ...any) *Error {
	return &Error{Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// WithNote adds a note to e and returns e.
func (e *Error) WithNote(pos Pos, format string, args ...any) *Error {
	e.Notes = append(e.Notes, Note{pos, fmt.Sprintf(format, args...)})
	return e
}

// Fail stops a pass or a reader by panicking with an *Error, which Catch turns into a result.
func Fail(pos Pos, format string, args ...any) { panic(Errorf(pos, format, args...)) }

// Catch runs work and returns the *Error that it panicked with, if any. Other panics go on.
func Catch(work func()) error {
	if err := fault.Catch[*Error](work); err != nil {
		return err
	}
	return nil
}

// failIf is Fail for a fault that may not be there. Its arguments are worked out either way, so they must be cheap.
func failIf(wrong bool, pos Pos, format string, args ...any) {
	if wrong {
		Fail(pos, format, args...)
	}
}
