package clang

import (
	"regexp"
	"strings"
)

// This file refuses the constant buffers that Clang 23 lays out otherwise than DXC. An application fills them for
// DXC's offsets, so the shader would read other data.

const rowSize = 16

var (
	minimumPrecision = regexp.MustCompile(`\bmin16`)
	foldedConstant   = regexp.MustCompile(` (?:used|referenced) \w+ 'const .* (?:c|list)init\b`)
)

// A packer lays members out as DXC does, as far as the first that Clang would put elsewhere.
type packer struct {
	tree    *tree
	names   typeNames
	options Options
	sizes   map[*node]int // of the structs that are done
}

func (t *tree) checkPacking(ir string, options Options) error {
	p := packer{tree: t, names: t.typeNames(), options: options, sizes: map[*node]int{}}
	for _, buffer := range t.constantBuffers(ir) {
		if block := buffer.variables[0].parent; strings.Contains(block.text, " tbuffer ") {
			return t.errorAt(block, "Clang would bind this tbuffer as a cbuffer: use a cbuffer or a StructuredBuffer")
		}
		if _, err := p.pack(buffer.variables); err != nil {
			return err
		}
	}
	for _, variable := range t.globals() {
		name, written, meant := variable.declared()
		if strings.Contains(meant, "hlsl_constant") && foldedConstant.MatchString(variable.text) {
			return t.errorAt(variable, "Clang would use the initial value of %s, and DXC reads it from a constant buffer: "+
				"declare it static const, or else without const", name)
		}
		if declared, _ := p.names.resolve(written, meant, variable); declared.isConstantBuffer && isInIR(name, ir) {
			element, _ := p.names.resolve(declared.element, declared.element, variable)
			if _, err := p.sizeOf(element); err != nil {
				return err
			}
		}
	}
	return nil
}

// pack returns where the last of a buffer's variables, or of a struct's members, ends.
func (p packer) pack(members []*node) (end int, err error) {
	rowIsMinimum := false
	for _, member := range members {
		if isBitField(member) {
			return 0, p.tree.errorAt(member, "Clang would misplace this bit-field in a constant buffer: declare a uint, and take its bits with >> and &")
		}
		name, written, meant := member.declared()
		t, _ := p.names.resolve(written, meant, member)
		size, err := p.sizeOf(t)
		if err != nil {
			return 0, err
		}
		if size == 0 || givenOffset(member) != nil {
			continue
		}
		start := roundUp(end, p.scalarSize(t))
		if registers, _ := t.shape(p.options.RowMajor); t.isArray || t.record != nil || registers > 1 || start%rowSize+size > rowSize {
			start = roundUp(start, rowSize)
		}
		// Among a buffer's own variables, DXC keeps minimum precision in rows of its own.
		isMinimum := member.kind == "VarDecl" && !p.options.Native16Bit && p.names.findInSpelling(minimumPrecision, written, member) != ""
		switch {
		case start%rowSize == 0:
		case isMinimum != rowIsMinimum:
			return 0, p.tree.errorAt(member, "Clang would misplace %s, since minimum and full precision share no row of a constant buffer: "+
				"declare both with full precision, or give packoffset", name)
		case t.isMatrix:
			return 0, p.tree.errorAt(member, "Clang would start a new row of the constant buffer for the matrix %s, and DXC does not: declare it as a vector", name)
		}
		if !t.isArray && t.record == nil {
			rowIsMinimum = isMinimum
		}
		end = start + size
	}
	return end, nil
}

// sizeOf returns the bytes from a value's start to the end of its last number.
func (p packer) sizeOf(t valueType) (size int, err error) {
	registers, width := t.shape(p.options.RowMajor)
	size = inRows(registers, width*p.scalarSize(t))
	if t.record != nil {
		if _, isDone := p.sizes[t.record]; !isDone {
			p.sizes[t.record], err = p.pack(membersOf(t.record))
		}
		size = p.sizes[t.record]
	}
	if t.isResource || t.length == 0 {
		return 0, err
	}
	return inRows(t.length, size), err
}

func (p packer) scalarSize(t valueType) int {
	switch {
	case t.scalar == "double" || strings.HasSuffix(t.scalar, "64_t"):
		return 8
	case t.scalar == "half" && p.options.Native16Bit || strings.HasSuffix(t.scalar, "16_t"):
		return 2
	}
	return 4
}

// inRows gives the size of count things of which each starts a row.
func inRows(count, size int) int { return (count-1)*roundUp(size, rowSize) + size }

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }
