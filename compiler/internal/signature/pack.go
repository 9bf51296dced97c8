package signature

import (
	"math/bits"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// pack gives a register to each element that needs one and has none. An element's place depends
// only on those before it, and is the one that DXC picks, so separately compiled stages agree.
func pack(elements dxil.Signature, stage dxil.Stage, d dxil.Direction, native16 bool) {
	g := grid{native16: native16}
	for _, e := range elements {
		if e.Packed() {
			g.tiles = append(g.tiles, tile{e, e.Kind.Placement(stage, d)})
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
			fits = g.place(tile{e, placement})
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

// A grid is the registers of one signature, with a row for each and four columns.
type grid struct {
	tiles    []tile // the elements that have a place
	native16 bool
}

// A tile is an element on the grid.
type tile struct {
	*dxil.Element
	placement dxil.Placement
}

// rows has a bit for each register that the tile is in.
func (t tile) rows() uint32 { return (1<<t.Rows - 1) << t.StartRow }

// clipRows is rows for a clip or cull distance, and 0 for anything else.
func (t tile) clipRows() uint32 {
	if t.placement != dxil.AsClipCull {
		return 0
	}
	return t.rows()
}

func (t tile) isSystem() bool { return t.placement == dxil.AsSystem || t.placement == dxil.AsGenerated }

// mayPrecede reports whether t lies to the left of other, and is of a kind that may.
func (t tile) mayPrecede(other tile) bool {
	return t.StartCol+t.Cols <= other.StartCol && t.placement.Rank() <= other.placement.Rank()
}

// place tries t in each place in turn, and leaves it in the first that can hold it.
func (g *grid) place(t tile) bool {
	for row := 0; row+t.Rows <= dxil.MaxRows; row++ {
		for col := 0; col+t.Cols <= 4; col++ {
			t.StartRow, t.StartCol = row, col
			if g.fits(t) {
				g.tiles = append(g.tiles, t)
				return true
			}
		}
	}
	return false
}

// fits reports whether t may stay where it is.
func (g *grid) fits(t tile) bool {
	clipRows := t.clipRows()
	for _, other := range g.tiles {
		if t.rows()&other.rows() != 0 && !g.mayShareRow(t, other) {
			return false
		}
		clipRows |= other.clipRows()
	}
	return bits.OnesCount32(clipRows) <= maxClipRows
}

func (g *grid) mayShareRow(a, b tile) bool {
	sameWidth := !g.native16 || (a.Type.Bits() == 16) == (b.Type.Bits() == 16)
	sameUse := a.Interpolation == b.Interpolation && (a.placement == dxil.AsClipCull) == (b.placement == dxil.AsClipCull)
	// An element of several rows can be indexed at run time, and a system value cannot.
	indexesSystemValue := a.isSystem() && b.Rows > 1 || b.isSystem() && a.Rows > 1
	return sameWidth && sameUse && !indexesSystemValue && (a.mayPrecede(b) || b.mayPrecede(a))
}
