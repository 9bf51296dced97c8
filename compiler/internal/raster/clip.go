package raster

import (
	"math"
	"slices"
)

// guardBand is how far, in pixels, a vertex may lie from the viewport's centre before its primitive is cut. As in
// hardware, a primitive that only overhangs the viewport keeps its vertices, and so its exact edges.
const guardBand = 1 << 15

// A clipped is a vertex of what clipping leaves, with the weights of the primitive's own vertices there.
type clipped struct {
	position Position
	weights  Weights
}

// A plane is positive or zero, as a dot product with a position, on the side that is kept.
type plane [4]float64

func (p plane) distance(at Position) float64 {
	return float64(p[0]*at[0]) + float64(p[1]*at[1]) + float64(p[2]*at[2]) + float64(p[3]*at[3])
}

// clip returns the part of a primitive that has 0 <= z <= w and lies within the guard band.
// A position that is not finite removes the primitive.
func (v Viewport) clip(vertices []Position) []clipped {
	polygon := make([]clipped, len(vertices))
	for i, position := range vertices {
		if sum := (plane{1, 1, 1, 1}).distance(position); math.IsNaN(sum) || math.IsInf(sum, 0) {
			return nil
		}
		polygon[i].position = position
		polygon[i].weights[i] = 1
	}
	wide, high := 2*guardBand/float64(v.Width), 2*guardBand/float64(v.Height)
	for _, p := range [...]plane{{0, 0, 1, 0}, {0, 0, -1, 1}, {1, 0, 0, wide}, {-1, 0, 0, wide}, {0, 1, 0, high}, {0, -1, 0, high}} {
		polygon = p.cut(polygon, len(vertices) == 3)
	}
	// The planes let the eye itself through, and rounding can leave a vertex near it that projects anywhere.
	return slices.DeleteFunc(polygon, func(c clipped) bool {
		w := c.position[3]
		return w <= 0 || math.Abs(c.position[0]) > 2*wide*w || math.Abs(c.position[1]) > 2*high*w
	})
}

// cut keeps what lies on the plane's positive side. The last vertex leads back to the first only in a closed polygon.
func (p plane) cut(polygon []clipped, closed bool) []clipped {
	if !slices.ContainsFunc(polygon, func(c clipped) bool { return p.distance(c.position) < 0 }) {
		return polygon
	}
	var kept []clipped
	for i, from := range polygon {
		to := polygon[(i+1)%len(polygon)]
		here, there := p.distance(from.position), p.distance(to.position)
		if here >= 0 {
			kept = append(kept, from)
		}
		// An edge is always cut from its inner end, so two triangles that share it get the same new vertex.
		switch {
		case !closed && i == len(polygon)-1:
		case here > 0 && there < 0:
			kept = append(kept, between(from, to, here/(here-there)))
		case here < 0 && there > 0:
			kept = append(kept, between(to, from, there/(there-here)))
		}
	}
	return kept
}

func between(a, b clipped, t float64) clipped {
	for i := range a.position {
		a.position[i] += float64(t * (b.position[i] - a.position[i]))
	}
	for i := range a.weights {
		a.weights[i] += float64(t * (b.weights[i] - a.weights[i]))
	}
	return a
}
