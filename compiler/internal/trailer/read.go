package trailer

import (
	"bytes"
	"encoding/hex"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/reflection"
	"github.com/dxplay/dxplay/compiler/internal/rootsyntax"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// This file parses a trailer's items into metadata.

type reader struct {
	m     *ir.Module
	lines []line // those still to read
	item  ir.Pos // where the item that is being read starts

	rootSignature []byte
	subobjects    []container.Subobject
	lists         []*ir.NamedMetadata
}

// Read adds the trailer of a module's text, if it has one, to the module's metadata.
// The module is fresh from ir.Parse, and as there, an error is an *ir.Error with its Location set.
func Read(m *ir.Module) error {
	err := ir.Catch(func() {
		r := &reader{m: m, lines: linesOf(m.Sources[0])}
		for len(r.lines) > 0 {
			r.readItem()
		}
		r.finish()
	})
	var fault *ir.Error
	if errors.As(err, &fault) {
		fault.Location = m.Locate(fault.Pos)
	}
	return err
}

func (r *reader) nextLine() line {
	l := r.lines[0]
	r.lines = r.lines[1:]
	return l
}

// add gives named metadata a node, which stands at the current item.
func (r *reader) add(name string, operands ...*ir.Metadata) {
	node := r.m.NewMetadata(ir.MetadataTuple)
	node.Operands, node.Pos = operands, r.item
	i := slices.IndexFunc(r.lists, func(list *ir.NamedMetadata) bool { return list.Name == name })
	if i < 0 {
		i = len(r.lists)
		r.lists = append(r.lists, &ir.NamedMetadata{Name: name, Pos: r.item})
	}
	r.lists[i].Operands = append(r.lists[i].Operands, node)
}

func (r *reader) addPart(name string, data []byte) {
	r.add(partsName, r.m.StringMetadata(name), r.m.StringMetadata(string(data)))
}

// finish adds the metadata to the module. If the module already has a root signature or subobjects, the trailer must
// say the same.
func (r *reader) finish() {
	for _, list := range r.lists {
		operands := r.m.Named(list.Name)
		switch {
		case operands == nil:
			r.m.NamedMetadata = append(r.m.NamedMetadata, list)
		case isOwnMetadata(list):
			r.m.SetNamed(list.Name, append(operands, list.Operands...)...)
		case !r.agrees(list.Name):
			ir.Fail(list.Pos, "this differs from the module's !%s: delete one of the two", list.Name)
		}
	}
}

// agrees reports whether the module's root signature or subobjects, whichever name says, equal the trailer's.
func (r *reader) agrees(name string) bool {
	p, err := dxil.Load(r.m)
	if err != nil {
		panic(err)
	}
	if name == rootSignatureName {
		return bytes.Equal(p.RootSignature, r.rootSignature)
	}
	return reflect.DeepEqual(p.Subobjects, r.subobjects)
}

func (r *reader) readItem() {
	m, l := r.m, r.nextLine()
	r.item = l.pos
	keyword := l.word()
	// A container of IR that has no entry point names its compiler too.
	if !dxil.IsDXIL(m) && keyword != versionWord {
		ir.Fail(r.item, "a trailer belongs to DXIL, but this module has no !dx.entryPoints: restore that, or delete the trailer")
	}
	switch keyword {
	case rootSignatureWord:
		if r.rootSignature != nil {
			ir.Fail(r.item, "the trailer has a second root signature")
		}
		r.rootSignature = r.readRootSignature(&l)
		r.add(rootSignatureName, m.ValueMetadata(m.Bytes(string(r.rootSignature))))
	case reflectionWord:
		r.add(reflectionName, m.StringMetadata(r.readNotes(&l)))
	case codeWord:
		r.add(codeName, m.StringMetadata(l.word()))
	case debugNameWord:
		name := l.quoted()
		if len(name) > math.MaxUint16 {
			ir.Fail(r.item, "a debug name has at most %d bytes", math.MaxUint16)
		}
		r.addPart("ILDN", container.Encode(&container.DebugName{Name: name}))
	case versionWord:
		var version container.CompilerVersion
		readFields(&l, versionFields(&version))
		r.addPart("VERS", container.Encode(&version))
	case partWord:
		name := l.quoted()
		r.addPart(name, r.readBytes(&l))
	default:
		r.readSubobject(keyword, &l)
	}
	l.end()
}

func (r *reader) readSubobject(keyword string, l *line) {
	var s container.Subobject
	for ; ; s.Kind++ {
		if name, known := container.SubobjectKind(s.Kind); known && name == keyword {
			break
		}
		if s.Kind > container.RaytracingPipelineConfig1 {
			ir.Fail(r.item, "expected %s, %s, %s, %s, %s, %s or a kind of subobject in the trailer",
				rootSignatureWord, reflectionWord, debugNameWord, versionWord, partWord, codeWord)
		}
	}
	s.Name = l.quoted()
	if dxil.HoldsRootSignature(&s) {
		s.RootSignature = r.readRootSignature(l)
	} else {
		readFields(l, dxil.SubobjectFields(&s))
	}
	r.subobjects = append(r.subobjects, s)
	r.add(subobjectsName, dxil.SubobjectOperands(r.m, &s)...)
}

// readFields reads name=value pairs. Every field is required, in order, so that a line that was cut short is an
// error.
func readFields(l *line, fields []dxil.NamedField) {
	start := func(f dxil.NamedField) {
		l.expect(f.Name)
		l.expect("=")
	}
	for _, f := range fields {
		switch value := f.Value.(type) {
		case *uint16:
			start(f)
			*value = uint16(l.number(16))
		case *uint32:
			start(f)
			*value = uint32(l.number(32))
		case *string:
			start(f)
			*value = l.quoted()
		case *[]string:
			for l.text != "" {
				start(f)
				*value = append(*value, l.quoted())
			}
		}
	}
}

// readBlock reads from the brace that ends l to the one that closes it.
func (r *reader) readBlock(l *line) []line {
	brace := l.pos
	l.expect("{")
	l.end()
	length := slices.IndexFunc(r.lines, func(l line) bool { return l.text == "}" })
	if length < 0 {
		ir.Fail(brace, "no line of the trailer closes this brace")
	}
	body := r.lines[:length]
	r.lines = r.lines[length+1:]
	return body
}

// readText joins the lines of a block for another parser. It pads them with spaces, so that start plus an offset
// into the text is the position in the user's file.
func (r *reader) readText(l *line) (text string, start ir.Pos, body []line) {
	start = l.pos
	body = r.readBlock(l)
	var padded strings.Builder
	for _, l := range body {
		padded.WriteString(strings.Repeat(" ", int(l.pos-start)-padded.Len()))
		padded.WriteString(l.text + "\n")
	}
	return padded.String(), start, body
}

// readNotes reads and checks a Reflection block.
func (r *reader) readNotes(l *line) string {
	text, start, body := r.readText(l)
	var fault *ir.Error
	if errors.As(reflection.Check(text), &fault) {
		ir.Fail(start+max(fault.Pos-1, 0), "%s", fault.Message)
	}
	var notes strings.Builder
	for _, l := range body {
		notes.WriteString(l.text + "\n")
	}
	return notes.String()
}

// readBytes reads "N bytes { ... }".
func (r *reader) readBytes(l *line) []byte {
	sizePos := l.pos
	size := l.number(32)
	l.expect(bytesWord)
	data := []byte{}
	for _, row := range r.readBlock(l) {
		if strings.HasPrefix(row.text, `"`) {
			data = append(data, row.quoted()...)
			row.end()
			continue
		}
		decoded, err := hex.DecodeString(withoutSpaces(row.text))
		if err != nil {
			row.expected("a string, or pairs of hex digits,")
		}
		data = append(data, decoded...)
	}
	if uint64(len(data)) != size {
		ir.Fail(sizePos, "this says %d bytes, but the lines below hold %d", size, len(data))
	}
	return data
}

// readRootSignature reads a root signature, as text or as bytes, and returns it serialized.
func (r *reader) readRootSignature(l *line) []byte {
	if !strings.Contains(l.peek(), ".") {
		return r.readBytes(l)
	}
	version := slices.Index(rootsyntax.Versions, l.peek())
	if version < 0 {
		l.expected("root signature version 1.0, 1.1 or 1.2")
	}
	l.word()
	text, start, _ := r.readText(l)
	root, err := rootsyntax.Parse(text, uint32(version), start)
	if err != nil {
		panic(err)
	}
	data := container.Encode(root)
	if len(r.lines) == 0 || r.lines[0].peek() != layoutWord {
		return data
	}
	// A Layout item holds the bytes as another compiler laid them out. Keep them unless the text has been edited.
	next := r.nextLine()
	next.word()
	layout := r.readBytes(&next)
	if meant, _ := rootSignatureText(layout); meant != nil && bytes.Equal(container.Encode(meant), data) {
		return layout
	}
	return data
}
