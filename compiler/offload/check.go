package offload

import (
	"fmt"
	"math"
)

// This file compares buffers with their expected values, by the rules of the suite.

// How many wrong values a Check lists, and how many its message does. It counts them all.
const (
	maxMismatches   = 100
	notedMismatches = 10
)

// The rules by which a result compares buffers.
const (
	exact         = "BufferExact"
	withinULPs    = "BufferFloatULP"
	withinEpsilon = "BufferFloatEpsilon"
)

var rules = []string{exact, withinULPs, withinEpsilon}

// A result says that one buffer must match another after the dispatch.
type result struct {
	at               position
	name, rule       string
	actual, expected *Buffer
	prefix           bool // expected may be shorter, and the rest is not checked

	ulps          uint64
	epsilon       float64
	zeroTolerance float64
	mayFlush      bool // zero may stand for an expected denormal
}

// A Check is the outcome of one of the file's Results.
type Check struct {
	Name, Rule       string
	Actual, Expected string // names of buffers
	Passed           bool
	Wrong            int        // values that differ; 0 for a failure means that the sizes do
	Mismatches       []Mismatch // the first 100
	Differing        [][]byte   // for each part, a bit for each value that differs; see Differs
	Fault            *Error     // says why it failed, at its line of the file
}

// Differs reports whether a value of the Actual buffer is wrong. Unlike Mismatches, it knows them all.
func (c Check) Differs(part, index int) bool {
	return part < len(c.Differing) && index/8 < len(c.Differing[part]) && c.Differing[part][index/8]>>(index%8)&1 != 0
}

// markDiffering sets the bit of one value. The values of a part come in rising order.
func (c *Check) markDiffering(part, index int) {
	for len(c.Differing) <= part {
		c.Differing = append(c.Differing, nil)
	}
	c.Differing[part] = resized(c.Differing[part], index/8+1)
	c.Differing[part][index/8] |= 1 << (index % 8)
}

// A Mismatch is one wrong value. A float is given both as a number and as bits.
type Mismatch struct {
	Part, Index     int
	Value, Expected string
}

// Check compares the buffers as they are now.
func (p *Pipeline) Check() (checks []Check) {
	for _, r := range p.results {
		checks = append(checks, r.check())
	}
	return checks
}

func (r *result) check() Check {
	got, want := r.actual, r.expected
	f := got.Format
	c := Check{Name: r.name, Rule: r.rule, Actual: got.Name, Expected: want.Name}
	size := len(got.Parts[0])
	if r.prefix {
		size = min(size, len(want.Parts[0]))
	}
	if len(got.Parts) != len(want.Parts) || size != len(want.Parts[0]) {
		c.Fault = r.at.errorf("%s failed: %s has %s, but %s has %s", r.name, got.Name, got.sizeText(), want.Name, want.sizeText())
		return c
	}
	if size%f.Size != 0 && r.rule == exact {
		f = formats[0] // the last value is cut short, so compare bytes
	}
	for part := range got.Parts {
		for i := range size / f.Size {
			value, expected := f.bits(got.Parts[part], i), f.bits(want.Parts[part], i)
			if value == expected || r.rule != exact && r.close(f, value, expected) {
				continue
			}
			c.Wrong++
			c.markDiffering(part, i*f.Size/got.Format.Size)
			if c.Wrong <= maxMismatches {
				c.Mismatches = append(c.Mismatches, Mismatch{part, i, f.explain(value), f.explain(expected)})
			}
		}
	}
	c.Passed = c.Wrong == 0
	if c.Passed {
		return c
	}
	c.Fault = r.at.errorf("%s failed: %s differs from %s in %d of %d values (%s)",
		r.name, got.Name, want.Name, c.Wrong, size/f.Size*len(got.Parts), c.Rule)
	for _, m := range c.Mismatches[:min(c.Wrong, notedMismatches)] {
		name := got.Name
		if len(got.Parts) > 1 {
			name += fmt.Sprintf("[%d]", m.Part)
		}
		c.Fault.Notes = append(c.Fault.Notes, fmt.Sprintf("%s[%d] is %s, expected %s", name, m.Index, m.Value, m.Expected))
	}
	return c
}

func (b *Buffer) sizeText() string {
	if len(b.Parts) == 1 {
		return fmt.Sprintf("%d bytes", len(b.Parts[0]))
	}
	return fmt.Sprintf("%d lists of %d bytes", len(b.Parts), len(b.Parts[0]))
}

// explain gives a float both as a number and as bits, since either alone can hide a difference.
func (f Format) explain(bits uint64) string {
	if f.IsFloat() {
		return fmt.Sprintf("%s (0x%0*X)", f.floatText(bits), 2*f.Size, bits)
	}
	return f.text(bits)
}

// close reports whether two floats with different bits agree under the result's rule.
func (r *result) close(f Format, gotBits, wantBits uint64) bool {
	got, want := f.float(gotBits), f.float(wantBits)
	// The suite compares halves and floats in single precision.
	round := func(x float64) float64 { return x }
	if f.Size < 8 {
		round = func(x float64) float64 { return float64(float32(x)) }
	}
	distance, nearZero := round(math.Abs(got-want)), round(r.zeroTolerance)
	switch {
	case math.IsNaN(got) || math.IsNaN(want):
		return math.IsNaN(got) && math.IsNaN(want)
	case got == want, r.mayFlush && gotBits == wantBits&f.signBit() && f.flushable(want):
		return true
	case r.rule == withinEpsilon:
		return distance < round(r.epsilon)
	case nearZero > 0 && min(math.Abs(got), math.Abs(want)) <= nearZero:
		return distance <= nearZero
	}
	return f.ulpsApart(gotBits, wantBits) <= r.ulps
}

// flushable reports whether x is a denormal that hardware may turn into zero. Halves never are.
func (f Format) flushable(x float64) bool {
	return f.Size == 4 && math.Abs(x) < 0x1p-126 || f.Size == 8 && math.Abs(x) < 0x1p-1022
}

// ulpsApart counts the floats between two, as the suite does: those of opposite signs are far apart.
func (f Format) ulpsApart(a, b uint64) uint64 {
	if sign := f.signBit(); f.Size == 2 && (a^b)&sign != 0 {
		return a&^sign + b&^sign + 1 // only halves count through zero, and -0 is a step
	}
	return max(a, b) - min(a, b)
}
