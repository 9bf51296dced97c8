package raster

// A line is an aliased line. By the diamond-exit rule it covers a pixel if, going from its first corner to its
// second, it leaves the diamond that joins the middles of that pixel's sides.
type line struct {
	corners [2]corner
	steep   bool           // it runs further in y than in x
	spans   map[int][2]int // by row: left and right
}

func newLine(from, to corner) []Shape {
	if from.x == to.x && from.y == to.y {
		return nil
	}
	l := &line{corners: [2]corner{from, to}, steep: abs(to.y-from.y) > abs(to.x-from.x), spans: map[int][2]int{}}
	// Along the major axis, the line meets one diamond in each column: the one where it crosses the column's middle.
	along, across := [2]int64{from.x, to.x}, [2]int64{from.y, to.y}
	if l.steep {
		along, across = across, along
	}
	low, high := min(along[0], along[1]), max(along[0], along[1])
	for major := floorDiv(low, pixel) - 1; major <= floorDiv(high, pixel); major++ {
		middle := int64(major)*pixel + halfPixel
		crossing := across[0]*(along[1]-middle) + across[1]*(middle-along[0]) // times along[1]-along[0]
		if along[1] < along[0] {
			crossing = -crossing
		}
		// A crossing between two pixels is a diamond's bottom or right corner, which belongs to it.
		x, y := major, floorDiv(crossing-1, (high-low)*pixel)
		if l.steep {
			x, y = y, x
		}
		passes := low <= middle && middle <= high
		if (passes || l.inDiamond(from, x, y)) && !l.inDiamond(to, x, y) {
			l.cover(x, y)
		}
	}
	return []Shape{l}
}

func abs(n int64) int64 { return max(n, -n) }

// inDiamond reports whether a corner lies in a pixel's diamond. That has its two lower edges and its bottom corner
// and, for a steep line, its right corner.
func (l *line) inDiamond(c corner, x, y int) bool {
	dx, dy := c.x-int64(x)*pixel-halfPixel, c.y-int64(y)*pixel-halfPixel
	if distance := abs(dx) + abs(dy); distance != halfPixel {
		return distance < halfPixel
	}
	return dy > 0 || l.steep && dx == halfPixel
}

func (l *line) cover(x, y int) {
	span, ok := l.spans[y]
	if !ok {
		span = [2]int{x, x + 1}
	}
	l.spans[y] = [2]int{min(span[0], x), max(span[1], x+1)}
}

func (l *line) IsFront() bool { return true }

func (l *line) rows() (top, bottom int) {
	from, to := l.corners[0].y, l.corners[1].y
	return floorDiv(min(from, to), pixel) - 1, floorDiv(max(from, to), pixel) + 1
}

func (l *line) span(y int) (left, right int) { return l.spans[y][0], l.spans[y][1] }

// At interpolates along the major axis.
func (l *line) At(x, y float64) Sample {
	from, to := l.corners[0], l.corners[1]
	shares := Weights{float64(to.x) - x*pixel, x*pixel - float64(from.x)}
	if l.steep {
		shares = Weights{float64(to.y) - y*pixel, y*pixel - float64(from.y)}
	}
	return interpolate(l.corners[:], shares)
}
