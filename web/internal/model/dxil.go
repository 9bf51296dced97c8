package model

import (
	"slices"
	"strconv"

	playground "github.com/dxplay/dxplay"
)

// dxilState pairs lines of the input with the lines of DXIL that they became.
type dxilState struct {
	DXIL
	origins []playground.Origin // of Text
	reply   int                 // the compile that Text is from

	// The input's side.
	cursor        int  // its line; 0 until the user has put it somewhere
	cursorMoved   bool // since the last Settle
	sourceMarks   []int
	sourceColours Colours
	coloured      *document // the file that the colours pair Text with
}

// DXIL is what the DXIL view shows.
type DXIL struct {
	EditorContent
	Operation Explanation // of the line at the cursor
	Empty     string      // why there is no text, if the compile failed
}

// DXIL returns the DXIL view's content.
func (m *Model) DXIL() DXIL {
	d, c := m.dxil.DXIL, &m.compiled
	d.Key = strconv.Itoa(m.loads) // so that the text of another state opens on its code
	d.Values = m.dxilValues()
	if d.Text == "" && !m.isEmpty() && c.latest.Diagnostics.Failed() {
		d.Empty = "There is no DXIL, because the input did not compile." + when(len(c.shown.Passes) > 0, " Passes shows how far it got.")
	}
	return d
}

// settleDXIL takes the text of a new compile. Compiles for other views have none, so the last is kept meanwhile.
func (m *Model) settleDXIL() {
	s, c := &m.dxil, &m.compiled
	cursorMoved := s.cursorMoved
	s.cursorMoved = false
	if !m.Shows(DXILView) {
		s.sourceMarks = nil
		s.sourceColours = Colours{}
		s.coloured = nil
		return
	}
	if c.isFor(DXILView) && !c.stale && s.reply != c.answered {
		s.reply = c.answered
		s.Text = c.shown.Text
		s.origins = c.shown.Origins
		s.Operation = Explanation{}
		m.markDXIL()
		m.colour()
		return
	}
	if s.coloured != m.open {
		m.colour()
	}
	// Origins fit only the text that was compiled. After an edit, the next compile does the marking.
	if cursorMoved && !c.pending() && !c.stale {
		m.markDXIL()
	}
}

// colour pairs the text with the file in the editor.
func (m *Model) colour() {
	s, c := &m.dxil, &m.compiled
	input, output := pairLines(m.open.Name, m.open.text, s.origins)
	s.Colours = Colours{s.Colours.Serial + 1, output}
	// Origins fit only the text that was compiled. After an edit the editor keeps the colours that it has, on the lines that it moved them to.
	switch {
	case !c.pending() && !c.stale:
		s.sourceColours = Colours{s.Colours.Serial, input}
	case s.coloured != m.open:
		s.sourceColours = Colours{}
	}
	s.coloured = m.open
}

// MoveSourceCursor says which line of the input the cursor is on.
func (m *Model) MoveSourceCursor(line int) {
	m.dxil.cursor = line
	m.dxil.cursorMoved = true
	m.dxil.sourceMarks = nil
}

// markDXIL marks what came from the instruction at the input's cursor.
func (m *Model) markDXIL() {
	s := &m.dxil
	s.Marks = nil
	if s.cursor == 0 {
		return
	}
	lines := instructionLines(m.open.text, s.cursor)
	for _, origin := range s.origins {
		if origin.File == m.open.Name && slices.Contains(lines, origin.InputLine) {
			s.Marks = append(s.Marks, origin.Line)
		}
	}
}

// MoveDXILCursor explains the line of DXIL at the cursor, which holds text, and marks the input that it came from.
func (m *Model) MoveDXILCursor(line int, text string) {
	s := &m.dxil
	s.Operation = Explain(text)
	s.sourceMarks, s.Marks = nil, nil
	i := slices.IndexFunc(s.origins, func(origin playground.Origin) bool { return origin.Line == line })
	if i < 0 || m.compiled.stale {
		return
	}
	m.ShowFile(s.origins[i].File)
	s.sourceMarks = instructionLines(m.open.text, s.origins[i].InputLine)
	s.Marks = []int{line}
}
