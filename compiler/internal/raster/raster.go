// Package raster finds the pixels that a point, line or triangle covers, by Direct3D's rules, and how much each
// vertex counts at a pixel. It knows nothing of shaders.
//
// A primitive is clipped (clip.go), its corners are snapped to 1/256 of a pixel, and from there on coverage is
// decided with integers. Pixel (x, y) has its centre at (x+0.5, y+0.5), and y grows downward.
//
// Products are written float64(a * b), which keeps Go from fusing them with a sum on some processors.
package raster

import "math"

// Snapped coordinates count in units of 1/256 of a pixel.
const (
	pixel     = 256
	halfPixel = pixel / 2
)

// A Position is x, y, z and w in clip space.
type Position = [4]float64

// A Cull says which triangles are left out.
type Cull int

// The ways to cull.
const (
	CullNone Cull = iota
	CullFront
	CullBack
)

// A Viewport covers a whole render target, with depths from 0 to 1.
type Viewport struct {
	Width, Height int
	Cull          Cull
}

// A Shape is a convex piece of a primitive, on the screen.
type Shape interface {
	// At interpolates at any place, inside the shape or not.
	At(x, y float64) Sample
	// IsFront reports whether its vertices run anticlockwise. Points and lines face front.
	IsFront() bool

	// rows bounds the rows that it may cover: top <= y < bottom.
	rows() (top, bottom int)
	// span gives the pixels that it covers in a row: left <= x < right.
	span(y int) (left, right int)
}

// A Sample is what the rasterizer knows of one place in a primitive.
type Sample struct {
	Perspective, Screen Weights // with and without perspective correction
	Depth               float64 // z/w
	W                   float64
}

// Weights say how much each vertex of a primitive counts. They are divided by their sum only after they are applied,
// so that a value which a float can hold comes out exact.
type Weights [3]float64

// Mix interpolates between the values at the vertices.
func (w Weights) Mix(values [3]float64) float64 {
	return w.dot(values) / w.sum()
}

func (w Weights) dot(values [3]float64) float64 {
	return float64(w[0]*values[0]) + float64(w[1]*values[1]) + float64(w[2]*values[2])
}

func (w Weights) sum() float64 { return w[0] + w[1] + w[2] }

// Shapes returns what is left of a primitive of one, two or three vertices after clipping and culling.
func (v Viewport) Shapes(vertices []Position) []Shape {
	var corners []corner
	for _, c := range v.clip(vertices) {
		corners = append(corners, v.project(c, vertices))
	}
	switch {
	case len(corners) < len(vertices):
		return nil
	case len(vertices) == 1:
		return []Shape{point{corners[0]}}
	case len(vertices) == 2:
		return newLine(corners[0], corners[1])
	}
	return v.triangles(corners)
}

// A corner is a vertex of a clipped primitive, on the screen.
type corner struct {
	x, y                int64 // snapped
	depth, w            float64
	perspective, screen Weights // of the primitive's own vertices; each sums to 1
}

func (v Viewport) project(c clipped, vertices []Position) corner {
	x, y, z, w := c.position[0], c.position[1], c.position[2], c.position[3]
	result := corner{
		x:     int64(math.RoundToEven((x/w + 1) * float64(v.Width*halfPixel))),
		y:     int64(math.RoundToEven((1 - y/w) * float64(v.Height*halfPixel))),
		depth: z / w, w: w, perspective: c.weights,
	}
	for i, vertex := range vertices {
		result.screen[i] = c.weights[i] * vertex[3] / w
	}
	return result
}

// interpolate makes a sample from how much each corner counts on the screen.
func interpolate(corners []corner, shares Weights) Sample {
	var s Sample
	var depths [3]float64
	for i := range corners {
		c := &corners[i]
		depths[i] = c.depth
		corrected := shares[i] / c.w
		for vertex := range 3 {
			s.Screen[vertex] += float64(shares[i] * c.screen[vertex])
			s.Perspective[vertex] += float64(corrected * c.perspective[vertex])
		}
	}
	s.Depth = shares.Mix(depths)
	s.W = shares.sum() / s.Perspective.sum()
	return s
}

// A Quad is a square of four pixels, of which a shape covers at least one.
type Quad struct {
	X, Y    int     // of the upper left pixel; both are even
	Covered [4]bool // upper left, upper right, lower left, lower right
}

// Quads yields the quads of a shape within the viewport, row by row.
func (v Viewport) Quads(s Shape) func(yield func(Quad) bool) {
	return func(yield func(Quad) bool) {
		top, bottom := s.rows()
		top, bottom = max(top, 0), min(bottom, v.Height)
		for y := top &^ 1; y < bottom; y += 2 {
			var left, right [2]int
			start, end := v.Width, 0
			for row := range 2 {
				if y+row >= top && y+row < bottom {
					left[row], right[row] = s.span(y + row)
					left[row], right[row] = max(left[row], 0), min(right[row], v.Width)
				}
				if left[row] < right[row] {
					start, end = min(start, left[row]), max(end, right[row])
				}
			}
			for x := start &^ 1; x < end; x += 2 {
				q := Quad{X: x, Y: y}
				for i := range q.Covered {
					q.Covered[i] = left[i/2] <= x+i%2 && x+i%2 < right[i/2]
				}
				if q.Covered != [4]bool{} && !yield(q) {
					return
				}
			}
		}
	}
}

// floorDiv divides by a positive number, rounding down.
func floorDiv(a, b int64) int {
	if a < 0 {
		a -= b - 1
	}
	return int(a / b)
}

// A point is a square of one pixel, so by the top-left rule it covers exactly one centre.
type point struct{ corner }

func (p point) At(_, _ float64) Sample { return interpolate([]corner{p.corner}, Weights{1}) }

func (p point) IsFront() bool { return true }

func (p point) rows() (top, bottom int) {
	top = floorDiv(p.y-1, pixel)
	return top, top + 1
}

func (p point) span(int) (left, right int) {
	left = floorDiv(p.x-1, pixel)
	return left, left + 1
}
