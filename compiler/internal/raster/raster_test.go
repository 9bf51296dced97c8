package raster

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

var screen = Viewport{Width: 8, Height: 4}

// at returns the positions of pairs of screen coordinates.
func at(coordinates ...float64) (vertices []Position) {
	for i := 0; i < len(coordinates); i += 2 {
		vertices = append(vertices, Position{coordinates[i]/4 - 1, 1 - coordinates[i+1]/2, 0.5, 1})
	}
	return vertices
}

// coverage draws primitives, and gives each row as the number of times that each pixel is covered.
func coverage(v Viewport, primitives ...[]Position) string {
	rows := make([]string, v.Height)
	counts := make([]byte, v.Width*v.Height)
	for _, vertices := range primitives {
		for _, shape := range v.Shapes(vertices) {
			for q := range v.Quads(shape) {
				for i, covered := range q.Covered {
					if covered {
						counts[(q.Y+i/2)*v.Width+q.X+i%2]++
					}
				}
			}
		}
	}
	for i, count := range counts {
		rows[i/v.Width] += string(".123456789"[count])
	}
	return strings.Join(rows, " ")
}

func TestCoverage(t *testing.T) {
	const nothing = "........ ........ ........ ........"
	const step = 1.0 / 256
	for name, test := range map[string]struct {
		vertices []Position
		want     string
	}{
		"top and left edges are in":      {at(0.5, 0.5, 3.5, 0.5, 0.5, 3.5), "111..... 11...... 1....... ........"},
		"bottom and right edges are out": {at(3.5, 0.5, 3.5, 3.5, 0.5, 3.5), "........ ..1..... .11..... ........"},
		"the winding does not count":     {at(0.5, 0.5, 0.5, 3.5, 3.5, 0.5), "111..... 11...... 1....... ........"},
		"snapped back onto a centre":     {at(0.5+0.4*step, 0, 2, 0, 0.5+0.4*step, 4), "11...... 1....... 1....... 1......."},
		"snapped off a centre":           {at(0.5+0.6*step, 0, 2, 0, 0.5+0.6*step, 4), ".1...... ........ ........ ........"},
		"no area":                        {at(0.5, 0.5, 1.5, 1.5, 3.5, 3.5), nothing},
		"past the guard band":            {at(-1e9, -1e9, 1e9, -1e9, 0, 1e9), "11111111 11111111 11111111 11111111"},
		"cut by the near plane":          {[]Position{{-1, 1, -1, 1}, {-1, -3, -1, 1}, {3, 1, 3, 1}}, "....1111 ....1111 ....1111 ....1111"},
		"cut by the far plane":           {[]Position{{-1, 1, 0, 1}, {-1, -3, 0, 1}, {3, 1, 4, 1}}, "1111.... 1111.... 1111.... 1111...."},
		"a vertex behind the eye":        {[]Position{{-4, 0, 0, 1}, {4, 0, 0, 1}, {0, -1, 0, -1}}, "........ ........ 11111111 11111111"},
		"all behind the eye":             {[]Position{{1, -1, -0.5, -1}, {1, 3, -0.5, -1}, {-3, -1, -0.5, -1}}, nothing},
		"a NaN":                          {at(0, 0, 8, 0, math.NaN(), 4), nothing},
		"a point":                        {at(2.25, 1.75), "........ ..1..... ........ ........"},
		"a point between four centres":   {at(2, 2), "........ .1...... ........ ........"},
		"a line omits its last pixel":    {at(0.5, 0.5, 4.5, 0.5), "1111.... ........ ........ ........"},
		"a line the other way":           {at(4.5, 0.5, 0.5, 0.5), ".1111... ........ ........ ........"},
		"a line between two rows":        {at(0, 2, 3, 2), "........ 111..... ........ ........"},
		"a sloping line":                 {at(0, 0, 8, 4), "11...... ..11.... ....11.. ......11"},
		"a steep line":                   {at(1, 0, 3, 4), ".1...... .1...... ..1..... ..1....."},
		"a line within a diamond":        {at(1.25, 1.5, 1.75, 1.5), nothing},
		"a line that leaves a diamond":   {at(1.75, 1.5, 2.25, 1.5), "........ .1...... ........ ........"},
	} {
		if got := coverage(screen, test.vertices); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestCulling(t *testing.T) {
	anticlockwise, clockwise := at(0, 0, 0, 4, 8, 0), at(0, 0, 8, 0, 0, 4)
	if !screen.Shapes(anticlockwise)[0].IsFront() || screen.Shapes(clockwise)[0].IsFront() {
		t.Error("the front must be anticlockwise")
	}
	for cull, want := range map[Cull][2]int{CullNone: {1, 1}, CullFront: {0, 1}, CullBack: {1, 0}} {
		v := Viewport{8, 4, cull}
		if got := [2]int{len(v.Shapes(anticlockwise)), len(v.Shapes(clockwise))}; got != want {
			t.Errorf("cull mode %d keeps %v, want %v", cull, got, want)
		}
	}
}

// TestSharedEdgesAreCoveredOnce fans triangles around a point, often a pixel's centre, with some past the guard band.
func TestSharedEdgesAreCoveredOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		x, y := float64(random.IntN(17))/2, float64(random.IntN(9))/2
		var rim [][2]float64
		for _, d := range [][2]float64{{1, 0}, {1, 1}, {0, 1}, {-2, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -3}} {
			far := math.Ldexp(16, random.IntN(16))
			rim = append(rim, [2]float64{x + d[0]*far, y + d[1]*far})
		}
		var fan [][]Position
		for i, a := range rim {
			b := rim[(i+1)%len(rim)]
			fan = append(fan, at(x, y, a[0], a[1], b[0], b[1]))
		}
		if got := coverage(screen, fan...); strings.Trim(got, "1 ") != "" {
			t.Fatalf("around (%v, %v) with rim %v: %s", x, y, rim, got)
		}
	}
}

// TestInterpolation uses a triangle whose third vertex has w = 4, whole and with a corner cut off by the near plane.
func TestInterpolation(t *testing.T) {
	for _, z := range []float64{0, -0.25} {
		for _, shape := range screen.Shapes([]Position{{-1, 1, z, 1}, {-1, -1, 0.75, 1}, {4, 4, 3, 4}}) {
			// On the screen the vertices count 1/4, 1/4 and 1/2 here. Divided by w, that is 2/5, 2/5 and 1/5.
			s, values := shape.At(4, 1), [3]float64{10, 20, 40}
			got := [4]float64{s.Screen.Mix(values), s.Perspective.Mix(values), s.Depth, s.W}
			for i, want := range [4]float64{27.5, 20, 0.5625 + z/4, 1.6} {
				if math.Abs(got[i]-want) > 1e-9 {
					t.Errorf("with z = %v: got %v, want %v at %d", z, got, want, i)
				}
			}
		}
	}
}
