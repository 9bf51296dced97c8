package trailer

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/reflection"
	"github.com/dxplay/dxplay/compiler/internal/rootsyntax"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

const bytesPerLine = 48

type writer struct {
	text          []byte
	describesCode bool // some item goes stale if the code is edited, so a fingerprint is needed
}

// Append adds a trailer to the text of m, which is nil if there is no module.
// Whatever has no legible form that reads back the same is written as bytes.
func Append(text []byte, m *ir.Module, c Contents) []byte {
	w := &writer{text: append(text, "\n"+firstLine+"\n"...)}
	if len(c.RootSignature) > 0 {
		w.rootSignature(rootSignatureWord, c.RootSignature)
	}
	for i := range c.Subobjects {
		w.subobject(&c.Subobjects[i])
	}
	for _, part := range c.Parts {
		w.part(part)
	}
	if w.describesCode && m != nil {
		w.line("%s %s", codeWord, Fingerprint(m))
	}
	return append(w.text, lastLine+"\n"...)
}

func (w *writer) line(format string, args ...any) {
	w.text = fmt.Appendf(w.text, "; "+format+"\n", args...)
}

func (w *writer) block(head, body string) {
	w.line("%s {", head)
	for line := range strings.Lines(body) {
		w.line("  %s", strings.TrimSuffix(line, "\n"))
	}
	w.line("}")
}

// bytes writes quoted strings if the data is mostly text, and else hex.
func (w *writer) bytes(head string, data []byte) {
	printable := 0
	for _, b := range data {
		if ' ' <= b && b <= '~' {
			printable++
		}
	}
	var body strings.Builder
	for chunk := range slices.Chunk(data, bytesPerLine) {
		if 4*printable >= 3*len(data) {
			// Editors turn runs of spaces into tabs.
			body.WriteString(strings.ReplaceAll(strconv.QuoteToASCII(string(chunk)), "  ", ` \x20`) + "\n")
		} else {
			body.WriteString(hex.EncodeToString(chunk) + "\n")
		}
	}
	w.block(fmt.Sprint(head, " ", len(data), " ", bytesWord), body.String())
}

func (w *writer) rootSignature(head string, data []byte) {
	root, text := rootSignatureText(data)
	if root == nil {
		w.bytes(head, data)
		return
	}
	w.block(head+" "+rootsyntax.Versions[root.Version], text)
	if !bytes.Equal(container.Encode(root), data) {
		w.bytes(layoutWord, data)
	}
}

// rootSignatureText formats a serialized root signature, and parses that text again. The signature is nil if the
// bytes have no text that reads back.
func rootSignatureText(data []byte) (*container.RootSignature, string) {
	var decoded container.RootSignature
	if (container.Part{Name: "RTS0", Data: data}).Decode(&decoded) != nil {
		return nil, ""
	}
	text := rootsyntax.Format(&decoded)
	root, _ := rootsyntax.Parse(text, decoded.Version, 0)
	return root, text
}

func (w *writer) subobject(s *container.Subobject) {
	kind, _ := container.SubobjectKind(s.Kind)
	head := fmt.Sprintf("%s %+q", kind, s.Name)
	if dxil.HoldsRootSignature(s) {
		w.rootSignature(head, s.RootSignature)
	} else {
		w.fields(head, dxil.SubobjectFields(s))
	}
}

func (w *writer) fields(head string, fields []dxil.NamedField) {
	line := []byte(head)
	for _, f := range fields {
		switch value := f.Value.(type) {
		case *uint16:
			line = fmt.Appendf(line, " %s=%d", f.Name, *value)
		case *uint32:
			line = fmt.Appendf(line, " %s=%d", f.Name, *value)
		case *string:
			line = fmt.Appendf(line, " %s=%+q", f.Name, *value)
		case *[]string:
			for _, text := range *value {
				line = fmt.Appendf(line, " %s=%+q", f.Name, text)
			}
		}
	}
	w.line("%s", line)
}

// part writes a part in its legible form if that gives the same bytes again, and else as bytes.
func (w *writer) part(part container.Part) {
	var (
		name    container.DebugName
		version container.CompilerVersion
	)
	isExactly := func(layout container.Layout) bool {
		return part.Decode(layout) == nil && bytes.Equal(container.Encode(layout), part.Data)
	}
	w.describesCode = w.describesCode || part.Name == "STAT" || part.Name == "ILDN"
	switch notes, hasNotes := notesOf(part); {
	case hasNotes:
		w.block(reflectionWord, notes)
	case part.Name == "ILDN" && isExactly(&name) && name.Flags == 0:
		w.line("%s %+q", debugNameWord, name.Name)
	case part.Name == "VERS" && isExactly(&version):
		w.fields(versionWord, versionFields(&version))
	default:
		w.bytes(fmt.Sprintf("%s %+q", partWord, part.Name), part.Data)
	}
}

// notesOf gives the notes of a STAT part. It reports false for any other part, and for one that cannot be read.
func notesOf(part container.Part) (notes string, ok bool) {
	var program container.Program
	if part.Name != "STAT" || part.Decode(&program) != nil {
		return "", false
	}
	m, err := bitcode.Read(program.Bitcode)
	if err != nil {
		return "", false
	}
	notes, err = reflection.Notes(m)
	return notes, err == nil && reflection.Check(notes) == nil
}
