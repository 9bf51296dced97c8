package model

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
	"github.com/dxplay/dxplay/web/internal/service"
)

// The shape of a buffer's table.
const (
	firstRows    = 32
	mostRows     = 2048
	mostColumns  = 16 // of an element that gets a row to itself
	plainColumns = 8  // where a row holds several elements, or part of one
	mostParts    = 16 // of an array
)

// A Buffer is one section of the Run view: a buffer's fields, and what it held after the run.
type Buffer struct {
	Name, About string
	Failed      bool     // it goes before the others
	Notes       []Status // on wrong values and dropped stores

	Variables []Variable
	Formats   []playground.Choice
	// Each is nil where it does not apply.
	Format, Size, Width, Data, Expected *Field

	TakesPicture, HasPicture bool // from a PNG file
	Picture                  *service.Picture
	Marked                   int // the element whose writer is traced, or -1
	Traceable                bool
	Tables                   []Table
}

// A Variable is a field for a variable of a constant buffer.
type Variable struct {
	*Field
	Type string
}

// A Table lists one resource of a buffer.
type Table struct {
	Title    string // empty unless the buffer is an array, or has a counter
	Part     int
	Headings []string
	Rows     []Row
	Omitted  int  // values
	HasMore  bool // that can be shown
}

// A Row is values from Index on.
type Row struct {
	Index string
	Cells []Cell
}

// A Cell is one value.
type Cell struct {
	Text    string
	Wrong   bool
	Element int
}

// buffers has constants first, then what the shader writes, then what it reads. That order does not depend on the run.
func (m *Model) buffers() (buffers []Buffer) {
	rank := func(b offload.FormBuffer) int {
		return slices.Index([]bool{len(b.Variables) > 0, b.Writable, true}, true)
	}
	byRank := func(a, b offload.FormBuffer) int { return cmp.Compare(rank(a), rank(b)) }
	for _, form := range slices.SortedStableFunc(slices.Values(m.run.form.Buffers), byRank) {
		b := m.bufferFields(form)
		m.run.addResult(&b, form)
		buffers = append(buffers, b)
	}
	return buffers
}

// bufferFields gives a buffer the fields that apply to its kind.
func (m *Model) bufferFields(form offload.FormBuffer) Buffer {
	field := func(kind offload.Field, values, hint string) *Field {
		return m.field(offload.Setting{Field: kind, Buffer: form.Name, Values: values}, hint)
	}
	b := Buffer{
		Name: form.Name, About: form.Kind, Traceable: form.Writable, Marked: -1,
		TakesPicture: form.TakesPicture(), HasPicture: form.TakesPicture() && m.hasTexture(form.Name),
	}
	for _, v := range form.Variables {
		setting := offload.Setting{Field: offload.VariableField, Buffer: form.Name, Variable: v.Name, Values: v.Values}
		b.Variables = append(b.Variables, Variable{m.field(setting, "0"), v.Type})
	}
	if len(b.Variables) > 0 {
		return b
	}

	format, isUniform := form.Layout.Format()
	if isUniform {
		count := len(form.Layout.Scalars)
		b.About = strings.TrimPrefix(b.About+" of ", when(b.About == "", " of ")) + offload.TypeName(format) + when(count > 1, " × "+strconv.Itoa(count))
	}
	for _, name := range form.Formats {
		b.Formats = append(b.Formats, playground.Choice{Value: name, Label: offload.TypeName(name)})
	}
	if len(b.Formats) > 1 {
		b.Format = field(offload.FormatField, format, "")
	}
	if b.HasPicture {
		b.About += ", " + strings.Replace(form.Size, ", ", " × ", 1)
	} else {
		b.Size = field(offload.SizeField, "", form.Size)
	}
	if !form.IsTexture {
		b.Width = field(offload.WidthField, "", cmp.Or(when(form.Width > 0, strconv.Itoa(form.Width)), "none"))
	}
	if !b.HasPicture && form.Kind != offload.RenderTarget {
		isTooLong := form.Data == "" && form.Fill == ""
		b.Data = field(offload.DataField, form.Data, cmp.Or(when(isTooLong, "as in the pipeline file"), "all "+cmp.Or(form.Fill, "0")))
	}
	if form.Writable || form.ExpectedBuffer != "" {
		hint := cmp.Or(when(form.ExpectedBuffer != "", "as in the pipeline file"), "the first values, such as 0, 1, 4")
		b.Expected = field(offload.ExpectedField, form.Expected, hint)
	}
	return b
}

