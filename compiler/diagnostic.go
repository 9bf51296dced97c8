package compiler

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/ir"
)

// excerptWidth bounds the source shown with a message, since IR lines can be very long.
const excerptWidth = 160

// String formats the messages as a compiler prints them.
func (ds Diagnostics) String() string {
	var text strings.Builder
	for _, d := range ds {
		text.WriteString(d.String())
	}
	return text.String()
}

// String formats d as "file:line:column: error: message", then the line, a caret and the notes.
func (d Diagnostic) String() string {
	message := d.Message
	if d.Rule != "" {
		message += " [" + d.Rule + "]"
	}
	text := d.format(string(d.Severity), message)
	for _, note := range d.Notes {
		text += note.format("note", note.Message)
	}
	return text
}

func (p Place) format(label, message string) string {
	switch {
	case p.Line > 0:
		return fmt.Sprintf("%s:%d:%d: %s: %s\n%s", p.File, p.Line, max(p.Column, 1), label, message, p.excerpt())
	case p.File != "":
		return fmt.Sprintf("%s: %s: %s\n", p.File, label, message)
	}
	return fmt.Sprintf("%s: %s\n", label, message)
}

func (p Place) excerpt() string {
	if p.LineText == "" {
		return ""
	}
	line := []rune(strings.Map(visible, p.LineText))
	caret := min(max(p.Column-1, 0), len(line))
	if start := caret - excerptWidth/2; start > 0 && len(line) > excerptWidth {
		line, caret = append([]rune("..."), line[start:]...), caret-start+3
	}
	if len(line) > excerptWidth {
		line = append(line[:excerptWidth], []rune("...")...)
	}
	return string(line) + "\n" + strings.Repeat(" ", caret) + "^\n"
}

// visible keeps tabs from shifting the caret, and control codes from reaching a terminal.
func visible(r rune) rune {
	if r < ' ' || r == 0x7F {
		return ' '
	}
	return r
}

func placeOf(at ir.Location) Place { return Place{at.File, at.Line, at.Column, at.LineText} }

// diagnose turns an error into a message. m resolves positions, and may be nil.
func diagnose(severity Severity, pass string, m *ir.Module, err error) Diagnostic {
	var located *ir.Error
	if !errors.As(err, &located) {
		return Diagnostic{Severity: severity, Pass: pass, Message: err.Error()}
	}
	d := Diagnostic{Severity: severity, Pass: pass, Message: located.Message, Place: placeOf(located.Location)}
	if m != nil && d.File == "" {
		d.Place = placeOf(m.Locate(located.Pos))
	}
	for _, note := range located.Notes {
		place := Place{}
		if m != nil && note.Pos != 0 {
			place = placeOf(m.Locate(note.Pos))
		}
		d.Notes = append(d.Notes, Note{note.Message, place})
	}
	return d
}

// brokenBy blames a pass for what the verifier found after it.
func brokenBy(pass string, err error) error {
	var located *ir.Error
	if errors.As(err, &located) {
		located.Message = (&fault.Internal{Cause: pass + " broke the module: " + located.Message}).Error()
	}
	return err
}

// guard runs one step, and returns as an error what it fails or panics with.
func guard(step func() error) error { return fault.Guard[*ir.Error](step) }
