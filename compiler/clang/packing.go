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

// A packer lays members out as both compilers do, as far as the first on which they differ.
type packer struct {
	tree    *tree
	names   typeNames
	options Options
	sizes   map[*node]extent // of the structs that are done
}

// An extent is a number of bytes, as each compiler counts them.
type extent struct{ clang, dxc int }

func (t *tree) checkPacking(ir string, options Options) error {
	p := packer{tree: t, names: t.typeNames(), options: options, sizes: map[*node]extent{}}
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
func (p packer) pack(members []*node) (end extent, err error) {
	rowIsMinimum := false
	for _, member := range members {
		if isBitField(member) {
			return end, p.tree.errorAt(member, "Clang would misplace this bit-field in a constant buffer: declare a uint, and take its bits with >> and &")
		}
		name, written, meant := member.declared()
		t, _ := p.names.resolve(written, meant, member)
		size, err := p.sizeOf(t)
		if err != nil {
			return end, err
		}
		if size.clang == 0 || givenOffset(member) != nil {
			continue
		}
		// Among a buffer's own variables, DXC keeps minimum precision in rows of its own.
		isMinimum := member.kind == "VarDecl" && !p.options.Native16Bit && p.names.findInSpelling(minimumPrecision, written, member) != ""
		isAggregate := t.isArray || t.record != nil
		registers, _ := t.shape(p.options.RowMajor)
		start := extent{
			clang: place(end.clang, size.clang, p.scalarSize(t), isAggregate || t.isMatrix),
			dxc:   place(end.dxc, size.dxc, p.scalarSize(t), isAggregate || registers > 1 || isMinimum != rowIsMinimum),
		}
		if start.clang != start.dxc {
			return end, p.tree.errorAt(member, "in a constant buffer Clang would put %s at byte %d, and DXC at byte %d: "+
				"fill the row before it, or give packoffset", name, start.clang, start.dxc)
		}
		if !isAggregate {
			rowIsMinimum = isMinimum
		}
		end = extent{start.clang + size.clang, start.dxc + size.dxc}
	}
	return end, nil
}

// place returns where a value starts that follows the given end. It does not straddle two rows.
func place(end, size, align int, startsRow bool) int {
	start := roundUp(end, align)
	if startsRow || start%rowSize+size > rowSize {
		return roundUp(start, rowSize)
	}
	return start
}

// sizeOf returns the bytes from a value's start to the end of its last number.
func (p packer) sizeOf(t valueType) (size extent, err error) {
	if t.isResource || t.length == 0 {
		return size, nil
	}
	registers, width := t.shape(p.options.RowMajor)
	size.clang = inRows(registers, width*p.scalarSize(t))
	size.dxc = size.clang
	if t.isMatrix {
		size.dxc = inRows(registers, width*max(p.scalarSize(t), 4)) // also for 16-bit types
	}
	if t.record != nil {
		if _, isDone := p.sizes[t.record]; !isDone {
			p.sizes[t.record], err = p.pack(membersOf(t.record))
		}
		size = p.sizes[t.record]
	}
	return extent{inRows(t.length, size.clang), inRows(t.length, size.dxc)}, err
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
