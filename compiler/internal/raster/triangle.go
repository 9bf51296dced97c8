package raster

import "math"

// A triangle has its corners in clockwise order, whichever way it faces.
type triangle struct {
	corners [3]corner
	front   bool
}

// area is twice the area of a triangle. It is positive if the corners run clockwise on the screen.
func area(a, b, c corner) int64 { return (b.x-a.x)*(c.y-a.y) - (b.y-a.y)*(c.x-a.x) }

// triangles culls a clipped polygon, or splits it into a fan.
func (v Viewport) triangles(polygon []corner) []Shape {
	var total int64
	for i := 2; i < len(polygon); i++ {
		total += area(polygon[0], polygon[i-1], polygon[i])
	}
	front := total < 0
	if front && v.Cull == CullFront || !front && v.Cull == CullBack {
		return nil
	}
	var shapes []Shape
	for i := 2; i < len(polygon); i++ {
		a, b, c := polygon[0], polygon[i-1], polygon[i]
		if front {
			b, c = c, b
		}
		// Snapping can flatten a piece, or turn it over.
		if area(a, b, c) > 0 {
			shapes = append(shapes, &triangle{[3]corner{a, b, c}, front})
		}
	}
	return shapes
}

func (t *triangle) IsFront() bool { return t.front }

func (t *triangle) rows() (top, bottom int) {
	a, b, c := t.corners[0].y, t.corners[1].y, t.corners[2].y
	return floorDiv(min(a, b, c), pixel), floorDiv(max(a, b, c), pixel) + 1
}

// span solves each edge's inequality for x. By the top-left rule, a centre that lies on an edge is covered only if
// that is a left edge, or a level one at the top.
func (t *triangle) span(y int) (left, right int) {
	left, right = math.MinInt32, math.MaxInt32
	for i, from := range t.corners {
		to := t.corners[(i+1)%3]
		dx, dy := to.x-from.x, to.y-from.y
		// The pixel at x is inside if inside >= dy*pixel*x.
		inside := area(from, to, corner{x: halfPixel, y: int64(y)*pixel + halfPixel})
		if isTopLeft := dy < 0 || dy == 0 && dx > 0; !isTopLeft {
			inside--
		}
		switch {
		case dy > 0:
			right = min(right, floorDiv(inside, dy*pixel)+1)
		case dy < 0:
			left = max(left, -floorDiv(inside, -dy*pixel))
		case inside < 0:
			return 0, 0
		}
	}
	return left, right
}

// At gives each corner the area that the place spans with the opposite edge.
func (t *triangle) At(x, y float64) Sample {
	var shares Weights
	for i := range shares {
		from, to := &t.corners[(i+1)%3], &t.corners[(i+2)%3]
		across, down := x*pixel-float64(from.x), y*pixel-float64(from.y)
		shares[i] = float64(float64(to.x-from.x)*down) - float64(float64(to.y-from.y)*across)
	}
	return interpolate(t.corners[:], shares)
}
