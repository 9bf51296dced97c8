package model

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/container"
)

// Hex is what the Hex view shows.
type Hex struct {
	Subject Subject
	// File is nil if there is no container. It changes in place, and Revision says when the model has changed it.
	File     *HexFile
	Revision int
	Empty    string // why File is nil
}

// A HexFile is a file's bytes and its tree of fields. Choosing in either chooses in the other.
type HexFile struct {
	fieldTree
	Data      []byte
	Fault     string // why the fields stop short, if they do
	Cursor    int    // the byte that keys move from
	Moves     int    // counts the choices, each of which the view scrolls to
	BadOffset bool   // what was typed in "Go to offset" is not in the file

	damage   damage
	revision int
}

// Hex returns the Hex view's content.
func (m *Model) Hex() Hex {
	data, _ := m.hexData()
	return Hex{m.subject(), when(data != nil, &m.hex), m.hex.revision, m.noContainer()}
}

// hexData returns the opened file's bytes and their flaws, or else the container that was built.
func (m *Model) hexData() ([]byte, damage) {
	if m.showsOpened() {
		return m.open.binary, damageOf(m.open.verdict)
	}
	return m.compiled.shown.Container, nil
}

func (m *Model) settleHex() {
	data, damage := m.hexData()
	if data != nil && m.Shows(HexView) {
		m.hex.setData(data)
		m.hex.setDamage(damage)
	}
}

// GoToByte opens Hex on a byte of an opened file.
func (m *Model) GoToByte(file string, offset int) {
	d := m.documentNamed(file)
	if d == nil || d.binary == nil {
		return
	}
	m.show(d)
	m.showsOutput = false
	m.OpenView(HexView)
	m.settleHex() // so that the byte is chosen among this file's fields
	m.hex.ChooseByte(offset)
}

// setData reads the fields of bytes that are new.
func (f *HexFile) setData(data []byte) {
	if f.root != nil && bytes.Equal(data, f.Data) {
		return
	}
	root, diagnostics := playground.Describe(playground.File{Data: data})
	f.show(root)
	f.Data = data
	f.Fault = ""
	f.BadOffset = false
	if len(diagnostics) > 0 {
		f.Fault = diagnostics[0].Message
	}
	f.revision++
}

// setDamage goes to the first flaw of damage that is new.
func (f *HexFile) setDamage(d damage) {
	if slices.Equal(d, f.damage) {
		return
	}
	f.damage = d
	f.revision++
	if len(d) > 0 {
		f.ChooseByte(d[0].start)
	}
}

// Flaw returns what is wrong with a field's bytes, or "".
func (f *HexFile) Flaw(n *Node) string { return f.damage.within(n.Offset, n.End()) }

// ChooseByte chooses the smallest field that holds a byte.
func (f *HexFile) ChooseByte(offset int) {
	f.chooseAt(offset)
	f.moveCursor(offset)
}

func (f *HexFile) moveCursor(offset int) {
	f.Cursor = offset
	f.BadOffset = false
	f.Moves++
	f.revision++
}

// ClickField chooses and opens the field in a row. A second click closes it, as does a click on its arrow.
func (f *HexFile) ClickField(row int, onArrow bool) {
	if row >= len(f.Rows) {
		return
	}
	n := f.Rows[row]
	f.setOpen(n, !n.Open || !onArrow && n != f.Chosen)
	f.Chosen = n
	f.moveCursor(n.Offset)
}

// FieldKey moves among the fields, and reports whether the key is one that does.
func (f *HexFile) FieldKey(key string, pageRows int) bool {
	known := f.move(key, pageRows)
	if known {
		f.moveCursor(f.Chosen.Offset)
	}
	return known
}

// ByteKey moves among the bytes, and reports whether the key is one that does.
func (f *HexFile) ByteKey(key string, columns, pageRows int) bool {
	from, n := f.Cursor, f.Chosen
	// Sideways goes field by field, since it is the field that is marked.
	if n != nil && n.Children == nil && n.Size > 0 {
		switch key {
		case "ArrowLeft":
			from = n.Offset
		case "ArrowRight":
			from = max(n.End()-1, from)
		}
	}
	offset, known := MoveByKey(key, from, columns, columns*pageRows, len(f.Data))
	if known {
		f.ChooseByte(offset)
	}
	return known
}

// GoToOffset chooses the byte at an offset that the user typed.
func (f *HexFile) GoToOffset(text string) {
	offset, ok := parseOffset(text)
	found := ok && offset < len(f.Data)
	f.BadOffset = !found && text != ""
	if found {
		f.ChooseByte(offset)
	}
}

// Caption names the chosen field, or says what to do.
func (f *HexFile) Caption() string {
	switch {
	case f.BadOffset:
		return fmt.Sprintf("Give an offset in hex, from 0 to %X.", len(f.Data)-1)
	case f.Chosen == nil:
		return Count(len(f.Data), "byte") + ". Click a byte or a field."
	}
	return f.Chosen.path()
}

// A ByteRun is neighbouring bytes that are drawn alike.
type ByteRun struct {
	End             int
	Part            int // which part of the container holds them
	Chosen, Damaged bool
}

// RunAt returns the run that starts at a byte, cut off at limit.
func (f *HexFile) RunAt(start, limit int) ByteRun {
	run := ByteRun{End: start + 1, Damaged: f.damage.within(start, start+1) != ""}
	if part := f.root.childAt(start); part != nil {
		run.Part = part.Part
		run.End = part.End()
	}
	n := f.Chosen
	switch {
	case n == nil || start >= n.End():
	case start >= n.Offset:
		run.Chosen = true
		run.End = n.End()
	default:
		run.End = min(run.End, n.Offset)
	}
	run.End = f.damage.nextEdge(start, min(run.End, limit))
	return run
}

// parseOffset reads hex, as the view prints it, with or without 0x.
func parseOffset(text string) (int, bool) {
	offset, err := strconv.ParseUint(strings.TrimPrefix(strings.ToLower(text), "0x"), 16, 31)
	return int(offset), err == nil
}

// PartName names the container's part that holds the chosen field, or is "".
func (f *HexFile) PartName() string { return f.chosenPart().Name }

// chosenPart has no name unless the chosen field is in a part, which starts with its own name as the file's header does not.
func (f *HexFile) chosenPart() container.Part {
	const partHeaderSize = 8
	if f.Chosen == nil {
		return container.Part{}
	}
	n := f.root.childAt(f.Chosen.Offset)
	if n == nil || n.Offset == 0 || n.Size < partHeaderSize || !container.Is(f.Data) || !bytes.HasPrefix(f.Data[n.Offset:], []byte(n.Name)) {
		return container.Part{}
	}
	return container.Part{Name: n.Name, Data: f.Data[n.Offset+partHeaderSize : min(n.End(), len(f.Data))]}
}

// SavePart downloads the contents of the part that holds the chosen field.
func (m *Model) SavePart() {
	if part := m.hex.chosenPart(); part.Name != "" {
		m.save(m.stem()+"."+part.Name+".bin", part.Data)
	}
}
