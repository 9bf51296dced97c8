package playground

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/validate"
	"github.com/dxplay/dxplay/container"
)

// Severity says whether a diagnostic stops the work.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// A Place is a point in an input file.
type Place struct {
	File     string
	Line     int // from 1; 0 if there is none
	Column   int // in characters, from 1
	LineText string
}

// OptionsStep is the Pass of a Diagnostic about the request's options rather than its input.
const OptionsStep = "options"

// ValidateStep is the Pass of a Diagnostic from the validator. In a Result, it is about what was built.
const ValidateStep = "validate"

// The other steps that are no pass.
const (
	inputStep   = "input" // about an input file as it came
	linkStep    = "link"
	pluginsStep = "plugins"
	runStep     = "run"
)

// A Diagnostic is a message about the input.
type Diagnostic struct {
	Severity Severity
	Pass     string // the pass or step that raised it
	Rule     string // the validator's rule, if one is broken
	Message  string
	Place
	Notes []Note
	Bytes []container.ByteRange // those at fault, if File is a container and the fault is outside its module
	Stack string                // where the compiler itself failed, for an internal error; a note says how to report it
}

// A Note adds a second place or a remedy to a Diagnostic.
type Note struct {
	Message string
	Place
}

// Diagnostics are messages in the order in which they arose.
type Diagnostics []Diagnostic

// Failed reports whether any of the messages is an error.
func (ds Diagnostics) Failed() bool {
	return slices.ContainsFunc(ds, func(d Diagnostic) bool { return d.Severity == Error })
}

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

// String formats d as "file:line:column: error: message", then the line, a caret, the notes and any stack.
func (d Diagnostic) String() string {
	message := d.Message
	if d.Rule != "" {
		message += " [" + d.Rule + "]"
	}
	text := d.format(string(d.Severity), message)
	for _, note := range d.Notes {
		text += note.format("note", note.Message)
	}
	return text + d.Stack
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

// excerpt returns the line, cut to the part around the column, with a caret under it.
func (p Place) excerpt() string {
	if p.LineText == "" {
		return ""
	}
	// A line may have many megabytes, so only the stretch around the column is decoded.
	const margin = 2 * excerptWidth
	var line []rune
	column := 0
	for _, r := range p.LineText {
		column++
		if column >= p.Column-margin && len(line) < 2*margin {
			line = append(line, visible(r))
		}
	}
	caret := min(max(p.Column-1, 0), margin, len(line))
	if start := caret - excerptWidth/2; start > 0 && len(line) > excerptWidth {
		line = append([]rune("..."), line[start:]...)
		caret += len("...") - start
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

// howToReport follows each internal error.
const howToReport = "report it at " + IssuesURL + ", with this message and a link that reproduces it: " +
	"press Share in the page, or give the same input and options to `dxplay share`"

// diagnose turns an error into a message. m resolves positions, and may be nil.
func diagnose(severity Severity, pass string, m *ir.Module, err error) Diagnostic {
	d := Diagnostic{Severity: severity, Pass: pass, Message: err.Error(), Stack: compiler.Stack(err)}
	if located, ok := errors.AsType[*ir.Error](err); ok {
		d.Message = located.Message
		d.Place = Place(located.Location)
		if m != nil && d.File == "" {
			d.Place = Place(m.Locate(located.Pos))
		}
		for _, note := range located.Notes {
			var place Place
			if m != nil && note.Pos != 0 {
				place = Place(m.Locate(note.Pos))
			}
			d.Notes = append(d.Notes, Note{note.Message, place})
		}
	}
	if d.Stack != "" || strings.HasPrefix(d.Message, "internal error") {
		d.Notes = append(d.Notes, Note{Message: howToReport})
	}
	return d
}

func diagnoseFinding(severity Severity, m *ir.Module, finding validate.Finding) Diagnostic {
	d := diagnose(severity, ValidateStep, m, finding.Error)
	d.Rule = string(finding.Rule)
	return d
}