func pictureOf(pictures []service.Picture, buffer string) *service.Picture {
	if i := slices.IndexFunc(pictures, func(p service.Picture) bool { return p.Buffer == buffer }); i >= 0 {
		return &pictures[i]
	}
	return nil
}

// contents is a buffer after the last run that finished.
type contents struct {
	*playground.RunBuffer
	result *playground.RunResult
	layout offload.Layout
}

func (s *runState) contentsOf(form offload.FormBuffer) (contents, bool) {
	c := contents{result: &s.result, layout: form.Layout}
	c.RunBuffer = c.buffer(form.Name)
	return c, c.RunBuffer != nil
}

func (c contents) buffer(name string) *playground.RunBuffer {
	if i := slices.IndexFunc(c.result.Buffers, func(b playground.RunBuffer) bool { return b.Name == name }); i >= 0 {
		return &c.result.Buffers[i]
	}
	return nil
}

// valueSize is the unit in which the run counts the buffer's values.
func (c contents) valueSize() int { return max(1, offload.Scalar{Format: c.Format}.Size()) }

func (c contents) elementSize() int { return cmp.Or(c.Stride, c.Channels*c.valueSize()) }

// failedCheck returns a check that finds a scalar wrong, or nil.
func (c contents) failedCheck(part int, scalar offload.Scalar) *offload.Check {
	for i, check := range c.result.Checks {
		if check.Passed || check.Actual != c.Name {
			continue
		}
		size := c.valueSize()
		for value := scalar.Offset / size; value*size < scalar.Offset+scalar.Size(); value++ {
			if check.Differs(part, value) {
				return &c.result.Checks[i]
			}
		}
	}
	return nil
}

func (c contents) cell(part int, scalar offload.Scalar) Cell {
	cell := Cell{Text: scalar.Text(c.Parts[part].Bytes), Element: scalar.Offset / c.elementSize()}
	if check := c.failedCheck(part, scalar); check != nil {
		cell.Wrong = true
		cell.Text += ", not " + scalar.Text(c.buffer(check.Expected).Parts[part].Bytes)
	}
	return cell
}

// addResult gives a buffer its picture, notes and tables from the last run that finished.
func (s *runState) addResult(b *Buffer, form offload.FormBuffer) {
	b.Picture = when(form.Width > 0, pictureOf(s.pictures, b.Name))
	c, ran := s.contentsOf(form)
	if !ran || len(b.Variables) > 0 {
		return
	}
	b.Failed = c.Failed
	b.Marked = s.trace.markedIn(b.Name, b.Picture, form.Writable)
	for _, check := range s.result.Checks {
		switch {
		case check.Actual != b.Name || check.Passed:
		case check.Wrong == 0:
			b.Notes = append(b.Notes, Status{check.Fault.Message + ".", "error"})
		default:
			b.Notes = append(b.Notes, Status{Count(check.Wrong, "wrong value") + ".", "error"})
		}
	}
	if c.DroppedStores > 0 {
		b.Notes = append(b.Notes, Status{Count(int(c.DroppedStores), "store") + " fell outside it.", "warning"})
	}
	// A picture says more than the first rows of a long table.
	isLong := b.Picture != nil && c.Len > firstRows*plainColumns
	rows := cmp.Or(s.rows[b.Name], when(!isLong, firstRows))
	for part := range min(len(c.Parts), mostParts) {
		b.Tables = append(b.Tables, c.table(part, rows))
	}
	if len(c.Parts) > mostParts {
		b.Notes = append(b.Notes, Status{fmt.Sprintf("The first %d of %d resources are shown.", mostParts, len(c.Parts)), "faint"})
	}
}

