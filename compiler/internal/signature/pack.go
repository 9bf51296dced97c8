package signature

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// pack gives a register to each element that needs one and has none. An element's place depends
// only on those before it, and is the one that DXC picks, so separately compiled stages agree.
func pack(elements dxil.Signature, stage dxil.Stage, d dxil.Direction, native16 bool) {
	g := grid{native16: native16}
	for _, e := range elements {
		if e.Packed() {
			g.take(e, e.Kind.Placement(stage, d), e.StartRow, e.StartCol)
		}
	}
	for _, e := range elements {
		placement := e.Kind.Placement(stage, d)
		fits := true
		switch {
		case e.Packed(), placement == dxil.NotPacked, placement == dxil.AsShadow:
		case placement == dxil.AsTarget:
			e.StartRow, e.StartCol = int(e.Indices[0]), 0
			fits = e.Indices[0] < maxTargets
		case stage == dxil.Vertex && d == dxil.In:
			// The input assembler fills whole registers.
			e.StartRow, e.StartCol = elements.Rows(0), 0
			fits = e.StartRow+e.Rows <= dxil.MaxRows
		default:
			fits = g.place(e, placement)
		}
		if !fits {
			ir.Fail(e.Pos, "no room for %v %s%d: %s", d, e.Name, e.Indices[0], roomFor(placement))
		}
	}
}

const (
	maxTargets  = 8
	maxClipRows = 2
)

func roomFor(placement dxil.Placement) string {
	switch placement {
	case dxil.AsTarget:
		return "there are 8 render targets"
	case dxil.AsClipCull:
		return "clip and cull distances share two registers"
	default:
		return "a signature has 32 registers of four components"
	}
}

// grid is the registers of one signature.
type grid struct {
	rows     [dxil.MaxRows]register
	native16 bool
}

// register records what the elements in a row ask of any that would join them.
type register struct {
	ranks         [4]rank // of the element in each column
	interpolation dxil.Interpolation
	bits          int
	indexed       bool // part of an element of several rows
	system        bool // holds a system value, which cannot be indexed
	clip          bool // kept for clip and cull distances
}

// rank orders the elements of a row from left to right. It is 0 for a free column.
type rank uint8

func isSystem(placement dxil.Placement) bool {
	return placement == dxil.AsSystem || placement == dxil.AsGenerated
}

func (g *grid) bits(e *dxil.Element) int {
	if g.native16 && e.Type.Bits() == 16 {
		return 16
	}
	return 32
}

// place puts e in the first place that can hold it.
func (g *grid) place(e *dxil.Element, placement dxil.Placement) bool {
	for row := 0; row+e.Rows <= len(g.rows); row++ {
		for col := 0; col+e.Cols <= 4; col++ {
			if g.fits(e, placement, row, col) {
				e.StartRow, e.StartCol = row, col
				g.take(e, placement, row, col)
				return true
			}
		}
	}
	return false
}

// fits reports whether e may lie at a row and column.
func (g *grid) fits(e *dxil.Element, placement dxil.Placement, row, col int) bool {
	clipRows := 0
	for i := range g.rows {
		r := &g.rows[i]
		covered := row <= i && i < row+e.Rows
		if covered && r.bits != 0 && (r.bits != g.bits(e) || !r.admits(e, placement, col)) {
			return false
		}
		if r.clip || covered && placement == dxil.AsClipCull {
			clipRows++
		}
	}
	return clipRows <= maxClipRows
}

// admits reports whether e may join the elements that the register has, at a column.
func (r *register) admits(e *dxil.Element, placement dxil.Placement, col int) bool {
	if r.interpolation != e.Interpolation || r.clip != (placement == dxil.AsClipCull) ||
		r.indexed && isSystem(placement) || r.system && e.Rows > 1 {
		return false
	}
	own := rank(placement.Rank())
	for i, other := range r.ranks {
		inOrder := i < col && other <= own || i >= col+e.Cols && other >= own
		if other != 0 && !inOrder {
			return false
		}
	}
	return true
}

// take records that e lies at a row and column.
func (g *grid) take(e *dxil.Element, placement dxil.Placement, row, col int) {
	for i := row; i < min(row+e.Rows, len(g.rows)); i++ {
		r := &g.rows[i]
		r.interpolation = e.Interpolation
		r.bits = g.bits(e)
		r.clip = placement == dxil.AsClipCull
		r.indexed = r.indexed || e.Rows > 1
		r.system = r.system || isSystem(placement)
		for c := col; c < min(col+e.Cols, 4); c++ {
			r.ranks[c] = rank(placement.Rank())
		}
	}
}
