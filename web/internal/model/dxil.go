package model

import (
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// dxilState pairs lines of the input with the lines of DXIL that they became.
type dxilState struct {
	text        string
	origins     []playground.Origin // of text
	reply       int                 // the compile that text is from
	start       Jump                // the first line of code
	cursor      int                 // the line of the cursor in the input; 0 until the user has put it somewhere
	sourceMarks []int
	marks       []int
	operation   Explanation
}

// DXIL is what the DXIL view shows.
type DXIL struct {
	Text      string
	Start     Jump // scrolls past the comments at the top, once for each state that is loaded
	Marks     []int
	Operation Explanation // of the line at the cursor
	Empty     string      // why there is no text, if the compile failed
}

// DXIL returns the DXIL view's content.
func (m *Model) DXIL() DXIL {
	s, c := &m.dxil, &m.compiled
	d := DXIL{Text: s.text, Start: s.start, Marks: s.marks, Operation: s.operation}
	if s.text == "" && c.latest.Diagnostics.Failed() {
		d.Empty = "There is no DXIL, because the input did not compile." + when(len(c.shown.Passes) > 0, " Passes shows how far it got.")
	}
	return d
}

// settleDXIL takes the text of a new compile. Compiles for other views have none, so the last is kept meanwhile.
func (m *Model) settleDXIL() {
	s, c := &m.dxil, &m.compiled
	if !m.Shows(DXILView) {
		s.sourceMarks = nil
		return
	}
	if !c.isFor(DXILView) || c.stale || s.reply == c.answered {
		return
	}
	s.reply = c.answered
	s.text = c.shown.Text
	s.origins = c.shown.Origins
	s.operation = Explanation{}
	if s.start.Line == 0 && len(s.origins) > 0 {
		s.start = Jump{Serial: m.loads, Line: s.origins[0].Line}
	}
	m.markDXIL()
}

// MoveSourceCursor says which line of the input the cursor is on.
func (m *Model) MoveSourceCursor(line int) {
	m.dxil.cursor = line
	m.dxil.sourceMarks = nil
	// Origins fit only the text that was compiled. After an edit, the next compile does the marking.
	if m.Shows(DXILView) && !m.compiled.pending() && !m.compiled.stale {
		m.markDXIL()
	}
}

// markDXIL marks what came from the instruction at the input's cursor.
func (m *Model) markDXIL() {
	s := &m.dxil
	s.marks = nil
	if s.cursor == 0 {
		return
	}
	line := instructionStart(m.open.text, s.cursor)
	for _, origin := range s.origins {
		if origin.InputLine == line && origin.File == m.open.Name {
			s.marks = append(s.marks, origin.Line)
		}
	}
}

// MoveDXILCursor explains the line of DXIL at the cursor, which holds text, and marks the input that it came from.
func (m *Model) MoveDXILCursor(line int, text string) {
	s := &m.dxil
	s.operation = Explain(text)
	s.sourceMarks, s.marks = nil, nil
	i := slices.IndexFunc(s.origins, func(origin playground.Origin) bool { return origin.Line == line })
	if i < 0 || m.compiled.stale {
		return
	}
	m.ShowFile(s.origins[i].File)
	s.sourceMarks = []int{s.origins[i].InputLine}
	s.marks = []int{line}
}

// instructionStart goes back from a line that continues an instruction, which it takes deeper indentation to mean.
func instructionStart(text string, line int) int {
	start, startIndent, n := 0, 0, 0
	for text := range strings.Lines(text) {
		n++
		code := strings.TrimLeft(text, " \t")
		indent := len(text) - len(code)
		if startIndent == 0 || indent <= startIndent || strings.HasPrefix(code, ";") {
			start, startIndent = n, indent
		}
		if n == line {
			return start
		}
	}
	return line
}