// table has the first rows, and then as many again of those with wrong values.
func (c contents) table(part, rows int) Table {
	t := Table{Title: when(len(c.Parts) > 1, fmt.Sprintf("%s[%d] ", c.Name, part)), Part: part, Headings: []string{"Index"}}
	if counter := c.Parts[part].Counter; counter != nil {
		t.Title += fmt.Sprint("Counter: ", *counter)
	}
	count, columns := c.layout.Count(len(c.Parts[part].Bytes)), len(c.layout.Scalars)
	isByElement := columns > 1 && columns <= mostColumns
	if !isByElement {
		columns = plainColumns
	}
	for i := range min(columns, count) {
		heading := "+" + strconv.Itoa(i)
		if isByElement {
			heading = cmp.Or(c.layout.Scalars[i].Name, when(columns <= 4, string("xyzw"[i%4])), heading)
		}
		t.Headings = append(t.Headings, heading)
	}

	t.Omitted = c.layout.Count(c.Len * c.valueSize())
	total := (count + columns - 1) / columns
	for _, row := range slices.Concat(upTo(min(rows, total)), c.wrongRows(part, columns, rows, total)) {
		shown := Row{Index: strconv.Itoa(row * cmp.Or(when(isByElement, 1), columns))}
		for i := row * columns; i < min((row+1)*columns, count); i++ {
			shown.Cells = append(shown.Cells, c.cell(part, c.layout.At(i)))
		}
		t.Rows = append(t.Rows, shown)
		t.Omitted -= len(shown.Cells)
	}
	t.HasMore = len(t.Rows) < total && rows < mostRows
	return t
}

func upTo(count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// wrongRows finds rows with wrong values, from the row first on.
func (c contents) wrongRows(part, columns, first, total int) (rows []int) {
	for _, check := range c.result.Checks {
		if check.Actual != c.Name || part >= len(check.Differing) {
			continue
		}
		found := 0
		for i, bits := range check.Differing[part] {
			for bit := 0; bits>>bit != 0 && found < max(first, firstRows); bit++ {
				row := c.layout.Count((8*i+bit)*c.valueSize()) / columns
				if bits>>bit&1 != 0 && row >= first && row < total && !slices.Contains(rows, row) {
					rows = append(rows, row)
					found++
				}
			}
		}
	}
	slices.Sort(rows)
	return rows
}

// ShowMoreRows makes a buffer's table four times as long.
func (m *Model) ShowMoreRows(buffer string) {
	s := &m.run
	if s.rows == nil {
		s.rows = map[string]int{}
	}
	rows := firstRows
	for _, b := range m.buffers() {
		if b.Name == buffer && len(b.Tables) > 0 && len(b.Tables[0].Rows) >= firstRows {
			rows = 4 * max(s.rows[buffer], firstRows)
		}
	}
	s.rows[buffer] = min(rows, mostRows)
}

// ElementText gives the values of an element in a buffer's picture, or "" while they are not known.
func (m *Model) ElementText(buffer string, element int) string {
	s := &m.run
	i := slices.IndexFunc(s.form.Buffers, func(b offload.FormBuffer) bool { return b.Name == buffer })
	if i < 0 || s.finished == nil {
		return ""
	}
	c, ran := s.contentsOf(s.form.Buffers[i])
	if !ran {
		return ""
	}
	var texts []string
	start := element * c.elementSize()
	end := min(start+c.elementSize(), len(c.Parts[0].Bytes))
	for i := c.layout.Count(start); i < c.layout.Count(end) && len(texts) < mostColumns; i++ {
		cell := c.cell(0, c.layout.At(i))
		if cell.Wrong {
			cell.Text = strings.Replace(cell.Text, ", not ", " (not ", 1) + ")"
		}
		texts = append(texts, cell.Text)
	}
	return strings.Join(texts, ", ")
}
