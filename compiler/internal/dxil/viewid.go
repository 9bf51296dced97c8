package dxil

import "slices"

// This file encodes and decodes !dx.viewIdState, a flat array of words. influence.go works out what it says. A
// driver that renders several views at once uses it to share the outputs that do not depend on SV_ViewID.

// DependencyTable is one table of !dx.viewIdState. It says which components of the signature To
// depend on the view and on each component of From. A component's number is 4*row + column, and
// a mask has a bit for each component of To, in whole words.
type DependencyTable struct {
	From, To        Direction
	Stream          int
	Inputs, Outputs int      // how many components From and To have
	ByView          []uint32 // a mask; nil unless the shader uses SV_ViewID
	ByInput         []uint32 // a mask for each component of From
}

// MaskWords gives the length of one mask.
func (t *DependencyTable) MaskWords() int { return (t.Outputs + 31) / 32 }

// emptyTables lists the tables that the shader's stage has, in order, with no masks yet.
func (e *Entry) emptyTables() []DependencyTable {
	tables := []DependencyTable{{From: In, To: Out}}
	switch e.Stage {
	case Geometry:
		for stream := 1; stream < 4; stream++ {
			tables = append(tables, DependencyTable{From: In, To: Out, Stream: stream})
		}
	case Hull, Mesh:
		tables = append(tables, DependencyTable{From: In, To: Patch})
	case Domain:
		tables = append(tables, DependencyTable{From: Patch, To: Out})
	default:
	}
	for i := range tables {
		t := &tables[i]
		t.Inputs, t.Outputs = e.Signature(t.From).components(0), e.Signature(t.To).components(t.Stream)
	}
	return tables
}

// components gives one more than the number of a stream's last component in use.
func (s Signature) components(stream int) int {
	count := 0
	for _, e := range s {
		if e.Packed() && e.Stream == stream {
			count = max(count, e.component(e.Rows-1, e.Cols-1)+1)
		}
	}
	return count
}

func (e *Element) component(row, col int) int { return 4*(e.StartRow+row) + e.StartCol + col }

// Dependencies decodes ViewIDState. It reports false if that is absent or does not fit the signatures.
func (p *Program) Dependencies() ([]DependencyTable, bool) {
	e := p.Main()
	if e == nil {
		return nil, false
	}
	words, fits := p.ViewIDState, true
	take := func(n int) []uint32 {
		fits = fits && n <= len(words)
		if !fits {
			return nil
		}
		taken := words[:n:n]
		words = words[n:]
		return taken
	}
	// The validator compares whole registers, so a count may end anywhere in the last one.
	count := func(n *int) {
		if word := take(1); word != nil && (uint64(word[0])+3)/4 == uint64(*n+3)/4 {
			*n = int(word[0])
		} else {
			fits = false
		}
	}
	tables := e.emptyTables()
	count(&tables[0].Inputs)
	for i := range tables {
		t := &tables[i]
		if t.From == Patch {
			t.Outputs = tables[0].Outputs
			count(&t.Inputs)
		} else {
			t.Inputs = tables[0].Inputs
			count(&t.Outputs)
			if p.Flags&ViewID != 0 {
				t.ByView = take(t.MaskWords())
			}
		}
		t.ByInput = take(t.Inputs * t.MaskWords())
	}
	if !fits || len(words) > 0 {
		return nil, false
	}
	return tables, true
}

// encodeDependencies is the inverse of Dependencies. It gives nil where every word would be zero.
func encodeDependencies(tables []DependencyTable) []uint32 {
	words := []uint32{uint32(tables[0].Inputs)}
	for _, t := range tables {
		count := t.Outputs
		if t.From == Patch {
			count = t.Inputs
		}
		words = slices.Concat(words, []uint32{uint32(count)}, t.ByView, t.ByInput)
	}
	if slices.Max(words) == 0 {
		return nil
	}
	return words
}
