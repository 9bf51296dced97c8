package permalink

import playground "github.com/dxplay/dxplay"

// BaselineFor returns shader A of the state's comparison, given shader B. The state must have a Baseline.
// One that has no files of its own is B's files under other options.
func (s *State) BaselineFor(b playground.Request) playground.Request {
	a := *s.Baseline
	if len(a.Files) == 0 {
		a.Files, a.Overrides = b.Files, b.Overrides
	}
	return a
}

// baselineShift is added to the tags of a request's records to give those of the baseline's.
// It is also the tag of the record which says that there is a baseline, since that may have no others.
const baselineShift = 2000

// baselineFields lists the tags of the baseline's files and options.
func baselineFields(present *bool, r *playground.Request) []field {
	fields := []field{{0, present}}
	fields = append(fields, requestFields(r)...)
	for i := range fields {
		fields[i].tag += baselineShift
	}
	return fields
}
