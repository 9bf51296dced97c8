package model

import (
	"slices"

	playground "github.com/dxplay/dxplay"
)

// dxilState pairs lines of the input with the lines of DXIL that they became.
type dxilState struct {
	text        string
	origins     []playground.Origin // of text
	reply       int                 // the compile that text is from
	cursor      int                 // the line of the cursor in the input; 0 until the user has put it somewhere
	sourceMarks []int               // lines of the input to highlight
	marks       []int               // lines of text to highlight
	operation   Explanation

	colours, sourceColours Colours
	coloured               *document // the file that they pair the text with
}

// DXIL is what the DXIL view shows.
type DXIL struct {
	Text      string
	Load      int // changes when another state is loaded, whose text opens on its code
	Colours   Colours
	Values    []LineValue // of a traced thread
	Marks     []int
	Operation Explanation // of the line at the cursor
	Empty     string      // why there is no text, if the compile failed
}

// DXIL returns the DXIL view's content.
func (m *Model) DXIL() DXIL {
	s, c := &m.dxil, &m.compiled
	d := DXIL{Text: s.text, Load: m.loads, Colours: s.colours, Marks: s.marks, Operation: s.operation}
	d.Values = m.dxilValues()
	if s.text == "" && !m.isEmpty() && c.latest.Diagnostics.Failed() {
		d.Empty = "There is no DXIL, because the input did not compile." + when(len(c.shown.Passes) > 0, " Passes shows how far it got.")
	}
	return d
}

// settleDXIL takes the text of a new compile. Compiles for other views have none, so the last is kept meanwhile.
func (m *Model) settleDXIL() {
	s, c := &m.dxil, &m.compiled
	if !m.Shows(DXILView) {
		s.sourceMarks = nil
		s.sourceColours = Colours{}
		s.coloured = nil
		return
	}
	if c.isFor(DXILView) && !c.stale && s.reply != c.answered {
		s.reply = c.answered
		s.text = c.shown.Text
		s.origins = c.shown.Origins
		s.operation = Explanation{}
		m.markDXIL()
		m.colour()
	} else if s.coloured != m.open {
		m.colour()
	}
}

// colour pairs the text with the file in the editor.
func (m *Model) colour() {
	s, c := &m.dxil, &m.compiled
	input, output := pairLines(m.open.Name, m.open.text, s.origins)
	s.colours = Colours{s.colours.Serial + 1, output}
	// Origins fit only the text that was compiled. After an edit the editor keeps the colours that it has, on the lines that it moved them to.
	switch {
	case !c.pending() && !c.stale:
		s.sourceColours = Colours{s.colours.Serial, input}
	case s.coloured != m.open:
		s.sourceColours = Colours{}
	}
	s.coloured = m.open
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
	lines := instructionLines(m.open.text, s.cursor)
	for _, origin := range s.origins {
		if origin.File == m.open.Name && slices.Contains(lines, origin.InputLine) {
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
	s.sourceMarks = instructionLines(m.open.text, s.origins[i].InputLine)
	s.marks = []int{line}
}
