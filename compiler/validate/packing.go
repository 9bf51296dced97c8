package validate

import (
	"math/bits"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
)

// This file checks how a signature's elements share registers. Package signature does the packing.

// registers are the rows of one stream of a signature, with the elements that are in each so far.
type registers struct {
	rows         [dxil.MaxRows][]packed
	clipCullRows uint32
}

type packed struct {
	*dxil.Element
	placement dxil.Placement
}

// pack puts an element in its registers, unless it conflicts with one that is there.
func (c *checker) pack(regs *registers, e *dxil.Element, placement dxil.Placement) {
	if e.StartRow < 0 || e.StartRow > dxil.MaxRows || e.Rows < 0 || e.Rows > dxil.MaxRows-e.StartRow || e.StartCol < 0 || e.StartCol+e.Cols > 4 {
		c.report(signatureOutOfRange, e.Pos, "%s is %d by %d from row %d, column %d, which does not fit in %d rows of 4",
			e.Name, e.Rows, e.Cols, e.StartRow, e.StartCol, dxil.MaxRows)
		return
	}
	mine := packed{e, placement}
	for _, row := range regs.rows[e.StartRow:][:e.Rows] {
		for _, other := range row {
			if rule, why := c.conflict(mine, other); rule != "" {
				c.report(rule, e.Pos, "%s cannot share a row with %s: %s", e.Name, other.Name, why).note(other.Pos, "%s is declared here", other.Name)
				return
			}
		}
	}
	for row := e.StartRow; row < e.StartRow+e.Rows && e.Cols > 0; row++ {
		regs.rows[row] = append(regs.rows[row], mine)
		if placement == dxil.AsClipCull {
			regs.clipCullRows |= 1 << row
		}
	}
	if rows := bits.OnesCount32(regs.clipCullRows); rows > 2 && placement == dxil.AsClipCull {
		c.report("META.CLIPCULLMAXROWS", e.Pos, "with %s, clip and cull distances take %d rows; the limit is 2", e.Name, rows)
	}
}

// conflict returns the rule that keeps two elements out of one row, or "".
func (c *checker) conflict(a, b packed) (rule Rule, why string) {
	left, right := a, b
	if b.StartCol < a.StartCol {
		left, right = b, a
	}
	switch {
	case a.forbidsIndexing(b) || b.forbidsIndexing(a):
		return "META.SIGNATUREINDEXCONFLICT", "indexing one would reach past the other, a system value"
	case b.Interpolation != dxil.InterpUndefined && a.Interpolation != b.Interpolation:
		return "META.INTERPMODEINONEROW", "their interpolation modes differ"
	case c.width(b) != 64 && c.width(a) != c.width(b): // anything may follow a 64-bit element
		return "META.SIGNATUREDATAWIDTH", "their widths differ"
	case a.Mask()&b.Mask() != 0:
		return "META.SIGNATUREOVERLAP", "both take " + components(uint64(a.Mask()&b.Mask()))
	case left.placement.Rank() > right.placement.Rank():
		return "META.SIGNATUREILLEGALCOMPONENTORDER", left.Name + " must be to the right of " + right.Name
	}
	return "", ""
}

// width gives the bits that a component takes in a register.
func (c *checker) width(p packed) int {
	if bits := p.Type.Bits(); bits == 64 || bits == 16 && c.native16 {
		return bits
	}
	return 32
}

// hasFreeRow reports whether some row holds no element.
func (regs *registers) hasFreeRow() bool {
	return slices.ContainsFunc(regs.rows[:], func(row []packed) bool { return len(row) == 0 })
}

// forbidsIndexing reports whether p is a system value, and other an array with rows that p does not have.
func (p packed) forbidsIndexing(other packed) bool {
	fixed := p.placement == dxil.AsSystem || p.placement == dxil.AsGenerated || p.placement == dxil.AsTessLevel
	return fixed && (other.StartRow < p.StartRow || other.StartRow+other.Rows > p.StartRow+p.Rows)
}
